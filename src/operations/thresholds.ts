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
    const { replayed, scenario, pods } = effects;
    const looks = [
      ...(scenario.replay && pods?.movable ? [] : [{ when: '', ...threshold.measure(effects.effects) }]),
      ...(replayed && pods?.movable
        ? [{ when: ' once pods are replaced', ...threshold.measure(replayed.effects) }]
        : []),
    ];
    const breaches = looks.filter(({ amount, noise }) => amount - noise > limit);
    const { when, amount, noise } = (breaches.length ? breaches : looks).toSorted((a, b) => b.amount - a.amount)[0]!;
    const passed = breaches.length === 0;
    const standing = !passed ? 'over' : amount > limit ? 'within the noise of' : 'within';
    const found = `${noise > 0 && amount > 0 ? 'about ' : ''}${threshold.describe(Math.max(passed ? 0 : limit + 1, Math.round(amount)))}${when}`;
    const message = `${found}, ${standing} the limit of ${formatCount(limit)} (--${threshold.name})`;
    return { name: threshold.name, limit, passed, message };
  });
}

function riseOf({ before, after, noise, isEffect }: Figure): Measure {
  const amount = Math.max(0, after - before);
  return { amount, noise: isEffect ? noise : Math.max(noise, amount) };
}
