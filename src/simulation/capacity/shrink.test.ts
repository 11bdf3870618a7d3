import { describe, expect, it } from 'vitest';
import { IGNORING_CORDONS, isHarmless, smallCluster, trialsOn } from '../../../test/support/capacity.ts';
import { claimTemplate, deviceClass, fromTemplate, heldClaim, slice } from '../../../test/support/devices.ts';
import { configOf } from '../../../test/support/engine.ts';
import { budget, node, pod, runningReplicas } from '../../../test/support/objects.ts';
import { gang, queue, volcanoConf } from '../../../test/support/volcano.ts';
import { shrink } from './shrink.ts';

const annotated = (annotations: object) => ({ metadata: { annotations } });
const withAnnotations = (made: any, annotations: object) => ({ ...made, metadata: { ...made.metadata, annotations } });
/** Only `big` can take its own pod, and it has room for more. */
const BIG = [
  node('big', { resources: { cpu: '32' } }),
  ...runningReplicas('anchor', ['big'], { requests: { cpu: '9' } }),
];
const startedAgo = (minutes: number) => ({
  status: { startTime: new Date(Date.UTC(2030, 0) - minutes * 60_000).toISOString() },
});

describe('shrink', () => {
  it.each<[string, object[], RegExp | undefined]>([
    ['a plain pod', runningReplicas('x', ['a']), undefined],
    [
      'safe-to-evict: false',
      runningReplicas('x', ['a'], annotated({ 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false' })),
      /x-0 has .*safe-to-evict: false/,
    ],
    [
      'safe-to-evict: on-completion',
      runningReplicas('x', ['a'], annotated({ 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'on-completion' })),
      /on-completion/,
    ],
    ['a pod that tolerates the cordon', runningReplicas('x', ['a'], IGNORING_CORDONS), undefined],
    [
      'do-not-disrupt',
      runningReplicas('x', ['a'], annotated({ 'karpenter.sh/do-not-disrupt': 'true' })),
      /do-not-disrupt/,
    ],
    [
      'do-not-disrupt for a time',
      runningReplicas('x', ['a'], { ...annotated({ 'karpenter.sh/do-not-disrupt': '30m' }), ...startedAgo(29) }),
      /30m/,
    ],
    [
      'do-not-disrupt that has run out',
      runningReplicas('x', ['a'], { ...annotated({ 'karpenter.sh/do-not-disrupt': '30m' }), ...startedAgo(31) }),
      undefined,
    ],
    [
      "a DaemonSet's safe-to-evict: false",
      [
        pod('d', {
          on: 'a',
          owner: 'DaemonSet/d',
          ...annotated({ 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false' }),
        }),
      ],
      undefined,
    ],
    ['a bare pod', [pod('x', { on: 'a' })], /no controller/],
    [
      'a bare pod that is safe to evict',
      [pod('x', { on: 'a', ...annotated({ 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' }) })],
      undefined,
    ],
    [
      'a budget that allows nothing',
      [...runningReplicas('x', ['a']), budget('x', { minAvailable: 1 })],
      /disruption budget x/,
    ],
    [
      'a budget that allows one at a time',
      [...runningReplicas('x', ['a', 'a', 'a']), budget('x', { maxUnavailable: 1 })],
      undefined,
    ],
    [
      'the only device',
      [
        deviceClass(),
        slice('a', 1),
        claimTemplate('gpu'),
        heldClaim('x-0', 'a', 'gpu-0'),
        ...runningReplicas('x', ['a'], fromTemplate('gpu')),
      ],
      /claims|devices/,
    ],
  ])('judges a node with %s', async (_, others, reason) => {
    const { remove, keep } = await shrink(trialsOn([node('a'), ...BIG, ...others]), undefined);
    expect(remove).toEqual(reason ? [] : ['a']);
    expect(keep.find((each) => each.node === 'a')?.reason).toEqual(reason && expect.stringMatching(reason));
  });

  it.each([
    withAnnotations(node('a'), { 'cluster-autoscaler.kubernetes.io/scale-down-disabled': 'true' }),
    withAnnotations(node('a'), { 'karpenter.sh/do-not-disrupt': 'true' }),
    node('a', { labels: { 'node-role.kubernetes.io/control-plane': '' } }),
  ])('keeps a protected node, though it is empty (%#)', async (kept) => {
    expect((await shrink(trialsOn([kept, node('b'), ...BIG]), undefined)).remove).toEqual(['b']);
  });

  it('does not make room by preempting', async () => {
    const objects = [
      node('a'),
      node('b'),
      node('c', { resources: { cpu: '1' } }),
      ...runningReplicas('high', ['a'], { priority: 9, requests: { cpu: '4' } }),
      ...runningReplicas('low', ['b'], annotated({ 'karpenter.sh/do-not-disrupt': 'true' })),
    ];
    expect((await shrink(trialsOn(objects), undefined)).remove).toEqual(['c']);
  });

  it('keeps room for an outage if asked to', async () => {
    const names = ['a', 'b', 'c', 'd', 'e'];
    const objects = [...names.map((name) => node(name)), ...runningReplicas('x', names)];
    const [plain, careful] = [await shrink(trialsOn(objects), undefined), await shrink(trialsOn(objects), 'node')];
    expect([plain.remove.length, careful.remove.length, careful.survives]).toEqual([3, 2, true]);
    expect(careful.keep[0]!.reason).toMatch(/^if \w then fails, ReplicaSet default\/x has pods without a node/);
  });

  it('does not count on a node that is gone to take the pods that tolerate its cordon', async () => {
    const names = ['a', 'b', 'c', 'd'];
    const objects = [
      ...names.map((name) => node(name)),
      ...runningReplicas('x', ['a', 'b'], { ...IGNORING_CORDONS, requests: { cpu: '3' } }),
    ];
    expect((await shrink(trialsOn(objects), undefined)).remove).toHaveLength(2);
    expect((await shrink(trialsOn(objects), 'node')).remove).toHaveLength(1);
  });

  it('gives an order that works node by node, and not only all at once', async () => {
    // Together the urgent pod chooses first. One by one, the other takes the only node that it fits.
    const kept = (name: string, cpu: string) =>
      node(name, { resources: { cpu }, labels: { 'node-role.kubernetes.io/master': '' } });
    const objects = [
      node('a'),
      node('b'),
      kept('large', '3'),
      kept('small', '1'),
      ...runningReplicas('plain', ['a']),
      ...runningReplicas('urgent', ['b'], { priority: 9, preemptionPolicy: 'Never', requests: { cpu: '3' } }),
    ];
    expect(isHarmless(objects, { drain: ['a', 'b'] })).toBe(true);
    expect(isHarmless(objects, { remove: [['a'], ['b']] })).toBe(false);
    expect((await shrink(trialsOn(objects), undefined)).remove).toEqual(['b', 'a']);
  });

  it("keeps a node that the scenario's own drain cannot empty", async () => {
    const objects = [node('a'), ...BIG, ...runningReplicas('x', ['a']), budget('x', { minAvailable: 1 })];
    expect((await shrink(trialsOn(objects, { drain: ['a'] }), undefined)).remove).toEqual([]);
  });

  it('works under Volcano', async () => {
    const each = { owner: 'ReplicaSet/g' };
    const objects = [
      node('a'),
      node('b'),
      node('c'),
      queue('default'),
      ...gang('g', { pods: 3, on: 'a', each }),
      ...gang('h', { pods: 3, on: 'b', each: { owner: 'ReplicaSet/h' } }),
    ];
    expect((await shrink(trialsOn(objects, { setup: [configOf(), volcanoConf()] }), undefined)).remove).toEqual(['c']);
  });

  it('gives plans that simulate confirms, to which no node can be added, and nearly always the largest', async () => {
    let shortOfBest = 0;
    for (let seed = 1; seed <= 15; seed++) {
      const { objects, names } = smallCluster(seed);
      const { remove, keep } = await shrink(trialsOn(objects), undefined);
      expect(isHarmless(objects, { drain: remove })).toBe(true);
      expect(keep.filter((each) => isHarmless(objects, { drain: [...remove, each.node] }))).toEqual([]);
      const larger = Array.from({ length: 2 ** names.length }, (_, bits) =>
        names.filter((__, i) => bits & (1 << i)),
      ).filter(({ length }) => length > remove.length);
      shortOfBest += Number(larger.some((drain) => isHarmless(objects, { drain })));
    }
    expect(shortOfBest).toBeLessThanOrEqual(1);
  });

  it('takes many nodes at a time on a large cluster, and says why each other stays', async () => {
    const { objects, names } = smallCluster(3, 160, 150);
    const { remove, keep } = await shrink(trialsOn(objects), undefined);
    expect(isHarmless(objects, { drain: remove })).toBe(true);
    expect(remove.length).toBeGreaterThan(45);
    expect(keep.filter(({ reason }) => reason).length + remove.length).toBe(names.length);
  });
});
