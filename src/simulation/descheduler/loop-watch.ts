import { getOrCreate } from '../../base/collections.ts';
import type { Step } from '../../config/descheduler/resolved.ts';
import type { Pull } from './pull.ts';

/** Rounds without progress that make a loop. More are needed once the scheduler has broken ties, as luck may end it. */
const PATIENCE = { certain: 4, withTies: 12 };
/** A round in which at most this share of the evictions are firsts has made no progress. */
const FIRSTS_WITHOUT_PROGRESS = 0.1;

/** What one strategy has done to one workload. */
export interface Churn {
  workload: string;
  step: Step;
  schedulerName: string;
  evictions: number;
  /** The rounds in which it undid a landing, and the nodes where. */
  repeatRounds: Set<number>;
  nodes: Set<string>;
  pull?: Pull;
}

/**
 * Tells churn from progress. Pods change names, and a strategy may take any replica, so it follows workloads: an
 * eviction is a repeat when a replacement of the same workload has landed on that node. Firsts must run out, so a
 * cluster that never settles ends up with nothing but repeats, and no fewer of them from round to round.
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
