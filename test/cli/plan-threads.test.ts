// A large plan shares its runs with a worker thread.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, packingProfile, pod, schedulerConfig } from '../support/objects.ts';

const nodes = Array.from({ length: 1000 }, (_, i) => node(`node-${i}`, { resources: { cpu: String(2 + (i % 5)) } }));
const pods = Array.from({ length: 4500 }, (_, i) =>
  pod(`pod-${i}`, {
    on: i < 100 ? `node-${i}` : undefined,
    owner: `ReplicaSet/web-${i % 9}`,
    requests: { cpu: `${200 + (i % 9) * 100}m` },
  }),
);
const FILES = {
  'pack.json': schedulerConfig({ profiles: [packingProfile()] }),
  'cluster.json': listOf([...nodes, ...pods]),
};
const PLAN = 'plan pack.json --snapshot cluster.json -o json'.split(' ');

it('gives the same plan and page as one thread does, over several runs and a replay', async () => {
  const oneCore = "require('node:os').availableParallelism = () => 1; require('node:module').syncBuiltinESMExports();";
  const cwd = tempFolder({ ...FILES, 'one-core.cjs': oneCore });
  const plan = async (page: string, env = {}) => ({
    result: JSON.parse((await stowage([...PLAN, '--runs=2', '--html', page], { cwd, env })).stdout),
    page: readFileSync(path.join(cwd, page), 'utf8'),
  });
  const onTwo = await plan('two.html');
  expect(onTwo.result.replayed.effects.runs).toBe(2);
  expect(onTwo).toEqual(await plan('one.html', { NODE_OPTIONS: '--require ./one-core.cjs' }));
});

it.skipIf(availableParallelism() < 2).each([
  ["only the thread's is nearly full", 76],
  ["only the thread's runs out", Infinity],
])('says how to get a larger heap when %s', async (_, mebibytes) => {
  const ballast = `globalThis.kept = [];
    if (!require('node:worker_threads').isMainThread)
      while (kept.length < ${mebibytes} * 16) kept.push(Array(8192).fill(0.5));`;
  const cwd = tempFolder({ ...FILES, 'ballast.cjs': ballast });
  const env = { NODE_OPTIONS: '--max-old-space-size=100 --require ./ballast.cjs' };
  expect(await stowage([...PLAN, '--runs=1'], { cwd, env })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: .* heap of 100 MiB\n.*--max-old-space-size=400.*\n$/),
  });
});
