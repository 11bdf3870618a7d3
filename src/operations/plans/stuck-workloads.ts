// The part of a gate that judges workloads and refusals.
import { sumOf } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import { missingPodsOf, type WorkloadOutcome } from '../../simulation/workloads/outcome.ts';
import type { GateFailure, GateOptions } from './gate.ts';
import type { PodEffects } from './pod-effects.ts';

/** A Job does not roll out, and may well wait its turn. */
const BATCH = /^(Job|CronJob|VolcanoJob|PodGroup) /;

export function workloadFailures(effects: PodEffects, { strict, maxMorePending }: GateOptions): GateFailure[] {
  const { workloads, refused, scenario, replayed } = effects;
  const stuck = workloads.filter(({ status }) => status === 'stuck');
  const isRollout = ({ workload, change, message }: WorkloadOutcome): boolean =>
    change === 'applied' && (!BATCH.test(workload) || message.startsWith('the API server'));
  const failures: GateFailure[] = [];
  const fail = (reason: GateFailure['reason'], [first, ...others]: readonly string[], what: string): void => {
    if (first === undefined) return;
    failures.push({
      reason,
      message: `${first}${others.length > 0 ? ` and ${plural(others.length, 'other workload')}` : ''} ${what}`,
    });
  };
  fail(
    'stuck',
    stuck.filter(isRollout).map(({ workload }) => workload),
    'would be stuck',
  );
  fail(
    'refused',
    [...new Set(refused.map(({ workload }) => workload))],
    `would have ${plural(refused.length, 'pod')} refused`,
  );

  // A pod that is lost to an outage need not be pending, so the count of pending pods does not cover these.
  const countsPending = strict || maxMorePending !== undefined;
  const isLoss = ({ workload, change }: WorkloadOutcome): boolean => {
    if (change === 'applied') return countsPending && BATCH.test(workload);
    if (workload.startsWith('DaemonSet ') || (scenario.isTheChange && effects.effects!.stuckBefore.includes(workload)))
      return false;
    // Added pods may preempt those of other workloads.
    const evicts = scenario.drained.length + scenario.added > 0 || scenario.hpaMax;
    return scenario.failed.length > 0 || (countsPending && evicts);
  };
  const short = stuck.filter((each) => isLoss(each) && !isRollout(each) && missingPodsOf(each) > 0);
  const missing = sumOf(short, missingPodsOf);
  if (missing > (maxMorePending ?? 0))
    fail(
      'unavailable',
      short.map(({ workload }) => workload),
      `would be short of ${plural(missing, 'available pod')}`,
    );

  if (replayed && replayed.effects !== effects.effects)
    fail('stuck', replayed.effects.newlyStuck, 'could no longer roll out once pods are replaced');
  return failures;
}
