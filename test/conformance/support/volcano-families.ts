// The kinds of generated cases. Each aims at one part of vc-scheduler.
import { QUEUE_GATE } from '../../../src/engine/volcano/queue-gate.ts';
import { QUEUE_GATE_FEATURE } from '../../../src/kube/objects/volcano.ts';
import { deviceClass, resourceClaim, slice, usingClaim } from '../../support/devices.ts';
import { EXTENDER_VERBS } from '../../support/volcano-extender.ts';
import { cardsByUuid, exclusiveCards, mig, MIG_CONFIG, nodeLocks, VGPU } from './volcano-device-families.ts';
import { CaseBuilder, GPU } from './volcano-generator.ts';

export interface Family {
  build(b: CaseBuilder): void;
  /** The first release that it is for. */
  since?: number;
  /** Plugins that must also run while the cluster is created. */
  idlePlugins?: object[];
  /** Objects that vc-scheduler reads only as it starts. */
  readAtStart?: object[];
  featureGates?: Record<string, boolean>;
}

const times = (count: number, work: (index: number) => unknown) => Array.from({ length: count }, (_, i) => work(i));

/** Adds the queues, and gives the plugin that divides the cluster between them. */
function queuePlugin(b: CaseBuilder, least: number, most: number) {
  const kind = b.pick('proportion', 'proportion', 'capacity', 'tree');
  b.addQueues(least, most, kind === 'tree');
  if (kind !== 'tree') return { name: kind };
  return { name: 'capacity', enableHierarchy: true, arguments: b.maybe(40, { ancestorReclaimLevel: 1 }) };
}

/** Order, admission and limits of queues and gangs. */
function queues(b: CaseBuilder) {
  b.addNodes(b.between(1, 3));
  const shares = queuePlugin(b, 1, 3);
  times(b.between(0, 2), () => b.addGang({ running: true }));
  times(b.between(2, 4), () => {
    const kind = b.pick('', '', '', '', '', '', '', 'gated', 'best-effort', 'short', 'overdue');
    const { group } = b.addGang({
      annotations: kind === 'overdue' ? { 'sla-waiting-time': '1ms' } : undefined,
      each: (i) => ({
        schedulingGates: kind === 'gated' && i === 0 ? [{ name: 'example.com/hold' }] : undefined,
        requests: kind === 'best-effort' && i !== 1 ? {} : undefined,
      }),
    });
    if (kind === 'short') group.spec.minMember += 2;
  });
  b.conf.actions = b.pick('enqueue, allocate, backfill', 'enqueue, allocate, backfill', 'allocate, backfill');
  const overcommit = { name: 'overcommit', arguments: b.maybe(50, { 'overcommit-factor': 1.5 }) };
  b.setTiers(
    b.shuffled([b.maybe(85, 'priority'), b.maybe(90, 'gang'), b.maybe(15, { name: 'sla', enableJobOrder: false })]),
    b.shuffled([b.maybe(50, overcommit), b.maybe(70, 'drf'), 'predicates', b.maybe(90, shares), b.binpack()]),
  );
}

/** Filters and scores. */
function nodes(b: CaseBuilder) {
  b.addNodes(b.between(2, 4), () => ({
    taints: b.maybe(20, [{ key: 'special', effect: b.pick('NoSchedule', 'PreferNoSchedule') }]),
    unschedulable: b.maybe(5, true),
    resources: b.maybe(10, { pods: '2' }),
    labels: b.maybe(85, { 'volcano.sh/nodegroup-name': b.pick('g0', 'g1') }),
  }));
  b.addQueues(1, 2);
  const hasNodeGroups = b.chance(15);
  for (const { spec } of hasNodeGroups ? b.queues.slice(1) : []) {
    const terms = () => ({
      requiredDuringSchedulingIgnoredDuringExecution: b.maybe(70, b.pick(['g0'], ['g1'], ['g0', 'g1'])),
      preferredDuringSchedulingIgnoredDuringExecution: b.maybe(50, b.pick(['g0'], ['g1'])),
    });
    spec.affinity = { nodeGroupAffinity: terms(), nodeGroupAntiAffinity: b.maybe(30, terms()) };
  }
  times(b.between(1, 2), () => b.addGang({ running: true, size: b.between(1, 2) }));
  times(b.between(2, 3), () => {
    const constraints = b.maybe(75, b.constraints());
    b.addGang({ size: b.between(1, 3), each: () => constraints ?? {} });
  });
  const weights = { 'leastrequested.weight': b.between(0, 2), 'mostrequested.weight': b.between(0, 2) };
  b.setTiers(
    ['priority', 'gang'],
    [
      'predicates',
      { name: 'nodeorder', arguments: b.maybe(40, weights) },
      b.binpack(),
      hasNodeGroups ? 'nodegroup' : undefined,
    ],
  );
}

