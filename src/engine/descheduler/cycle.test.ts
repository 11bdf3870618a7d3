import { describe, expect, it } from 'vitest';
import { policy, profile } from '../../../test/support/descheduler.ts';
import { fromTemplate } from '../../../test/support/devices.ts';
import { clusterOf, configOf, policyConfigOf } from '../../../test/support/engine.ts';
import { budget, HOST, node, pod, ZONE } from '../../../test/support/objects.ts';
import { Random } from '../../base/random.ts';
import { DeschedulingCycle } from './cycle.ts';
import { Destinations } from './destinations.ts';

const NOW = Date.parse('2030-01-01T12:00:00Z');
const ago = (hours) => new Date(NOW - hours * 3_600_000).toISOString();
const TAINT = { key: 'repair', value: 'disk', effect: 'NoSchedule' };
const TAINTS = { RemovePodsViolatingNodeTaints: {} };
const TAINTED = [node('a', { taints: [TAINT] }), node('b')];
const EVEN = [node('a', { zone: 'x' }), node('b', { zone: 'y' })];
const LOW = { thresholds: { cpu: 20 }, targetThresholds: { cpu: 50 } };

const owned = (name, fields = {}) =>
  pod(name, { on: 'a', owner: 'ReplicaSet/web', labels: { app: 'web' }, requests: { cpu: '100m' }, ...fields });
const annotated = (name, value = '') => ({
  metadata: { annotations: { [`descheduler.alpha.kubernetes.io/${name}`]: value } },
});
const several = (count, fields) => Array.from({ length: count }, (_, i) => owned(`p${i}`, fields));

/** Each candidate: the pod's name if it goes, else `name:rule`. `answer` stands in for the API server. */
function outcomes(objects, value, { answer = () => undefined, requireDestination, ...options } = {}) {
  const cluster = clusterOf(objects);
  const seen = [];
  const onOutcome = ({ pod: { name }, refusal }) => seen.push(refusal ? `${name}:${refusal.rule}` : name);
  const destinations = requireDestination && new Destinations(cluster, [configOf().resolved]);
  const cycle = new DeschedulingCycle(cluster, policyConfigOf(value).resolved, {
    now: NOW,
    onOutcome,
    destinations,
    ...options,
  });
  for (const step of cycle.steps) {
    const attempts = cycle.run(step);
    let next = attempts.next();
    while (!next.done) next = attempts.next(answer(next.value.pod.name));
    if (next.value) seen.push(next.value.message);
  }
  return seen;
}

describe('a strategy that nominates no pod', () => {
  const spread = [
    {
      maxSkew: 1,
      topologyKey: ZONE,
      whenUnsatisfiable: 'DoNotSchedule',
      labelSelector: { matchLabels: { app: 'web' } },
    },
  ];
  const skewed = several(3, { topologySpreadConstraints: spread });
  const busy = owned('busy', { requests: { cpu: '3' } });
  const half = owned('half', { on: 'b', requests: { cpu: '1' } });
  const SPREAD = { RemovePodsViolatingTopologySpreadConstraint: {} };
  const reasons = (objects, strategies) => {
    const idle = [];
    outcomes(objects, policy(strategies), { onIdle: ({ reason }) => idle.push(reason) });
    return idle;
  };

  it.each([
    [
      'all nodes are underutilized',
      [...EVEN, owned('p')],
      { HighNodeUtilization: { thresholds: { cpu: 20 } } },
      'every node is underutilized (at or under 20% of cpu)',
    ],
    ['none is', [...EVEN, busy, half], { LowNodeUtilization: LOW }, 'the nearest, b, is at 25% of cpu'],
    [
      'too few are',
      [...EVEN, busy],
      { LowNodeUtilization: { ...LOW, numberOfNodes: 1 } },
      'finds 1 underutilized node, and numberOfNodes',
    ],
    [
      'none is overutilized',
      [...EVEN, half],
      { LowNodeUtilization: LOW },
      'within targetThresholds (at or under 50% of cpu)',
    ],
    [
      'the empty node is tainted',
      [node('a'), node('b', { taints: [TAINT] }), busy],
      { LowNodeUtilization: LOW },
      'default/busy does not tolerate',
    ],
    [
      'the emptier zone is full',
      [...EVEN, ...skewed, pod('big', { on: 'b', requests: { cpu: '4' } })],
      SPREAD,
      'skew of 3, and maxSkew is 1: it fits no node of an emptier domain, and topologyBalanceNodeFit',
    ],
    [
      'the duplicates are protected',
      [...EVEN, ...several(3, { volumes: [{ name: 'v', emptyDir: {} }] })],
      { RemoveDuplicates: {} },
      'there are 3, such as default/p0 (PodsWithLocalStorage',
    ],
    [
      'no pod is in scope',
      [...TAINTED, owned('p')],
      { RemovePodsViolatingNodeTaints: { namespaces: { include: ['other'] } } },
      'leave out all 1 pod',
    ],
    ['there is one node', [TAINTED[0], owned('p')], TAINTS, 'fewer than two ready nodes'],
  ])('says that %s', (_, objects, strategies, reason) => {
    expect(reasons(objects, strategies)).toEqual([expect.stringContaining(reason)]);
  });

  it('is not one whose pod is spared', () => {
    expect(reasons([...TAINTED, owned('p', { owner: undefined })], TAINTS)).toEqual([]);
  });
});

