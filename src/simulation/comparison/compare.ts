import { compareText } from '../../base/collections.ts';
import type { Loop } from '../descheduler/outcome.ts';
import type { BlockedPod, Summary } from '../outcome.ts';
import { ASSUMED_NOISE, figureOf, RUNS_TO_MEASURE_NOISE, type Figure } from './figure.ts';
import type { Run } from './runs.ts';
import { spreadLosses, type SpreadLoss } from './spread.ts';

export interface Comparison {
  /** The first run of each side: what `simulate` gives for the same seed. */
  before: Summary;
  after: Summary;
  effects: Effects;
}

/** What differs between the sides, over all runs. */
export interface Effects {
  /** Runs a side, each with its own seed. */
  runs: number;
  /** True if there were too few runs to measure the noise, and a rule of thumb stands in. */
  isNoiseAssumed: boolean;
  pending: Figure;
  preempted: Figure;
  evicted: Figure;
  nodesUsed: Figure;
  requested: Record<string, Figure>;
  stranded: Record<string, Figure>;
  /** Every workload with pods pending on either side; the largest rise first. `reason` is the commonest one. */
  pendingByWorkload: (Figure & { workload: string; reason: string })[];
  lostSpread: SpreadLoss[];
  /** How many workloads the descheduler evicts without end. */
  looping: Figure;
  /** Those of the new setup's first run. */
  loops: Loop[];
  /** Pods that budgets keep on a drained node under the new setup. */
  blocked: BlockedPod[];
  /** Pods that a drain evicts under the new setup, and that no controller replaces. */
  lost: string[];
  /** False if the new setup still had pods moving when the rounds ran out. */
  settled: boolean;
}

export function compareRuns(before: readonly Run[], after: readonly Run[]): Comparison {
  const runs = Math.max(before.length, after.length);
  const isNoiseAssumed =
    before !== after && runs < RUNS_TO_MEASURE_NOISE && [...before, ...after].some(({ isRandom }) => isRandom);
  const figure = (kind: 'count' | 'amount', measure: (summary: Summary) => number | undefined): Figure => {
    const across = (side: readonly Run[]): number[] => side.map(({ summary }) => measure(summary) ?? 0);
    return figureOf(across(before), across(after), ASSUMED_NOISE[isNoiseAssumed ? kind : 'none']);
  };
  const first = after[0]!;
  const byResource = (field: 'requested' | 'stranded'): Record<string, Figure> =>
    Object.fromEntries(
      Object.keys(first.summary.allocatable).map((name) => [name, figure('amount', (summary) => summary[field][name])]),
    );

  const pendingOf = new Map([...before, ...after].map(({ summary }) => [summary, pendingPerWorkload(summary)]));
  const pendingByWorkload = [...commonestReasons([...after, ...before])]
    .map(([workload, reason]) => ({
      workload,
      reason,
      ...figure('count', (summary) => pendingOf.get(summary)!.get(workload)),
    }))
    .sort(
      (a, b) => b.after - b.before - (a.after - a.before) || b.after - a.after || compareText(a.workload, b.workload),
    );

  return {
    before: before[0]!.summary,
    after: first.summary,
    effects: {
      runs,
      isNoiseAssumed,
      pending: figure('count', ({ pending }) => pending),
      preempted: figure('count', ({ preempted }) => preempted),
      evicted: figure('count', ({ evicted }) => evicted),
      nodesUsed: figure('count', ({ nodesUsed }) => nodesUsed),
      requested: byResource('requested'),
      stranded: byResource('stranded'),
      pendingByWorkload,
      lostSpread: spreadLosses(
        before.map(({ spreads }) => spreads),
        after.map(({ spreads }) => spreads),
      ),
      looping: figureOf(
        before.map(({ looping }) => looping),
        after.map(({ looping }) => looping),
        ASSUMED_NOISE.none,
      ),
      loops: first.loops,
      blocked: first.blocked,
      lost: first.lost,
      settled: first.settled,
    },
  };
}

function pendingPerWorkload({ pendingByWorkload }: Summary): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { workload, pods } of pendingByWorkload) counts.set(workload, (counts.get(workload) ?? 0) + pods);
  return counts;
}

/** From the first run in which each workload has pods pending. */
function commonestReasons(runs: readonly Run[]): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const { workload, reason } of runs.flatMap(({ summary }) => summary.pendingByWorkload)) {
    if (!reasons.has(workload)) reasons.set(workload, reason);
  }
  return reasons;
}
