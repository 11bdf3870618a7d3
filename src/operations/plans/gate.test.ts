import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { claimTemplate, deviceClass, fromTemplate, slice } from '../../../test/support/devices.ts';
import { tempFolder } from '../../../test/support/cli.ts';
import {
  budget,
  listOf,
  node,
  packingProfile,
  pod,
  runningReplicas,
  schedulerConfig,
  workload,
} from '../../../test/support/objects.ts';
import { plan, type PlanOptions } from '../plan.ts';

type Case = Omit<PlanOptions, 'add'> & { objects?: object[]; add?: object[]; config?: object; header?: object | null };

/** A plan under `--max-more-pending 0`, on two nodes that `stowage snapshot` saved unless `header` is null. */
function planned({ objects = [], add, config, header = {}, ...options }: Case) {
  const stowage = header ? { formatVersion: 2, ...header } : undefined;
  const items = [node('a'), node('b'), ...objects];
  const folder = tempFolder({
    cluster: JSON.stringify({ apiVersion: 'v1', stowage, items, kind: 'List' }),
    add: listOf(add ?? []),
    config: schedulerConfig(config),
    two: schedulerConfig({ profiles: [{ schedulerName: 'default-scheduler' }, packingProfile('pack')] }),
    none: JSON.stringify({ apiVersion: 'policy/v1', kind: 'PodDisruptionBudgetList', items: [] }),
  });
  const files = (...names: string[]) => names.map((name) => path.join(folder, name));
  return plan(config ? files('config') : [], {
    maxMorePending: 0,
    ...options,
    snapshot: files('cluster', ...(options.snapshot ?? [])),
    baseline: files(...(options.baseline ?? [])),
    add: add && files('add'),
  });
}

const reasonsOf = async (input: Case) => (await planned(input)).gate!.failures.map(({ reason }) => reason);
const object = (apiVersion: string, kind: string, spec: object = {}, namespace = 'default') => ({
  apiVersion,
  kind,
  metadata: { name: 'x', namespace },
  spec,
});

const WEB = runningReplicas('web', ['a', 'a']);
const API = workload('Deployment', 'api', { replicas: 2 });
const PACK = { profiles: [packingProfile()] };
const claiming = (on: string) => runningReplicas('train', [on], fromTemplate('gpu'));
const GPUS = [deviceClass(), slice('b', 2), claimTemplate('gpu')];
const TRAIN = pod('train', fromTemplate('gpu'));
const quota = (namespace: string, cpu = '1') =>
  object('v1', 'ResourceQuota', { hard: { 'requests.cpu': cpu } }, namespace);
const autoscaler = (minReplicas: number) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', {
    minReplicas,
    maxReplicas: 9,
    scaleTargetRef: { kind: 'Deployment', name: 'api' },
  });
const extender = (name: string) => ({
  extenders: [{ urlPrefix: 'http://127.0.0.1:1', filterVerb: 'f', managedResources: [{ name }] }],
});
const unlisted = (kind: string) => ({ unlisted: [{ kind }] });
const LOST = node('a', { taints: [{ key: 'node.kubernetes.io/unreachable', effect: 'NoExecute' }] });
const FPGA = pod('fpga', { requests: { 'example.com/fpga': '1' } });
const DATA = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];

