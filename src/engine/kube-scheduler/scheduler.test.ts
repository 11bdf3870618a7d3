import { describe, expect, it } from 'vitest';
import { clusterOf, configOf, firstAttempt } from '../../../test/support/engine.ts';
import { budget, HOST, node, pod, ZONE } from '../../../test/support/objects.ts';
import { Random } from '../../base/random.ts';
import { nodesToFind } from '../framework/sampler.ts';
import { attempt } from './attempt.ts';
import { failureCacheKey } from './diagnosis.ts';
import { Scheduler } from './scheduler.ts';

const GPU = 'nvidia.com/gpu';
const withPlugins = (plugins: object) => ({ profiles: [{ schedulerName: 'default-scheduler', plugins }] });

describe('sampling', () => {
  it.each([
    [99, 10, 99],
    [150, 0, 100],
    [1000, 0, 420],
    [5000, 0, 500],
    [50_000, 0, 2500],
    [1000, 100, 1000],
  ])('looks among %i nodes at %i%% for %i', (nodes, percentage, wanted) => {
    expect(nodesToFind(nodes, percentage)).toBe(wanted);
  });

  it('starts each search where the last one stopped, and counts only feasible nodes', () => {
    const nodes = Array.from({ length: 300 }, (_, i) =>
      node(`n${String(i).padStart(3, '0')}`, { unschedulable: i < 50 }),
    );
    const cluster = clusterOf([...nodes, pod('incoming')]);
    const scheduler = new Scheduler(cluster, configOf({ percentageOfNodesToScore: 10 }).resolved, new Random(1));
    const samples = [1, 2, 3].map(() => attempt(scheduler, cluster.pod('default/incoming')!));
    expect(samples.map(({ feasible }) => [feasible.length, feasible[0], feasible.at(-1)])).toEqual([
      [100, 'n050', 'n149'],
      [100, 'n150', 'n249'],
      [100, 'n050', 'n299'],
    ]);
    expect(samples[0]!.notSampled).toHaveLength(150);
  });
});

describe('nominated pods', () => {
  const nominee = (priority: number) =>
    pod('nominee', { priority, requests: { cpu: '4' }, status: { nominatedNodeName: 'a' } });

  it('hold their room against pods that are no more important', () => {
    expect(firstAttempt([node('a'), node('b'), nominee(5), pod('incoming', { priority: 5 })]).feasible).toEqual(['b']);
  });

  it('give way to a more important pod', () => {
    expect(firstAttempt([node('a'), node('b'), nominee(5), pod('incoming', { priority: 6 })]).feasible).toEqual([
      'a',
      'b',
    ]);
  });

  it('do not preempt again while their victims are terminating', () => {
    const conditions = [{ type: 'DisruptionTarget', status: 'True', reason: 'PreemptionByScheduler' }];
    const victim = pod('victim', {
      on: 'a',
      requests: { cpu: '4' },
      metadata: { deletionTimestamp: '2030-01-01T00:00:00Z' },
      status: { conditions },
    });
    const result = firstAttempt([
      node('a'),
      victim,
      pod('incoming', { priority: 5, status: { nominatedNodeName: 'a' } }),
    ]);
    expect(result).toMatchObject({ victims: [], nominated: 'a' });
    expect(result.message).toContain('not eligible due to a terminating pod on the nominated node');
  });
});

describe('preemption', () => {
  const full = (name: string, priority: number) => [
    node(name),
    pod(`on-${name}`, { on: name, priority, labels: { app: name }, requests: { cpu: '4' } }),
  ];
  const incoming = pod('incoming', { priority: 100 });

  it('takes the least important victim', () => {
    expect(firstAttempt([...full('a', 2), ...full('b', 1), incoming])).toMatchObject({
      nominated: 'b',
      victims: ['default/on-b'],
    });
  });

  it('would rather take a more important pod than break a budget', () => {
    expect(firstAttempt([...full('a', 2), ...full('b', 1), budget('b', { minAvailable: 1 }), incoming]).nominated).toBe(
      'a',
    );
  });

  it('counts exactly beside a victim too large for doubles', () => {
    const holding = (name: string, memory: string) => pod(name, { on: 'a', requests: { cpu: '0', memory } });
    const objects = [
      node('a', { resources: { memory: '1000' } }),
      holding('huge', '1Ei'),
      holding('small', '510'),
      pod('incoming', { priority: 1, requests: { cpu: '0', memory: '500' } }),
    ];
    expect(firstAttempt(objects).victims).toEqual(['default/huge', 'default/small']);
  });

  it('breaks a budget when it must, and says so', () => {
    expect(firstAttempt([...full('b', 1), budget('b', { minAvailable: 1 }), incoming])).toMatchObject({
      nominated: 'b',
      budgetViolations: 1,
    });
  });
});

