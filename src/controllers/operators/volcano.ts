// Matches pkg/controllers/cronjob and pkg/controllers/jobflow in Volcano: the kinds that make Volcano Jobs.
import { InputError } from '../../base/errors.ts';
import type { VolcanoJob } from '../../kube/objects/volcano.ts';
import { defaulted, list, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { flag, text, texts } from '../../snapshot/decoders/values.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { cronSchedule, timeZone } from './cron-schedule.ts';
import { asWritten, type JobMaker } from './operator.ts';
import { objectsAtOnce } from './rooms.ts';

export const FLOW_GROUP = 'flow.volcano.sh';
const LONGEST_CRON_JOB_NAME = 52;
const MOST_FLOWS = 1000;

const jobOf = (metadata: object, spec: unknown): VolcanoJob => normalizeAs('VolcanoJob', { metadata, spec });

/** It runs once, as Kubernetes' own does. */
export const volcanoCronJob: JobMaker<{
  schedule: string;
  timeZone?: string;
  suspend?: boolean;
  jobTemplate: Mapping;
}> = {
  group: 'batch.volcano.sh',
  kind: 'CronJob',
  spec: record({ schedule: required(cronSchedule), timeZone, suspend: flag, jobTemplate: required(asWritten) }),
  jobsOf({ name, namespace }, { suspend, jobTemplate }) {
    if (name.length > LONGEST_CRON_JOB_NAME)
      throw new InputError(`CronJob ${namespace}/${name}: its name has over ${LONGEST_CRON_JOB_NAME} characters`, {
        hint: 'Shorten it.',
      });
    const metadata = { ...asWritten(jobTemplate['metadata']), name: `${name}-0`, namespace };
    return suspend ? [] : [jobOf(metadata, jobTemplate['spec'])];
  },
};

interface Flow {
  name: string;
  dependsOn?: { targets?: readonly string[] };
}

/** For each flow, all that have completed before it starts. Each comes after those. */
function awaitedByFlow(flows: readonly Flow[], owner: string): Map<string, Set<string>> {
  const awaited = new Map<string, Set<string>>();
  for (let left = flows; left.length > 0; left = left.filter(({ name }) => !awaited.has(name))) {
    const ready = left.filter(({ dependsOn }) => (dependsOn?.targets ?? []).every((name) => awaited.has(name)));
    if (ready.length === 0)
      throw new InputError(`${owner}: the flow ${left[0]!.name} depends on itself, or on a flow that does not exist`, {
        hint: 'Correct dependsOn.',
      });
    for (const { name, dependsOn: { targets = [] } = {} } of ready) {
      const all = new Set<string>();
      for (const target of targets.toReversed())
        if (!all.has(target)) for (const each of [target, ...awaited.get(target)!]) all.add(each);
      awaited.set(name, all);
    }
  }
  return awaited;
}

/** Each pass of the controller goes down the list, and ends at the first flow that is due and has no template. */
function startedOf(flows: readonly Flow[], hasTemplate: (flow: string) => boolean): Set<string> {
  const started = new Set<string>();
  for (let size = -1; size < started.size;) {
    size = started.size;
    const due = flows.filter(({ dependsOn }) => (dependsOn?.targets ?? []).every((name) => started.has(name)));
    for (const { name } of due) {
      if (!hasTemplate(name)) break;
      started.add(name);
    }
  }
  return started;
}

/** Volcano reads neither `patch` nor `probe`. */
export const jobFlow: JobMaker<{ flows: readonly Flow[] }> = {
  group: FLOW_GROUP,
  kind: 'JobFlow',
  spec: record({
    flows: defaulted(list(record<Flow>({ name: required(text), dependsOn: record({ targets: texts }) })), []),
  }),
  jobsOf({ name, namespace }, { flows }, lookup) {
    if (flows.length > MOST_FLOWS) return `it has more than ${MOST_FLOWS} flows`;
    const awaited = awaitedByFlow(flows, `JobFlow ${namespace}/${name}`);
    const hasTemplate = (flow: string): boolean => lookup('JobTemplate', flow) !== undefined;
    const started = startedOf(flows, hasTemplate);
    const made = objectsAtOnce(
      [...awaited.keys()].filter((flow) => started.has(flow)),
      (flow) => [jobOf({ name: `${name}-${flow}`, namespace }, lookup('JobTemplate', flow)!['spec'])],
      (earlier, flow) => awaited.get(flow)!.has(earlier),
    );
    const missing = [...awaited.keys()].find((flow) => !hasTemplate(flow));
    return missing === undefined ? made : { made, awaits: { kind: 'JobTemplate', name: missing } };
  },
};
