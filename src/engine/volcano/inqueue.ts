// Volcano's "inqueue" resources: what enqueued groups reserve for pods that are not placed yet.
import type { Behaviour } from './behaviour.ts';
import type { JobInfo } from './model.ts';
import { CPU, excess, MEMORY, PODS, type ReadonlyResourceVector } from './resource-vector.ts';

/** If `whole` is set, an Inqueue group reserves all of its minResources, including the part already allocated to it. */
export function inqueueResourcesOf(
  job: JobInfo,
  behaviour: Behaviour,
  whole = !behaviour.reservesRemainder,
): ReadonlyResourceVector | undefined {
  const { minResources, phase, allocated, minMember } = job;
  if (!minResources || job.unsupported) return undefined;
  if (phase === 'Inqueue') return withoutGated(job, whole ? minResources : excess(minResources, allocated), behaviour);
  if (phase !== 'Running' || allocated[PODS]! < minMember) return undefined;
  // A running group reserves cpu and memory for pods that it has yet to create, such as a Spark driver's executors.
  const isKept = (d: number): boolean => d === CPU || d === MEMORY || behaviour.reservesDevicesWhileRunning;
  return withoutGated(
    job,
    excess(minResources, allocated).map((amount, d) => (isKept(d) ? amount : 0)),
    behaviour,
  );
}

/** Nothing is kept for pods that have others' scheduling gates, or that need what the engine does not implement. */
export function withoutGated(
  { tasks, unsupportedTasks }: JobInfo,
  amounts: ReadonlyResourceVector,
  { deductsGatedPods }: Behaviour,
): ReadonlyResourceVector {
  let left = amounts;
  if (deductsGatedPods)
    for (const { isGated, awaitsQueue, request } of tasks)
      if (isGated && !awaitsQueue) left = excess(left, request.amounts);
  for (const { request } of unsupportedTasks) left = excess(left, request.amounts);
  return left;
}
