import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../base/errors.ts';
import { heapTooSmall } from '../base/memory.ts';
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
  // If this thread fails too, nothing waits for the other's error, which would then end the process.
  worker.on('error', () => {});
  try {
    for (const part of partsOf(cluster)) worker.postMessage(part);
    worker.postMessage(null);
    const runner = new SideRunner(cluster, 'after', after, options);
    worker.postMessage(runner.runsWanted);
    const afterRuns = runner.upTo(runner.runsWanted);
    const [beforeRuns] = (await once(worker, 'message')) as [Run[]];
    return combineSides(beforeRuns, afterRuns);
  } catch (error) {
    const { code, name, message, hint } = error as InputError & { code?: string };
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw heapTooSmall();
    // An error from the thread arrives with its fields, but without its class.
    throw name === 'InputError' ? new InputError(message, { hint }) : error;
  } finally {
    await worker.terminate();
  }
}
