// The pool's workers run the built bundle, so this test is not beside the source.
import { expect, it } from 'vitest';
import { Simulator, type SimulationJob } from '../../src/simulation/simulator/simulator.ts';
import { WorkerPool } from '../../src/simulation/simulator/worker-pool.ts';
import { clusterOf, configOf, normalized } from '../support/engine.ts';
import { budget, node, packingProfile, pod } from '../support/objects.ts';
import { randomCluster } from '../support/random-cluster.ts';

const WORKER = new URL('../../dist/chunks/simulator-worker.js', import.meta.url);

function load() {
  const { first, nodes, others, pods } = randomCluster(4, { nodes: 16, pods: 120, priorities: true });
  pods.slice(0, 80).forEach((each, i) => (each.spec.nodeName = `node-${i % 16}`));
  // Admission replaces the pods that name a class, which reorders the pods of their nodes.
  const plain = nodes.map(({ metadata }) =>
    pod(`on-${metadata.name}`, { on: metadata.name, owner: 'ReplicaSet/plain' }),
  );
  return clusterOf([...first, ...nodes, ...others, ...pods, ...plain, budget('app-1', { maxUnavailable: 1 })]);
}

const JOBS: SimulationJob[] = Array.from({ length: 24 }, (_, i) => ({
  setup: [configOf(i % 2 ? { profiles: [packingProfile()] } : {})],
  scenario: {
    drain: [`node-${i % 16}`],
    replay: i % 5 === 0 ? new Set(['default-scheduler']) : undefined,
    add: normalized(
      [i, i + 1].slice(i % 3).map((n) => node(`new-${n % 4}`, { resources: { [`example.com/device-${n % 5}`]: '1' } })),
    ),
  },
  options: { seed: i, now: 0 },
  outputs: ['outcome', 'nodeUsage'],
}));

/** As text, so that the order of keys counts too. */
const asText = (result: object) => JSON.stringify(result, (_, value) => (value instanceof Map ? [...value] : value));

it('gives each job the result that it has on a fresh cluster, whichever thread ran it and after whichever others', async () => {
  const expected = JOBS.map((job) => asText(new Simulator(load()).runLast(job)));
  expect(new Set(expected).size).toBe(JOBS.length);

  const pool = new WorkerPool(load(), 2, WORKER);
  try {
    const here = new Set<number>();
    const onProgress = (index: number) => here.add(index);
    expect((await pool.run(JOBS)).map(asText)).toEqual(expected);
    // In the last batch each thread stops after one of the last jobs, so the workers are sure to get some.
    const reversed = await pool.run(JOBS.toReversed(), { isLast: true, onProgress });
    expect(reversed.map(asText).reverse()).toEqual(expected);
    expect(here.size).toBeLessThan(JOBS.length);
  } finally {
    await pool.close();
  }
});

it("passes on a worker's error with its hint", async () => {
  const pool = new WorkerPool(load(), 1, WORKER);
  const bad = { ...JOBS[0]!, scenario: { drain: ['node-99'] } };
  try {
    await expect(pool.run([JOBS[0]!, bad], { isLast: true })).rejects.toMatchObject({
      name: 'InputError',
      message: 'cannot drain node-99: the cluster has no such node',
      hint: expect.stringContaining('node-9'),
    });
  } finally {
    await pool.close();
  }
});

it('starts no job once it is aborted, and can then run another batch', async () => {
  const pool = new WorkerPool(load(), 0);
  const stop = new AbortController();
  const onProgress = (index: number) => index === 5 && stop.abort();
  const done = await pool.run(JOBS, { signal: stop.signal, onProgress });
  expect(await pool.run(JOBS, { signal: stop.signal })).toEqual([]);
  expect(done.map(asText)).toEqual((await pool.run(JOBS.slice(0, 6))).map(asText));
});
