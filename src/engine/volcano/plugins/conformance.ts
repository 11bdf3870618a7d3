import type { BatchPlugin } from '../hooks.ts';
import type { Task } from '../model.ts';

const CRITICAL_CLASSES = new Set<string | undefined>(['system-cluster-critical', 'system-node-critical']);

const notCritical = (_: Task, candidates: readonly Task[]): Task[] =>
  candidates.filter(({ pod }) => pod.namespace !== 'kube-system' && !CRITICAL_CLASSES.has(pod.spec.priorityClassName));

/** Spares the cluster's own pods. */
export const conformance: BatchPlugin = () => ({ preemptable: notCritical, reclaimable: notCritical });
