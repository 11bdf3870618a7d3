// For each of Volcano's plugins, a cluster in which it holds back the group `g`, and what explain must say of that.
import { expect, it } from 'vitest';
import { tempFolder } from '../../test/support/cli.ts';
import { listOf, node } from '../../test/support/objects.ts';
import { gang, hyperNode, priorityClass, queue, vgpuNode, vgpuRequests } from '../../test/support/volcano.ts';
import { explain } from './explain.ts';

const WHOLE = { requests: { cpu: '4' } };
const GATE = 'scheduling.volcano.sh/queue-allocation-gate';
const RACKS = [...['a1', 'a2', 'b1', 'b2'].map((name) => node(name)), hyperNode('a', 1, '^a'), hyperNode('b', 1, '^b')];
const IN_RACK = { mode: 'hard', highestTierAllowed: 1 };
const TOPOLOGY = { name: 'network-topology-aware' };
const vgpu = (args = {}) => ({ name: 'deviceshare', arguments: { 'deviceshare.VGPUEnable': true, ...args } });
const holding = (card, fields = {}) =>
  gang(`h${card}`, {
    on: 'n',
    each: {
      requests: vgpuRequests(6000),
      annotations: { 'volcano.sh/vgpu-ids-new': `n-${card},NVIDIA,6000,0:` },
      ...fields,
    },
  });
const parts = (count, size) =>
  Array.from({ length: count }, (_, i) => ({ labels: { part: `${Math.floor(i / size)}` } }));
const policy = (subGroupSize, minSubGroups, networkTopology?) => [
  { name: 'part', subGroupSize, minSubGroups, matchLabelKeys: ['part'], networkTopology },
];
const numatopology = (allocatable, TopologyManagerPolicy = 'single-numa-node') => ({
  apiVersion: 'nodeinfo.volcano.sh/v1alpha1',
  kind: 'Numatopology',
  metadata: { name: 'n' },
  spec: {
    policies: { CPUManagerPolicy: 'static', TopologyManagerPolicy },
    numares: { cpu: { allocatable } },
    cpuDetail: Object.fromEntries([0, 1, 2, 3].map((id) => [id, { numa: id >> 1, socket: id >> 1, core: id }])),
  },
});
const guaranteed = (cpu) => {
  const requests = { cpu, memory: '1Gi' };
  return {
    containers: [{ name: 'main', image: 'main', resources: { requests, limits: requests } }],
    annotations: { 'volcano.sh/numa-topology-policy': 'single-numa-node' },
  };
};
const lent = node('n', { labels: { 'volcano.sh/revocable-zone': 'night' } });
const tdm = (span) => ({ name: 'tdm', arguments: { 'tdm.revocable-zone.night': span } });
const urgent = (fields = {}) => [
  priorityClass('high', 100),
  gang('g', { priorityClassName: 'high', each: WHOLE, ...fields }),
];

