import { describe, expect, it } from 'vitest';
import {
  claimTemplate,
  deviceClass,
  DRIVER,
  fromTemplate,
  heldClaim,
  resourceClaim,
  selecting,
  slice,
  usingClaim,
} from '../../test/support/devices.ts';
import { clusterOf, configOf, normalized } from '../../test/support/engine.ts';
import { node, packingProfile, pod, runningReplicas, workload } from '../../test/support/objects.ts';
import { Random } from '../base/random.ts';
import { Destinations } from '../engine/descheduler/destinations.ts';
import { attempt } from '../engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../engine/kube-scheduler/scheduler.ts';
import { featuresOf } from '../kube/features.ts';
import { outcomeOf } from './results.ts';
import { Simulation } from './simulation.ts';

const BASE = [node('a'), node('b'), deviceClass(), claimTemplate('one')];
const NAMED = deviceClass('gpu', { extendedResourceName: 'example.com/gpu' });
const asking = (count: number, name = 'example.com/gpu') => ({ requests: { cpu: '1', [name]: String(count) } });
/** A replica that holds the first device of `a`. */
const TRAIN = [...runningReplicas('train', ['a'], fromTemplate('one')), heldClaim('train-0', 'a', 'gpu-0')];

function configAt(release: number, fields = {}, gates = {}) {
  const config = configOf(fields);
  return { ...config, resolved: { ...config.resolved, features: featuresOf(release, gates) } };
}

function run(objects: object[], { release = 36, add = [], drain, replay }: Record<string, any> = {}) {
  const scenario = { add: normalized(add), drain, replay: replay ? new Set(['default-scheduler']) : undefined };
  const result = outcomeOf(
    new Simulation(clusterOf(objects), [configAt(release)], scenario, { seed: 1, now: 0 }).run(),
  );
  const devices = result.bindings.map((binding) => binding.devices?.join().replaceAll(`${DRIVER}/`, ''));
  return { ...result, devices, gaps: result.notModelled.filter(({ kind }) => kind === 'resource-claims') };
}

/** The first attempt for a pod with these fields. */
function explained(objects: object[], fields: object, release = 36, config = {}, gates = {}) {
  const cluster = clusterOf([...objects, pod('incoming', fields)]);
  const scheduler = new Scheduler(cluster, configAt(release, config, gates).resolved, new Random(1));
  const result = attempt(scheduler, cluster.pod('default/incoming')!);
  return { ...result, problem: result.nearMisses[0]?.obstacles[0].problem };
}

const wanting = (objects: object[], request: object, release?: number) =>
  explained([...BASE, ...objects, resourceClaim('mine', request)], usingClaim('mine'), release);

describe('the claims of pods that come and go', () => {
  it('gives each replica its own device, until none is left', () => {
    const add = [workload('Deployment', 'web', { replicas: 4, ...fromTemplate('one') })];
    const { devices, pending, gaps } = run([...BASE, slice('a', 2), slice('b', 1)], { add });
    expect(devices.sort()).toEqual(['a/gpu-0', 'a/gpu-1', 'b/gpu-0']);
    expect(pending).toMatchObject([{ reason: 'cannot allocate all claims' }]);
    expect(gaps).toEqual([]);
  });

  it('moves a drained pod only to a node with a device, and frees its old one', () => {
    const moved = run([...BASE, ...TRAIN, slice('a', 1), slice('b', 1)], { drain: ['a'] });
    expect(moved.devices).toEqual(['b/gpu-0']);
    expect(moved.summary.requested['deviceclass/gpu']).toBe(1);
    expect(run([...BASE, ...TRAIN, slice('a', 1)], { drain: ['a'] }).pending).toHaveLength(1);
  });

  it('gives out a pool that all nodes share once, whatever else each node has', () => {
    const others = ['a', 'b'].map((name) => slice(name, 1, { driver: 'nic.example.com' }));
    const add = [workload('Deployment', 'web', { replicas: 3, ...fromTemplate('one') })];
    const { devices } = run([...BASE, ...others, slice('net', 2, { nodeName: undefined, allNodes: true })], { add });
    expect(devices).toEqual(['net/gpu-0', 'net/gpu-1']);
  });

  it('lets a replayed pod have the device that it held', () => {
    expect(run([...BASE, ...TRAIN, slice('a', 1)], { replay: true }).devices).toEqual(['a/gpu-0']);
  });

  it.each([
    ['its last pod', ['a'], 0],
    ['one of two pods', ['a', 'a'], 1],
  ])('allocates a shared claim afresh only when no pod keeps it: %s', (_, nodes, pending) => {
    const [replicaSet, first, second] = runningReplicas('train', nodes, usingClaim('shared'));
    const reservedFor = nodes.map((__, i) => ({ resource: 'pods', name: `train-${i}` }));
    const claim = { ...resourceClaim('shared'), status: { ...heldClaim('', 'a', 'gpu-0').status, reservedFor } };
    // A drain leaves the pod of a DaemonSet where it is.
    const stays = second ? [pod('train-1', { on: 'a', owner: 'DaemonSet/agent', ...usingClaim('shared') })] : [];
    const result = run([...BASE, slice('a', 1), slice('b', 1), replicaSet, first, ...stays, claim], { drain: ['a'] });
    expect([result.pending.length, result.devices]).toEqual([pending, pending ? [] : ['b/gpu-0']]);
  });

  it('takes every change back, and then decides as before', () => {
    const cluster = clusterOf([...BASE, ...TRAIN, slice('a', 2), slice('b', 2)]);
    const add = normalized([workload('Deployment', 'web', { replicas: 3, ...fromTemplate('one') })]);
    const before = cluster.objects.all();
    const simulate = (drain: string[]) =>
      cluster.journal.whatIf(
        () => outcomeOf(new Simulation(cluster, [configAt(36)], { add, drain }, { seed: 1, now: 0 }).run()).bindings,
      );
    const first = simulate([]);
    expect([first.length, simulate(['a']).length]).toEqual([3, 2]);
    expect(simulate([])).toEqual(first);
    expect(cluster.objects.all()).toEqual(before);
  });
});

