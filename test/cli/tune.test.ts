import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, pod, runningReplicas } from '../support/objects.ts';
import { inConfigMap, POLICY, SCHEDULERS, VOLCANO_CONF } from '../support/tuning.ts';
import { gang, vgpuNode, vgpuRequests } from '../support/volcano.ts';

const GPU = 'nvidia.com/gpu';
const NODES = ['a', 'b', 'c', 'd'].map((name) => node(name, { resources: { cpu: '16', [GPU]: '4' } }));
const asking = (gpus) => ({ requests: { cpu: '1', [GPU]: `${gpus}` } });
/** Spread out, the four small pods leave no node for the three large ones. */
const SIZES = [1, 1, 1, 1, 4, 4, 4];
const CLUSTER = listOf([...NODES, ...SIZES.map((gpus, i) => pod(`p-${i}`, asking(gpus)))]);
const SCHEDULER = `${SCHEDULERS.bare}# Ours.\nparallelism: 8\n`;

function workspace(files = {}) {
  const cwd = tempFolder({ 'cluster.json': CLUSTER, ...files });
  const run = (line, options = {}) => stowage([...line.split(' '), '--snapshot=cluster.json'], { cwd, ...options });
  const json = async (line) => JSON.parse((await run(`${line} -o json`)).stdout);
  return { cwd, run, json, read: (name) => readFileSync(path.join(cwd, name), 'utf8') };
}

it('writes a config that does what it reports, and the same one with or without threads', async () => {
  const { run, json, read } = workspace({
    'one-core.cjs': `require('node:os').availableParallelism = () => 1; require('node:module').syncBuiltinESMExports();`,
  });
  const line = `tune --maximize requested.${GPU} --trials 12 --out new.yaml`;
  const result = await json(line);
  expect(result).toMatchObject({
    before: 4,
    after: 16,
    improved: true,
    trials: 12,
    file: null,
    text: read('new.yaml'),
  });
  expect(result.configChanges).not.toEqual([]);
  expect((await json('simulate new.yaml --seed 77')).summary.requested[GPU]).toBe(16);
  expect((await run('check new.yaml --strict')).code).toBe(0);
  const alone = await run(`${line} -o json`, { env: { NODE_OPTIONS: '--require ./one-core.cjs' } });
  expect(JSON.parse(alone.stdout)).toEqual(result);
});

