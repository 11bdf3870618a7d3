import { compareText } from '../../base/collections.ts';
import type { Loop } from '../descheduler/outcome.ts';
import type { BlockedPod, DrainRefusal, Summary } from '../outcome.ts';
import type { Timeline } from '../trace/timeline.ts';
import type { RefusedPod, WorkloadOutcome } from '../workloads/outcome.ts';
import { ASSUMED_NOISE, figureOf, RUNS_TO_MEASURE_NOISE, type Figure } from './figure.ts';
import { certainRise, differencesOf } from './losses.ts';
import type { Run } from './runs.ts';
import { spreadLosses, type SpreadLoss } from './spread.ts';
import { compareTimelines, type TimelineEffects } from './timelines.ts';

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
  /** With a trace. */
  timeline?: TimelineEffects;
  pending: Figure;
  preempted: Figure;
  evicted: Figure;
  /** How many more pods are pending, and how many are evicted, however the ties fall. */
  atLeast: { morePending: number; evicted: number };
  /** The pods that are pending in every run after and in none before, whatever others gain. */
  newlyPending: number;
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
  /** Of the new setup's worst run. A workload that is only restarted is listed only if it is stuck. */
  workloads: WorkloadOutcome[];
  refused: RefusedPod[];
  /** The workloads that are stuck in any run before. */
  stuckBefore: string[];
  /** Those that are stuck in every run after, and in none before. */
  newlyStuck: string[];
  drainRefusals: DrainRefusal[];
  /** Pods that budgets keep on a drained node under the new setup, in its worst run. */
  blocked: BlockedPod[];
  /** Pods that a drain evicts under the new setup, and that no controller replaces. */
  lost: string[];
  /** False if the new setup still had pods moving when the rounds of any run ran out. */
  settled: boolean;
  /** How long the first such run was, else the first of all. */
  rounds: number;
}

export function compareRuns(before: readonly Run[], after: readonly Run[], loops: Loop[]): Comparison {
  const runs = Math.max(before.length, after.length);
  const isNoiseAssumed =
    before !== after && runs < RUNS_TO_MEASURE_NOISE && [...before, ...after].some(({ isRandom }) => isRandom);
  const [pendingBefore, pendingAfter] = [before.map(({ pending }) => pending), after.map(({ pending }) => pending)];
  const { lost, gained } = differencesOf(pendingBefore, pendingAfter);
  const assumedNoise = {
    ...ASSUMED_NOISE,
    // Ties move pods both ways. Pods that are pending on both sides, or that all move one way, are no sign of noise.
    pending: (size: number): number => ASSUMED_NOISE.count(Math.min(size, lost, gained)),
  };
  const figure = (kind: keyof typeof assumedNoise, measure: (summary: Summary) => number | undefined): Figure => {
    const across = (side: readonly Run[]): number[] => side.map(({ summary }) => measure(summary) ?? 0);
    return figureOf(across(before), across(after), assumedNoise[isNoiseAssumed ? kind : 'none']);
  };
  const first = after[0]!;
  const worst = worstOf(after);
  const stuckBefore = new Set(before.flatMap(stuckIn));
  const stuckAfter = after.map((run) => new Set(stuckIn(run)));
  const unsettled = after.find(({ settled }) => !settled);
  const byResource = (field: 'requested' | 'stranded'): Record<string, Figure> =>
    Object.fromEntries(
      Object.keys(first.summary.allocatable).map((name) => [name, figure('amount', (summary) => summary[field][name])]),
    );

  const pendingOf = new Map([...before, ...after].map(({ summary }) => [summary, pendingPerWorkload(summary)]));
  const pendingByWorkload = [...commonestReasons([...after, ...before])]
    .map(([workload, reason]) => ({
      workload,
      reason,
      ...figure('pending', (summary) => pendingOf.get(summary)!.get(workload)),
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
      ...(first.timeline && { timeline: compareTimelines(timelinesOf(before), timelinesOf(after), isNoiseAssumed) }),
      pending: figure('pending', ({ pending }) => pending),
      preempted: figure('count', ({ preempted }) => preempted),
      evicted: figure('count', ({ evicted }) => evicted),
      atLeast: {
        morePending: certainRise(pendingBefore, pendingAfter, !isNoiseAssumed),
        evicted: Math.min(...after.map(({ summary }) => summary.evicted)),
      },
      newlyPending: lost,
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
      loops,
      workloads: worst.workloads,
      refused: worst.refused,
      stuckBefore: [...stuckBefore],
      newlyStuck: stuckIn(first).filter((name) => !stuckBefore.has(name) && stuckAfter.every((each) => each.has(name))),
      drainRefusals: first.drainRefusals,
      blocked: after.map(({ blocked }) => blocked).sort((a, b) => b.length - a.length)[0]!,
      lost: first.lost,
      settled: !unsettled,
      rounds: (unsettled ?? first).rounds,
    },
  };
}

/** The first of the runs with the most stuck workloads. A rollout that sticks only by some ties may stick. */
export function worstOf(runs: readonly Run[]): Run {
  const harmOf = (run: Run): number => stuckIn(run).length + Math.sign(run.refused.length);
  return runs.reduce((worst, run) => (harmOf(run) > harmOf(worst) ? run : worst));
}

function timelinesOf(runs: readonly Run[]): Timeline[] {
  return runs.map(({ timeline }) => timeline!);
}

function stuckIn({ workloads }: Run): string[] {
  return workloads.flatMap(({ workload, status }) => (status === 'stuck' ? workload : []));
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
