import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Cluster } from '../cluster/cluster.ts';
import { partsOf } from '../cluster/copy.ts';
import { combineSides, type SetupComparison } from '../simulation/comparison/compare-setups.ts';
import type { Run } from '../simulation/comparison/runs.ts';
import { SideRunner, type Side, type SideOptions } from '../simulation/comparison/side.ts';

export interface SideJob {
  side: Side;
  options: SideOptions;
}

/**
 * `compareSetups`, with `before` on a thread of its own. The thread is sent the cluster's parts, then null, then how
 * many runs to make. Only data crosses over: `before` must call no extender, and nothing can inspect it.
 */
export async function compareOnTwoCores(
  cluster: Cluster,
  before: Side,
  after: Side,
  options: SideOptions,
): Promise<SetupComparison> {
  const workerData = {
    side: { ...before, setup: before.setup.map((config) => ({ ...config, document: undefined })) },
    options: { ...options, isLastUse: true, onProgress: undefined, inspect: undefined },
  };
  // The build puts the thread's entry beside this module's chunk.
  const worker = new Worker(new URL('./side-worker.js', import.meta.url), { workerData });
  try {
    for (const part of partsOf(cluster)) worker.postMessage(part);
    worker.postMessage(null);
    const runner = new SideRunner(cluster, 'after', after, options);
    worker.postMessage(runner.runsWanted);
    const afterRuns = runner.upTo(runner.runsWanted);
    const [beforeRuns] = (await once(worker, 'message')) as [Run[]];
    return combineSides(beforeRuns, afterRuns);
  } finally {
    await worker.terminate();
  }
}