describe('what is not modelled', () => {
  it.each<[string, string, Case]>([
    [
      'the claim of a pod that stays is unknown',
      'ResourceClaim',
      { objects: [...GPUS, ...claiming('b')], add: [TRAIN] },
    ],
    ['the scheduler of a pod with a claim changes', 'DynamicResources', { objects: claiming('b'), config: PACK }],
    ['a file holds only a kind that makes pods', 'JAXJob', { add: [object('kubeflow.org/v1', 'JAXJob')] }],
    ['an autoscaler has no workload', 'scaleTargetRef', { add: [autoscaler(3)] }],
    [
      'a quota of format 1 may have had scopes',
      'format 1',
      { objects: [quota('default', '9')], add: [API], header: { formatVersion: 1 } },
    ],
    [
      'format 1 cannot show that a template is the same',
      'templates',
      { objects: WEB, add: [workload('ReplicaSet', 'web', { replicas: 2 })], header: { formatVersion: 1 } },
    ],
    [
      'a dump has only the pods of an added workload',
      'templates',
      { objects: WEB.slice(1), add: [workload('ReplicaSet', 'web', { replicas: 2 })] },
    ],
    ['a dump cannot show budgets', 'PodDisruptionBudget', { objects: WEB, drain: ['a'], header: null }],
    [
      'budgets could not be listed',
      'PodDisruptionBudget',
      { objects: WEB, drain: ['a'], header: unlisted('PodDisruptionBudget') },
    ],
    [
      'an extender manages a pending pod',
      'http://127.0.0.1:1',
      { objects: [FPGA], config: extender('example.com/fpga') },
    ],
    [
      'a replay leaves a pod out',
      'PersistentVolumeClaim',
      { objects: [...WEB, pod('db', { on: 'b', volumes: DATA })], config: PACK },
    ],
    [
      'that is the only pod to replay',
      'PersistentVolumeClaim',
      { objects: [pod('db', { on: 'b', volumes: DATA })], config: PACK },
    ],
    [
      'a kubelet would reject what the config binds',
      "kubelet's NodeResourcesFit",
      {
        objects: [pod('big', { requests: { cpu: '9' } })],
        config: { profiles: [{ plugins: { multiPoint: { disabled: [{ name: 'NodeResourcesFit' }] } } }] },
      },
    ],
    ['a key is misspelt', 'nodeselector', { add: [workload('Deployment', 'api', { nodeselector: { a: 'b' } })] }],
    [
      'a gate that is not followed bears on a pod',
      'DRANodeAllocatableResources',
      { add: [pod('p')], kubeVersion: 36, featureGates: { DRANodeAllocatableResources: true } },
    ],
  ])('fails the gate when %s', async (_, name, input) => {
    const { gate, thresholds, notModelled } = await planned(input);
    expect(notModelled.filter(({ touches }) => touches.length > 0).map((gap) => gap.name)).toEqual([name]);
    expect(gate).toMatchObject({ passed: false, failures: [{ reason: 'not-modelled' }] });
    expect(thresholds).toMatchObject([{ passed: false }]);
    expect(await reasonsOf({ ...input, allowUnmodelled: true })).toEqual([]);
  });

  it.each<[string, Case]>([
    ['a pod with a claim stays where it is', { objects: [...WEB, ...claiming('b')], drain: ['a'] }],
    [
      'another profile changes',
      {
        objects: claiming('b'),
        config: { profiles: [{ schedulerName: 'default-scheduler' }, packingProfile('pack')] },
      },
    ],
    ['a pod waits for another scheduler', { objects: [...WEB, pod('p', { schedulerName: 'yunikorn' })], config: PACK }],
    ['the quota is in another namespace', { objects: [quota('other')], add: [API] }],
    ['pods only move under a quota', { objects: [...WEB, quota('default', '2')], drain: ['a'] }],
    [
      'the other added kinds make no pods',
      { add: [API, autoscaler(2), object('monitoring.coreos.com/v1', 'ServiceMonitor')] },
    ],
    ['a snapshot found no budgets', { objects: WEB, drain: ['a'] }],
    ['an empty list says that there are none', { objects: WEB, drain: ['a'], header: null, snapshot: ['none'] }],
    ['a dump has a budget', { objects: [...WEB, budget('db', { minAvailable: 1 })], drain: ['a'], header: null }],
    ['nothing is evicted from a dump', { objects: WEB, config: PACK, header: null }],
    ['no pod needs a kind that could not be listed', { objects: WEB, drain: ['a'], header: unlisted('CSINode') }],
    ['the extender manages no pod', { objects: WEB, config: extender('example.com/fpga') }],
    ['an older release filters the pods alike', { objects: WEB, drain: ['a'], kubeVersion: 31 }],
  ])('passes it when %s', async (_, input) => {
    expect(await planned(input)).toMatchObject({
      gate: { passed: true, failures: [] },
      thresholds: [{ passed: true }],
    });
  });
});

describe('a drain', () => {
  const blocked = { objects: [...WEB, budget('web', { minAvailable: 2 })], drain: ['a'], allowUnmodelled: true };

  it.each([{}, { maxMorePending: undefined, strict: true }])('that cannot finish fails under %j', async (options) => {
    expect(await reasonsOf({ ...blocked, ...options })).toEqual(['blocked-drain']);
  });

  it('is not judged without a threshold', async () => {
    expect((await planned({ ...blocked, maxMorePending: undefined })).gate).toBeNull();
  });

  it('that is cut short fails as unsettled', async () => {
    const objects = [...WEB, budget('web', { maxUnavailable: 1 })];
    expect((await planned({ ...blocked, objects, rounds: 1 })).gate!.failures).toEqual([
      { reason: 'unsettled', message: expect.stringContaining('after 1 round') },
    ]);
  });

  it('goes on for as long as it makes progress', async () => {
    const roomy = ['c', 'd'].map((name) => node(name, { resources: { pods: '300' } }));
    const pods = runningReplicas('web', Array(260).fill('c'), { requests: { cpu: '1m' } });
    const { effects, gate } = await planned({
      objects: [...roomy, ...pods, budget('web', { maxUnavailable: 1 })],
      drain: ['c'],
      runs: 1,
    });
    expect(effects).toMatchObject({ evicted: { after: 260 }, blocked: [], settled: true });
    expect(gate!.passed).toBe(true);
  });

  it('evicts only once a pod that tolerates the cordon', async () => {
    const pinned = runningReplicas('agent', ['a'], {
      tolerations: [{ operator: 'Exists' }],
      nodeSelector: { 'kubernetes.io/hostname': 'a' },
    });
    const { effects } = await planned({ ...blocked, objects: [...blocked.objects, ...pinned] });
    expect(effects).toMatchObject({ evicted: { after: 1 }, settled: true });
  });
});