describe('a quota on devices', () => {
  const quota = (name: string) => ({
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'gpus' },
    spec: { hard: { [name]: '1' } },
  });
  const CLASS = 'gpu.deviceclass.resource.k8s.io/devices';
  const FULL = [...BASE, NAMED, ...TRAIN, slice('a', 2), slice('b', 2)];

  it.each([CLASS, 'count/resourceclaims.resource.k8s.io', 'requests.example.com/gpu'])(
    'holds a pod back: %s',
    (name) => {
      const { pending } = run([...FULL, quota(name), pod('new', fromTemplate('one'))]);
      expect(pending).toMatchObject([
        { message: expect.stringContaining(`exceeded quota: gpus, requested: ${name}=1`) },
      ]);
    },
  );

  it('lets a replacement have its claim once the old pod has gone', () => {
    expect(run([...FULL, quota(CLASS)], { drain: ['a'] }).devices).toEqual(['b/gpu-0']);
  });
});

describe('a NoExecute taint that a device gets', () => {
  const tainted = slice('a', [{ taints: [{ key: 'ecc', effect: 'NoExecute' }] }]);

  it.each([
    ['no toleration', undefined, ['b/gpu-0']],
    ['a toleration that runs out', [{ operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }], ['b/gpu-0']],
    ['a lasting toleration', [{ operator: 'Exists', effect: 'NoExecute' }], []],
  ])('with %s', (_, tolerations, replacements) => {
    const claim = { ...TRAIN.at(-1), spec: resourceClaim('', { tolerations }).spec };
    const { devices, evictions } = run([...BASE, ...TRAIN, claim, slice('a', 1), slice('b', 1)], { add: [tainted] });
    expect(devices).toEqual(replacements);
    expect(evictions).toMatchObject(replacements.map(() => ({ pod: 'default/train-0', by: 'taint' })));
  });
});

describe('what explain says of a node', () => {
  const numa = (int: number) => ({ attributes: { numa: { int } } });
  const counters = (value: string) => ({ memory: { value } });
  const partition = (value: string) => ({ consumesCounters: [{ counterSet: 'card', counters: counters(value) }] });
  const pool = { name: 'a', generation: 1, resourceSliceCount: 2 };
  const CARD = [
    slice('a', [partition('40Gi'), partition('80Gi')], { pool }),
    {
      ...slice('a', 0, { pool, sharedCounters: [{ name: 'card', counters: counters('80Gi') }] }),
      metadata: { name: 'c' },
    },
  ];
  const two = { name: 'gpu', exactly: { deviceClassName: 'gpu', count: 2 } };

  it.each([
    ['a has 1 of 2 free: 1 held by default/train-0', [...TRAIN, slice('a', 2)], { count: 2 }],
    ['with false; of 2 devices on a, none matches', [slice('a', 2)], { selectors: selecting('false') }],
    ['1 tainted fan:NoSchedule', [slice('a', [{ taints: [{ key: 'fan', effect: 'NoSchedule' }] }])], {}],
    ['1 overlapping partitions held by default/train-0', [...TRAIN, ...CARD], {}],
    [`the pool ${DRIVER}/a lacks some of its ResourceSlices`, [CARD[0]], {}],
    [
      `wants devices with the same ${DRIVER}/numa`,
      [slice('a', [numa(0), numa(1)])],
      { requests: [two], constraints: [{ matchAttribute: `${DRIVER}/numa` }] },
    ],
    ['too few for the requests together', [slice('a', 3)], { requests: [two, { ...two, name: 'more' }] }],
  ])('%s', (words, objects, request) => {
    expect(wanting(objects, request).problem).toContain(words);
  });
});