/** A cluster that running gangs nearly fill, and gangs that wait. */
function crowd(b: CaseBuilder) {
  times(b.between(2, 3), () => {
    const protection = b.maybe(8, { 'volcano.sh/preemptable': 'false' });
    const size = b.between(2, 4);
    const { members } = b.addGang({
      running: true,
      size,
      spec: b.maybe(50, { minMember: 1 }),
      each: () => ({ annotations: protection, priorityClassName: b.maybe(10, b.pick('low', 'high')) }),
    });
    if (members[0].spec.nodeName && b.chance(8)) members[0].metadata.deletionTimestamp = '2030-01-01T01:00:00Z';
  });
  times(b.between(1, 2), () => {
    const constraints = b.maybe(20, b.constraints());
    const { members } = b.addGang({
      size: b.between(1, 3),
      spec: b.maybe(60, { priorityClassName: 'high' }),
      each: () => constraints ?? {},
    });
    if (b.chance(10)) members[0].status = { phase: 'Pending', nominatedNodeName: 'n0' };
  });
}

function evictionTiers(b: CaseBuilder, shares: object) {
  const guard = (name: string) => ({
    name,
    enablePreemptable: b.maybe(30, false),
    enableReclaimable: b.maybe(30, false),
  });
  const first = [b.maybe(90, 'priority'), b.maybe(90, guard('gang')), b.maybe(50, guard('conformance'))];
  const second = [b.maybe(60, guard('drf')), 'predicates', b.maybe(85, shares), b.binpack()];
  if (b.chance(30)) b.setTiers([...first, ...second]);
  else b.setTiers(first, second);
}

function preempt(b: CaseBuilder) {
  b.addNodes(b.between(1, 2));
  const shares = queuePlugin(b, 1, b.pick(1, 1, 2));
  crowd(b);
  b.conf.actions = b.pick('enqueue, allocate, preempt, backfill', 'allocate, backfill, preempt');
  evictionTiers(b, shares);
}

function reclaim(b: CaseBuilder) {
  b.addNodes(b.pick(1, 1, 1, 2));
  const shares = queuePlugin(b, 2, 3);
  crowd(b);
  b.conf.actions = b.pick('enqueue, allocate, backfill, reclaim', 'reclaim, allocate', 'allocate, reclaim, preempt');
  evictionTiers(b, shares);
}

/** Racks of one or two nodes, and perhaps spines above them. */
function addHyperNodes(b: CaseBuilder, nodeCount: number) {
  const hyperNode = (name: string, tier: number, members: object[]) => ({
    apiVersion: 'topology.volcano.sh/v1alpha1',
    kind: 'HyperNode',
    metadata: { name },
    spec: { tier, tierName: tier === 1 ? 'rack' : 'spine', members },
  });
  const exactly = (type: string, name: string) => ({ type, selector: { exactMatch: { name } } });
  b.addNodes(nodeCount, (i) => ({ labels: { rack: `r${i >> 1}` } }));
  const racks = Math.ceil(nodeCount / 2);
  for (let r = 0; r < racks; r++) {
    const members = b.pick<object[]>(
      [exactly('Node', `n${2 * r}`), exactly('Node', `n${2 * r + 1}`)],
      [{ type: 'Node', selector: { regexMatch: { pattern: `^n[${2 * r}${2 * r + 1}]$` } } }],
      [{ type: 'Node', selector: { labelMatch: { matchLabels: { rack: `r${r}` } } } }],
    );
    if (r < 2 || b.chance(80)) b.others.push(hyperNode(`r${r}`, 1, members));
  }
  if (b.chance(70)) b.others.push(hyperNode('s0', 2, [exactly('HyperNode', 'r0'), exactly('HyperNode', 'r1')]));
}

const networkTopology = (b: CaseBuilder, tier = b.between(1, 2)) =>
  b.pick<object>(
    { mode: 'hard', highestTierAllowed: tier },
    { mode: 'hard', highestTierAllowed: tier },
    { mode: 'hard', highestTierName: tier === 1 ? 'rack' : 'spine' },
    { mode: 'soft' },
  );

