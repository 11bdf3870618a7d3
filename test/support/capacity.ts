// Ways to ask the questions of `capacity`, and small seeded clusters to ask them of.
import { Random } from '../../src/base/random.ts';
import { Trials } from '../../src/simulation/capacity/trials.ts';
import { Simulator } from '../../src/simulation/simulator/simulator.ts';
import { clusterOf, configOf, normalized, simulated } from './engine.ts';
import { budget, HOST, node, pod, workload, ZONE } from './objects.ts';

const SEEDS = [1, 2, 3];

export function trialsOn(
  objects: readonly object[],
  { add = [], setup = [configOf()], waitLimits = [], ...scenario }: Record<string, any> = {},
) {
  const start = {
    setup,
    scenario: { ...scenario, add: normalized(add) },
    options: { seed: 1, now: Date.UTC(2030, 0) },
  };
  const options = { seeds: SEEDS, waitLimits, workers: 0, pause: async () => {}, onProgress() {} };
  return new Trials(new Simulator(clusterOf(objects)), start, options);
}

/** By `simulate`'s own outcome, on every seed. */
export function isHarmless(objects: readonly object[], scenario: object, seeds = SEEDS) {
  return seeds.every((seed) => {
    const { pending, blocked, refused, workloads } = simulated(objects, { ...scenario, seed });
    const stuck = workloads.filter((each) => each.status === 'stuck' && !each.workload.startsWith('DaemonSet'));
    return pending.length + blocked.length + refused.length + stuck.length === 0;
  });
}

export const autoscaler = (kind: string, name: string, minReplicas: number, maxReplicas: number) => ({
  apiVersion: 'autoscaling/v2',
  kind: 'HorizontalPodAutoscaler',
  metadata: { name, namespace: 'default' },
  spec: { scaleTargetRef: { kind, name }, minReplicas, maxReplicas },
});

export const IGNORING_CORDONS = { tolerations: [{ key: 'node.kubernetes.io/unschedulable', operator: 'Exists' }] };

export const shunning = (app: string, topologyKey = HOST) => ({
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey, labelSelector: { matchLabels: { app } } }],
    },
  },
});

export const spreading = (app: string) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector: { matchLabels: { app } } },
  ],
});

/** Nodes of two sizes in two zones, and ReplicaSets that a scheduler has placed. No pod is pending. */
export function smallCluster(seed: number, nodeCount = 3 + (seed % 3), apps = nodeCount - 1) {
  const random = new Random(seed * 104_729);
  const pick = <T>(...choices: T[]) => choices[random.below(choices.length)]!;
  const nodes = Array.from({ length: nodeCount }, (_, i) =>
    node(`n${i}`, { zone: `z${i % 2}`, resources: { cpu: pick('4', '4', '8') } }),
  );
  const specs = Array.from({ length: apps }, (_, i) => ({
    requests: { cpu: pick('500m', '1', '1500m', '3') },
    ...pick<object>({}, {}, {}, shunning(`app${i}`), spreading(`app${i}`), { nodeSelector: { [ZONE]: 'z0' } }),
  }));
  const podOf = (app: number, replica: number, on?: string) =>
    pod(`app${app}-${replica}`, { on, owner: `ReplicaSet/app${app}`, labels: { app: `app${app}` }, ...specs[app] });
  const wanted = specs.flatMap((_, app) => Array.from({ length: pick(1, 2, 3) }, (__, replica) => ({ app, replica })));
  const { bindings } = simulated([...nodes, ...wanted.map(({ app, replica }) => podOf(app, replica))], { seed });
  const placed = wanted.flatMap((each) => {
    const on = bindings.find((binding) => binding.pod === `default/app${each.app}-${each.replica}`)?.node;
    return on ? { ...each, on } : [];
  });
  const owners = specs.map((spec, app) =>
    workload('ReplicaSet', `app${app}`, { replicas: placed.filter((each) => each.app === app).length, ...spec }),
  );
  const budgets = pick([], [], [budget('app0', { maxUnavailable: pick(0, 1, 1) })]);
  const objects: any[] = [
    ...nodes,
    ...owners,
    ...budgets,
    ...placed.map(({ app, replica, on }) => podOf(app, replica, on)),
  ];
  return { objects, names: nodes.map(({ metadata }) => metadata.name), pick };
}