const WAITS = {
  'no rack is large enough': {
    gate: 'network-topology',
    says: 'make its networkTopology soft',
    objects: [RACKS, gang('g', { pods: 3, each: WHOLE, networkTopology: IN_RACK })],
    plugins: [TOPOLOGY],
  },
  'there is no HyperNode': {
    gate: null,
    says: 'the cluster has no HyperNode',
    objects: [node('n'), gang('g', { networkTopology: IN_RACK })],
    plugins: [TOPOLOGY],
  },
  'no tier has that name': {
    gate: null,
    says: 'no HyperNode has its highestTierName',
    objects: [RACKS, gang('g', { pods: 3, each: WHOLE, networkTopology: { highestTierName: 'rakc' } })],
    plugins: [TOPOLOGY],
  },
  'a spine would do': {
    gate: 'network-topology',
    says: 'allow tier 2 in its networkTopology',
    objects: [RACKS, hyperNode('s', 2, 'a', 'b'), gang('g', { pods: 3, each: WHOLE, networkTopology: IN_RACK })],
    plugins: [TOPOLOGY],
  },
  'a subgroup outgrows its rack': {
    gate: 'network-topology',
    says: 'no allowed HyperNode has room for the subgroup',
    objects: [RACKS, gang('g', { pods: parts(3, 3), each: WHOLE, subGroupPolicy: policy(3, 1, IN_RACK) })],
    plugins: [TOPOLOGY],
  },
  'a subgroup is missing': {
    gate: 'gang-size',
    says: 'finds 1 subgroup, and minSubGroups is 2',
    objects: [RACKS, gang('g', { pods: parts(2, 2), subGroupPolicy: policy(2, 2) })],
  },
  'only part of a subgroup fits': {
    gate: 'nodes',
    says: 'It needs 2 subgroups of 2 pods placed at once, and only 1 can be',
    objects: [
      node('a'),
      node('b'),
      node('c'),
      gang('g', { pods: parts(4, 2), minMember: 2, each: WHOLE, subGroupPolicy: policy(2, 2) }),
    ],
  },
  'no card has the memory': {
    gate: 'nodes',
    says: '2 are short of memory (6000 wanted, at most 4000 free)',
    objects: [vgpuNode('n', 2), holding(0), holding(1), gang('g', { each: { requests: vgpuRequests(6000) } })],
    plugins: [vgpu()],
  },
  'no card is of the type': {
    gate: 'nodes',
    says: '2 are of a type that the pod rules out',
    objects: [
      vgpuNode('n', 2),
      gang('g', { each: { requests: vgpuRequests(10), annotations: { 'nvidia.com/use-gputype': 'A100' } } }),
    ],
    plugins: [vgpu()],
  },
  'the card is exclusive': {
    gate: 'nodes',
    says: 'under the same GPUExclusiveRules',
    objects: [
      vgpuNode('n', 1),
      holding(0, { labels: { team: 'a' } }),
      gang('g', { each: { requests: vgpuRequests(10), labels: { team: 'a' } } }),
    ],
    plugins: [vgpu({ 'deviceshare.GPUExclusiveRules': [{ team: 'a' }] })],
  },
  'the node is locked': {
    gate: 'plugin',
    says: 'NodeLockEnable lets n take one pod at a time',
    objects: [vgpuNode('n', 2), gang('g', { pods: 2, each: { requests: vgpuRequests(10) } })],
    plugins: [vgpu({ 'deviceshare.NodeLockEnable': true })],
  },
  'no NUMA node has the CPUs': {
    gate: 'nodes',
    says: 'the NUMA nodes of n have 2 + 2 free',
    objects: [node('n'), numatopology('0-3'), gang('g', { each: guaranteed('3') })],
    plugins: [{ name: 'numa-aware' }],
  },
  'the kubelet has another policy': {
    gate: 'nodes',
    says: 'single-numa-node; n has restricted',
    objects: [node('n'), numatopology('0-3', 'restricted'), gang('g', { each: guaranteed('1') })],
    plugins: [{ name: 'numa-aware' }],
  },
  'the node has no Numatopology': {
    gate: 'nodes',
    says: 'n has no Numatopology',
    objects: [node('n'), gang('g', { each: guaranteed('1') })],
    plugins: [{ name: 'numa-aware' }],
  },
  'the pod is not revocable': {
    gate: 'nodes',
    says: 'the pod is not revocable',
    objects: [lent, gang('g')],
    plugins: [tdm('00:00-00:00')],
  },
  'the zone is not in the conf': {
    gate: 'nodes',
    says: 'which the conf never opens',
    objects: [lent, gang('g', { each: { annotations: { 'volcano.sh/preemptable': 'true' } } })],
    plugins: [{ name: 'tdm' }],
  },
  'the node is loaded': {
    gate: 'nodes',
    says: 'n uses 90% of its cpu, and the threshold is 80%',
    objects: [
      node('n'),
      {
        apiVersion: 'metrics.k8s.io/v1beta1',
        kind: 'NodeMetrics',
        metadata: { name: 'n' },
        usage: { cpu: '3600m', memory: '1Gi' },
      },
      gang('g'),
    ],
    plugins: [{ name: 'usage' }],
    conf: { metrics: { type: 'prometheus_adaptor' } },
  },
  'task-topology only scores': {
    gate: 'nodes',
    says: 'Insufficient cpu',
    objects: [
      node('n'),
      gang('g', {
        pods: [{ role: 'ps' }, { role: 'w' }],
        each: WHOLE,
        annotations: { 'volcano.sh/task-topology-anti-affinity': 'ps,w' },
      }),
    ],
    plugins: [{ name: 'task-topology' }],
  },
  'the queue has no room': {
    gate: 'queue-capability',
    says: 'raise the cpu capability of queue default to 4',
    objects: [
      node('n'),
      queue('default', { capability: { cpu: '2' } }),
      gang('g', { each: { ...WHOLE, annotations: { [GATE]: 'true' }, schedulingGates: [{ name: GATE }] } }),
    ],
    plugins: [{ name: 'capacity' }],
    featureGates: { SchedulingGatesQueueAdmission: true },
  },
  'nothing lifts the queue gate': {
    gate: 'scheduling-gates',
    says: '--feature-gates=SchedulingGatesQueueAdmission=true',
    objects: [node('n'), gang('g', { each: { annotations: { [GATE]: 'true' }, schedulingGates: [{ name: GATE }] } })],
    plugins: [{ name: 'capacity' }],
  },
  'gangpreempt makes room': {
    gate: 'releasing',
    says: '"nearMisses":[]',
    objects: [node('n'), gang('low', { on: 'n', each: WHOLE }), ...urgent()],
    conf: { actions: 'enqueue, allocate, gangpreempt' },
  },
  'gangpreempt may break no gang': {
    gate: 'nodes',
    says: 'allowWholeBundle: false spares',
    objects: [node('n'), gang('low', { on: 'n', each: WHOLE }), ...urgent()],
    conf: {
      actions: 'enqueue, allocate, gangpreempt',
      configurations: [{ name: 'gangpreempt', arguments: { allowWholeBundle: false } }],
    },
  },
  'preempt passes over a topology': {
    gate: 'nodes',
    says: 'add gangpreempt to the actions',
    objects: [
      RACKS,
      ...['a1', 'a2', 'b1', 'b2'].map((on) => gang(`low${on}`, { on, minMember: 0, each: WHOLE })),
      ...urgent({ networkTopology: IN_RACK }),
    ],
    plugins: [TOPOLOGY],
    conf: { actions: 'enqueue, allocate, preempt' },
  },
};