/** A waiting gang of subgroups. */
function addPartitioned(b: CaseBuilder, topologies: { job?: object; subGroup?: object }, spec?: object) {
  const [count, subGroupSize] = [b.between(2, 3), b.between(1, 3)];
  const minSubGroups = b.between(0, count);
  const policy = {
    name: 'part',
    subGroupSize,
    minSubGroups,
    matchLabelKeys: ['part'],
    networkTopology: topologies.subGroup,
  };
  const hasLoner = b.chance(20);
  const minMember = Math.max(1, subGroupSize * b.pick(minSubGroups, minSubGroups, 1));
  return b.addGang({
    size: count * subGroupSize + b.pick(0, 0, 0, -1) + Number(hasLoner),
    spec: { minMember, subGroupPolicy: [policy], networkTopology: topologies.job, ...spec },
    each: (i) => ({
      labels: hasLoner && i === 0 ? {} : { part: `${Math.floor((i - Number(hasLoner)) / subGroupSize)}` },
    }),
  });
}

function topologyPlugin(b: CaseBuilder) {
  const weights = {
    weight: b.between(1, 10),
    'hypernode.binpack.cpu': b.between(1, 3),
    'hypernode.binpack.resources': b.maybe(50, GPU),
  };
  const others = {
    'hypernode.binpack.normal-pod.fading': b.maybe(30, 0.5),
    'hypernode.binpack.normal-pod.enable': b.maybe(20, false),
  };
  return { name: 'network-topology-aware', arguments: b.maybe(60, { ...weights, ...others }) };
}

function subgroups(b: CaseBuilder) {
  b.addNodes(b.between(1, 3));
  const shares = queuePlugin(b, 1, 2);
  b.addGang({ running: true, spec: { minMember: 1 } });
  times(b.between(1, 2), () => addPartitioned(b, {}));
  b.conf.actions = b.pick('enqueue, allocate, backfill', 'enqueue, allocate, preempt');
  b.setTiers(['priority', b.maybe(92, 'gang')], ['predicates', b.maybe(50, shares), b.binpack()]);
}

function topology(b: CaseBuilder) {
  addHyperNodes(b, b.between(4, 6));
  b.addQueues(1, 1);
  times(b.between(1, 2), () => b.addGang({ running: true, size: b.between(1, 3) }));
  if (b.chance(30)) {
    // A group that has one pod running, and more to come.
    const { members, group } = b.addGang({
      running: true,
      size: b.between(2, 4),
      spec: { minMember: 1, networkTopology: networkTopology(b) },
    });
    for (const member of members.slice(1)) member.spec.nodeName = member.status = undefined;
    group.status.phase = members[0].spec.nodeName ? 'Running' : 'Inqueue';
  }
  times(b.between(1, 2), () => {
    if (b.chance(40))
      addPartitioned(b, { job: b.maybe(60, networkTopology(b, 2)), subGroup: b.maybe(85, networkTopology(b, 1)) });
    else b.addGang({ size: b.between(2, 6), spec: { networkTopology: b.maybe(80, networkTopology(b)) } });
  });
  b.setTiers(['priority', 'gang'], ['predicates', b.binpack(), b.maybe(92, topologyPlugin(b))]);
}

function gangEviction(b: CaseBuilder) {
  const hasTopology = b.chance(35);
  if (hasTopology) addHyperNodes(b, 4);
  else b.addNodes(b.between(1, 3));
  const isReclaim = b.chance(50);
  const shares = queuePlugin(b, isReclaim ? 2 : 1, isReclaim ? 3 : 1);
  // Each pod has a priority of its own, since vc-scheduler breaks those ties by uid.
  const ranked = () => ({ annotations: { 'volcano.sh/task-priority': `${b.between(1, 99) * 100 + b.pods.length}` } });
  times(b.nodes.length + 1, () => {
    const spec = {
      priorityClassName: b.pick('low', 'low', 'mid', 'high'),
      ...(isReclaim && { queue: b.pick(...b.leaves.slice(1)) }),
    };
    const requests = { cpu: `${b.pick(1500, 2000, 2500)}m` };
    const annotations = b.maybe(8, { 'volcano.sh/preemptable': 'false' });
    b.addGang({ running: true, size: b.between(2, 3), spec, annotations, each: () => ({ ...ranked(), requests }) });
  });
  const spec = { priorityClassName: 'high', queue: 'q0', minResources: undefined };
  if (b.chance(25)) addPartitioned(b, { subGroup: hasTopology ? networkTopology(b, 1) : undefined }, spec);
  else
    b.addGang({
      size: b.between(2, 3),
      spec: { ...spec, networkTopology: hasTopology ? networkTopology(b) : undefined },
    });
  const action = isReclaim ? 'gangreclaim' : 'gangpreempt';
  b.conf.actions = `enqueue, allocate, backfill, ${action}`;
  // Always given, since vc-scheduler keeps the last conf's value otherwise.
  b.conf.configurations = [{ name: action, arguments: { allowWholeBundle: !b.chance(15) } }];
  const second = [
    'predicates',
    b.maybe(isReclaim ? 85 : 40, shares),
    b.binpack(),
    hasTopology ? topologyPlugin(b) : undefined,
  ];
  if (b.chance(50)) b.setTiers(['priority', 'gang', 'conformance', ...second]);
  else b.setTiers(['priority', 'gang', 'conformance'], second);
}

