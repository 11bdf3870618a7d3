import type { Resource } from '../../../cluster/resources.ts';

/** A resource that takes part in a score, and what the incoming pod would add to it. */
export interface ScoredResource {
  resource: Resource;
  amount: number;
  exact: bigint;
  weight: number;
}

/** Cpu, memory and ephemeral storage always count, any other resource only for a pod that asks for it, and the pod slot never. */
export function isScored(resource: string, requested: bigint): boolean {
  if (resource === 'cpu' || resource === 'memory' || resource === 'ephemeral-storage') return true;
  return requested > 0n && resource !== 'pods';
}

export function keyOf(resources: readonly ScoredResource[]): string {
  return resources.map(({ resource, exact, weight }) => `${resource.name} ${exact} ${weight}`).join();
}