it.each(Object.entries(WAITS))('%s', async (_, { objects, plugins = [], conf, featureGates, gate, says }: any) => {
  const tiers = [
    { plugins: [{ name: 'priority' }, { name: 'gang' }] },
    { plugins: [{ name: 'predicates' }, ...plugins] },
  ];
  const folder = tempFolder({
    'volcano.conf': JSON.stringify({ actions: 'enqueue, allocate, backfill', tiers, ...conf }),
    'cluster.json': listOf(objects.flat()),
  });
  for (const name of ['default/g', 'default/g-w-0']) {
    const options = { snapshot: [`${folder}/cluster.json`], featureGates };
    const explanation: any = await explain(name, [`${folder}/volcano.conf`], options);
    expect(explanation.group.gate).toBe(gate);
    expect(JSON.stringify(explanation)).toContain(says);
    // A trial without the victims is no verdict on the nodes.
    if (gate === 'releasing') expect(explanation.feasible).toEqual([]);
  }
});

/** The queue patches of each remedy for a group of 4 cpus in the queue `leaf`. */
async function queuePatches(plugin: object, objects: object[], actions = 'enqueue, allocate') {
  const tiers = [{ plugins: [{ name: 'gang', enableReclaimable: false }, { name: 'predicates' }, plugin] }];
  const folder = tempFolder({
    'volcano.conf': JSON.stringify({ actions, tiers }),
    'cluster.json': listOf([node('n'), ...objects, ...gang('g', { queue: 'leaf', each: WHOLE })]),
  });
  const { remedies } = await explain('default/g', [`${folder}/volcano.conf`], { snapshot: [`${folder}/cluster.json`] });
  return remedies
    .map(({ patches }) => patches.filter(({ target }) => target.startsWith('Queue ')))
    .filter(({ length }) => length);
}

const cpu = (amount) => ({ cpu: `${amount}` });

it("raises a queue's capability only with that of its parent, which comes first", async () => {
  const queues = [queue('top', { capability: cpu(3) }), queue('leaf', { parent: 'top', capability: cpu(2) })];
  expect(await queuePatches({ name: 'proportion' }, queues)).toEqual([
    ['top', 'leaf'].map((name) => ({ target: `Queue ${name}`, patch: { spec: { capability: cpu(4) } } })),
  ]);
});

it("does not lower a queue's guarantee below those of its children", async () => {
  const assured = { guarantee: { resource: cpu(2) }, deserved: cpu(2) };
  const targets = async (...children) => {
    const queues = [queue('leaf'), queue('idle', assured), ...children];
    return (await queuePatches({ name: 'proportion' }, queues)).flat().map(({ target }) => target);
  };
  expect(await targets()).toEqual(['Queue idle']);
  expect(await targets(queue('child', { parent: 'idle', guarantee: { resource: cpu(1) }, deserved: cpu(1) }))).toEqual(
    [],
  );
});