const gpushareFor = (isByMemory: boolean) => ({
  name: 'deviceshare',
  arguments: { 'deviceshare.GPUSharingEnable': isByMemory, 'deviceshare.GPUNumberEnable': !isByMemory },
});

function gpushare(b: CaseBuilder) {
  b.addNodes(b.between(1, 2), () => {
    const cards = b.between(2, 4);
    return {
      annotations: b.maybe(40, { 'volcano.sh/gpu-unhealthy-ids': '1' }),
      resources: { 'volcano.sh/gpu-number': `${cards}`, 'volcano.sh/gpu-memory': `${cards * 10_000}` },
    };
  });
  b.addQueues(1, 1);
  const isByMemory = b.chance(65);
  const asking = (most: number) => ({
    cpu: '500m',
    ...(isByMemory
      ? { 'volcano.sh/gpu-memory': `${b.between(2, 8) * 1000}` }
      : { 'volcano.sh/gpu-number': `${b.between(1, most)}` }),
  });
  b.addGang({
    running: true,
    size: 1,
    each: () => ({ on: 'n0', requests: asking(1), annotations: { 'volcano.sh/gpu-index': '0' } }),
  });
  times(b.between(2, 3), () => {
    const requests = asking(2);
    b.addGang({ size: b.between(1, 3), each: () => ({ requests }) });
  });
  b.setTiers(['priority', 'gang'], ['predicates', gpushareFor(isByMemory), b.binpack()]);
}

function vgpu(b: CaseBuilder) {
  b.addNodes(b.between(1, 3), (n) => {
    const [type, memory] = b.pick(['NVIDIA-Tesla T4', 15000], ['NVIDIA-A100', 40000]);
    const [count, sharers] = [b.between(1, 3), b.between(2, 5)];
    const cards = times(count, (i) => `GPU-${n}${i},${sharers},${memory},${type},true,hami-core:`);
    const each = { number: sharers, memory, cores: 100 };
    return {
      annotations: { 'volcano.sh/node-vgpu-register': cards.join('') },
      resources: Object.fromEntries(
        Object.entries(each).map(([key, amount]) => [`volcano.sh/vgpu-${key}`, `${count * Number(amount)}`]),
      ),
    };
  });
  b.addQueues(1, 1);
  const asking = (number?: number, memory?: number, cores?: number) => ({
    cpu: '500m',
    'volcano.sh/vgpu-number': number?.toString(),
    'volcano.sh/vgpu-memory': memory?.toString(),
    'volcano.sh/vgpu-cores': cores?.toString(),
  });
  const hold = (i: number) => {
    const [memory, cores] = [b.between(1, 7) * 1000, b.pick(0, 20, 50)];
    const n = i % b.nodes.length;
    return {
      on: `n${n}`,
      requests: asking(1, memory, cores),
      annotations: { 'volcano.sh/vgpu-ids-new': `GPU-${n}0,NVIDIA,${memory},${cores}:` },
    };
  };
  b.addGang({ running: true, size: b.between(1, 2), spec: { minMember: 1, priorityClassName: 'low' }, each: hold });
  times(b.between(2, 3), () => {
    const memory = b.maybe(85, b.between(2, 14) * 1000);
    const requests = asking(
      memory && b.chance(15) ? undefined : b.pick(1, 1, 1, 2),
      memory,
      b.pick(undefined, undefined, 25, 50, 100),
    );
    const annotations = b.maybe<object>(
      40,
      b.pick(
        { 'nvidia.com/use-gputype': 'a100,v100' },
        { 'nvidia.com/nouse-gputype': 'A100' },
        { 'volcano.sh/vgpu-podgroup-policy': 'spread' },
        { 'volcano.sh/vgpu-mode': b.pick('mig', 'hami-core') },
      ),
    );
    b.addGang({ size: b.between(1, 3), each: () => ({ requests, annotations }) });
  });
  const policy = {
    'deviceshare.SchedulePolicy': b.pick(undefined, 'binpack', 'spread'),
    'deviceshare.ScheduleWeight': b.pick(0, 1, 10),
  };
  b.conf.actions = b.pick('enqueue, allocate, backfill', 'enqueue, allocate, backfill', 'enqueue, allocate, preempt');
  b.setTiers(
    ['priority', 'gang'],
    ['predicates', { ...VGPU, arguments: { ...VGPU.arguments, ...policy } }, b.binpack()],
  );
}

