import { checkHeap, ENTRY_BYTES } from '../base/memory.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { Simulation } from './simulation.ts';

/** Every object of the cluster as a simulation leaves it, with the statuses that its controllers would have written. */
export function endStateOf({ cluster, api, events }: Simulation): { objects: KubeObject[]; now: number } {
  const withStatus = (object: KubeObject): KubeObject => {
    if (object.kind === 'ResourceQuota') return { ...object, status: api.quotas.statusOf(object) };
    return object.kind === 'PodDisruptionBudget' ? { ...object, status: cluster.budgets.statusOf(object) } : object;
  };
  const objects = [
    ...cluster.objects.all().map(withStatus),
    ...cluster.nodes.map((node) => node.object!),
    ...cluster.pods.values().map((pod) => {
      checkHeap(ENTRY_BYTES);
      return pod.toObject();
    }),
  ];
  return { objects, now: events.now };
}
