// Seeded releases and outages. Each has a namespace and nodes of its own, so many run side by side in one cluster.
import { Random } from '../../src/base/random.ts';
import { HOST, node, podSpec, ZONE } from './objects.ts';

export interface RolloutCase {
  namespace: string;
  nodes: any[];
  /** Applied first, and left to settle. */
  before: any[];
  /** Applied next, so that the snapshot may show a rollout that is stuck. */
  earlier: any[];
  fail: string[];
  add: any[];
}

export const LOW_PRIORITY = {
  apiVersion: 'scheduling.k8s.io/v1',
  kind: 'PriorityClass',
  metadata: { name: 'low' },
  value: -5,
};

export function randomRollout(seed: number, namespace = `case-${seed}`): RolloutCase {
  const random = new Random(seed * 7919);
  const pick = <T>(...choices: T[]) => choices[random.below(choices.length)]!;
  const oneIn = (count: number) => random.below(count) === 0;
  const nodeSelector = { case: namespace };
  const zones = pick(2, 3);
  const nodes = Array.from({ length: pick(2, 3, 4) }, (_, i) =>
    node(`${namespace}-n${i}`, {
      zone: `${namespace}-z${i % zones}`,
      labels: nodeSelector,
      resources: { cpu: pick('2', '4', '4') },
    }),
  );

  const kind = pick('Deployment', 'Deployment', 'Deployment', 'StatefulSet', 'DaemonSet');
  const labelSelector = { matchLabels: { app: 'main' } };
  const spread = { maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector };
  const placements = [
    { ports: [{ containerPort: 80, hostPort: 8080 }] },
    {
      affinity: {
        podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector }] },
      },
    },
    { topologySpreadConstraints: [spread] },
    { topologySpreadConstraints: [{ ...spread, nodeTaintsPolicy: 'Honor', matchLabelKeys: ['pod-template-hash'] }] },
    { tolerations: [{ key: 'node.kubernetes.io/unreachable', operator: 'Exists', effect: 'NoExecute' }] },
  ];
  const placement = oneIn(3)
    ? {}
    : kind === 'DaemonSet'
      ? pick(placements[0], {}, { tolerations: [{ operator: 'Exists' }] })
      : pick(...placements);

  const strategy = () => {
    const rolling = (maxSurge: unknown, maxUnavailable: unknown) => ({
      type: 'RollingUpdate',
      rollingUpdate: { maxSurge, maxUnavailable },
    });
    if (kind === 'Deployment')
      return {
        strategy: pick<object | undefined>(
          undefined,
          { type: 'Recreate' },
          rolling(0, 1),
          rolling(1, 0),
          rolling('50%', '34%'),
          rolling('100%', 0),
        ),
      };
    if (kind === 'DaemonSet')
      return {
        updateStrategy: pick<object | undefined>(undefined, { type: 'OnDelete' }, rolling(1, 0), rolling(0, '50%')),
      };
    return {
      updateStrategy: pick<object | undefined>(
        undefined,
        undefined,
        { type: 'OnDelete' },
        { rollingUpdate: { partition: 1 } },
      ),
    };
  };
  const manifest = (name: string, of: string, spec: object, pod: object, env?: object[]) => {
    const written = podSpec({ nodeSelector, ...pod });
    const template = {
      metadata: { labels: { app: name } },
      // A pod that stays Terminating counts against a quota until its grace period is over.
      spec: { ...written, terminationGracePeriodSeconds: 1, containers: [{ ...written.containers[0], env }] },
    };
    return {
      apiVersion: 'apps/v1',
      kind: of,
      metadata: { name, namespace },
      spec: { selector: { matchLabels: { app: name } }, template, ...spec },
    };
  };

  const replicas = kind === 'DaemonSet' ? undefined : pick(1, 2, 3, 4, 5);
  const cpu = pick(500, 1000, 1000, 2000);
  const spec = {
    replicas,
    ...strategy(),
    ...(kind === 'StatefulSet' && { podManagementPolicy: pick('OrderedReady', 'Parallel') }),
  };
  const pod = { requests: { cpu: `${cpu}m` }, ...placement };
  const before: object[] = [manifest('main', kind, spec, pod)];
  if (oneIn(4)) {
    const hard = { 'requests.cpu': `${((replicas ?? nodes.length) + pick(0, 0, 1)) * cpu}m` };
    before.unshift({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'cpu', namespace }, spec: { hard } });
  } else if (oneIn(3)) before.push(manifest('filler', 'Deployment', { replicas: 3 }, { priorityClassName: 'low' }));

  const zoneOf = ({ metadata }: any) => metadata.labels[ZONE];
  const lost = oneIn(3)
    ? pick(
        nodes.slice(0, 1),
        nodes.filter((each) => zoneOf(each) === zoneOf(nodes[0])),
      )
    : [];
  const rescaled = replicas && oneIn(4) ? { replicas: pick(undefined, replicas + 2, Math.ceil(replicas / 2)) } : {};
  const changedSpec = {
    ...spec,
    ...rescaled,
    ...(oneIn(5) && kind !== 'StatefulSet' && strategy()),
    ...(kind === 'Deployment' && oneIn(10) && { paused: true }),
  };
  const changed = pick(
    () => manifest('main', kind, changedSpec, pod),
    () => manifest('main', kind, changedSpec, pod, [{ name: 'VERSION', value: '2' }]),
    () => manifest('main', kind, changedSpec, { ...pod, image: 'registry.example/app:2' }),
    () => manifest('main', kind, changedSpec, { ...pod, requests: { cpu: `${cpu * pick(2, 3)}m` } }),
  )();
  const add = lost.length > 0 && oneIn(2) ? [] : [changed];
  const tooLarge = { ...pod, requests: { cpu: `${pick(cpu * 2, 3000, 5000)}m` } };
  const earlier = oneIn(3) ? [manifest('main', kind, spec, tooLarge)] : [];
  return { namespace, nodes, before, earlier, fail: lost.map(({ metadata }) => metadata.name), add };
}
