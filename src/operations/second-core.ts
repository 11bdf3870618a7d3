import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Cluster } from '../cluster/cluster.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import {
  combineSides,
  runSide,
  type CompareOptions,
  type SetupComparison,
  type Side,
} from '../simulation/comparison/compare-setups.ts';
import type { Run } from '../simulation/comparison/runs.ts';

/** Small enough that the thread is building its cluster while later objects are still being copied. */
const OBJECTS_PER_MESSAGE = 2000;

export interface SideJob {
  side: Side;
  options: CompareOptions;
}

/**
 * `compareSetups`, with `before` on a thread of its own, which gets the loaded objects and parses nothing.
 * Only data crosses over: `before` must call no extender, and nothing can inspect it.
 */
export async function compareOnTwoCores(
  cluster: Cluster,
  before: Side,
  after: Side,
  options: CompareOptions & { runs: number },
): Promise<SetupComparison> {
  const setup = before.setup.map((config) => ({ ...config, document: undefined }));
  const workerData = { side: { ...before, setup }, options: { ...options, onProgress: undefined, inspect: undefined } };
  // The build puts the thread's entry beside this module's chunk.
  const worker = new Worker(new URL('./side-worker.js', import.meta.url), { workerData });
  try {
    for (const batch of batchesOf(cluster)) worker.postMessage(batch);
    worker.postMessage(null);
    const afterRuns = runSide(cluster, 'after', after, options);
    const [beforeRuns] = (await once(worker, 'message')) as [Run[]];
    return combineSides(beforeRuns, afterRuns);
  } finally {
    await worker.terminate();
  }
}

function* batchesOf(cluster: Cluster): Generator<KubeObject[]> {
  yield [...cluster.objects.all(), ...cluster.nodes.map((node) => node.object!)];
  const pods = [...cluster.pods.values()];
  for (let start = 0; start < pods.length; start += OBJECTS_PER_MESSAGE) {
    yield pods.slice(start, start + OBJECTS_PER_MESSAGE).map((pod) => pod.toObject());
  }
}
