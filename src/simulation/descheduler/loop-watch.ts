import { getOrCreate } from '../../base/collections.ts';
import type { Step } from '../../config/descheduler/resolved.ts';
import type { PlacementCause } from './placement-cause.ts';

/** Rounds without progress that make a loop. More are needed once the scheduler has broken ties, as luck may end it. */
const PATIENCE = { certain: 4, withTies: 12 };
/** A round in which at most this share are first evictions has made no progress. */
const FIRSTS_WITHOUT_PROGRESS = 0.1;

/** What one strategy has done to one workload. */
export interface Churn {
  workload: string;
  step: Step;
  schedulerName: string;
  evictions: number;
  /** The rounds in which it evicted a replacement, and the nodes that those were on. */
  repeatRounds: Set<number>;
  nodes: Set<string>;
  cause?: PlacementCause;
}

/**
 * Detects an eviction loop: the descheduler evicts a pod, and the scheduler puts the replacement where it is evicted again.
 *
 * A replacement has a new name, and a strategy may evict any replica, so this counts by workload and node. An eviction
 * is a repeat if a replacement from the same workload was placed on that node earlier. Otherwise it is a first eviction.
 *
 * Each pod that ran at the start gives at most one first eviction, so those come to an end. A round therefore makes
 * progress if it has many first evictions, or fewer evictions than any round since the last one that had. Several rounds
 * in a row without progress confirm a loop.
 */
export class LoopWatch {
  /** True once the rounds have shown that they will go on for ever. */
  isConfirmed = false;
  private readonly churns = new Map<Step, Map<string, Churn>>();
  private readonly landings = new Map<string, number>();
  private round = 1;
  private tally = { all: 0, firsts: 0 };
  private fewest = Infinity;
  private lastProgress = { round: 0, draws: 0 };
  private patience = PATIENCE.certain;

  evicted(workload: string, node: string, step: Step, schedulerName: string): { churn: Churn; isRepeat: boolean } {
    const ofStep = getOrCreate(this.churns, step, () => new Map<string, Churn>());
    const churn = getOrCreate(ofStep, workload, (): Churn => ({
      workload,
      step,
      schedulerName,
      evictions: 0,
      repeatRounds: new Set(),
      nodes: new Set(),
    }));
    const isRepeat = this.countLandings(workload, node, -1) > 0;
    churn.evictions++;
    this.tally.all++;
    if (isRepeat) {
      churn.repeatRounds.add(this.round);
      churn.nodes.add(node);
    } else this.tally.firsts++;
    return { churn, isRepeat };
  }

  landed(workload: string, node: string): void {
    this.countLandings(workload, node, 1);
  }

  /** `draws` counts the ties broken so far. */
  roundEnded(draws: number): void {
    const { all, firsts } = this.tally;
    const hasFirsts = firsts > FIRSTS_WITHOUT_PROGRESS * all;
    if (hasFirsts || all < this.fewest || all === 0) {
      this.lastProgress = { round: this.round, draws };
      this.fewest = hasFirsts ? Infinity : all;
    }
    this.patience = draws > this.lastProgress.draws ? PATIENCE.withTies : PATIENCE.certain;
    this.isConfirmed = this.round - this.lastProgress.round >= this.patience;
    this.tally = { all: 0, firsts: 0 };
    this.round++;
  }

  /** For a cluster that has not settled: the churn that is still going on, the heaviest first. */
  loops(): Churn[] {
    const since = this.round - (this.isConfirmed ? this.patience / 2 : 1);
    const recent = [...this.churns.values()]
      .flatMap((ofStep) => [...ofStep.values()])
      .filter(({ repeatRounds }) => [...repeatRounds].some((round) => round >= since))
      .sort((a, b) => b.evictions - a.evictions);
    const persistent = recent.filter(({ repeatRounds }) => repeatRounds.size > 1);
    // After two rounds, nothing can have been repeated twice.
    return persistent.length === 0 && (this.isConfirmed || this.round === 3) ? recent : persistent;
  }

  /** Gives the count from before the change. */
  private countLandings(workload: string, node: string, change: 1 | -1): number {
    const key = `${workload}\n${node}`;
    const count = this.landings.get(key) ?? 0;
    this.landings.set(key, Math.max(0, count + change));
    return count;
  }
}
