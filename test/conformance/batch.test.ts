import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

/** Both gave every recorded answer. */
const RELEASES = ['1.9', '1.15'];
const FLAGS = ['--now', '2026-12-26T00:00:00Z', '--rounds', '1'];

function podsOf(cluster) {
  return JSON.parse(cluster)
    .items.filter(({ kind }) => kind === 'Pod')
    .map(({ metadata, spec }) => ({
      id: `${metadata.namespace}/${metadata.name}`,
      group: `${metadata.namespace}/${metadata.annotations?.['scheduling.k8s.io/group-name']}`,
      wasBound: Boolean(spec.nodeName),
    }));
}

/** Stowage's value for each key of `recorded`. A recording leaves out the keys whose real value was random. */
function valuesFor(recorded: object, valueOf: (key: string) => unknown) {
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, valueOf(key)]));
}

for (const { name, files, expected } of casesOf('batch')) {
  it.each(RELEASES)(`${name}@%s`, async (release) => {
    const at = writeFiles(files);
    const result = await jsonOutputOf([
      'simulate',
      at('scheduler.conf'),
      '--snapshot',
      at('cluster.json'),
      '--volcano-version',
      release,
      ...FLAGS,
    ]);
    const nodeByPod = new Map(result.bindings.map(({ pod, node }) => [pod, node]));
    const evictedPods = new Set(result.evictions.map(({ pod }) => pod));
    const pods = podsOf(files['cluster.json']);
    const membersOf = (group) => pods.filter((pod) => pod.group === group);
    const isEvicted = ({ id }) => evictedPods.has(id);
    const isBound = (pod) => (pod.wasBound || nodeByPod.has(pod.id)) && !isEvicted(pod);

    const { bound, evicted, nodes, phases } = expected;
    expect({
      bound: valuesFor(bound, (group) => membersOf(group).filter(isBound).length),
      evicted: valuesFor(evicted, (group) => membersOf(group).filter(isEvicted).length),
      nodes: valuesFor(nodes, (pod) => nodeByPod.get(pod)),
      phases: valuesFor(phases, (group) => result.podGroups.find((found) => found.name === group)?.phase),
    }).toStrictEqual({ bound, evicted, nodes, phases });
  });
}
