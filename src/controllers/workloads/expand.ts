import type { ObjectStore } from '../../cluster/object-store.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { expandVolcanoJob } from './volcano-job.ts';

/**
 * The objects that an operator creates for a new workload of its own kind, each after those that it needs. They are
 * normalized, but not yet admitted. Kubernetes' own workloads have controllers instead, and get none.
 */
export function expandWorkload(workload: KubeObject, objects: ObjectStore): KubeObject[] {
  return workload.kind === 'VolcanoJob' ? expandVolcanoJob(workload, objects) : [];
}