it.each([1, 2, 3, 9])('does not take a certain loss for noise in %i runs', async (runs) => {
  const backlog = Array.from({ length: 100 }, (_, index) =>
    pod(`job-${index}`, { requests: { cpu: index ? '9' : '1' } }),
  );
  const objects = [node('db', { labels: { pool: 'db' } }), ...backlog, pod('db', { nodeSelector: { pool: 'db' } })];
  const nodeSelectorTerms = [{ matchExpressions: [{ key: 'pool', operator: 'DoesNotExist' }] }];
  const args = { addedAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } };
  const { gate, effects } = await planned({
    objects,
    config: { profiles: [{ pluginConfig: [{ name: 'NodeAffinity', args }] }] },
    runs,
  });
  expect(gate!.failures).toMatchObject([{ reason: 'threshold' }]);
  expect(effects!.pending).toMatchObject({ before: 99, after: 100, isEffect: true });
});

it('leaves ordinary pods pending once their profile is dropped, but not beside a second scheduler', async () => {
  const input = { objects: WEB, config: { profiles: [packingProfile('pack')] }, allowUnmodelled: true };
  expect(await reasonsOf({ ...input, baseline: ['two'] })).toEqual(['threshold']);
  expect(await reasonsOf(input)).toEqual([]);
});

describe('workloads', () => {
  const HUGE = { requests: { cpu: '5' } };
  const job = (spec: object) => ({ ...workload('Job', 'etl', spec), apiVersion: 'batch/v1' });
  const database = (on: string) => pod('db-0', { on, owner: 'StatefulSet/db' });
  const LOOSE = { maxMorePending: undefined, maxEvictions: 99 };

  it.each<[string, string[], Case]>([
    [
      'a rollout sticks, whatever the threshold',
      ['stuck'],
      { add: [workload('Deployment', 'api', HUGE)], maxMorePending: 9 },
    ],
    ['it sticks under both configs', ['stuck'], { add: [workload('Deployment', 'api', HUGE)], config: PACK }],
    ["an autoscaler's maximum does not fit", ['stuck', 'threshold'], { add: [API, autoscaler(2)], hpaMax: true }],
    ['a bare pod is refused', ['refused'], { add: [pod('p', { priorityClassName: 'gold' })] }],
    [
      'a quota refuses a replacement',
      ['refused', 'unavailable'],
      { objects: [...WEB, quota('default')], drain: ['a'] },
    ],
    [
      'an outage takes a pod that nothing replaces',
      ['unavailable'],
      { objects: [database('a')], fail: ['a'], ...LOOSE },
    ],
    ['a drained node is unreachable', ['blocked-drain'], { objects: [LOST, ...WEB], drain: ['a'] }],
    ['a Job waits under both configs', ['unavailable'], { add: [job(HUGE)], config: PACK }],
    ['a drain loses a pod that has no controller', ['unavailable'], { objects: [pod('p', { on: 'a' })], drain: ['a'] }],
    [
      'a release preempts pods that have nowhere to go',
      ['unavailable'],
      {
        objects: WEB,
        add: [workload('Deployment', 'api', { replicas: 2, requests: { cpu: '4' }, priority: 9 })],
        maxMorePending: undefined,
        strict: true,
      },
    ],
    ['a Job may wait', [], { add: [job(HUGE)], maxMorePending: 1 }],
    ['an outage is survived', [], { objects: WEB, fail: ['a'], strict: true }],
    ['another node was down before', [], { objects: [LOST, node('c'), database('a')], fail: ['c'] }],
    ['a release fills the cluster', [], { objects: WEB, add: [workload('Deployment', 'api', { replicas: 6 })] }],
  ])('judges a plan in which %s', async (_, reasons, input) => expect(await reasonsOf(input)).toEqual(reasons));
});
