// What single recorded cycles cannot show: state that lasts from cycle to cycle, and the causes given for waiting.
import { describe, expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node } from '../../../test/support/objects.ts';
import {
  gang,
  hyperNode,
  NOW,
  priorityClass,
  queue,
  vgpuConfigMap,
  vgpuNode,
  vgpuRequests,
  volcanoConf,
  volcanoRound,
} from '../../../test/support/volcano.ts';
import { volcanoWarnings } from './warnings.ts';

describe('network topology', () => {
  const RACKS = [
    ...['a1', 'a2', 'b1', 'b2'].map((name) => node(name)),
    hyperNode('a', 1, '^a'),
    hyperNode('b', 1, 'b1', 'b2'),
  ];
  const tiers = ['priority gang', 'predicates network-topology-aware'];
  const inOneRack = { networkTopology: { mode: 'hard', highestTierAllowed: 1 }, each: { requests: { cpu: '4' } } };
  const racksOf = ({ bindings }) => [...new Set(bindings.map((binding) => binding.node[0]))];

  it('blames the topology only if the cluster as a whole has room', () => {
    const waiting = (pods) => volcanoRound([...RACKS, gang('g', { pods, ...inOneRack })], { tiers }).group('g');
    expect(waiting(3)).toMatchObject({
      placed: 0,
      gate: 'network-topology',
      message: expect.stringContaining('tier 1'),
    });
    expect(waiting(5)).toMatchObject({ placed: 0, gate: 'nodes' });
  });

  it('warns of a hard topology that no plugin enforces', () => {
    const rulesFor = (conf) =>
      volcanoWarnings(volcanoConf(conf), clusterOf([...RACKS, ...gang('g', inOneRack)]), NOW).map(({ rule }) => rule);
    expect([rulesFor({}), rulesFor({ tiers })]).toEqual([['volcano/ignored-topology'], []]);
  });

  it('holds back only groups with a topology while the HyperNodes form no tree', () => {
    for (const broken of [
      [hyperNode('s', 2, 'a'), hyperNode('t', 2, 'a')],
      [hyperNode('s', 2, 't'), hyperNode('t', 2, 's')],
    ]) {
      const { bound, group } = volcanoRound([...RACKS, ...broken, gang('g', inOneRack), gang('plain')], { tiers });
      expect([bound, group('g').gate]).toEqual([{ plain: 1 }, 'network-topology']);
    }
  });

  it('selects no node by a pattern that is invalid, or that would backtrack without end', () => {
    const objects = [node(`${'a'.repeat(60)}-`), hyperNode('r', 1, '^(', '^(a+)+$'), gang('g', inOneRack)];
    expect(volcanoRound(objects, { tiers }).group('g').gate).toBe('network-topology');
  });

  it('evicts in one rack only, and starts the gang there', () => {
    const low = (name, on) => gang(name, { on, each: inOneRack.each });
    const result = volcanoRound(
      [
        ...RACKS,
        priorityClass('high', 100),
        low('p', 'a1'),
        low('q', 'b1'),
        low('r', 'b2'),
        gang('g', { pods: 2, priorityClassName: 'high', ...inOneRack }),
      ],
      { tiers, actions: 'enqueue, allocate, gangpreempt' },
    );
    expect([result.evicted, result.bound, racksOf(result)]).toEqual([{ p: 1 }, { g: 2 }, ['a']]);
    expect(result.evictions[0]).toMatchObject({
      plugin: 'gangpreempt',
      reason: expect.stringMatching(/^preempted for default\/g/),
    });
  });
});

it('starts whole subgroups only, and names one that is too small', () => {
  const subGroupPolicy = [{ name: 'replica', subGroupSize: 2, minSubGroups: 1, matchLabelKeys: ['replica'] }];
  const pods = ['0', '0', '1'].map((replica) => ({ labels: { replica } }));
  const { bound, group } = volcanoRound([node('n'), gang('g', { pods, minMember: 2, subGroupPolicy })]);
  expect(bound).toEqual({ g: 2 });
  expect(group('g')).toMatchObject({ gate: 'gang-size', message: expect.stringContaining('replica-1 has 1 pod') });
});

