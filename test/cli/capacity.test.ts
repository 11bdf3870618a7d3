import { existsSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { capacity } from '../../src/index.ts';
import { Child } from '../support/child.ts';
import { BIN, stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, pod, podSpec, runningReplicas, schedulerConfig } from '../support/objects.ts';
import { example } from '../support/plans.ts';

const CLUSTER = ['--snapshot', example('capacity/cluster.json')];
const [WORKER, REPORTS] = [example('capacity/worker.yaml'), example('capacity/reports.yaml')];

async function json(args: string[], cwd?: string) {
  const { code, stdout, stderr } = await stowage([...args, '-o', 'json'], { cwd });
  expect(code, stderr).toBeLessThan(2);
  return { code, ...JSON.parse(stdout) };
}

describe('simulate replays the answer of', () => {
  it('fit, with no room for one more', async () => {
    const cwd = tempFolder();
    expect(await json(['capacity', 'fit', WORKER, ...CLUSTER, '--out', 'copies.yaml'], cwd)).toMatchObject({
      code: 0,
      copies: 5,
      limitedBy: 'cpu',
    });
    const { pending, bindings } = await json(
      ['simulate', ...CLUSTER, '--add', 'copies.yaml', '--save', 'full.json'],
      cwd,
    );
    expect([pending, bindings.length]).toEqual([[], 10]);
    expect(await json(['capacity', 'fit', WORKER, '--snapshot', 'full.json'], cwd)).toMatchObject({
      code: 1,
      copies: 0,
    });
  });

  it('grow, where there is no cluster yet', async () => {
    const cwd = tempFolder();
    const { add } = await json(
      ['capacity', 'grow', '--like', example('capacity/machines.yaml'), '--add', REPORTS, '--out', 'nodes.json'],
      cwd,
    );
    expect(add).toMatchObject([{ like: 'large', nodes: 2 }]);
    expect((await json(['simulate', '--add', 'nodes.json', '--add', REPORTS], cwd)).summary).toMatchObject({
      nodes: 2,
      running: 8,
      pending: 0,
    });
  });

  it('upgrade', async () => {
    const { batches, evictions } = await json([
      'capacity',
      'upgrade',
      ...CLUSTER,
      '--max-unavailable',
      '34%',
      '--surge',
      '1',
    ]);
    const { summary } = await json([
      'simulate',
      ...CLUSTER,
      '--surge',
      '1',
      ...batches.map((batch: string[]) => `--drain-batch=${batch.join()}`),
    ]);
    expect(summary).toMatchObject({ nodes: 6, pending: 0, evicted: evictions });
  });
});

it("counts copies of an operator's job that runs already, with the config before or after it", async () => {
  const job = {
    apiVersion: 'kubeflow.org/v1',
    kind: 'PyTorchJob',
    metadata: { name: 'train' },
    spec: { pytorchReplicaSpecs: { Master: { replicas: 1, template: { spec: podSpec() } } } },
  };
  const running = pod('train-master-0', { on: 'a', labels: { 'training.kubeflow.org/job-name': 'train' } });
  const cwd = tempFolder({
    'c.json': listOf([node('a'), running]),
    'job.json': listOf([job]),
    'config.json': schedulerConfig(),
  });
  const [cluster, file, config] = ['c.json', 'job.json', 'config.json'].map((name) => path.join(cwd, name));
  for (const [first, second] of [
    [file!, config!],
    [config!, file!],
  ])
    expect((await capacity('fit', [second!], { file: first!, snapshot: [cluster!] })).copies).toBe(3);
});

it('sizes a cluster for a wait, and keeps to it when it shrinks one', async () => {
  const jobs = ['name,submit,duration,cpu', ...Array.from({ length: 6 }, (_, i) => `j${i},0,1h,4`)].join('\n');
  const cwd = tempFolder({
    'jobs.csv': jobs,
    'one.json': listOf([node('a')]),
    'six.json': listOf(['a', 'b', 'c', 'd', 'e', 'f'].map((name) => node(name))),
  });
  const limit = ['--trace', 'jobs.csv', '--max-wait', '90m'];
  expect((await json(['capacity', 'grow', '--like', 'a', '--snapshot', 'one.json', ...limit], cwd)).add).toMatchObject([
    { nodes: 2 },
  ]);
  expect((await json(['capacity', 'shrink', '--snapshot', 'six.json', ...limit], cwd)).remove).toHaveLength(3);
});

it('does not pass what it cannot vouch for', async () => {
  const dumped = ['a', 'b'].map((name) => ({ ...node(name), metadata: { name, resourceVersion: '7' } }));
  const plugin = schedulerConfig({ profiles: [{ plugins: { filter: { enabled: [{ name: 'Custom' }] } } }] });
  const cwd = tempFolder({ 'dump.json': listOf([...dumped, ...runningReplicas('web', ['a'])]), 'plugin.json': plugin });
  const upgrade = ['capacity', 'upgrade', '--snapshot', 'dump.json'];
  expect(await json(upgrade, cwd)).toMatchObject({ code: 1, blocked: [], doubts: ['PodDisruptionBudget'] });
  expect(await json([...upgrade, '--allow-unmodelled'], cwd)).toMatchObject({ code: 0 });
  expect(
    await json(['capacity', 'survive', 'plugin.json', '--plugin=Custom', '--snapshot', 'dump.json'], cwd),
  ).toMatchObject({ code: 1, survives: true, doubts: ['Custom'] });
});

it.each([
  [['grow', '--like', 'node-a9'], 'node-a9 is neither a node of the cluster nor a file\n  Did you mean'],
  [['grow', '--like', WORKER], 'has no Node'],
  [['survive', '--each', 'rack'], 'no node has the label rack'],
  [['upgrade', '--max-unavailable', '0'], 'no node can be drained'],
  [['upgrade', '--surge', 'two'], '"two" is no number of nodes'],
  [['shrink', '--max-wait', '1h'], '--max-wait is for the jobs of --trace'],
  [['fit', '-', '--add', '-'], 'standard input can be read only once'],
  [['grow', '--like', '-', '--add', '-'], 'standard input can be read only once'],
  [['fit', example('capacity/machines.yaml')], 'makes no pods'],
])('refuses %j', async (args, message) => {
  expect(await stowage(['capacity', ...args, ...CLUSTER])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

it('gives no answer about nodes or pods that it would leave out', async () => {
  const rollout = { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout', metadata: { name: 'web' } };
  const cwd = tempFolder({
    'none.json': listOf([pod('p')]),
    'a.json': listOf([node('a')]),
    'r.json': listOf([rollout]),
  });
  const options = { snapshot: [path.join(cwd, 'none.json')], add: [path.join(cwd, 'a.json')] };
  await expect(capacity('upgrade', [], options)).rejects.toThrow('no node to drain');
  await expect(capacity('shrink', [], options)).rejects.toThrow('no node to drain');
  await expect(capacity('fit', [], { ...options, file: path.join(cwd, 'r.json') })).rejects.toThrow(
    'Rollout default/web are not modelled',
  );
  expect((await capacity('survive', [], options)).cases).toMatchObject([{ lost: ['a'], survives: false }]);
});

it('keeps text from the cluster as text', async () => {
  const hostile = '<img src=x>\u001b[2J@team';
  const cwd = tempFolder({ 'c.json': listOf([node('a'), pod('p', { on: 'a', owner: `${hostile}/x` })]) });
  const args = ['capacity', 'survive', '--snapshot', 'c.json'];
  const [text, markdown] = [
    await stowage([...args, '--html', 'page.html'], { cwd }),
    await stowage([...args, '-o', 'markdown'], { cwd }),
  ];
  expect(text.stdout).toContain('<img src=x>\uFFFD[2J@team');
  expect(markdown.stdout).toContain('\\<img src=x\\>\uFFFD\\[2J@&#8203;team');
  expect(readFileSync(path.join(cwd, 'page.html'), 'utf8')).not.toContain('<img');
});

it('stops on Ctrl-C, and writes nothing', async () => {
  const huge = Array.from({ length: 100 }, (_, i) => node(`n${i}`, { resources: { pods: '1000000' } }));
  const cwd = tempFolder({
    'c.json': listOf(huge),
    'p.json': listOf([pod('p', { requests: {} })]),
    'interrupt.mjs':
      "process.on('newListener', (name) => name === 'SIGINT' && process.nextTick(() => process.kill(process.pid, 'SIGINT')));",
  });
  const args = ['--import=./interrupt.mjs', BIN, 'capacity', 'fit', 'p.json', '--snapshot=c.json', '--out=copies.json'];
  const child = new Child(process.execPath, args, { cwd, env: { ...process.env, KUBECONFIG: devNull } });
  onTestFinished(() => child.stop().then(() => {}));
  expect([await child.exited, child.output]).toEqual([130, 'Stopped before there was an answer.\n']);
  expect(existsSync(path.join(cwd, 'copies.json'))).toBe(false);
});

it('is in the library, which reports progress and can be stopped', async () => {
  const snapshot = [CLUSTER[1]!];
  expect((await capacity('shrink', [], { snapshot })).remove).toHaveLength(2);
  const stopping = new AbortController();
  const onProgress = (status: string) => status.startsWith('Trying without') && stopping.abort('enough');
  await expect(capacity('shrink', [], { snapshot, onProgress, signal: stopping.signal })).rejects.toBe('enough');
});
