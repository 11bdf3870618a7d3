// The changes that every pod goes through, as shared functions that `Cluster` records in its journal.
import type { PodStatus } from '../kube/objects/pod.ts';
import { timeOf } from '../kube/time.ts';
import type { Pod } from './pod.ts';
import type { PodRegistry } from './pod-registry.ts';

export function addPod(registry: PodRegistry, pod: Pod, position: number | undefined): void {
  registry.add(pod, position);
}

export function deletePod(registry: PodRegistry, pod: Pod): void {
  registry.delete(pod);
}

export function setDeletionTimestamp(registry: PodRegistry, pod: Pod, timestamp: string | undefined): void {
  pod.deletionTimestamp = timestamp;
  registry.reindex(pod);
}

export function setStatus(registry: PodRegistry, pod: Pod, status: PodStatus): void {
  registry.changes.add(pod);
  pod.status = status;
  pod.started = timeOf(status.startTime);
}

export function setAnnotations(registry: PodRegistry, pod: Pod, annotations: Pod['annotations']): void {
  registry.changes.add(pod);
  pod.annotations = annotations;
}

export function setRevision(holder: { revision: number }, revision: number): void {
  holder.revision = revision;
}
