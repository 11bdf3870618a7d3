import { describe, expect, it } from 'vitest';
import { clusterOf, configOf, policyConfigOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { GPU, gpuNodes, played, traceOf } from '../../../test/support/trace.ts';
import { NOW, queue, volcanoConf } from '../../../test/support/volcano.ts';
import { Random } from '../../base/random.ts';
import { defaultSchedulerConfig } from '../../config/kube-scheduler/load.ts';
import { withLoad } from '../../snapshot/trace/trace.ts';
import { Simulator } from '../simulator/simulator.ts';

const kube = [configOf()];
const volcano = (conf = {}) => [volcanoConf(conf), configOf()];
const quotaOf = (hard) => ({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' }, spec: { hard } });
const HEADER = `name,submit,duration,replicas,${GPU}`;

describe.each([
  ['kube-scheduler', kube],
  ['Volcano', volcano()],
])('under %s', (_, setup) => {
  const trace = `${HEADER}
    a,0,100,1,8
    b,10,50,1,8
    c,20,30,1,8
    huge,30,10,1,9
    late,1000000,5,1,1`;

  it('starts each job when room is freed, and says why one never starts', () => {
    const { runs, wait, neverStarted, jobs, outcome } = played(gpuNodes(1), setup, trace);
    expect(runs).toEqual({ a: [0, 100], b: [100, 150], c: [150, 180], huge: [null, null], late: [1e6, 1e6 + 5] });
    expect({ wait, neverStarted }).toEqual({ wait: { mean: 55, p50: 0, p95: 130, max: 130 }, neverStarted: 1 });
    expect(jobs[3].reason).toMatch(/gpu/);
    expect([outcome.settled, outcome.summary.running]).toEqual([true, 0]);
    expect(outcome.rounds).toBeLessThan(30);
  });

  it('scales the arrivals and not the durations', () => {
    const { jobs } = played(gpuNodes(9), setup, withLoad(traceOf(`${HEADER}\na,100,7,1,1\nb,300,7,1,1`), 2));
    expect(jobs.map(({ submit, end }) => [submit, end])).toEqual([
      [100, 107],
      [200, 207],
    ]);
  });

  it('measures what is in use, and what is idle while a job waits', () => {
    const { resources, usage } = played(gpuNodes(1), setup, `${HEADER}\na,0,3600,1,6\nb,0,3600,1,4`);
    expect(resources).toEqual({ [GPU]: { allocatable: 8, requested: 5, idleHours: 2, lostHours: 0 } });
    expect([usage[0], usage.at(-1)]).toMatchObject([
      { time: 0, waiting: 1, running: 1, requested: { [GPU]: 6 } },
      { waiting: 0, running: 1, requested: { [GPU]: 4 } },
    ]);
  });

  it('holds a job back until its quota has room', () => {
    const { runs } = played([...gpuNodes(2), quotaOf({ pods: '2' })], setup, `${HEADER}\na,0,60,2,1\nb,1,60,2,1`);
    expect(runs).toEqual({ a: [0, 60], b: [60, 120] });
  });

  it("leaves alone a pod of the snapshot that has the name of a job's pod", () => {
    const objects = [...gpuNodes(1), pod('web-0', { on: 'gpu-0', requests: { [GPU]: '4' } })];
    const { runs, outcome } = played(objects, setup, `${HEADER}\nweb,0,10,1,2\nweb.2,1,20,1,2\nbig,30,10,1,8`);
    expect(runs).toEqual({ web: [0, 10], 'web.2': [1, 21], big: [null, null] });
    expect(outcome.summary.running).toBe(1);
  });

  it('leaves the cluster as it was, so a second run is the same', () => {
    const simulator = new Simulator(clusterOf([...gpuNodes(2), pod('old', { on: 'gpu-0' })]));
    const job = { setup, scenario: { trace: traceOf(trace) }, options: { seed: 1, now: NOW }, outputs: ['timeline'] };
    expect(simulator.run(job)).toEqual(simulator.run(job));
    expect(simulator.cluster.pods.values().map(({ name }) => name)).toEqual(['old']);
  });
});

describe('a Job', () => {
  it('runs its pods one by one if they do not fit at once', () => {
    expect(played(gpuNodes(2), kube, `${HEADER}\na,0,100,3,8`).runs).toEqual({ a: [0, 200] });
  });

  it('starts again after it is preempted, and the work is lost', () => {
    const { runs, jobs, resources } = played(
      gpuNodes(1),
      kube,
      `${HEADER},priority\nlow,0,7200,1,8,1\nhigh,1800,60,1,8,9`,
    );
    expect(runs).toEqual({ low: [0, 9060], high: [1800, 1860] });
    expect([jobs[0].restarts, resources[GPU].lostHours]).toEqual([1, 4]);
  });

  it('waits out its back-off where the scheduler does', () => {
    const trace = `${HEADER}\na,0,3,1,8\nb,2.5,1,1,8`;
    const startUnder = (release) => played(gpuNodes(1), [defaultSchedulerConfig(release)], trace).runs.b[0];
    expect([startUnder(32), startUnder(34)]).toEqual([4, 3]);
  });
});

describe('a gang', () => {
  it('starts whole, in the next period, and runs from then', () => {
    const { runs, gangSizes } = played(gpuNodes(3), volcano(), `${HEADER}\na,0.2,100,1,8\nb,10,50,3,8`);
    expect(runs).toEqual({ a: [1, 101], b: [101, 151] });
    expect(gangSizes.map(({ name, wait }) => [name, wait.max])).toEqual([
      ['1', 0.8],
      ['3-4', 91],
    ]);
  });

  it('does not join a PodGroup of the snapshot that has its name', () => {
    const objects = [
      ...gpuNodes(1),
      {
        apiVersion: 'scheduling.volcano.sh/v1beta1',
        kind: 'PodGroup',
        metadata: { name: 'a', namespace: 'default' },
        spec: { minMember: 3 },
      },
    ];
    const { runs, outcome } = played(objects, volcano(), `${HEADER}\na,0,10,2,4`);
    expect(runs).toEqual({ a: [0, 10] });
    expect(outcome.podGroups).toMatchObject([{ minMember: 3 }]);
  });

  it('starts with its minimum', () => {
    expect(played(gpuNodes(2), volcano(), `${HEADER},minAvailable\na,0,100,4,8,2`).runs).toEqual({ a: [0, 100] });
  });

  it("keeps to its queue's capability, and never starts without a queue", () => {
    const objects = [...gpuNodes(4), queue('small', { capability: { [GPU]: '8' } })];
    const { runs, queues, jobs } = played(
      objects,
      volcano(),
      `${HEADER},queue\na,0,10,1,8,small\nb,0,10,1,8,small\nc,0,10,1,8,\nd,0,10,1,8,none`,
    );
    expect(runs).toEqual({ a: [0, 10], b: [10, 20], c: [0, 10], d: [null, null] });
    expect(queues.map(({ name, jobs: count, wait }) => [name, count, wait.mean])).toEqual([
      ['default', 1, 0],
      ['none', 1, 0],
      ['small', 2, 5],
    ]);
    expect(jobs[3].reason).toBe('queue none does not exist');
  });

  it('is preempted, and starts from nothing', () => {
    const conf = { actions: 'allocate, preempt', tiers: ['priority', 'gang predicates'] };
    const { runs, jobs } = played(gpuNodes(2), volcano(conf), `${HEADER},priority\nlow,0,500,2,8,1\nhigh,100,60,2,8,9`);
    expect(runs).toEqual({ low: [0, 661], high: [101, 161] });
    expect(jobs[0].restarts).toBe(1);
  });

  it('holds its nodes once the sla plugin finds it overdue', () => {
    const trace = `${HEADER}\na,0,1000,1,8\nbig,1,10,2,8\nb,500,5000,1,8`;
    const startOfBig = (wait) => {
      const settings = { sla: { arguments: { 'sla-waiting-time': wait } } };
      return played(gpuNodes(2), volcano({ tiers: ['sla', 'gang overcommit predicates'], settings }), trace).runs
        .big[0];
    };
    expect([startOfBig('5m'), startOfBig('1h')]).toEqual([1000, 5500]);
  });

  it('wakes Volcano when only the clock has changed', () => {
    const settings = {
      sla: { arguments: { 'sla-waiting-time': '1h' } },
      overcommit: { arguments: { 'overcommit-factor': 1 } },
    };
    // The first fits no node, and reserves so much that the second is not enqueued.
    const setup = volcano({ tiers: ['sla', 'gang overcommit predicates'], settings });
    expect(played(gpuNodes(2), setup, `${HEADER}\nstuck,0,1,1,12\nb,10,5,1,8`).runs.b).toEqual([3610, 3615]);
  });

  it("waits for the hours of tdm's zone", () => {
    const settings = { tdm: { arguments: { 'tdm.revocable-zone.night': '22:00-23:00' } } };
    const trace = traceOf(`${HEADER}\na,0,60,1,8`);
    trace.jobs[0].shape.tasks[0].template.metadata = { annotations: { 'volcano.sh/revocable-zone': '*' } };
    const nodes = gpuNodes(1, { labels: { 'volcano.sh/revocable-zone': 'night' } });
    const now = new Date(2030, 0, 1, 23, 30).getTime();
    const { runs } = played(nodes, volcano({ tiers: ['gang tdm predicates'], settings }), trace, { now });
    expect(runs.a[0]).toBe(22.5 * 3600);
  });

  it('runs the same without the short cuts for long queues and for lone gangs', () => {
    for (let seed = 1; seed <= 3; seed++) {
      const random = new Random(seed);
      const rows = Array.from({ length: 40 }, (_, i) =>
        [
          `j${i}`,
          random.below(40) * 5 * seed ** 2,
          5 + random.below(60),
          1 + random.below(3),
          8,
          'ab'[random.below(2)],
          random.below(2),
        ].join(),
      );
      const trace = traceOf(`${HEADER},queue,priority\n${rows.join('\n')}`);
      const apart = { ...trace, jobs: trace.jobs.map((job) => ({ ...job, shape: { ...job.shape } })) };
      const objects = [...gpuNodes(6), queue('a', { weight: 2 }), queue('b', { capability: { [GPU]: '32' } })];
      const quota = quotaOf({ pods: '1000' });
      expect(played(objects, volcano(), trace).runs).toEqual(played([...objects, quota], volcano(), apart).runs);
    }
  });
});

describe('the descheduler', () => {
  const lifeTime = (seconds) =>
    policyConfigOf({
      apiVersion: 'descheduler/v1alpha2',
      kind: 'DeschedulerPolicy',
      profiles: [
        {
          name: 'p',
          pluginConfig: [{ name: 'PodLifeTime', args: { maxPodLifeTimeSeconds: seconds } }],
          plugins: { deschedule: { enabled: ['PodLifeTime'] } },
        },
      ],
    });
  const nodes = [node('a'), node('b')];

  it('evicts at its next cycle, so a job just over the age may end first', () => {
    const run = (deschedulingIntervalMs) =>
      played(nodes, [...kube, lifeTime(1000)], 'name,submit,duration\na,0,1100', { deschedulingIntervalMs });
    expect(run(undefined).runs.a).toEqual([0, 1100]);
    const looping = run(60_000);
    expect([looping.runs.a, looping.outcome.settled]).toEqual([[0, null], false]);
    expect(looping.jobs[0].reason).toBe('it is evicted again and again before it can end');
  });
});
