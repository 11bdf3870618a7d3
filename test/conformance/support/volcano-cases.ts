// What the `batch` and `volcano-conf` suites share with the test that runs their cases on a real vc-scheduler.
import type { RecordedCase } from './cases.ts';

/** Those that answered every case. */
export const RELEASES = ['1.9', '1.12', '1.15', '1.16'];

/** A case's answer, with whatever its `differs` gives for that release. */
export const answerIn = ({ expected }: RecordedCase, release: string) => ({
  ...expected,
  ...expected.differs?.[release],
});

const idOf = ({ metadata }: any) => `${metadata.namespace}/${metadata.name}`;

/** How a `batch` case ended. Pods and groups are named `namespace/name`. */
interface Outcome {
  nodeOf(pod: string): string | undefined;
  isEvicted(pod: string): boolean;
  phaseOf(group: string): string | undefined;
}

/** The outcome in the form of a recorded answer, and that answer. It leaves out the keys whose real value was random. */
export function batchAnswers(recorded: RecordedCase, release: string, outcome: Outcome) {
  const { bound, evicted, nodes, phases } = answerIn(recorded, release);
  const pods = JSON.parse(String(recorded.files['cluster.json'])).items.filter(({ kind }) => kind === 'Pod');
  const membersOf = (group: string) =>
    pods.filter(
      ({ metadata }) => `${metadata.namespace}/${metadata.annotations?.['scheduling.k8s.io/group-name']}` === group,
    );
  const isEvicted = (pod) => outcome.isEvicted(idOf(pod));
  const isBound = (pod) => (pod.spec.nodeName || outcome.nodeOf(idOf(pod))) && !isEvicted(pod);
  const valuesFor = (keys: object, valueOf: (key: string) => unknown) =>
    Object.fromEntries(Object.keys(keys).map((key) => [key, valueOf(key)]));
  const actual = {
    bound: valuesFor(bound, (group) => membersOf(group).filter(isBound).length),
    evicted: valuesFor(evicted, (group) => membersOf(group).filter(isEvicted).length),
    nodes: valuesFor(nodes, (pod) => outcome.nodeOf(pod)),
    phases: valuesFor(phases, (group) => outcome.phaseOf(group)),
  };
  return { actual, expected: { bound, evicted, nodes, phases } };
}
