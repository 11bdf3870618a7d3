import { Random } from '../../src/base/random.ts';
import { HOST, node, pod, workload, ZONE } from './objects.ts';

const GPU = 'example.com/gpu';
const NAMESPACES = ['default', 'blue', 'green'];
const IMAGES = ['registry.example/big:1', 'registry.example/small:1', 'registry.example/rare'];

interface Size {
  nodes: number;
  pods: number;
  /** Gives workloads one of three priority classes, so that pods preempt. */
  priorities?: boolean;
}

/** A seeded cluster that the real API server accepts, with every kind of constraint. All its pods are pending. */
export function randomCluster(seed: number, size: Size) {
  const dice = new Dice(seed);
  const namespaces = NAMESPACES.slice(1).map((name) => ({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, labels: { team: name } },
  }));
  const classes = [0, 1, 2].map((i) => ({
    apiVersion: 'scheduling.k8s.io/v1',
    kind: 'PriorityClass',
    metadata: { name: `class-${i}` },
    value: i * 100,
  }));
  const nodes = Array.from({ length: size.nodes }, (_, i) => randomNode(dice, `node-${i}`));
  const others: any[] = [];
  const pods: any[] = [];
  for (let apps = 0; pods.length < size.pods; apps++) {
    const [app, namespace] = [`app-${apps}`, dice.pick(NAMESPACES)];
    const spec = {
      ...randomSpec(dice, app, apps, size.nodes),
      priorityClassName: size.priorities ? dice.pick(classes).metadata.name : undefined,
    };
    const labels = { app, tier: dice.pick(['front', 'back']) };
    const owner = dice.maybe(0.6, () => `ReplicaSet/${app}`);
    if (owner) others.push(workload('ReplicaSet', app, { namespace, replicas: 0 }));
    if (dice.chance(0.15))
      others.push({
        apiVersion: 'v1',
        kind: 'Service',
        metadata: { name: app, namespace },
        spec: { selector: labels, ports: [{ port: 80 }] },
      });
    for (let i = dice.below(8); i >= 0; i--) pods.push(pod(`${namespace}/${app}-${i}`, { ...spec, labels, owner }));
  }
  // Replicas that arrive apart make more demands on the caches.
  const order = new Map(pods.map((each, i) => [each, i + dice.below(30)]));
  pods.sort((a, b) => order.get(a)! - order.get(b)!);
  return { first: [...namespaces, ...classes], nodes, others, pods };
}

class Dice extends Random {
  chance(odds: number) {
    return this.below(1000) < odds * 1000;
  }

  pick<T>(choices: readonly T[]) {
    return choices[this.below(choices.length)]!;
  }

  maybe<T>(odds: number, make: () => T) {
    return this.chance(odds) ? make() : undefined;
  }
}

function randomNode(dice: Dice, name: string) {
  const taints = [
    dice.maybe(0.12, () => ({ key: 'dedicated', value: 'batch', effect: 'NoSchedule' })),
    dice.maybe(0.15, () => ({ key: 'spot', effect: 'PreferNoSchedule' })),
  ];
  return node(name, {
    resources: {
      cpu: dice.pick(['4', '8', '15500m']),
      memory: dice.pick(['8Gi', '31Gi', '64G']),
      pods: dice.pick(['12', '110']),
      [GPU]: dice.maybe(0.25, () => '4'),
    },
    zone: dice.maybe(0.9, () => dice.pick(['a', 'b', 'c'])),
    labels: { pool: dice.pick(['red', 'blue']), rank: String(dice.below(10)) },
    unschedulable: dice.chance(0.05),
    taints: taints.filter(Boolean),
    images: dice.maybe(0.4, () =>
      [
        { names: [IMAGES[0]], sizeBytes: 900e6 },
        { names: [`${IMAGES[2]}:latest`], sizeBytes: 300e6 },
      ].slice(dice.below(2)),
    ),
  });
}

