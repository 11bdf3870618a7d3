// What enqueued groups keep for pods that are not placed yet.
import type { Behaviour } from './behaviour.ts';
import type { Job } from './model.ts';
import { CPU, excess, MEMORY, PODS, type ReadonlyVector } from './vector.ts';

/** `whole`: an Inqueue group reserves all its minResources, even what it already holds. */
export function reservationOf(
  job: Job,
  behaviour: Behaviour,
  whole = !behaviour.reservesRemainder,
): ReadonlyVector | undefined {
  const { minResources, phase, held, minMember } = job;
  if (!minResources || job.unsupported) return undefined;
  if (phase === 'Inqueue') return withoutGated(job, whole ? minResources : excess(minResources, held), behaviour);
  if (phase !== 'Running' || held[PODS]! < minMember) return undefined;
  // A running group, such as a Spark driver, keeps cpu and memory for the pods that it has yet to make.
  const isKept = (d: number): boolean => d === CPU || d === MEMORY || behaviour.reservesDevicesWhileRunning;
  return withoutGated(
    job,
    excess(minResources, held).map((amount, d) => (isKept(d) ? amount : 0)),
    behaviour,
  );
}

/** Nothing is kept for pods that have scheduling gates, or that need what the engine does not implement. */
export function withoutGated(
  { tasks, unsupportedTasks }: Job,
  amounts: ReadonlyVector,
  { deductsGatedPods }: Behaviour,
): ReadonlyVector {
  let left = amounts;
  if (deductsGatedPods) for (const { isGated, demand } of tasks) if (isGated) left = excess(left, demand.amounts);
  for (const { demand } of unsupportedTasks) left = excess(left, demand.amounts);
  return left;
}
