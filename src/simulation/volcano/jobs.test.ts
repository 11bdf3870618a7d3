import { describe, expect, it } from 'vitest';
import { clusterOf, normalized } from '../../../test/support/engine.ts';
import { node } from '../../../test/support/objects.ts';
import { hyperNode, NOW, priorityClass, volcanoConf, volcanoJob, volcanoRound } from '../../../test/support/volcano.ts';
import { REFUSED_JOBS } from '../../../test/support/volcano-jobs.ts';
import { outcomeOf } from '../results.ts';
import { Simulation } from '../simulation.ts';

const nodes = (...names) => names.map((name) => node(name));
/** A pod that fills a node. */
const WHOLE = { requests: { cpu: '4' } };
const run = (objects, spec, conf = {}) => volcanoRound(objects, { add: [volcanoJob('j', spec)], rounds: 9, ...conf });

describe('an added Job', () => {
  it('starts whole partitions, and by default needs only minPartitions of them', () => {
    const partitionPolicy = { totalPartitions: 3, partitionSize: 2, minPartitions: 1 };
    const { bound, group } = run(nodes('a', 'b', 'c'), {
      tasks: { w: { replicas: 6, ...WHOLE, task: { partitionPolicy } } },
    });
    expect([bound, group('j').minMember]).toEqual([{ j: 2 }, 2]);
  });

  it("gives a node to one pod only if a plugin opens a port on the host's network", () => {
    const task = { replicas: 1, hostNetwork: true };
    const boundWith = (plugins) => run(nodes('a'), { plugins, tasks: { master: task, worker: task } }).bound;
    expect([{ svc: null }, { mpi: [] }, { pytorch: [] }].map(boundWith)).toEqual([{ j: 2 }, {}, {}]);
  });

  it("keeps no plugin's arguments but those that it reads", () => {
    const plugins = { ssh: ['--ssh-private-key=secret'], mpi: ['--port=2'] };
    const [job] = normalized([volcanoJob('j', { plugins, tasks: { master: { replicas: 1 } } })]);
    expect(job.spec.plugins).toEqual({ mpi: ['--port=2'], ssh: [] });
  });

  it('keeps to its network topology', () => {
    const objects = [...nodes('a', 'b'), hyperNode('ra', 1, 'a'), hyperNode('rb', 1, 'b')];
    const spec = { networkTopology: { highestTierAllowed: 1 }, tasks: { w: { replicas: 2, ...WHOLE } } };
    expect(run(objects, spec, { tiers: ['gang predicates network-topology-aware'] }).group('j').gate).toBe(
      'network-topology',
    );
  });

  it.each([
    ['starts it later', 0, { j: 3 }, 'complete'],
    ['never starts if its minimum counts it', undefined, {}, 'stuck'],
  ])('with a task that depends on another %s', (_, minAvailable, bound, status) => {
    const launcher = { replicas: 1, minAvailable, task: { dependsOn: { name: ['w'] } } };
    const result = run(nodes('a'), { tasks: { launcher, w: { replicas: 2 } } });
    expect([result.bound, result.workloads]).toMatchObject([bound, [{ status, desired: 3 }]]);
    expect(result.bindings.at(-1)?.pod).toBe(bound.j && 'default/j-launcher-0');
  });

  it("gives each pod the Job's volumes, and makes the claims that have no name", () => {
    const storageClass = {
      apiVersion: 'storage.k8s.io/v1',
      kind: 'StorageClass',
      metadata: { name: 's' },
      provisioner: 'p',
      volumeBindingMode: 'WaitForFirstConsumer',
    };
    const volumeClaim = {
      storageClassName: 's',
      accessModes: ['ReadWriteOnce'],
      resources: { requests: { storage: '1Gi' } },
    };
    const nodesWith = (volume) =>
      run([...nodes('a', 'b'), storageClass], {
        volumes: [{ mountPath: '/data', ...volume }],
        tasks: { w: { replicas: 2 } },
      }).bindings.map((each) => each.node);
    expect(nodesWith({ volumeClaimName: 'missing' })).toEqual([]);
    expect(nodesWith({ volumeClaim }).join()).toMatch(/^(a,a|b,b)$/);
  });

  it('reserves for its pods of the highest priority', () => {
    const tasks = {
      small: { replicas: 1 },
      large: { replicas: 1, requests: { cpu: '64' }, priorityClassName: 'high' },
    };
    expect(run([node('a'), priorityClass('high', 9)], { minAvailable: 1, tasks }).group('j').phase).toBe('Pending');
  });

  it.each(REFUSED_JOBS)('is refused as by the webhook: %s', (message, spec) => {
    expect(() => run(nodes('a'), spec)).toThrow(message);
  });
});

describe('the policies of a running Job', () => {
  /** Starts the Job with a node for each pod, and then takes away the node of `j-w-0`. */
  function afterLoss(policy, { spare = 1, way = 'drain', status, ...spec } = {}) {
    const partitionPolicy = { totalPartitions: 2, partitionSize: 2 };
    const tasks = { ps: { replicas: 1, ...WHOLE }, w: { replicas: 4, ...WHOLE, task: { partitionPolicy } } };
    const job = { ...volcanoJob('j', { tasks, policies: [{ event: 'PodEvicted', ...policy }], ...spec }), status };
    const cluster = clusterOf(Array.from({ length: 5 + spare }, (_, i) => node(`n${i}`)));
    const simulate = (scenario) =>
      outcomeOf(new Simulation(cluster, [volcanoConf()], scenario, { seed: 1, now: NOW }).run());
    simulate({ add: normalized([job]) });
    const { evictions, bindings, workloads } = simulate({ [way]: [cluster.pod('default/j-w-0')!.node!.name] });
    return { evicted: evictions.length, placed: bindings.length, message: workloads[0]!.message };
  }

  it.each([
    ['RestartJob', 5],
    ['RestartTask', 4],
    ['RestartPartition', 2],
    ['RestartPod', 1],
  ])('%s takes %i pods', (action, count) => {
    expect(afterLoss({ action })).toEqual({ evicted: count, placed: count, message: '' });
  });

  it('leaves a whole gang waiting that no longer fits', () => {
    expect(afterLoss({ action: 'RestartJob' }, { spare: 0 })).toMatchObject({ evicted: 5, placed: 0 });
  });

  it.each([
    [/AbortJob/, 'AbortJob', {}],
    [/maxRetry of 3/, 'RestartPod', { status: { retryCount: 2 } }],
  ])('ends the Job: %s', (message, action, fields) => {
    expect(afterLoss({ action }, fields)).toEqual({ evicted: 5, placed: 0, message: expect.stringMatching(message) });
  });

  it('acts after a timeout only if the pod is not back', () => {
    const evicted = (spare) => afterLoss({ action: 'RestartJob', timeout: '10m' }, { spare }).evicted;
    expect([evicted(1), evicted(0)]).toEqual([1, 5]);
  });

  it('does not act on another event, nor while the pod stays on an unreachable node', () => {
    expect(afterLoss({ event: 'PodFailed', action: 'RestartJob' }).evicted).toBe(1);
    expect(afterLoss({ action: 'RestartJob' }, { way: 'fail' }).evicted).toBe(1);
  });
});
