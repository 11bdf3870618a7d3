// Terse builders of Volcano's objects and confs, and ways to run them.
import { Random } from '../../src/base/random.ts';
import type { Cluster } from '../../src/cluster/cluster.ts';
import { load } from '../../src/config/volcano/load.ts';
import { parseDocuments } from '../../src/documents/parse.ts';
import { DEFAULT_OPTIONS } from '../../src/engine/volcano/options.ts';
import { VolcanoScheduler } from '../../src/engine/volcano/scheduler.ts';
import { outcomeOf } from '../../src/simulation/results.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { clusterOf, normalized } from './engine.ts';
import { node, pod, podSpec } from './objects.ts';

type Fields = Record<string, any>;

const apiVersion = 'scheduling.volcano.sh/v1beta1';

export const NOW = Date.UTC(2030, 0);
const DEFAULT_TIERS = ['priority gang conformance', 'overcommit drf predicates proportion nodeorder'];

export function queue(name: string, { metadata, state = 'Open', ...spec }: Fields = {}) {
  return { apiVersion, kind: 'Queue', metadata: { name, ...metadata }, spec, status: { state } };
}

/** Its members are HyperNodes from tier 2 up, and else nodes. A name that starts with `^` is a pattern. */
export function hyperNode(name: string, tier: number, ...members: string[]) {
  const memberOf = (each: string) => ({
    type: tier > 1 ? 'HyperNode' : 'Node',
    selector: each.startsWith('^') ? { regexMatch: { pattern: each } } : { exactMatch: { name: each } },
  });
  return {
    apiVersion: 'topology.volcano.sh/v1alpha1',
    kind: 'HyperNode',
    metadata: { name },
    spec: { tier, members: members.map(memberOf) },
  };
}

/** A node whose vGPU device plugin has registered cards `NAME-0` and on, each with 10,000 of memory. */
export function vgpuNode(name: string, cards: number, mode = 'hami-core') {
  const amounts = { number: 10, memory: 10_000, cores: 100 };
  const resources = Object.fromEntries(
    Object.entries(amounts).map(([key, each]) => [`volcano.sh/vgpu-${key}`, `${cards * each}`]),
  );
  const register = Array.from({ length: cards }, (_, i) => `${name}-${i},10,10000,NVIDIA-T4,true,${mode}:`).join('');
  const made = node(name, { resources });
  return { ...made, metadata: { ...made.metadata, annotations: { 'volcano.sh/node-vgpu-register': register } } };
}

/** The vGPU device plugin's ConfigMap. */
export function vgpuConfigMap(knownMigGeometries: object[], fields: Fields = {}) {
  const nvidia = {
    resourceCountName: 'volcano.sh/vgpu-number',
    resourceMemoryName: 'volcano.sh/vgpu-memory',
    resourceCoreName: 'volcano.sh/vgpu-cores',
    knownMigGeometries,
    ...fields,
  };
  return {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'volcano-vgpu-device-config', namespace: 'kube-system' },
    data: { 'device-config.yaml': JSON.stringify({ nvidia }) },
  };
}

export const vgpuRequests = (memory: number) => ({
  'volcano.sh/vgpu-number': '1',
  'volcano.sh/vgpu-memory': `${memory}`,
});

export function priorityClass(name: string, value: number) {
  return { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name }, value };
}

/**
 * A PodGroup, and pods named `NAME-w-0` and so on. `pods` is a count or each pod's fields, and `each` is what they
 * share. `on` makes them all run on that node. Groups go in the order of their names.
 */
export function gang(name: string, { pods = 1, each = {}, on, phase, annotations, ...spec }: Fields = {}) {
  const members: Fields[] = Array.isArray(pods) ? pods : Array.from({ length: pods }, () => ({}));
  const group = {
    apiVersion,
    kind: 'PodGroup',
    metadata: { name, namespace: 'default', annotations, creationTimestamp: '2029-12-31T23:00:00Z' },
    spec: { minMember: members.length, ...spec },
    status: { phase: phase ?? (on ? 'Running' : 'Pending') },
  };
  const member = ({ role, annotations: own, ...fields }: Fields, index: number) =>
    pod(`${name}-w-${index}`, {
      on,
      schedulerName: 'volcano',
      metadata: { annotations: { 'scheduling.k8s.io/group-name': name, 'volcano.sh/task-spec': role, ...own } },
      ...fields,
    });
  return [group, ...members.map((fields, index) => member({ ...each, ...fields }, index))];
}

/** `tasks` gives each role's replicas, minAvailable and pod spec, and in `task` its other fields. */
export function volcanoJob(name: string, { tasks, metadata, ...spec }: Fields) {
  const task = ([role, { replicas, minAvailable, task: own, ...fields }]: [string, Fields]) => ({
    name: role,
    replicas,
    minAvailable,
    ...own,
    template: { spec: podSpec(fields) },
  });
  return {
    apiVersion: 'batch.volcano.sh/v1alpha1',
    kind: 'Job',
    metadata: { name, ...metadata },
    spec: { ...spec, tasks: Object.entries<Fields>(tasks).map(task) },
  };
}

/** A tier is its plugins' names, and `settings` has the switches and arguments of any of them. */
export function volcanoConf({
  actions = 'enqueue, allocate, backfill',
  tiers = DEFAULT_TIERS,
  settings = {},
  configurations,
  metrics,
  release = 15,
  plugins,
  featureGates,
}: Fields = {}) {
  const tierOf = (names: string) => ({ plugins: names.split(' ').map((name) => ({ name, ...settings[name] })) });
  const text = JSON.stringify({ actions, tiers: tiers.map(tierOf), configurations, metrics });
  const { config, findings } = load(parseDocuments({ file: 'test', text })[0], {
    volcanoVersion: release,
    plugins,
    featureGates,
  });
  if (!config) throw new Error(JSON.stringify(findings));
  return config;
}

export function oneCycle(cluster: Cluster, conf: Fields = {}, options: Fields = {}) {
  return new VolcanoScheduler(
    cluster,
    volcanoConf(conf).resolved,
    { ...DEFAULT_OPTIONS, ...options },
    new Random(1),
  ).cycle({ now: NOW });
}

/** One round of a simulation, with the pods that each group gained and lost. */
export function volcanoRound(
  objects: readonly (object | object[])[],
  { add = [], rounds = 1, extenders, ...conf }: Fields = {},
) {
  const options = { seed: 1, rounds, now: NOW };
  const outcome = outcomeOf(
    new Simulation(clusterOf(objects.flat()), [volcanoConf(conf)], { add: normalized(add), extenders }, options).run(),
  );
  const perGroup = (events: { pod: string }[]) => {
    const counts: Record<string, number> = {};
    for (const name of events.map((event) => event.pod.split(/[/-]/)[1]!)) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  };
  const group = (name: string) => outcome.podGroups.find((each) => each.name === `default/${name}`)!;
  return { ...outcome, bound: perGroup(outcome.bindings), evicted: perGroup(outcome.evictions), group };
}
