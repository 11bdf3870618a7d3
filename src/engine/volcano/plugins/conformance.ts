// Matches pkg/scheduler/plugins/conformance/conformance.go in Volcano.
import type { TaskInfo } from '../model.ts';
import type { VolcanoPlugin } from './plugin.ts';

const CRITICAL_CLASSES = new Set<string | undefined>(['system-cluster-critical', 'system-node-critical']);

const notCritical = (_: unknown, candidates: readonly TaskInfo[]): TaskInfo[] =>
  candidates.filter(({ pod }) => pod.namespace !== 'kube-system' && !CRITICAL_CLASSES.has(pod.spec.priorityClassName));

/** Protects pods in kube-system, and pods with a system-critical priority class, from eviction. */
export const conformance: VolcanoPlugin = () => ({
  preemptable: notCritical,
  reclaimable: notCritical,
  gangEvictable: (_, job, candidates) => notCritical(job, candidates),
});
