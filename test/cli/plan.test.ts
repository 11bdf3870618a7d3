import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, packingProfile, pod, runningReplicas, schedulerConfig, workload } from '../support/objects.ts';

const EXAMPLE = path.resolve(import.meta.dirname, '../../examples/pack-gpus');
const DEMO = ['plan', `${EXAMPLE}/scheduler.yaml`, '--snapshot', `${EXAMPLE}/cluster.json`];
const SIZE = { requests: { cpu: '1', memory: '4Gi' } };
const OBJECTS = [node('a'), node('b'), pod('one', { on: 'a', ...SIZE }), pod('two', { on: 'b', ...SIZE })];
const FILES = {
  'cluster.json': listOf(OBJECTS),
  'pack.json': schedulerConfig({ profiles: [packingProfile()] }),
  'default.json': schedulerConfig(),
};

function run(command: string, files: Record<string, any> = {}, input?: string) {
  return stowage(command.split(' '), { cwd: tempFolder({ ...FILES, ...files }), input });
}

async function json(command: string, files: Record<string, any> = {}, input?: string) {
  const { code, stdout, stderr } = await run(`${command} -o json`, files, input);
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

describe('plan', () => {
  it('tells the story of the demo on one screen, worst news first, and the same each time', async () => {
    const [{ stdout }, again] = await Promise.all([stowage(DEMO), stowage(DEMO)]);
    expect(stdout.split('\n').slice(0, 2)).toEqual([
      'Worse once pods are replaced: 4 workloads less spread out; 2 more nvidia.com/gpu stranded.',
      'Better once pods are replaced: 2 fewer pods pending; 5 fewer nodes in use.',
    ]);
    expect(stdout).toContain('NodeResourcesFit.scoringStrategy.type: LeastAllocated → MostAllocated');
    expect(stdout.split('\n').length).toBeLessThan(32);
    expect(again.stdout).toBe(stdout);
  });

  it('leaves running pods where they are, and moves them only in the replay', async () => {
    expect(await json('plan pack.json --snapshot cluster.json')).toMatchObject({
      before: { nodesUsed: 2 },
      after: { nodesUsed: 2 },
      replayed: { before: { nodesUsed: 2 }, after: { nodesUsed: 1, requested: { cpu: 2, memory: 8 * 2 ** 30 } } },
    });
  });

  it('gives a cluster large enough for a second thread the result that simulate gives', async () => {
    const nodes = Array.from({ length: 2000 }, (_, i) =>
      node(`node-${i}`, { resources: { cpu: String(2 + (i % 5)) } }),
    );
    const pods = Array.from({ length: 12_000 }, (_, i) =>
      pod(`pod-${i}`, { requests: { cpu: `${300 + (i % 9) * 100}m` } }),
    );
    const files = { 'large.json': listOf([...nodes, ...pods]) };
    const { before, effects } = await json('plan pack.json --snapshot large.json', files);
    expect(effects.runs).toBe(1);
    expect(before).toEqual((await json('simulate --snapshot large.json', files)).summary);
  });

  it('compares with --baseline', async () => {
    const { replayed } = await json('plan default.json --baseline pack.json --snapshot cluster.json');
    expect([replayed.before.nodesUsed, replayed.after.nodesUsed]).toEqual([1, 2]);
  });

  it('shows as pending the pods of a profile that the change drops', async () => {
    const files = {
      'two.json': schedulerConfig({ profiles: [{ schedulerName: 'default-scheduler' }, packingProfile('batch')] }),
      'job.json': listOf([pod('job', { on: 'a', schedulerName: 'batch' })]),
    };
    const { replayed } = await json(
      'plan default.json --baseline two.json --snapshot cluster.json --snapshot job.json',
      files,
    );
    expect([replayed.before.pending, replayed.after.pending]).toEqual([0, 1]);
  });

  it('sees no change in another spelling of the defaults', async () => {
    const spelt = schedulerConfig({
      profiles: [{ plugins: { multiPoint: { enabled: [{ name: 'TaintToleration', weight: 3 }] } } }],
    });
    expect((await json('plan spelt.json --exit-code', { 'spelt.json': spelt })).configChanges).toEqual([]);
    expect((await run('plan pack.json --exit-code')).code).toBe(3);
  });

  it('takes the scenario for the change when no config changes', async () => {
    const { before, after } = await json('plan --snapshot cluster.json --add web.yaml', {
      'web.yaml': stringify(workload('Deployment', 'web', { replicas: 8 })),
    });
    expect([before.pending, after.pending]).toEqual([0, 2]);
  });

  it('gives findings and the change without a cluster, and says what it left out', async () => {
    const { code, stdout } = await run('plan pack.json');
    expect(code).toBe(0);
    expect(stdout).toMatch(/MostAllocated[^]*Left out[^]*--snapshot/);
  });

  it.each(['plan', 'simulate', 'explain default/one'])(
    '%s exits 1 with the findings of a config that would not start',
    async (command) => {
      const typo = schedulerConfig({ profiles: [{ plugins: { score: { enabled: [{ name: 'NodeResourceFit' }] } } }] });
      const { code, stdout } = await run(`${command} typo.json --snapshot cluster.json -o json`, { 'typo.json': typo });
      expect(code).toBe(1);
      expect(JSON.parse(stdout).findings).toMatchObject([
        { severity: 'error', hint: expect.stringContaining('NodeResourcesFit') },
      ]);
    },
  );
});

describe('simulate', () => {
  it('gives one result for JSON, YAML, gzip and standard input', async () => {
    const yaml = OBJECTS.map((object) => stringify(object)).join('---\n');
    const [expected, ...others] = await Promise.all([
      json('simulate --replay --snapshot cluster.json'),
      json('simulate --replay --snapshot c.yaml.gz', { 'c.yaml.gz': gzipSync(yaml) }),
      json('simulate --replay --snapshot -', {}, `\uFEFF${yaml.replaceAll('\n', '\r\n')}`),
    ]);
    expect(expected.bindings).toHaveLength(2);
    expect(others).toEqual([expected, expected]);
  });

  it("takes the release from the snapshot's kubelets", async () => {
    const old = { ...node('old'), status: { ...node('old').status, nodeInfo: { kubeletVersion: 'v1.24.3' } } };
    const { stdout } = await run('simulate pack.json --snapshot old.json -o json', { 'old.json': listOf([old]) });
    expect(JSON.parse(stdout).findings).toMatchObject([
      { severity: 'error', message: expect.stringContaining('1.24') },
    ]);
  });

  it('says where the pods of a drained node go', async () => {
    const { stdout } = await run('simulate --snapshot cluster.json --snapshot web.json --drain a', {
      'web.json': listOf(runningReplicas('web', ['a'])),
    });
    expect(stdout).toMatch(/bare pods in default +drain +not replaced\n.*ReplicaSet default\/web +drain +moved to b/);
  });

  it("keeps a cluster's text from driving the terminal", async () => {
    const sly = listOf([
      node('a', { taints: [{ key: '\u001b[2J', effect: 'NoSchedule' }] }),
      pod('x', { owner: 'Job/\u001b[2J' }),
    ]);
    for (const command of ['simulate', 'plan', 'explain default/x']) {
      const { stdout } = await run(`${command} --snapshot sly.json`, { 'sly.json': sly });
      expect(stdout).toContain('\uFFFD[2J');
      expect(stdout).not.toContain('\u001b');
    }
  });
});

describe('explain', () => {
  it('takes a workload and its namespace as kubectl does', async () => {
    const files = { 'shop.json': listOf([node('a'), pod('shop/db-0', { owner: 'StatefulSet/db' })]) };
    expect(await json('explain sts/db -n shop --snapshot shop.json', files)).toMatchObject({
      pod: 'shop/db-0',
      node: 'a',
    });
  });

  it('groups the nodes of a large cluster into a few lines', async () => {
    const nodes = Array.from({ length: 5000 }, (_, i) =>
      node(`node-${i}`, { resources: { cpu: String(1 + (i % 40)) }, unschedulable: i % 7 === 0 }),
    );
    const { stdout } = await run('explain web --snapshot large.json', {
      'large.json': listOf([...nodes, pod('web', { requests: { cpu: '8' } })]),
    });
    expect(stdout.split('\n').length).toBeLessThan(25);
    expect(stdout).toMatch(/ 500 +fit \([^]* 715 +NodeUnschedulable/);
  });

  it('gives the numbers for a pending pod', async () => {
    const { stdout } = await run('explain default/big --snapshot cluster.json --add big.json', {
      'big.json': listOf([pod('big', { requests: { cpu: '3500m' } })]),
    });
    expect(stdout).toContain('wants 3.5 cpu; a has 3 free of 4');
    expect(stdout).toContain('lower the cpu request of container main to 3: places it on');
  });
});

it.each([
  ['simulate --snapshot cut.json', /cut\.json/],
  ['simulate --snapshot pack.json', /pack\.json/],
  ['simulate --snapshot absent.json', /absent\.json/],
  ['simulate --snapshot pods.json', /pods\.json has no nodes/],
  ['plan cluster.json', /cluster\.json is not a config/],
  ['simulate', /no cluster is configured[^]*--snapshot/],
  ['simulate pack.json default.json --snapshot cluster.json', /both pack\.json and default\.json/],
  ['simulate --snapshot cluster.json --drain aa', /no such node[^]*Did you mean a\?/],
  ['explain shop/one --snapshot cluster.json', /Did you mean default\/one\?/],
  ['simulate - --snapshot -', /only once/],
  ['simulate --snapshot cluster.json --now yesterday', /time with its zone/],
])('%s exits 2 with one message', async (command, message) => {
  const { code, stdout, stderr } = await run(command, {
    'cut.json': FILES['cluster.json'].slice(0, -40),
    'pods.json': listOf([pod('alone')]),
  });
  expect([code, stdout, stderr.match(/^error:/gm)?.length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
});