describe('a plugin without the step that prepares it', () => {
  it('fails every pod that reaches the filter', () => {
    const result = firstAttempt(
      [node('a'), pod('incoming')],
      withPlugins({ preFilter: { disabled: [{ name: 'NodePorts' }] } }),
    );
    expect(result).toMatchObject({ node: null, message: expect.stringContaining('NodePorts') });
  });

  it('fails only the pods that have a choice to score', () => {
    const config = withPlugins({ preScore: { disabled: [{ name: '*' }] } });
    expect(firstAttempt([node('a'), pod('incoming')], config).node).toBe('a');
    expect(firstAttempt([node('a'), node('b'), pod('incoming')], config).node).toBeNull();
  });
});

it('takes pods of one spec to fail alike, unless a filter reads their labels', () => {
  const term = { topologyKey: HOST, labelSelector: { matchLabels: { app: 'shunned' } } };
  const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } };
  const apps = ['one', 'two', 'shunned'];
  const cluster = clusterOf([
    node('a'),
    pod('guard', { on: 'a', affinity }),
    ...apps.map((app) => pod(app, { labels: { app } })),
  ]);
  const scheduler = new Scheduler(cluster, configOf().resolved, new Random(1));
  const [one, two, shunned] = apps.map((app) => failureCacheKey(scheduler, cluster.pod(`default/${app}`)!));
  expect(two).toBe(one);
  expect(shunned).not.toBe(one);
});

describe('the smallest change', () => {
  const smallest = (objects: object[]) => {
    const [miss] = firstAttempt(objects).nearMisses;
    return [miss!.node, ...miss!.obstacles.flatMap(({ problem, change }) => [problem, change])];
  };
  const gpuNode = (name: string, used: number, fields = {}) => [
    node(name, { resources: { [GPU]: '8' }, ...fields }),
    pod(`on-${name}`, { on: name, requests: { [GPU]: String(used) } }),
  ];

  it('gives the numbers for the node that comes closest', () => {
    expect(
      smallest([node('plain'), ...gpuNode('a', 6), ...gpuNode('b', 3), pod('incoming', { requests: { [GPU]: '8' } })]),
    ).toEqual(['b', `wants 8 ${GPU}; b has 5 free of 8`, `request at most 5 ${GPU}, or free 3 ${GPU} on b`]);
  });

  it('names every obstacle on the node, not only the first filter to fail', () => {
    const tainted = gpuNode('a', 7, { taints: [{ key: 'gpu', effect: 'NoSchedule' }] });
    expect(smallest([...tainted, pod('incoming', { requests: { [GPU]: '2' } })])).toEqual([
      'a',
      expect.any(String),
      'tolerate gpu:NoSchedule',
      expect.any(String),
      expect.stringContaining('at most 1'),
    ]);
  });

  it('rounds down, so that the request it suggests does fit', () => {
    const objects = [node('a', { resources: { cpu: '3999m' } }), pod('incoming', { requests: { cpu: '5' } })];
    expect(smallest(objects).at(-1)).toBe('request at most 3.99 cpu, or add a larger node');
  });

  it('says how far maxSkew must rise', () => {
    const labels = { app: 'web' };
    const topologySpreadConstraints = [
      { maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable: 'DoNotSchedule', labelSelector: { matchLabels: labels } },
    ];
    const nodes = [node('a', { zone: 'a' }), node('b', { zone: 'b', resources: { cpu: '10m' } })];
    const objects = [
      ...nodes,
      pod('one', { on: 'a', labels }),
      pod('two', { on: 'a', labels }),
      pod('incoming', { labels, topologySpreadConstraints }),
    ];
    expect(smallest(objects).at(-1)).toBe(`raise maxSkew on ${ZONE} to 3`);
  });

  it("asks once for a replica's anti-affinity, which bites in both directions", () => {
    const spec = {
      labels: { app: 'db' },
      affinity: {
        podAntiAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: [
            { topologyKey: HOST, labelSelector: { matchLabels: { app: 'db' } } },
          ],
        },
      },
    };
    expect(smallest([node('a'), pod('first', { on: 'a', ...spec }), pod('incoming', spec)])).toEqual([
      'a',
      expect.stringContaining('has 1 pod'),
      'make its pod anti-affinity preferred, not required',
    ]);
  });
});