/** resource-strategy-fit, and oversubscribed nodes. */
function strategy(b: CaseBuilder) {
  b.addNodes(b.between(2, 4), () => ({
    annotations: b.maybe(20, {
      'volcano.sh/oversubscription-cpu': '2500',
      'volcano.sh/oversubscription-memory': '1000000000',
    }),
  }));
  b.addQueues(1, 1);
  b.addGang({ running: true });
  const own = {
    'volcano.sh/resource-strategy-scoring-type': 'MostAllocated',
    'volcano.sh/resource-strategy-weight': '{"cpu": 2, "memory": 1}',
  };
  times(b.between(2, 3), () => {
    const annotations = b.maybe(20, own);
    b.addGang({ each: () => ({ annotations }) });
  });
  const scored = () => ({ type: b.pick('MostAllocated', 'LeastAllocated'), weight: b.between(0, 3) });
  const args = {
    resourceStrategyFitWeight: b.maybe(50, b.between(1, 5)),
    resources: b.maybe(75, { cpu: scored(), memory: b.maybe(50, scored()), [b.pick(GPU, 'nvidia.com/*')]: scored() }),
    sra: b.maybe(40, { enable: true, resources: GPU, weight: b.between(0, 5) }),
    proportional: b.maybe(35, {
      enable: true,
      resources: GPU,
      resourceProportion: b.maybe(60, { [`${GPU}.cpu`]: 0.5, [`${GPU}.memory`]: 4 }),
    }),
  };
  b.setTiers(
    ['priority', 'gang'],
    ['predicates', b.maybe(40, 'proportion'), { name: 'resource-strategy-fit', arguments: args }],
  );
}

function taskTopology(b: CaseBuilder) {
  b.addNodes(b.between(2, 4));
  b.addQueues(1, 1);
  b.addGang({ running: true, size: b.between(1, 2) });
  const annotations = {
    'volcano.sh/task-topology-affinity': b.pick(undefined, 'ps,w', 'ps,w', 'w'),
    'volcano.sh/task-topology-anti-affinity': b.pick(undefined, 'ps', 'ps', 'ps;w', 'ps,w'),
    'volcano.sh/task-topology-task-order': b.maybe(30, b.pick('ps,w', 'w,ps')),
  };
  const [servers, requests] = [b.between(1, 2), { cpu: `${b.pick(500, 1000, 1500)}m` }];
  const each = (i: number) => ({ requests, annotations: { 'volcano.sh/task-spec': i < servers ? 'ps' : 'w' } });
  b.addGang({ size: servers + b.between(1, 3), annotations, spec: { minTaskMember: undefined }, each });
  b.setTiers(
    ['priority', 'gang'],
    ['predicates', b.binpack(), { name: 'task-topology', arguments: { 'task-topology.weight': b.pick(1, 10) } }],
  );
}

/** The zone `open` is open all day, and `shut` for one minute, so that the time of a recording does not matter. */
function tdm(b: CaseBuilder) {
  b.addNodes(b.between(2, 3), () => ({
    labels: b.maybe(60, { 'volcano.sh/revocable-zone': b.pick('open', 'open', 'shut', 'other') }),
  }));
  b.addQueues(1, 1);
  const marks = () =>
    b.pick<object | undefined>(
      undefined,
      { 'volcano.sh/preemptable': 'true' },
      { 'volcano.sh/preemptable': 'false' },
      { 'volcano.sh/revocable-zone': '*' },
    );
  times(b.between(3, 5), (i) => {
    const annotations = marks();
    const budget =
      i < 2
        ? b.pick<object>({ 'volcano.sh/jdb-max-unavailable': '100%' }, { 'volcano.sh/jdb-min-available': '0' }, {})
        : {};
    b.addGang({
      running: i < 2,
      size: b.between(1, 2),
      annotations: { ...annotations, ...budget },
      each: () => ({ annotations }),
    });
  });
  const zones = {
    'tdm.revocable-zone.open': '00:00-00:00',
    'tdm.revocable-zone.shut': '23:59-00:00',
    'tdm.evict.period': '1ms',
  };
  b.conf.actions = b.pick('enqueue, allocate, shuffle', 'enqueue, allocate, preempt');
  b.setTiers([{ name: 'tdm', arguments: zones }], ['priority', 'gang', 'predicates', b.binpack()]);
}