it('stops when nothing could do better, and edits the file inside its wrapper', async () => {
  const original = inConfigMap(SCHEDULER).replaceAll('\n', '\r\n');
  const { json } = workspace({ 'map.yaml': original });
  const { text, ...result } = await json('tune map.yaml --minimize pending --budget 1h');
  expect(result).toMatchObject({ before: 3, after: 0, stoppedBy: 'optimum' });
  expect(text.replace(/^ {4}profiles:\r\n( {4}.*\r\n)+?(?= {4}[#p]| {2}other)/m, '')).toBe(original);
});

it('says so when nothing is better, and leaves no pod pending to save a node', async () => {
  const pods = [1, 2, 3, 4].map((i) => pod(`p-${i}`, asking(3)));
  const { run, json } = workspace({ 'ours.yaml': SCHEDULER, 'cluster.json': listOf([...NODES, ...pods]) });
  const line = 'tune ours.yaml --minimize nodesUsed --trials 8';
  expect(await json(line)).toMatchObject({ before: 4, after: 4, improved: false, configChanges: [], text: SCHEDULER });
  expect((await run(line)).stdout).toContain('Nothing that was tried beats ours.yaml: nodesUsed stays at 4.');
});

it('points to --replay when no pod needs a node, and then shows the spread that is lost', async () => {
  const { run } = workspace({ 'cluster.json': listOf([...NODES, ...runningReplicas('web', ['a', 'b', 'c', 'd'])]) });
  expect((await run('tune --minimize nodesUsed')).stdout).toContain('No pod needs a node. Give --replay');
  const { stdout } = await run('tune --minimize nodesUsed --replay --trials 12 -o markdown');
  expect(stdout).toContain('nodesUsed goes from 4 to 1');
  expect(stdout).toContain('| hosts spanned | ReplicaSet default/web | 4 | 1 |');
});

it('tunes a Volcano conf', async () => {
  const gangs = SIZES.flatMap((gpus, i) => gang(`g${i}`, { each: asking(gpus) }));
  const { json } = workspace({ 'ours.conf': VOLCANO_CONF, 'cluster.json': listOf([...NODES, ...gangs]) });
  const result = await json('tune ours.conf --minimize gangs.waiting --trials 8');
  expect(result).toMatchObject({ before: 3, after: 0, text: expect.stringContaining('  - name: binpack\n') });
});

it("offers Stowage's own score only when asked", async () => {
  const gangs = [3000, 5000, 7000, 5000].flatMap((size, i) =>
    gang(`g${i}`, { each: { requests: vgpuRequests(size) } }),
  );
  const { json } = workspace({
    'ours.conf': VOLCANO_CONF.replace(/.*nodeorder\n/, ''),
    'cluster.json': listOf([vgpuNode('a', 1), vgpuNode('b', 1), ...gangs]),
  });
  const line = 'tune ours.conf --minimize pending --trials 1';
  expect((await json(line)).text).not.toContain('stowage');
  expect(await json(`${line} --with-fragmentation`)).toMatchObject({
    after: 0,
    text: expect.stringContaining('- name: stowage-fragmentation'),
  });
});

it('shortens the waits of a trace', async () => {
  const rows = SIZES.map((gpus, i) => `j${i},${i},1000,${gpus}`);
  const { json } = workspace({
    'cluster.json': listOf(NODES),
    'jobs.csv': [`name,submit,duration,${GPU}`, ...rows].join('\n'),
  });
  const line = '--trace jobs.csv';
  const { before, after } = await json(`tune ${line} --minimize wait.p95 --trials 8 --out new.yaml`);
  expect(before).toBeGreaterThan(990);
  expect([after, (await json(`simulate new.yaml ${line}`)).timeline.wait.p95]).toEqual([0, 0]);
});

it('says that jobs never start, when their waits would pass for none', async () => {
  const { run } = workspace({ 'jobs.csv': `name,submit,duration,${GPU}\nhuge,0,10,5` });
  const { stdout } = await run('tune --trace jobs.csv --minimize wait.mean --trials 1');
  expect(stdout).toContain('wait.mean stays at 0 s.\n1 job never starts');
});

it("tunes a descheduler's thresholds, and shows the evictions that it costs", async () => {
  const running = runningReplicas('web', ['a', 'a', 'a', 'b', 'c', 'c', 'c'], { requests: { cpu: '2' } });
  const policy = POLICY.replaceAll('LowNode', 'HighNode')
    .replace(/ +targetThresholds:\n.*\n.*\n/, '')
    .replace('cpu: 22', 'cpu: 5');
  const { json } = workspace({
    'policy.yaml': policy,
    'scheduler.yaml': readFileSync('examples/pack-gpus/scheduler.yaml', 'utf8').replace('weight: 10', 'weight: 100'),
    'cluster.json': listOf([...NODES, ...running]),
  });
  const result = await json('tune policy.yaml scheduler.yaml --minimize nodesUsed --trials 16');
  expect(result).toMatchObject({ before: 3, after: 2, text: policy.replace('cpu: 5', 'cpu: 20') });
  expect(result.worse).toContainEqual({ figure: 'pods evicted', of: null, before: 0, after: 1 });
});

it('confirms and prints the best so far on Ctrl-C', async () => {
  const { run } = workspace({
    'ctrl-c.cjs': `process.on('newListener', (name) => name === 'SIGINT' && setImmediate(() => process.kill(process.pid, name)));`,
  });
  const { code, stdout } = await run('tune --minimize nodesUsed --trials 100000 -o json', {
    env: { NODE_OPTIONS: '--require ./ctrl-c.cjs' },
  });
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { stoppedBy: 'signal', before: 4 }]);
});

it('overwrites no file of the user, and keeps a secret out of the report and from other users', async () => {
  const ours = `${SCHEDULER}extenders:\n- urlPrefix: http://me:hunter2@127.0.0.1:1\n`;
  const files = { 'ours.yaml': ours, 'other.yaml': `${ours}podMaxBackoffSeconds: 20\n` };
  const { cwd, run, read } = workspace(files);
  const tune = (out) => run(`tune ours.yaml --minimize pending --trials 4 --out ${out}`);
  for (const name of ['ours.yaml', 'other.yaml', 'cluster.json']) {
    expect(await tune(name)).toMatchObject({ code: 2, stderr: expect.stringContaining('is not overwritten') });
    expect(read(name)).toBe(files[name] ?? CLUSTER);
  }
  const { stdout, stderr } = await tune('new.yaml');
  expect(stdout).toContain('+profiles:');
  expect(stdout + stderr).not.toContain('hunter2');
  expect([read('new.yaml').includes('hunter2'), statSync(path.join(cwd, 'new.yaml')).mode & 0o77]).toEqual([true, 0]);
});

it.each([
  ['--minimize pending --maximize running', 'give either --minimize or --maximize'],
  ['--minimize wait.mean', 'Give --trace FILE.'],
  ['--minimize pending --with-fragmentation', 'Give its Volcano conf first'],
  ['--minimize nodesused', 'Did you mean nodesUsed?'],
  ['--minimize pending --trials 5 --budget 5s', 'give either --budget or --trials'],
  ['policy.yaml --minimize pending', 'policy.yaml has no thresholds to tune'],
])('refuses %s', async (line, message) => {
  const { run } = workspace({ 'policy.yaml': 'apiVersion: descheduler/v1alpha2\nkind: DeschedulerPolicy\n' });
  expect(await run(`tune ${line}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