describe('the evictor', () => {
  const claim = { volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'missing' } }] };
  const failedBare = { owner: undefined, status: { phase: 'Failed' } };
  it.each([
    ['an ordinary pod goes', {}, {}, 'p'],
    ['a bare pod stays', { owner: undefined }, {}, 'p:BarePods'],
    ['a failed bare pod stays', failedBare, {}, 'p:FailedBarePods'],
    ['unless that is lifted', failedBare, { evictFailedBarePods: true }, 'p'],
    ['a DaemonSet pod stays', { owner: 'DaemonSet/d' }, {}, 'p:DaemonSetPods'],
    ['local storage protects', { volumes: [{ name: 'v', emptyDir: {} }] }, {}, 'p:PodsWithLocalStorage'],
    ['a claim does not', claim, {}, 'p'],
    [
      'a missing claim does, once classes are listed',
      claim,
      {
        podProtections: {
          extraEnabled: ['PodsWithPVC'],
          config: { PodsWithPVC: { protectedStorageClasses: [{ name: 'fast' }] } },
        },
      },
      'p:PodsWithPVC',
    ],
    ['a critical pod stays', { priority: 2e9 }, {}, 'p:SystemCriticalPods'],
    ['a pod at the threshold stays', { priority: 10 }, { priorityThreshold: { value: 10 } }, 'p:priorityThreshold'],
    [
      'lifting the critical protection lifts the threshold',
      { priority: 10 },
      { priorityThreshold: { value: 10 }, evictSystemCriticalPods: true },
      'p',
    ],
    ['a pod that has not started is too young', {}, { minPodAge: '0s' }, 'p:minPodAge'],
    ['a pod of just the least age goes', { status: { startTime: ago(1) } }, { minPodAge: '1h' }, 'p'],
    ['a single replica stays', {}, { minReplicas: 2 }, 'p:minReplicas'],
    [
      'prefer-no-eviction binds only when mandatory',
      annotated('prefer-no-eviction'),
      { noEvictionPolicy: 'Mandatory' },
      'p:noEvictionPolicy',
    ],
    [
      'the evict annotation lifts the filters, even as "false"',
      { owner: undefined, ...annotated('evict', 'false') },
      {},
      'p',
    ],
    ['but not nodeFit', { requests: { cpu: '5' }, ...annotated('evict') }, { nodeFit: true }, 'p:nodeFit'],
    [
      'a namespace must be selected',
      {},
      { namespaceLabelSelector: { matchLabels: { a: 'b' } } },
      'p:namespaceLabelSelector',
    ],
  ])('%s', (_, fields, args, outcome) => {
    const value = policy({ DefaultEvictor: args, PodLifeTime: { states: ['Running', 'Failed'] } });
    expect(outcomes([...EVEN, owned('p', fields)], value)).toEqual([outcome]);
  });

  it('spares only the pods without a budget under PodsWithoutPDB, as documented', () => {
    const objects = [...TAINTED, owned('covered'), owned('other', { labels: {} }), budget('web', { minAvailable: 0 })];
    expect(outcomes(objects, policy({ DefaultEvictor: { ignorePodsWithoutPDB: true }, ...TAINTS }))).toEqual([
      'covered',
      'other:PodsWithoutPDB',
    ]);
  });

  it('spends a budget, and a refusal uses up no limit', () => {
    const objects = [
      ...TAINTED,
      ...several(2),
      owned('q', { labels: {} }),
      owned('r', { labels: {} }),
      budget('web', { maxUnavailable: 1 }),
    ];
    expect(outcomes(objects, policy(TAINTS, { maxNoOfPodsToEvictPerNode: 2 }))).toEqual([
      'p0',
      'p1:PodDisruptionBudget',
      'q',
      'r:maxNoOfPodsToEvictPerNode',
    ]);
  });

  it('gives the budget and the limit back when the API server refuses', () => {
    const answer = (name) => (name === 'p0' ? { by: 'api', rule: '429' } : undefined);
    const objects = [...TAINTED, ...several(4), budget('web', { maxUnavailable: 1 })];
    expect(outcomes(objects, policy(TAINTS, { maxNoOfPodsToEvictTotal: 1 }), { answer })).toEqual([
      'p0:429',
      'p1',
      'p2:maxNoOfPodsToEvictTotal',
    ]);
  });

  it("runs every profile's deschedule plugins first, and evicts a pod once", () => {
    const profiles = [profile({ RemoveDuplicates: {} }), profile({ PodLifeTime: { maxPodLifeTimeSeconds: 1 } })];
    const old = { metadata: { creationTimestamp: ago(1) } };
    expect(outcomes([...EVEN, owned('new'), owned('old', old)], policy({}, { profiles }))).toEqual(['old']);
  });

  it('does nothing with fewer than two selected nodes', () => {
    expect(outcomes([...TAINTED, owned('p')], policy(TAINTS, { nodeSelector: `${HOST}=a` }))).toEqual([]);
  });

  it('promises the same resources to no two pods when a destination is required, as nodeFit does', () => {
    const objects = [...TAINTED, ...several(2, { requests: { cpu: '2' } }), owned('other', { on: 'b' })];
    const value = policy({ DefaultEvictor: { nodeFit: true }, ...TAINTS });
    expect(outcomes(objects, value)).toEqual(['p0', 'p1']);
    expect(outcomes(objects, value, { requireDestination: true })).toEqual(['p0', 'p1:--require-destination']);
  });
});