describe('each release', () => {
  const big = { name: 'big', deviceClassName: 'gpu', count: 2 };
  const EITHER = { requests: [{ name: 'gpu', firstAvailable: [big, { name: 'small', deviceClassName: 'gpu' }] }] };

  it('scores the earlier alternative higher from 1.35', () => {
    const cluster = clusterOf([
      ...BASE,
      slice('a', 1),
      slice('b', 2),
      resourceClaim('mine', EITHER),
      pod('p', usingClaim('mine')),
    ]);
    const scoresAt = (release: number) => {
      const { resolved } = configAt(release);
      const [profile] = resolved.profiles;
      const profiles = [
        { ...profile, plugins: { ...profile.plugins, score: [{ name: 'DynamicResources', weight: 2 }] } },
      ];
      return attempt(new Scheduler(cluster, { ...resolved, profiles }, new Random(1)), cluster.pod('default/p')!)
        .totals;
    };
    expect([scoresAt(34), scoresAt(35)]).toEqual([{}, { a: 174, b: 200 }]);
  });

  it('takes devices from an incomplete pool up to 1.34', () => {
    const incomplete = [slice('a', 1, { pool: { name: 'a', generation: 1, resourceSliceCount: 2 } })];
    expect([34, 35].map((release) => wanting(incomplete, {}, release).node)).toEqual(['a', null]);
  });

  it('names the device on which a selector fails from 1.37', () => {
    const request = { selectors: selecting(`device.attributes["${DRIVER}"].nvlink`) };
    expect(wanting([slice('a', 1)], request, 36).message).toMatch(
      /selector #0: CEL runtime error: no such key: nvlink$/,
    );
    expect(wanting([slice('a', 1)], request, 37).message).toMatch(/#0 on device .*a\/gpu-0: .*nvlink\. consider using/);
  });

  it('applies a DeviceTaintRule only with its gates', () => {
    const rule = {
      apiVersion: 'resource.k8s.io/v1beta2',
      kind: 'DeviceTaintRule',
      metadata: { name: 'fan' },
      spec: { deviceSelector: { pool: 'a' }, taint: { key: 'fan', effect: 'NoSchedule' } },
    };
    const feasible = (gates: object) =>
      explained([...BASE, slice('a', 1), slice('b', 1), rule], fromTemplate('one'), 36, {}, gates).feasible;
    expect([feasible({}), feasible({ DRADeviceTaintRules: true })]).toEqual([['a', 'b'], ['b']]);
  });
});

describe('an extended resource that devices serve', () => {
  const MIXED = [node('a'), node('b', { resources: { 'example.com/gpu': '1' } }), NAMED, slice('a', 2)];

  it('comes from devices or from a device plugin, and is counted once', () => {
    const add = [workload('Deployment', 'web', { replicas: 4, ...asking(1) })];
    const { devices, summary } = run(MIXED, { add });
    expect(devices.sort()).toEqual(['a/gpu-0', 'a/gpu-1', undefined]);
    expect([summary.requested['example.com/gpu'], summary.allocatable['example.com/gpu'], summary.pending]).toEqual([
      3, 3, 1,
    ]);
    expect(run(MIXED, { add, release: 35 }).summary.pending).toBe(3);
  });

  it("goes by a class's implicit name too, and lets an init container use the pod's devices", () => {
    const limits = { 'deviceclass.resource.kubernetes.io/gpu': '2' };
    const initContainers = [{ name: 'init', resources: { limits } }];
    const add = [pod('p', { ...asking(1, 'deviceclass.resource.kubernetes.io/gpu'), initContainers })];
    expect(run(MIXED, { add }).devices).toEqual(['a/gpu-0,a/gpu-1']);
  });

  it("is scored by the node's devices", () => {
    const profile = packingProfile();
    Object.assign(profile.pluginConfig[0].args.scoringStrategy, { resources: [{ name: 'example.com/gpu' }] });
    const objects = [...BASE, NAMED, ...TRAIN, slice('a', 4), slice('b', 4)];
    const { scores } = explained(objects, asking(1), 36, { profiles: [profile] });
    expect([scores.a.NodeResourcesFit, scores.b.NodeResourcesFit]).toEqual([50, 25]);
  });
});

describe('what could take for ever', () => {
  const many = (count: number, device: (index: number) => object) => Array.from({ length: count }, (_, i) => device(i));
  const request = (name: string, count: number) => ({ name, exactly: { deviceClassName: 'gpu', count } });

  it('is not tried in every order', () => {
    const requests = [request('x', 16), request('y', 16)];
    expect(wanting([slice('a', 31)], { requests }, 34).message).toContain('2 cannot allocate all claims');
  });

  it('times out where the search cannot be cut short', () => {
    const devices = many(24, (i) => ({ attributes: { slot: { int: i } } }));
    const constraints = [{ distinctAttribute: `${DRIVER}/slot` }];
    const claim = { requests: [request('x', 12), request('y', 13)], constraints };
    expect(wanting([slice('a', devices)], claim, 35).message).toContain('1 timed out trying to allocate devices');
    expect(wanting([slice('a', devices)], claim, 36).message).toMatch(/^running .*node a: timed out trying/);
  });

  const doubled = (seed: string, last: string) =>
    Array.from({ length: 60 }).reduceRight<string>(
      (inner, _, i) => `cel.bind(v${i + 1}, ${seed.replaceAll('V', `v${i}`)}, ${inner})`,
      last,
    );
  it.each([
    ['a string that doubles', `cel.bind(v0, "ab", ${doubled('V + V', 'v60.size() > 0')}) || true`],
    ['lists within lists', `cel.bind(v0, [1], ${doubled('[V, V]', 'v60 == v60')})`],
    ['loops over computed lists', 'cel.bind(l, lists.range(999), l.all(a, l.all(b, l.all(c, l.all(d, d >= 0)))))'],
    ['a replacement that squares', `cel.bind(v0, "aaaaaaaa", ${doubled('V.replace("a", V)', 'v60 != ""')})`],
  ])('fails the pod at the cost limit: %s', (_, expression) => {
    const devices = many(128, (i) => ({ attributes: { uuid: { string: `GPU-${i}` } } }));
    const { message } = wanting([slice('a', devices)], { selectors: selecting(expression) });
    expect(message).toContain('CEL runtime error: operation cancelled: actual cost limit exceeded');
  });
});

describe('a summary', () => {
  it('counts as stranded the free devices of a node that has no cpu for them', () => {
    const full = pod('full', { on: 'a', requests: { cpu: '3' } });
    const shared = slice('net', 2, { nodeName: undefined, allNodes: true });
    const { summary } = run([...BASE, ...TRAIN, full, slice('a', 4), slice('b', 4), shared]);
    const of = (measure: string) => summary[measure]['deviceclass/gpu'];
    expect([of('allocatable'), of('requested'), of('stranded')]).toEqual([10, 1, 3]);
  });
});

describe('a gap', () => {
  const PENDING = pod('new', fromTemplate('one'));
  const WHOLE = [...BASE, slice('a', 2), PENDING];

  it.each([
    ['DynamicResources', [node('a'), PENDING], 36],
    ['ResourceClaim', [...WHOLE, ...TRAIN.slice(0, -1)], 36],
    ['ResourceClaim', [...WHOLE, NAMED, pod('old', { on: 'a', ...asking(1) })], 36],
    ['ResourceClaimTemplate', [node('a'), deviceClass(), slice('a', 1), PENDING], 36],
    ['selectors', [...WHOLE, claimTemplate('one', { selectors: selecting('device.name == "x"') })], 36],
    ['DynamicResourceAllocation', WHOLE, 33],
  ])('touches the pod that needs a device: %s', (name, objects, release) => {
    expect(run(objects, { release }).gaps).toMatchObject([{ name, touches: ['bare pods in default'] }]);
  });
});

describe("the descheduler's --require-destination", () => {
  it('counts on each free device once', () => {
    const pods = runningReplicas('train', ['a', 'a'], fromTemplate('one'));
    const claims = [0, 1].map((i) => heldClaim(`train-${i}`, 'a', `gpu-${i}`));
    const cordoned = node('a', { unschedulable: true });
    const cluster = clusterOf([...BASE, cordoned, slice('a', 2), slice('b', 1), ...pods, ...claims]);
    const destinations = new Destinations(cluster, [configAt(36).resolved]);
    const refusals = cluster.pods.values().map((each) => destinations.reserve({ pod: each, reason: '' })?.message);
    expect(refusals).toEqual([undefined, 'its replacement would find no node with room']);
  });
});
