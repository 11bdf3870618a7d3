import { describe, expect, it } from 'vitest';
import { simulated } from '../../test/support/engine.ts';
import { budget, HOST, node, packingProfile, pod, runningReplicas, workload } from '../../test/support/objects.ts';

const WHOLE_NODE = { requests: { cpu: '4' } };
const placed = ({ bindings }: { bindings: { pod: string; node: string }[] }) =>
  bindings.map((binding) => `${binding.pod} ${binding.node}`);

describe('the queue', () => {
  it('takes higher priority first, then older pods', () => {
    const at = (day: number) => ({ creationTimestamp: `2029-01-0${day}T00:00:00Z` });
    const pods = [
      pod('new', { metadata: at(2) }),
      pod('old', { metadata: at(1) }),
      pod('urgent', { priority: 5, metadata: at(3) }),
    ];
    expect(placed(simulated([node('a'), ...pods]))).toEqual(['default/urgent a', 'default/old a', 'default/new a']);
  });

  it('tries a pod again once the pod that it seeks has arrived', () => {
    const affinity = {
      podAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [
          { topologyKey: HOST, labelSelector: { matchLabels: { app: 'db' } } },
        ],
      },
    };
    expect(placed(simulated([node('a'), pod('client', { affinity }), pod('db', { labels: { app: 'db' } })]))).toEqual([
      'default/db a',
      'default/client a',
    ]);
  });

  it('leaves gated pods, and those of an unknown scheduler, pending', () => {
    const result = simulated([
      node('a'),
      pod('gated', { schedulingGates: [{ name: 'quota' }] }),
      pod('other', { schedulerName: 'yunikorn' }),
    ]);
    expect(result.pending.map(({ message }) => message)).toEqual([
      expect.stringContaining('scheduling gates'),
      expect.stringContaining('yunikorn'),
    ]);
    expect(result.notModelled).toMatchObject([{ kind: 'scheduler', name: 'yunikorn' }]);
  });

  it('gives each pod the profile that it names', () => {
    const config = { profiles: [{ schedulerName: 'default-scheduler' }, packingProfile('packing')] };
    const busy = pod('busy', { on: 'a', requests: { cpu: '1', memory: '4Gi' } });
    const result = simulated([node('a'), node('b'), busy, pod('packed', { schedulerName: 'packing' }), pod('spread')], {
      config,
    });
    expect(placed(result)).toEqual(['default/packed a', 'default/spread b']);
  });

  it('lists pods on nodes that the snapshot lacks as not modelled', () => {
    expect(simulated([node('a'), pod('stray', { on: 'gone' })]).notModelled).toMatchObject([
      { kind: 'objects', name: 'Node' },
    ]);
  });

  it('lists a device claim as not modelled if the cluster has no devices', () => {
    const result = simulated([node('a'), pod('dra', { resourceClaims: [{ name: 'gpu' }] })]);
    expect(result.notModelled).toMatchObject([
      { kind: 'resource-claims', message: expect.stringContaining('default/dra') },
    ]);
  });
});

describe('preemption', () => {
  const cluster = [
    node('a', { labels: { fast: 'yes' } }),
    node('b'),
    ...runningReplicas('web', ['a'], WHOLE_NODE),
    pod('urgent', { priority: 9, nodeSelector: { fast: 'yes' }, ...WHOLE_NODE }),
  ];

  it('places the preemptor once its victim has gone, and the replacement a round later', () => {
    const { bindings, evictions, summary } = simulated(cluster);
    expect(evictions).toMatchObject([
      { pod: 'default/web-0', node: 'a', by: 'scheduler', plugin: 'DefaultPreemption', round: 1, landedOn: 'b' },
    ]);
    expect(bindings).toEqual([
      { pod: 'default/urgent', node: 'a', round: 1 },
      { pod: evictions[0]!.replacement, node: 'b', round: 2 },
    ]);
    expect(summary).toMatchObject({ preempted: 1, pending: 0 });
  });

  it('says so when the rounds run out first', () => {
    expect(simulated(cluster, { rounds: 1 })).toMatchObject({ settled: false, evictions: [{ replacement: null }] });
  });

  it('does not let a smaller pod behind the preemptor take the freed room', () => {
    const result = simulated([
      node('a'),
      pod('victim', { on: 'a', requests: { cpu: '3' } }),
      pod('urgent', { priority: 9, ...WHOLE_NODE }),
      pod('small'),
    ]);
    expect(placed(result)).toEqual(['default/urgent a']);
  });
});

