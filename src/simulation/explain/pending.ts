import { compareText, groupBy } from '../../base/collections.ts';
import { describePending } from '../results.ts';
import type { Simulation } from '../simulation.ts';
import { refusedPodsOf } from '../workloads/workloads.ts';
import { explainSubject, type PodExplanation } from './explain.ts';

const CAUSES_EXPLAINED = 8;

/** The pods that stay pending, or are refused, for one main reason. */
export interface PendingCause {
  reason: string;
  pods: number;
  /** The largest first. */
  workloads: { workload: string; pods: number }[];
  /** For a pod of the first workload. Null for a refusal, and for all but the largest causes. */
  example: PodExplanation | null;
}

/** Runs the simulation, and says what it leaves without a node; the cause of most pods first. */
export function explainPendingIn(simulation: Simulation): PendingCause[] {
  simulation.run();
  const stuck = [
    ...describePending(simulation),
    ...refusedPodsOf(simulation).map(({ workload, message }) => ({
      pod: undefined,
      workload,
      reason: `not created: ${message}`,
    })),
  ];
  const causes = [...groupBy(stuck, ({ reason }) => reason)].sort(
    ([a, these], [b, those]) => those.length - these.length || compareText(a, b),
  );
  const share = 1 / Math.min(causes.length, CAUSES_EXPLAINED);
  return causes.map(([reason, pods], index) => {
    const workloads = [...groupBy(pods, ({ workload }) => workload)].sort(
      ([a, these], [b, those]) => those.length - these.length || compareText(a, b),
    );
    const { pod } = workloads[0]![1][0]!;
    return {
      reason,
      pods: pods.length,
      workloads: workloads.map(([workload, own]) => ({ workload, pods: own.length })),
      example: pod && index < CAUSES_EXPLAINED ? explainSubject(simulation, pod, share) : null,
    };
  });
}