function randomSpec(dice: Dice, app: string, apps: number, nodes: number) {
  const selector = () =>
    dice.pick([
      { matchLabels: { app } },
      { matchLabels: { app } },
      { matchLabels: { app: `app-${dice.below(apps + 2)}` } },
      {
        matchExpressions: [
          { key: 'app', operator: 'In', values: [app, `app-${dice.below(apps + 2)}`] },
          { key: 'tier', operator: 'Exists' },
        ],
      },
    ]);
  const term = () => ({
    topologyKey: dice.pick([HOST, HOST, ZONE]),
    labelSelector: selector(),
    ...dice.pick([
      {},
      {},
      { namespaces: ['blue', 'default'] },
      { namespaceSelector: {} },
      { namespaceSelector: { matchLabels: { team: 'green' } } },
      { namespaceSelector: { matchExpressions: [{ key: 'team', operator: 'NotIn', values: ['blue'] }] } },
    ]),
  });
  const podRules = (required: number, preferred: number) => ({
    requiredDuringSchedulingIgnoredDuringExecution: dice.maybe(required, () => [term()]),
    preferredDuringSchedulingIgnoredDuringExecution: dice.maybe(preferred, () =>
      [0, 1].slice(dice.below(2)).map(() => ({ weight: 1 + dice.below(100), podAffinityTerm: term() })),
    ),
  });
  const nodeTerm = () => ({
    matchExpressions: [
      dice.pick([
        { key: 'pool', operator: 'In', values: ['red'] },
        { key: 'rank', operator: 'Gt', values: ['3'] },
        { key: ZONE, operator: 'NotIn', values: ['a'] },
      ]),
    ],
  });
  const named = () => ({
    matchFields: [{ key: 'metadata.name', operator: 'In', values: [`node-${dice.below(nodes)}`] }],
  });
  const spread = (topologyKey: string) => {
    const whenUnsatisfiable = dice.pick(['DoNotSchedule', 'ScheduleAnyway']);
    return {
      topologyKey,
      whenUnsatisfiable,
      maxSkew: 1 + dice.below(2),
      labelSelector: dice.chance(0.2) ? { matchLabels: { tier: 'front' } } : selector(),
      minDomains: whenUnsatisfiable === 'DoNotSchedule' ? dice.maybe(0.15, () => 4) : undefined,
      nodeAffinityPolicy: dice.maybe(0.3, () => 'Ignore'),
      nodeTaintsPolicy: dice.maybe(0.3, () => 'Honor'),
    };
  };
  return {
    image: dice.pick(IMAGES),
    requests: dice.chance(0.08)
      ? {}
      : {
          cpu: dice.pick(['100m', '350m', '1', '2500m']),
          memory: dice.pick(['0', '200Mi', '1.5Gi', '5G']),
          ...dice.maybe(0.1, () => ({ [GPU]: '1' })),
        },
    ports: dice.maybe(0.08, () => [{ containerPort: 80, hostPort: dice.pick([80, 81]) }]),
    nodeSelector: dice.maybe(0.12, () => ({ pool: dice.pick(['red', 'blue']) })),
    tolerations: dice.maybe(0.3, () => [
      dice.pick([
        { key: 'dedicated', operator: 'Exists' },
        { key: 'spot', operator: 'Exists' },
        { operator: 'Exists' },
      ]),
    ]),
    topologySpreadConstraints: dice.maybe(0.35, () => dice.pick([[ZONE], [HOST], [ZONE, HOST]]).map(spread)),
    affinity: {
      nodeAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: dice.maybe(0.15, () => ({
          nodeSelectorTerms: dice.chance(0.25) ? [named(), named()] : [nodeTerm()],
        })),
        preferredDuringSchedulingIgnoredDuringExecution: dice.maybe(0.25, () =>
          [nodeTerm(), nodeTerm()].map((preference) => ({ weight: 1 + dice.below(100), preference })),
        ),
      },
      podAffinity: podRules(0.1, 0.2),
      podAntiAffinity: podRules(0.15, 0.2),
    },
  };
}