describe('the strategies', () => {
  const container = (status) => ({ containerStatuses: [{ name: 'main', ...status }] });
  const failed = (hours, exitCode) => ({
    metadata: { creationTimestamp: ago(hours) },
    status: { phase: 'Failed', ...container({ state: { terminated: { exitCode } } }) },
  });
  const inZone = (zone) => ({ matchExpressions: [{ key: ZONE, operator: 'In', values: [zone] }] });
  const requires = (zone) => ({
    affinity: {
      nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [inZone(zone)] } },
    },
  });
  const prefers = (zone) => ({
    affinity: {
      nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 1, preference: inZone(zone) }] },
    },
  });
  const affinityOf = (type) => ({
    RemovePodsViolatingNodeAffinity: { nodeAffinityType: [`${type}DuringSchedulingIgnoredDuringExecution`] },
  });
  const labelSelector = { matchLabels: { app: 'web' } };
  const repelling = {
    affinity: {
      podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: 'absent', labelSelector }] },
    },
  };
  const spread = {
    topologySpreadConstraints: [{ maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector }],
  };
  const oneCpu = { requests: { cpu: '1' } };

  it.each([
    [
      'PodLifeTime takes the strictly older, oldest first',
      { PodLifeTime: { maxPodLifeTimeSeconds: 3600 } },
      [1, 2, 3].map((hours) => owned(`h${hours}`, { metadata: { creationTimestamp: ago(hours) } })),
      ['h3', 'h2'],
    ],
    [
      'RemoveFailedPods waits an hour, and matches exit codes',
      { RemoveFailedPods: { exitCodes: [1] } },
      [owned('due', failed(1, 1)), owned('young', failed(0.9, 1)), owned('other', failed(2, 2))],
      ['due'],
    ],
    [
      'restarts count from the threshold, most first',
      { RemovePodsHavingTooManyRestarts: { podRestartThreshold: 2 } },
      [1, 2, 3].map((restartCount) => owned(`r${restartCount}`, { status: container({ restartCount }) })),
      ['r3', 'r2'],
    ],
    [
      'a required affinity needs a node that meets it',
      affinityOf('required'),
      [owned('met', requires('x')), owned('moved', requires('y')), owned('nowhere', requires('z'))],
      ['moved'],
    ],
    [
      'a preferred affinity needs a better node',
      affinityOf('preferred'),
      [owned('best', prefers('x')), owned('moved', prefers('y'))],
      ['moved'],
    ],
    [
      'anti-affinity takes the lower of two rivals, and one node always conflicts',
      { RemovePodsViolatingInterPodAntiAffinity: {} },
      [owned('high', { priority: 2, ...repelling }), owned('low', { priority: 1, ...repelling })],
      ['low'],
    ],
    [
      'duplicates leave each node its share, rounded up',
      { RemoveDuplicates: {} },
      [...several(5), owned('canary', { image: 'other' })],
      ['p3', 'p4'],
    ],
    [
      'topology spread takes the fewest pods, highest priority first',
      { RemovePodsViolatingTopologySpreadConstraint: {} },
      [1, 3, 2].map((priority) => owned(`at${priority}`, { priority, ...spread })),
      ['at3'],
    ],
    [
      'LowNodeUtilization stops at the target, lowest priority first',
      { LowNodeUtilization: LOW },
      [4, 3, 2, 1].map((priority) => owned(`at${priority}`, { priority, ...oneCpu })),
      ['at1', 'at2'],
    ],
    [
      'LowNodeUtilization needs more than numberOfNodes underused',
      { LowNodeUtilization: { ...LOW, numberOfNodes: 1 } },
      several(4, oneCpu),
      [],
    ],
    [
      'deviations are from the mean',
      { LowNodeUtilization: { thresholds: { cpu: 5 }, targetThresholds: { cpu: 5 }, useDeviationThresholds: true } },
      several(2, oneCpu),
      ['p0'],
    ],
    [
      'HighNodeUtilization stops when the destinations are full',
      { HighNodeUtilization: { thresholds: { cpu: 50 } } },
      [...several(2, oneCpu), owned('full', { on: 'b', requests: { cpu: '3' } })],
      ['p0'],
    ],
  ])('%s', (_, plugins, pods, evicted) => expect(outcomes([...EVEN, ...pods], policy(plugins))).toEqual(evicted));

  it.each([
    [{ includedTaints: ['repair=disk'] }, ['p']],
    [{ includedTaints: [] }, []],
    [{ excludedTaints: ['repair'] }, []],
  ])('taints are chosen by %j', (args, evicted) => {
    expect(
      outcomes(
        [...TAINTED, owned('p'), owned('tolerant', { tolerations: [{ operator: 'Exists' }] })],
        policy({ RemovePodsViolatingNodeTaints: args }),
      ),
    ).toEqual(evicted);
  });

  it('a Prometheus query takes one pod from a node unless evictionLimits allows more, and needs every node', () => {
    const run = (values, args) => {
      const metricsUtilization = { source: 'Prometheus', prometheus: { query: 'q' } };
      const plugins = {
        LowNodeUtilization: {
          thresholds: { MetricResource: 20 },
          targetThresholds: { MetricResource: 50 },
          metricsUtilization,
          ...args,
        },
      };
      const value = policy(plugins, { metricsProviders: [{ source: 'Prometheus', prometheus: { url: 'http://p' } }] });
      return outcomes([...EVEN, ...several(3)], value, {
        measurements: { queryResult: () => new Map(Object.entries(values)) },
      });
    };
    expect(run({ a: 0.9, b: 0.1 })).toEqual(['p0']);
    expect(run({ a: 0.9, b: 0.1 }, { evictionLimits: { node: 2 } })).toEqual(['p0', 'p1']);
    expect(run({ a: 0.9 })).toEqual(['the Prometheus query has no sample whose instance is b']);
  });

  it.each([1, 2, 3])('evict the same pods in whatever order the cluster was read (seed %i)', (seed) => {
    const random = new Random(seed);
    const nodes = ['a', 'b', 'c', 'd', 'e'].map((name, i) => node(name, { zone: `z${i % 3}` }));
    const pods = Array.from({ length: 40 }, (_, i) =>
      owned(`p${i}`, {
        on: 'aaabbc'[random.below(6)],
        owner: `ReplicaSet/r${i % 4}`,
        requests: { cpu: '200m' },
        ...[spread, repelling, {}, {}][i % 4],
      }),
    );
    const plugins = {
      RemovePodsViolatingTopologySpreadConstraint: {},
      RemoveDuplicates: {},
      RemovePodsViolatingInterPodAntiAffinity: {},
      LowNodeUtilization: LOW,
    };
    const run = (objects) => outcomes(objects, policy(plugins, { maxNoOfPodsToEvictPerNode: 8 }));
    const expected = run([...nodes, ...pods]);
    expect(expected.length).toBeGreaterThan(10);
    expect(run([...nodes, ...pods].reverse())).toEqual(expected);
  });
});

describe('what is not modelled', () => {
  it.each([
    ['nothing of the kind', {}, [], undefined],
    ['a template that is not known', fromTemplate('gpu'), [], expect.stringContaining('Template default/gpu')],
    ['a plugin of the profile', {}, ['Coscheduling'], expect.stringContaining('Coscheduling')],
  ])('finds a destination only if it can be told: %s', (_, fields, added, message) => {
    const cluster = clusterOf([...TAINTED, owned('p', fields)]);
    const {
      profiles: [stock],
      ...config
    } = configOf().resolved;
    const profiles = [{ ...stock, plugins: { ...stock.plugins, filter: [...stock.plugins.filter, ...added] } }];
    const destinations = new Destinations(cluster, [{ ...config, profiles }]);
    expect(destinations.reserve({ pod: cluster.pods.get('default/p'), reason: '' })?.message).toEqual(message);
  });
});