describe('--replay', () => {
  it('moves all but DaemonSet pods and pods whose claims the snapshot lacks', () => {
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
    const pods = [
      pod('bare', { on: 'a' }),
      pod('agent', { on: 'b', owner: 'DaemonSet/agent' }),
      pod('db', { on: 'a', volumes }),
    ];
    const result = simulated([node('a'), node('b'), ...pods], { replay: true });
    expect(result.bindings.map((binding) => binding.pod)).toEqual(['default/bare']);
    expect(result.notModelled).toMatchObject([{ name: 'PersistentVolumeClaim' }]);
  });
});

describe('--add', () => {
  it("gives a new node the cluster's DaemonSet pods, which do not make it count as used", () => {
    const { bindings, summary } = simulated([node('a'), workload('DaemonSet', 'agent')], { add: [node('new')] });
    expect(bindings).toMatchObject([{ node: 'new' }]);
    expect(summary).toMatchObject({ nodes: 2, nodesUsed: 0, requested: { cpu: 1 } });
  });

  it('replaces the pods of a workload that is already there', () => {
    const { summary } = simulated([node('a'), ...runningReplicas('web', ['a', 'a'])], {
      add: [workload('ReplicaSet', 'web', { replicas: 5 })],
    });
    expect(summary).toMatchObject({
      running: 4,
      pendingByWorkload: [{ workload: 'ReplicaSet default/web', reason: 'Insufficient cpu', pods: 1 }],
    });
  });

  it('leaves the pods of a Deployment that is applied paused', () => {
    const running = pod('web-h-0', { on: 'a', owner: 'ReplicaSet/web-h', labels: { 'pod-template-hash': 'h' } });
    const web = workload('Deployment', 'web');
    const { summary } = simulated([node('a'), running], { add: [{ ...web, spec: { ...web.spec, paused: true } }] });
    expect(summary.running).toBe(1);
  });

  it('takes priority from a class that comes later in the file', () => {
    const high = { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'high' }, value: 9 };
    const { evictions } = simulated([node('a'), pod('low', { on: 'a', ...WHOLE_NODE })], {
      add: [workload('Deployment', 'api', { priorityClassName: 'high' }), high],
    });
    expect(evictions).toMatchObject([{ pod: 'default/low', replacement: null }]);
  });
});

describe('--drain', () => {
  const cluster = [
    node('a'),
    node('b'),
    ...runningReplicas('web', ['a', 'a', 'a']),
    pod('agent', { on: 'a', owner: 'DaemonSet/agent' }),
  ];

  it('moves one pod a round under a budget of one, and leaves DaemonSet pods', () => {
    const { evictions, blocked } = simulated([...cluster, budget('web', { maxUnavailable: 1 })], { drain: ['a'] });
    expect(evictions.map(({ round, landedOn }) => `${round} ${landedOn}`)).toEqual(['1 b', '2 b', '3 b']);
    expect(blocked).toEqual([]);
  });

  it('stops where a replacement stays pending, and names the budget', () => {
    const result = simulated(
      [...cluster, pod('hog', { on: 'b', requests: { cpu: '3' } }), budget('web', { maxUnavailable: 1 })],
      { drain: ['a'] },
    );
    expect(result.evictions.map(({ landedOn }) => landedOn)).toEqual(['b', null]);
    expect(result).toMatchObject({
      settled: true,
      blocked: [{ pod: 'default/web-2', reason: expect.stringContaining('budget web') }],
    });
  });

  it("keeps a StatefulSet pod's name", () => {
    expect(
      placed(simulated([node('a'), node('b'), pod('db-0', { on: 'a', owner: 'StatefulSet/db' })], { drain: ['a'] })),
    ).toEqual(['default/db-0 b']);
  });
});

it('counts as stranded the GPUs of a node that has no cpu left for a typical GPU pod', () => {
  const nodes = ['a', 'b'].map((name) => node(name, { resources: { 'nvidia.com/gpu': '4' } }));
  const { summary } = simulated([
    ...nodes,
    pod('hog', { on: 'a', ...WHOLE_NODE }),
    pod('train', { on: 'b', requests: { cpu: '1', 'nvidia.com/gpu': '1' } }),
  ]);
  expect(summary.stranded['nvidia.com/gpu']).toBe(4);
});
