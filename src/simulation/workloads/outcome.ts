// These keys are the JSON of `simulate`'s `workloads` and `refused`.
import type { Refusal } from '../../apiserver/refusal.ts';
import type { ReplicaBounds } from '../scenarios/autoscalers.ts';

/** How a workload ends up that the scenario changed or hurt. The figures are those of its status. */
export interface WorkloadOutcome {
  workload: string;
  /** `paused` is also for a partition, OnDelete and a suspended Job. */
  status: 'complete' | 'paused' | 'stuck';
  desired: number;
  updated: number;
  available: number;
  /** Why it is not complete. Empty if it is, unless it is a DaemonSet that matches no node. */
  message: string;
  /**
   * Why it is listed. `applied` is also for one that was held up until the added objects came. `disrupted` is for one
   * that has lost a pod, even if it has recovered.
   */
  change: 'applied' | 'restarted' | 'disrupted';
  availableBefore: number;
  autoscaler: ReplicaBounds | null;
  remedy: WorkloadRemedy | null;
}

/** The smallest of the changes tried with which a simulation completes the workload, and harms no other. */
export interface WorkloadRemedy {
  change: string;
}

/** A pod that admission kept from being created. */
export interface RefusedPod {
  pod: string;
  reason: Refusal['reason'];
  message: string;
  workload: string;
}

/** How many available pods it is short of. What it lacked before does not count. */
export function missingPodsOf({ change, desired, available, availableBefore }: WorkloadOutcome): number {
  return (change === 'applied' ? desired : Math.min(desired, availableBefore)) - available;
}
