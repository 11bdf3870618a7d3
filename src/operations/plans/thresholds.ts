import { InputError } from '../../base/errors.ts';
import { formatCount, plural } from '../../base/text.ts';
import type { Effects } from '../../simulation/comparison/compare.ts';
import type { PodEffects } from './pod-effects.ts';
import { judgeWaits } from './wait-thresholds.ts';

/** Limits that fail a plan. Each holds now, and once the movable pods have been replaced. */
export interface Thresholds {
  /** How many more pods than under the baseline may be pending. */
  maxMorePending?: number;
  /** How many pods may be evicted, whoever evicts them. */
  maxEvictions?: number;
  /** Allow no workload to be evicted without end. */
  failOnLoop?: boolean;
  /** How long a trace's jobs may wait, each as `[QUEUE:][STATISTIC=]DURATION`. */
  maxWait?: readonly string[];
}

/** These keys are the JSON of `plan`'s `thresholds`. */
export interface ThresholdResult {
  /** The flag, without its dashes. */
  name: string;
  limit: number;
  /** False also for a figure within its limit that the gate cannot trust. */
  passed: boolean;
  message: string;
}

interface Measure {
  amount: number;
  /** How much of it random ties cannot explain. */
  certain: number;
  isRough: boolean;
}

interface PlanPhase {
  /** Follows the figure in a message. */
  when: string;
  effects: Effects;
}

interface Threshold {
  name: string;
  limitOf: (thresholds: Thresholds) => number | undefined;
  measure: (effects: Effects) => Measure;
  describe: (count: number) => string;
}

const THRESHOLDS: readonly Threshold[] = [
  {
    name: 'max-more-pending',
    limitOf: ({ maxMorePending }) => maxMorePending,
    measure: ({ pending: { before, after, noise, isEffect }, atLeast }) => ({
      amount: Math.max(after - before, atLeast.morePending),
      certain: Math.max(atLeast.morePending, isEffect ? after - before - noise : 0),
      isRough: noise > 0,
    }),
    describe: (count) => `${plural(count, 'more pod')} pending`,
  },
  {
    name: 'max-evictions',
    limitOf: ({ maxEvictions }) => maxEvictions,
    measure: ({ evicted, atLeast }) => ({
      amount: evicted.after,
      certain: Math.max(atLeast.evicted, evicted.after - evicted.noise),
      isRough: evicted.after > atLeast.evicted,
    }),
    describe: (count) => `${plural(count, 'pod')} evicted`,
  },
  {
    name: 'fail-on-loop',
    limitOf: ({ failOnLoop }) => (failOnLoop ? 0 : undefined),
    // A loop that only some ties lead to is still one that the cluster can fall into.
    measure: ({ looping }) => ({ amount: looping.after, certain: looping.after, isRough: false }),
    describe: (count) => `${plural(count, 'workload')} in an eviction loop`,
  },
];

export function setsThreshold(thresholds: Thresholds): boolean {
  return Boolean(thresholds.maxWait?.length) || THRESHOLDS.some(({ limitOf }) => limitOf(thresholds) !== undefined);
}

/** Whether a count is over its limit in a way that more runs might put down to ties. */
export function isOverLimit({ newlyPending, pending, evicted }: Effects, thresholds: Thresholds): boolean {
  const { maxMorePending = Infinity, maxEvictions = Infinity } = thresholds;
  return Math.max(newlyPending, pending.after - pending.before) > maxMorePending || evicted.after > maxEvictions;
}

/** One result for each threshold that is set. A gate that cannot look must not pass, so without a cluster it throws. */
export function judgeThresholds(effects: PodEffects | undefined, thresholds: Thresholds): ThresholdResult[] {
  const counts = THRESHOLDS.flatMap((threshold) => {
    const limit = threshold.limitOf(thresholds);
    if (limit === undefined) return [];
    if (!effects?.effects) {
      throw new InputError(`--${threshold.name} needs a cluster, and none is configured`, {
        hint: 'Give --snapshot FILE or --kubeconfig FILE.',
      });
    }
    return judge(threshold, limit, phasesOf(effects));
  });
  const timeline = effects?.effects?.timeline;
  return [...counts, ...(timeline ? judgeWaits(timeline, thresholds.maxWait ?? []) : [])];
}

/** The cluster now and once pods are replaced, or the one phase that the plan has. */
export function phasesOf({ effects: now, replayed, scenario, pods }: PodEffects): PlanPhase[] {
  if (!now) return [];
  if (scenario.replay && pods?.movable) return [{ when: ' on an emptied cluster', effects: now }];
  const first = { when: '', effects: now };
  return !replayed || replayed.effects === now
    ? [first]
    : [first, { when: ' once pods are replaced', effects: replayed.effects }];
}

function judge({ name, measure, describe }: Threshold, limit: number, phases: readonly PlanPhase[]): ThresholdResult {
  const measures = phases
    .map(({ when, effects }) => ({ when, ...measure(effects) }))
    .sort((a, b) => b.amount - a.amount);
  const breach = measures.find(({ certain }) => certain > limit);
  const { when, amount, isRough } = breach ?? measures[0]!;
  const within = amount > limit ? 'within the noise of' : 'within';
  // A mean just over the limit must not round down to it.
  const count = Math.max(breach ? limit + 1 : 0, Math.round(amount));
  const found = `${isRough && amount > 0 ? 'about ' : ''}${describe(count)}${when}`;
  const message = `${found}, ${breach ? 'over' : within} the limit of ${formatCount(limit)} (--${name})`;
  return { name, limit, passed: !breach, message };
}
