import { InputError } from '../base/errors.ts';
import { formatCount, plural } from '../base/text.ts';
import type { Effects } from '../simulation/comparison/compare.ts';
import type { Figure } from '../simulation/comparison/figure.ts';
import type { PodEffects } from './pod-effects.ts';

/** Limits that fail a plan. Each holds now, and once the movable pods have been replaced. */
export interface Thresholds {
  /** How many more pods than under the baseline may be pending. */
  maxMorePending?: number;
  /** How many pods may be evicted, whoever evicts them. */
  maxEvictions?: number;
  /** Allow no workload to be evicted without end. */
  failOnLoop?: boolean;
}

/** These keys are the JSON of `plan`'s `thresholds`. */
export interface ThresholdResult {
  /** The flag, without its dashes. */
  name: string;
  limit: number;
  passed: boolean;
  message: string;
}

interface Measure {
  amount: number;
  /** How much of `amount` random ties alone could make. */
  noise: number;
}

interface Look {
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
    measure: ({ pending }) => riseOf(pending),
    describe: (count) => `${plural(count, 'more pod')} pending`,
  },
  {
    name: 'max-evictions',
    limitOf: ({ maxEvictions }) => maxEvictions,
    measure: ({ evicted }) => ({ amount: evicted.after, noise: evicted.noise }),
    describe: (count) => `${plural(count, 'pod')} evicted`,
  },
  {
    name: 'fail-on-loop',
    limitOf: ({ failOnLoop }) => (failOnLoop ? 0 : undefined),
    // A loop that only some ties lead to is still one that the cluster can fall into.
    measure: ({ looping }) => ({ amount: looping.after, noise: 0 }),
    describe: (count) => `${plural(count, 'workload')} in an eviction loop`,
  },
];

/** One result for each threshold that is set. A gate that cannot look must not pass, so without a cluster it throws. */
export function judgeThresholds(effects: PodEffects | undefined, thresholds: Thresholds): ThresholdResult[] {
  return THRESHOLDS.flatMap((threshold) => {
    const limit = threshold.limitOf(thresholds);
    if (limit === undefined) return [];
    if (!effects?.effects) {
      throw new InputError(`--${threshold.name} needs a cluster, and none is configured`, {
        hint: 'Give --snapshot FILE or --kubeconfig FILE.',
      });
    }
    return judge(threshold, limit, looksOf(effects.effects, effects));
  });
}

/** The cluster now and once pods are replaced; only one where there is nothing to move, or the scenario is a replay. */
function looksOf(now: Effects, { replayed, scenario, pods }: PodEffects): Look[] {
  const first = { when: '', effects: now };
  if (!replayed || !pods?.movable) return [first];
  const second = { when: ' once pods are replaced', effects: replayed.effects };
  return scenario.replay ? [second] : [first, second];
}

function judge({ name, measure, describe }: Threshold, limit: number, looks: readonly Look[]): ThresholdResult {
  const measures = looks
    .map(({ when, effects }) => ({ when, ...measure(effects) }))
    .sort((a, b) => b.amount - a.amount);
  const breach = measures.find(({ amount, noise }) => amount - noise > limit);
  const { when, amount, noise } = breach ?? measures[0]!;
  const within = amount > limit ? 'within the noise of' : 'within';
  // A mean just over the limit must not round down to it.
  const count = Math.max(breach ? limit + 1 : 0, Math.round(amount));
  const found = `${noise > 0 && amount > 0 ? 'about ' : ''}${describe(count)}${when}`;
  const message = `${found}, ${breach ? 'over' : within} the limit of ${formatCount(limit)} (--${name})`;
  return { name, limit, passed: !breach, message };
}

function riseOf({ before, after, noise, isEffect }: Figure): Measure {
  const amount = Math.max(0, after - before);
  return { amount, noise: isEffect ? noise : Math.max(noise, amount) };
}
