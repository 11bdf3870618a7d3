import { describe, expect, it } from 'vitest';
import { budget, node, pod } from '../../../../test/support/objects.ts';
import { gang, NOW, priorityClass, queue, volcanoRound } from '../../../../test/support/volcano.ts';

describe('protection from eviction', () => {
  const evictedUnder = (plugin: string, each: object, others: object[] = []) => {
    const objects = [
      node('n'),
      priorityClass('high', 9),
      gang('old', { pods: 4, minMember: 1, on: 'n', each }),
      gang('new', { pods: 2, priorityClassName: 'high' }),
    ];
    return (
      volcanoRound([...objects, others], {
        actions: 'enqueue, allocate, preempt',
        tiers: [`priority gang ${plugin}`],
        release: 10,
      }).evicted['old'] ?? 0
    );
  };

  it('pdb spares the pods of a budget that allows no disruption, and pods without labels', () => {
    const labels = { app: 'old' };
    const allowing = (disruptionsAllowed: number) => [budget('old', { minAvailable: 1 }, { disruptionsAllowed })];
    expect([
      evictedUnder('pdb', { labels }, allowing(0)),
      evictedUnder('pdb', { labels }, allowing(2)),
      evictedUnder('pdb', {}),
    ]).toEqual([0, 2, 0]);
  });

  it('cdp spares a pod until its cooldown has passed', () => {
    const scheduled = {
      type: 'PodScheduled',
      status: 'True',
      lastTransitionTime: new Date(NOW - 600_000).toISOString(),
    };
    const cooling = (time: string) => ({
      labels: { 'volcano.sh/cooldown-time': time },
      status: { conditions: [scheduled] },
    });
    expect(['11m', '9m', 'soon'].map((time) => evictedUnder('cdp', cooling(time)))).toEqual([0, 2, 2]);
  });

  it('conformance spares critical pods', () => {
    expect([
      evictedUnder('conformance', { priorityClassName: 'system-node-critical' }),
      evictedUnder('conformance', {}),
    ]).toEqual([0, 2]);
  });
});

describe('nodegroup', () => {
  const nodes = [
    ...['a', 'b', 'c'].map((name) => node(name, { labels: { 'volcano.sh/nodegroup-name': name } })),
    node('plain'),
  ];
  const terms = (required: string[], preferred: string[] = []) => ({
    requiredDuringSchedulingIgnoredDuringExecution: required,
    preferredDuringSchedulingIgnoredDuringExecution: preferred,
  });
  const filled = (queues: object[], nodegroup = {}, { release = 15, each = {} } = {}) =>
    volcanoRound(
      [nodes, queues, gang('g', { pods: 4, minMember: 1, queue: 'q', each: { requests: { cpu: '4' }, ...each } })],
      { tiers: ['gang nodegroup'], settings: { nodegroup }, release },
    ).bindings.map((binding) => binding.node);

  it('fills required groups, then preferred ones, then those to avoid', () => {
    expect(
      filled([
        queue('q', { affinity: { nodeGroupAffinity: terms(['c'], ['a']), nodeGroupAntiAffinity: terms([], ['b']) } }),
      ]),
    ).toEqual(['c', 'a', 'b']);
  });

  it('lets anti-affinity overrule affinity', () => {
    expect(
      filled([queue('q', { affinity: { nodeGroupAffinity: terms(['a', 'b']), nodeGroupAntiAffinity: terms(['a']) } })]),
    ).toEqual(['b']);
  });

  it('gives a queue without affinity no node, or if not strict the ungrouped ones', () => {
    expect([filled([queue('q')]), filled([queue('q')], { arguments: { strict: false } })]).toEqual([[], ['plain']]);
  });

  it('follows the order of preferred groups when asked', () => {
    expect(
      filled([queue('q', { affinity: { nodeGroupAffinity: terms([], ['c', 'a', 'b']) } })], {
        arguments: { enablePreferredOrder: true },
      }),
    ).toEqual(['c', 'a', 'b']);
  });

  it("inherits a parent's affinity", () => {
    expect(
      filled([queue('up', { affinity: { nodeGroupAffinity: terms(['b']) } }), queue('q', { parent: 'up' })], {
        enableHierarchy: true,
      }),
    ).toEqual(['b']);
  });

  it('up to 1.12 binds only pods that name their queue themselves', () => {
    const queues = [queue('q', { affinity: { nodeGroupAffinity: terms(['b']) } })];
    expect(filled(queues, {}, { release: 12 })).toHaveLength(4);
    expect(filled(queues, {}, { release: 12, each: { labels: { 'volcano.sh/queue-name': 'q' } } })).toEqual(['b']);
  });
});

describe('scores and filters', () => {
  const GPU = 'nvidia.com/gpu';
  const gpuNodes = ['a', 'b'].map((name) => node(name, { resources: { [GPU]: '4' } }));
  const chosen = (objects: object[], each: object, plugin: string, args = {}) =>
    volcanoRound([objects, gang('g', { each })], {
      tiers: [`gang ${plugin}`],
      settings: { [plugin]: { arguments: args } },
      release: 12,
    }).bindings[0]?.node;

  it('binpack weighs GPUs only if they are listed', () => {
    const objects = [
      ...gpuNodes,
      pod('x', { on: 'a', requests: { cpu: '2' } }),
      pod('y', { on: 'b', requests: { cpu: '1', [GPU]: '3' } }),
    ];
    const each = { requests: { cpu: '1', [GPU]: '1' } };
    expect([chosen(objects, each, 'binpack'), chosen(objects, each, 'binpack', { 'binpack.resources': GPU })]).toEqual([
      'a',
      'b',
    ]);
  });

  it('binpack fills one node after another, however many replicas come', () => {
    const nodes = Array.from({ length: 30 }, (_, i) => node(`n${i}`));
    expect(volcanoRound([nodes, gang('g', { pods: 80 })], { tiers: ['gang binpack'] }).summary.nodesUsed).toBe(20);
  });

  it("nodeorder adds a preferred term's weight unscaled, so a small one loses to an emptier node", () => {
    const objects = [
      node('a', { zone: 'near' }),
      node('b'),
      pod('x', { on: 'a', requests: { cpu: '2', memory: '8Gi' } }),
    ];
    const preference = { matchExpressions: [{ key: 'topology.kubernetes.io/zone', operator: 'Exists' }] };
    const liking = (weight: number) => ({
      affinity: { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight, preference }] } },
    });
    expect([chosen(objects, liking(1), 'nodeorder'), chosen(objects, liking(100), 'nodeorder')]).toEqual(['b', 'a']);
  });

  it('predicates keeps cpu free beside idle GPUs when asked', () => {
    const args = {
      'predicate.ProportionalEnable': true,
      'predicate.resources': GPU,
      [`predicate.resources.${GPU}.cpu`]: 0.5,
    };
    expect([2, 3].map((cpu) => chosen([gpuNodes[0]!], { requests: { cpu: String(cpu) } }, 'predicates', args))).toEqual(
      ['a', undefined],
    );
  });

  it('predicates leaves out a filter that is turned off', () => {
    const tainted = [node('a', { taints: [{ key: 'k', effect: 'NoSchedule' }] })];
    expect([
      chosen(tainted, {}, 'predicates'),
      chosen(tainted, {}, 'predicates', { 'predicate.TaintTolerationEnable': false }),
    ]).toEqual([undefined, 'a']);
  });
});