function nodeGroupLimits(b: CaseBuilder) {
  b.addNodes(b.between(2, 4), (i) => ({ labels: { 'volcano.sh/nodegroup-name': `g${i % 2}` } }));
  b.addQueues(1, 2);
  for (const { metadata, spec } of b.queues.slice(1)) {
    const limits = {
      g0: { cpu: `${b.between(1, 5)}` },
      g1: b.maybe(50, { memory: `${b.between(1, 6)}Gi`, [GPU]: b.maybe(50, 1) }),
    };
    metadata.annotations = { 'volcano.sh/nodegroup-resource-limits': b.chance(8) ? 'g0: 1' : JSON.stringify(limits) };
    spec.affinity = { nodeGroupAffinity: { requiredDuringSchedulingIgnoredDuringExecution: ['g0', 'g1'] } };
  }
  times(b.between(3, 4), (i) => b.addGang({ running: i === 0 }));
  b.setTiers(['priority', 'gang'], ['predicates', 'nodegroup', b.binpack()]);
}

function queueGate(b: CaseBuilder) {
  b.addNodes(b.between(1, 2));
  const shares = queuePlugin(b, 1, 2);
  for (const { spec } of b.queues.slice(-2)) if (spec.parent) spec.capability = { cpu: `${b.between(3, 6)}` };
  b.addGang({ running: true, size: 1 });
  times(b.between(2, 4), () => {
    const gates = b.pick([], [], [QUEUE_GATE], [QUEUE_GATE], [QUEUE_GATE], [QUEUE_GATE, 'example.com/hold']);
    const fields = {
      annotations: b.maybe(85, { [QUEUE_GATE]: 'true' }),
      schedulingGates: gates.length > 0 ? gates.map((name) => ({ name })) : undefined,
      nodeSelector: b.maybe(30, { pool: 'none' }),
    };
    b.addGang({ size: b.between(1, 3), each: () => fields });
  });
  b.setTiers(['priority', 'gang'], ['predicates', shares, b.binpack()]);
}

/** Claims, and their limits in a queue's capability. */
function devices(b: CaseBuilder) {
  b.addNodes(b.between(1, 2));
  const isTree = b.chance(30);
  b.addQueues(1, 2, isTree);
  for (const { spec } of b.queues.slice(1)) spec.capability = b.maybe(80, { 'deviceclass/gpu': `${b.between(1, 4)}` });
  b.others.push(deviceClass(), ...b.nodes.map(({ metadata }) => slice(metadata.name, b.between(2, 5))));
  times(b.between(2, 3), () => {
    const count = b.between(1, 2);
    const each = () => {
      const name = `claim-${b.pods.length}`;
      b.others.push(resourceClaim(name, { count }));
      return { requests: { cpu: '500m' }, ...usingClaim(name) };
    };
    b.addGang({ size: b.between(1, 3), each });
  });
  b.setTiers(['priority', 'gang'], ['predicates', { name: 'capacity', enableHierarchy: isTree }, b.binpack()]);
}

/** usage and rescheduling. The running pods differ in priority, since vc-scheduler breaks those ties at random. */
function usage(b: CaseBuilder) {
  b.addNodes(b.between(2, 3));
  b.addQueues(1, 1);
  const load = (i: number) => (i === 1 ? b.between(5, 45) : b.between(40, 95));
  b.usage = Object.fromEntries(b.nodes.map(({ metadata }, i) => [metadata.name, { cpu: load(i), memory: load(i) }]));
  for (const priorityClassName of ['low', 'mid', 'high'])
    b.addGang({
      running: true,
      size: 1,
      each: () => ({ priorityClassName, on: 'n0', requests: { cpu: '800m', memory: '2Gi' } }),
    });
  times(2, () => b.addGang({ size: b.between(1, 3) }));
  const thresholds = b.maybe(60, { cpu: b.between(50, 90), mem: b.maybe(70, b.between(50, 90)) });
  const params = {
    thresholds: { cpu: 40, memory: 40 },
    targetThresholds: { cpu: b.between(45, 70), memory: b.between(45, 70) },
  };
  const args = {
    interval: '1ms',
    metricsPeriod: b.maybe(85, '10m'),
    strategies: [{ name: 'lowNodeUtilization', params }],
  };
  b.conf.actions = 'enqueue, allocate, shuffle';
  b.conf.metrics = { type: 'prometheus' };
  b.setTiers(
    ['priority', 'gang', b.maybe(70, { name: 'rescheduling', arguments: args })],
    ['predicates', b.binpack(), { name: 'usage', arguments: { 'cpu.weight': b.between(1, 3), thresholds } }],
  );
}

