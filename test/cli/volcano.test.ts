import path from 'node:path';
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, podSpec } from '../support/objects.ts';
import { gang, queue, volcanoJob } from '../support/volcano.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');

function run(command: string, input?: string) {
  return stowage([...command.split(' '), '--snapshot', 'cluster.yaml'], {
    cwd: `${ROOT}/examples/volcano-gangs`,
    input,
  });
}

async function json(command: string, input?: string) {
  const { code, stdout } = await run(`${command} -o json`, input);
  expect(code).toBe(0);
  return JSON.parse(stdout);
}

it('check warns of gangs over their share and unread queue fields, which the other conf mends', async () => {
  const [before, after] = await Promise.all([json('check proportion.conf'), json('check capacity.conf')]);
  expect(before.findings.map(({ severity, rule }: any) => `${severity} ${rule}`)).toEqual([
    'warning volcano/gang-over-share',
    'warning volcano/gang-over-share',
    'info volcano/unweighed-gpu',
    'warning workload/unread-queue-field',
    'warning workload/unread-queue-field',
  ]);
  expect(after.findings).toEqual([]);
});

it('simulate and explain give those warnings too, for the cluster with what is added', async () => {
  const roomy = JSON.stringify(node('roomy', { resources: { cpu: '999', memory: '9Ti', 'nvidia.com/gpu': '99' } }));
  const results = await Promise.all([
    json('simulate proportion.conf'),
    json('explain ml/asr proportion.conf'),
    json('simulate proportion.conf --add -', roomy),
  ]);
  const overShare = results.map(({ findings }) => findings.filter(({ rule }: any) => rule.endsWith('gang-over-share')));
  expect(overShare.map(({ length }) => length)).toEqual([2, 2, 0]);
});

it('explain names who holds the room that a pod waits for', async () => {
  expect(await json('explain ml/detector-worker-0 capacity.conf')).toMatchObject({
    node: null,
    group: { gate: 'nodes', resource: 'nvidia.com/gpu', holders: [{ name: 'PodGroup ml/asr', held: 6 }] },
  });
});

it('explain asks for the conf when given a group without one', async () => {
  expect(await run('explain ml/asr')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no Volcano conf was given'),
  });
});

it('explain points to the pods of a Job that another scheduler places', async () => {
  const job = volcanoJob('etl', { schedulerName: 'default-scheduler', tasks: { worker: { replicas: 2 } } });
  expect(await run('explain etl capacity.conf --add -', JSON.stringify(job))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/are for default-scheduler[^]*such as default\/etl-worker-0/),
  });
});

it('plan shows the plugins that change, the shares, and the gang that would start', async () => {
  const { stdout } = await run('plan capacity.conf --baseline proportion.conf');
  for (const line of [/capacity/, /binpack\.resources/, /nvidia\.com\/gpu +4 +0 → 6/, /would start: ml\/asr/])
    expect(stdout).toMatch(line);
});

it("simulate runs an added Volcano Job, and gives each queue's share", async () => {
  const { podGroups, summary } = await json('simulate capacity.conf --add job.yaml');
  expect(podGroups.map(({ name, phase }: any) => `${name} ${phase}`)).toEqual([
    'ml/asr Running',
    'ml/detector Inqueue',
    'ml/finetune Running',
  ]);
  expect(
    summary.queues.map(({ name, deserved, allocated }: any) => [
      name,
      deserved['nvidia.com/gpu'],
      allocated['nvidia.com/gpu'],
    ]),
  ).toEqual([
    ['speech', 4, 6],
    ['vision', 4, 2],
  ]);
});

it('simulate refuses a conf that vc-scheduler would replace with its default', async () => {
  expect(await run('simulate -', 'actions: "enqueue, alocate"\n')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean allocate?'),
  });
});

it('names the pod for which reclaim evicts without end before 1.14', async () => {
  const plugins = ['gang', 'predicates', 'capacity'].map((name) => ({ name }));
  const cwd = tempFolder({
    'volcano.conf': JSON.stringify({ actions: 'enqueue, allocate, reclaim', tiers: [{ plugins }] }),
    'c.json': listOf([
      node('n'),
      queue('a', { deserved: { cpu: '2' } }),
      queue('b', { deserved: { cpu: '4' } }),
      ...gang('web', { queue: 'a', pods: 4, minMember: 1, on: 'n', each: { owner: 'ReplicaSet/web' } }),
      ...gang('train', { queue: 'b', pods: 2, each: { requests: { cpu: '2' } } }),
    ]),
  });
  const simulate = (version: string) =>
    stowage(['simulate', 'volcano.conf', '--snapshot', 'c.json', '--rounds=5', '--volcano-version', version], { cwd });
  const [old, mended] = await Promise.all([simulate('1.12'), simulate('1.14')]);
  expect(old.stdout).toContain('In 5 of them pods are reclaimed for default/train-w-0');
  expect(mended.stdout).toMatch(/^2 pods stay pending, 0 pods are placed/);
});

it("explain takes Volcano's own feature gate, and the name of an operator's object", async () => {
  const template = { spec: podSpec({ schedulerName: 'volcano', requests: { 'nvidia.com/gpu': '5' } }) };
  const job = {
    apiVersion: 'kubeflow.org/v1',
    kind: 'PyTorchJob',
    metadata: { name: 'big' },
    spec: { pytorchReplicaSpecs: { Master: { template } } },
  };
  const command = 'explain pytorchjob/big capacity.conf --add - --feature-gates=SchedulingGatesQueueAdmission=true';
  expect(await json(command, JSON.stringify(job))).toMatchObject({ node: null, group: { name: 'default/big' } });
});

it('--extender-down gives an exact result for a conf with the extender plugin', async () => {
  const args = { 'extender.urlPrefix': 'http://extender.example/', 'extender.predicateVerb': 'predicate' };
  const conf = JSON.stringify({
    actions: 'enqueue, allocate',
    tiers: [{ plugins: [{ name: 'extender', arguments: args }] }],
  });
  const [unasked, down] = await Promise.all([
    json('simulate -', conf),
    json('simulate - --extender-down http://extender.example', conf),
  ]);
  expect(unasked.notModelled).toMatchObject([{ name: 'extender' }]);
  expect([unasked.bindings.length, down.bindings, down.notModelled]).toEqual([2, [], []]);
});