describe('vGPUs', () => {
  const conf = {
    tiers: ['gang', 'predicates deviceshare'],
    settings: { deviceshare: { arguments: { 'deviceshare.VGPUEnable': true } } },
  };
  const asking = gang('g', { pods: 3, minMember: 1, each: { requests: vgpuRequests(6000) } });

  it("keeps a bound pod's card taken in later cycles, though the node's total would hold one more", () => {
    const { bound, group } = volcanoRound([vgpuNode('n', 2), asking], conf);
    expect([bound, group('g').gate]).toEqual([{ g: 2 }, 'nodes']);
  });

  it.each([
    ['use', 15, 2],
    ['use', 16, 1],
    ['nouse', 16, 1],
  ])('follows vgpu-%s-gpuuuid from 1.16: in 1.%i, %i pods get a card', (word, release, pods) => {
    const each = { requests: vgpuRequests(6000), annotations: { [`volcano.sh/vgpu-${word}-gpuuuid`]: 'other, n-0' } };
    expect(
      volcanoRound([vgpuNode('n', 2), gang('g', { pods: 3, minMember: 1, each })], { ...conf, release }).bound,
    ).toEqual({ g: pods });
  });

  it('gives each MIG instance to one pod, and counts memory in the units of the ConfigMap', () => {
    const known = [{ models: ['T4'], allowedGeometries: [{ group: 'g', geometries: [{ memory: 4000, count: 2 }] }] }];
    const boundWith = (memory, fields) => {
      const pods = gang('g', { pods: 5, minMember: 1, each: { requests: vgpuRequests(memory) } });
      const { bound, notModelled } = volcanoRound([vgpuNode('n', 2, 'mig'), vgpuConfigMap(known, fields), pods], conf);
      expect(notModelled).toEqual([]);
      return bound.g ?? 0;
    };
    expect([boundWith(500, {}), boundWith(4001, {}), boundWith(500, { gpuMemoryFactor: 10 })]).toEqual([4, 0, 0]);
  });

  it('starts single pods one after another under a node lock, but never a gang on one node', () => {
    const args = { ...conf.settings.deviceshare.arguments, 'deviceshare.NodeLockEnable': true };
    const run = (minMember) =>
      volcanoRound([vgpuNode('n', 2), gang('g', { pods: 2, minMember, each: { requests: vgpuRequests(10) } })], {
        ...conf,
        settings: { deviceshare: { arguments: args } },
        rounds: 5,
      }).group('g');
    expect([run(1), run(2)]).toMatchObject([{ placed: 2 }, { placed: 0, message: expect.stringContaining('locked') }]);
  });

  it.each([
    ['is missing', []],
    ['is no YAML', [{ ...vgpuConfigMap([]), data: { 'device-config.yaml': 'nvidia: [' } }]],
    ['has a wrong type', [vgpuConfigMap([], { gpuMemoryFactor: 'ten' })]],
  ])('places nothing on cards in MIG mode if the ConfigMap %s, and says so', (_, maps) => {
    const { bound, notModelled } = volcanoRound([vgpuNode('n', 2, 'mig'), maps, asking], conf);
    expect([bound, notModelled.map(({ name }) => name)]).toEqual([{}, ['MIG']]);
  });
});

it('lifts the queue gate, and then places the pods that their queue has room for', () => {
  const name = 'scheduling.volcano.sh/queue-allocation-gate';
  const each = { annotations: { [name]: 'true' }, schedulingGates: [{ name }] };
  const objects = [
    node('n'),
    queue('default', { capability: { cpu: '2' } }),
    gang('g', { pods: 3, minMember: 1, each }),
  ];
  const boundWith = (featureGates) =>
    volcanoRound(objects, { tiers: ['gang predicates capacity'], rounds: 5, featureGates }).bound;
  expect([boundWith({ SchedulingGatesQueueAdmission: true }), boundWith({})]).toEqual([{ g: 2 }, {}]);
});