function usageEstimates(b: CaseBuilder) {
  b.addNodes(b.between(2, 3));
  b.addQueues(1, 1);
  b.usage = Object.fromEntries(
    b.nodes.map(({ metadata }) => [metadata.name, { cpu: b.between(10, 50), memory: b.between(10, 50) }]),
  );
  b.addGang({ running: true, size: 1 });
  times(b.between(2, 3), () => {
    const { members } = b.addGang({ size: b.between(2, 3), each: () => ({ requests: b.maybe(15, {}) }) });
    for (const { resources } of b.chance(40) ? members.map(({ spec }) => spec.containers[0]) : [])
      if (resources.requests?.cpu) resources.limits = { ...resources.limits, cpu: '6' };
  });
  const estimator = {
    request_ratio: b.maybe(50, b.pick(0.2, 1, 3)),
    burst_ratio: b.maybe(50, 0.5),
    risk_threshold: b.maybe(50, 0.3),
    risk_factor: b.maybe(50, 2),
    be_cpu: b.maybe(50, b.pick<unknown>(1500, '2')),
  };
  b.conf.metrics = { type: 'prometheus' };
  b.setTiers(['priority', 'gang'], ['predicates', { name: 'usage', arguments: { estimator } }]);
}

function numa(b: CaseBuilder) {
  const policies = ['single-numa-node', 'single-numa-node', 'restricted', 'best-effort'];
  b.addNodes(b.between(2, 3), (i) => ({ resources: { cpu: `${8000 + 100 * i}m` } }));
  b.addQueues(1, 1);
  for (const { metadata } of b.nodes.slice(0, b.between(2, 3))) {
    const spec = {
      policies: { CPUManagerPolicy: b.chance(90) ? 'static' : 'none', TopologyManagerPolicy: b.pick(...policies) },
      resReserved: b.maybe(30, { cpu: '500m' }),
      numares: { cpu: { allocatable: `${b.between(0, 2)}-${b.between(5, 7)}`, capacity: 8 } },
      cpuDetail: Object.fromEntries(
        times(8, (id) => [id, { numa: id >> 2, socket: id >> 2, core: id }]) as [number, object][],
      ),
    };
    b.others.push({
      apiVersion: 'nodeinfo.volcano.sh/v1alpha1',
      kind: 'Numatopology',
      metadata: { name: metadata.name },
      spec,
    });
  }
  times(b.between(2, 3), () => {
    const requests = { cpu: `${b.pick(1000, 1500, 2000, 3000, 3000, 5000)}m`, memory: '1024Mi' };
    const annotations = { 'volcano.sh/numa-topology-policy': b.maybe(70, b.pick(...policies)) };
    const { members } = b.addGang({ size: b.between(1, 3), each: () => ({ requests, annotations }) });
    if (b.chance(85)) for (const { spec } of members) spec.containers[0].resources.limits = requests;
  });
  b.setTiers(
    ['priority', 'gang'],
    ['predicates', b.binpack(), { name: 'numa-aware', arguments: { weight: b.pick(1, 10) } }],
  );
}

/** Another family's case, with some of the extender's verbs. A few of them fail. */
function extender(b: CaseBuilder) {
  b.pick(queues, queues, nodes, preempt, reclaim)(b);
  const verbs = EXTENDER_VERBS.filter(() => b.chance(50)).map((verb) => [
    `extender.${verb}Verb`,
    b.chance(88) ? verb : 'broken',
  ]);
  const settings = { 'extender.ignorable': b.chance(50), 'extender.managedResources': b.maybe(15, [GPU]) };
  b.pick<any>(...b.conf.tiers).plugins.push({
    name: 'extender',
    arguments: { ...Object.fromEntries(verbs), ...settings },
  });
}

function extenderEvents(b: CaseBuilder) {
  b.pick(queues, queues, preempt, reclaim, subgroups)(b);
  const verbs = ['allocateFunc', 'deallocateFunc'].map((verb) => [
    `extender.${verb}Verb`,
    b.chance(85) ? verb : 'broken',
  ]);
  b.conf.tiers.at(-1).plugins.push({
    name: 'extender',
    arguments: { ...Object.fromEntries(verbs), 'extender.ignorable': b.chance(50) },
  });
}

