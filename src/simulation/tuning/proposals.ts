import type { Random } from '../../base/random.ts';
import type { Choice, SearchSpace, Setting } from './settings/setting.ts';
import { changesOf, type Changes } from './settings/space.ts';

/** A minor setting is changed this many times less often. */
const MINOR_ODDS = 6;

/** Makes up configs to try: first the usual ones, and then variations of the best so far, with some at random. */
export class Proposals {
  private readonly settings: readonly Setting[];
  private readonly starts: SearchSpace['starts'];
  /** Each setting that has a choice, as many times as its odds. */
  private readonly lots: readonly Setting[];
  private readonly random: Random;

  constructor({ settings, starts }: SearchSpace, random: Random) {
    this.settings = settings;
    this.starts = [...starts];
    this.lots = settings
      .filter(({ choices }) => choices.length > 1)
      .flatMap((setting) => Array<Setting>(setting.isMinor ? 1 : MINOR_ODDS).fill(setting));
    this.random = random;
  }

  /** `parents` are the configs tried so far, the best first. It may repeat itself. */
  next(parents: readonly Changes[]): Changes {
    const start = this.starts.shift();
    if (start) return changesOf(this.settings, ({ name, choices }) => choices.find((choice) => choice === start[name]));
    const way = this.random.below(10);
    if (way < 2) return this.mutate(new Map(), 1 + this.random.below(this.settings.length));
    const parent = this.pickParent(parents);
    if (way >= 4) return this.mutate(parent, 1 + this.geometric(2));
    const other = this.pickParent(parents);
    return changesOf(this.settings, (setting) => (this.random.below(2) ? parent : other).get(setting));
  }

  private pickParent(parents: readonly Changes[]): Changes {
    return parents[this.geometric(3) % parents.length]!;
  }

  private mutate(parent: Changes, count: number): Changes {
    const choices = new Map(parent);
    for (let i = 0; i < count; i++) {
      const setting = this.pick(this.lots);
      choices.set(setting, this.otherChoice(setting, choices.get(setting) ?? setting.current));
    }
    return changesOf(this.settings, (setting) => choices.get(setting));
  }

  /** As often a neighbour as any other. */
  private otherChoice({ choices }: Setting, choice: Choice): Choice {
    const at = choices.indexOf(choice);
    const reach = this.random.below(2) ? 1 : Infinity;
    return this.pick(choices.filter((_, index) => index !== at && Math.abs(index - at) <= reach));
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.random.below(items.length)]!;
  }

  /** How many throws of a die with that many sides come before its first 0. */
  private geometric(sides: number): number {
    let count = 0;
    while (this.random.below(sides) > 0) count++;
    return count;
  }
}