/** Nodes whose pods have priorities of their own, and a gang that must evict some or cannot stand one. */
function topologyAwarePreempt(b: CaseBuilder) {
  b.addNodes(b.between(2, 3));
  const shares = queuePlugin(b, 1, 1);
  for (const { metadata, status } of b.nodes) {
    for (let free = parseInt(status.allocatable.cpu), cpu; (cpu = b.pick(700, 1500, 2500)) <= free; free -= cpu) {
      const fields = {
        on: metadata.name,
        requests: { cpu: `${cpu}m` },
        priorityClassName: b.pick('low', 'low', 'mid'),
      };
      const { members } = b.addGang({
        running: true,
        size: 1,
        spec: { minMember: 0, priorityClassName: 'low' },
        each: () => fields,
      });
      members[0].metadata.labels.noisy = b.maybe(30, 'yes');
      members[0].status.startTime = `2020-01-01T00:${b.between(10, 59)}:${10 + b.pods.length}Z`;
    }
  }
  const term = { labelSelector: { matchLabels: { noisy: 'yes' } }, topologyKey: 'kubernetes.io/hostname' };
  const affinity = b.maybe(50, { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } });
  const fields = { requests: { cpu: `${b.pick(1000, 2000, 3000)}m` }, affinity, priorityClassName: 'high' };
  b.addGang({
    size: b.between(1, 2),
    spec: { priorityClassName: 'high', minResources: undefined },
    each: () => fields,
  });
  b.conf.actions = 'enqueue, allocate, preempt';
  const args = { enableTopologyAwarePreemption: true, minCandidateNodesPercentage: b.pick(100, 100, 100, 10) };
  b.conf.configurations = [{ name: 'preempt', arguments: args }];
  b.setTiers(['priority', 'gang', 'conformance'], ['predicates', b.maybe(40, shares), b.binpack()]);
}

/** More is asked for than the nodes have without their annotations. */
function oversubscription(b: CaseBuilder) {
  b.addNodes(b.between(1, 2), () => ({
    annotations: {
      'volcano.sh/oversubscription-cpu': b.maybe(85, `${b.between(1, 6) * 1000}`),
      'volcano.sh/oversubscription-memory': b.maybe(60, `${b.between(4, 16) * 2 ** 30}`),
    },
  }));
  const shares = queuePlugin(b, 1, 2);
  times(b.between(3, 4), (i) => {
    const requests = { cpu: `${b.pick(1000, 2000)}m`, memory: `${b.pick(1, 4, 6)}Gi` };
    b.addGang({ running: i === 0, size: b.between(2, 3), spec: { minMember: 1 }, each: () => ({ requests }) });
  });
  b.setTiers(['priority', 'gang'], [b.maybe(50, 'overcommit'), 'predicates', b.maybe(50, shares), b.binpack()]);
}

export const FAMILIES: Record<string, Family> = {
  queues: { build: queues },
  nodes: { build: nodes },
  preempt: { build: preempt },
  reclaim: { build: reclaim },
  subgroups: { build: subgroups, since: 15 },
  topology: { build: topology, since: 15 },
  'gang-eviction': { build: gangEviction, since: 15 },
  vgpu: { build: vgpu, since: 15, idlePlugins: [VGPU] },
  mig: { build: mig, since: 15, idlePlugins: [VGPU], readAtStart: [MIG_CONFIG] },
  'exclusive-cards': { build: exclusiveCards, since: 15, idlePlugins: [VGPU] },
  'node-locks': { build: nodeLocks, since: 15, idlePlugins: [VGPU] },
  'cards-by-uuid': { build: cardsByUuid, since: 16, idlePlugins: [VGPU] },
  gpushare: { build: gpushare, since: 15, idlePlugins: [gpushareFor(true)] },
  strategy: { build: strategy, since: 13 },
  'queue-gate': { build: queueGate, since: 15, featureGates: { [QUEUE_GATE_FEATURE]: true } },
  devices: { build: devices, since: 15 },
  usage: { build: usage },
  'usage-estimates': { build: usageEstimates, since: 16 },
  numa: { build: numa },
  'task-topology': { build: taskTopology },
  extender: { build: extender, since: 13 },
  'extender-events': { build: extenderEvents, since: 15 },
  'topology-aware-preempt': { build: topologyAwarePreempt, since: 15 },
  oversubscription: { build: oversubscription, since: 15 },
  // vc-scheduler panics when shuffle evicts a pod that tdm names, so such a seed cannot be recorded.
  tdm: { build: tdm, since: 15 },
  'nodegroup-limits': { build: nodeGroupLimits, since: 16 },
};

export function generate(family: string, seed: number) {
  const builder = new CaseBuilder(seed);
  FAMILIES[family]!.build(builder);
  return {
    objects: builder.objects,
    conf: builder.conf,
    usage: builder.usage,
    featureGates: FAMILIES[family]!.featureGates,
  };
}
