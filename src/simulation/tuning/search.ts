// An evolutionary search whose candidates race on common seeds: each generation runs on a few, and only its most
// promising members on all. What is tried depends on the seed and on earlier results, never on time or on threads.
import { Random } from '../../base/random.ts';
import { Proposals } from './proposals.ts';
import type { SearchSpace, Setting } from './settings/setting.ts';
import { changesOf, type Changes } from './settings/space.ts';
import { deviationOf, meanOf } from './statistics.ts';

const GENERATION = 8;
/** The share of the seeds that each heat of a race runs on, and how many candidates may enter it. */
const HEATS = [
  { share: 1 / 6, places: GENERATION },
  { share: 1 / 2, places: 3 },
  { share: 1, places: 2 },
];
const PARENTS = 12;
/** After this many proposals in a row that are invalid or known, there is taken to be nothing left. */
const MOST_REPEATS = 500;
/** A smaller edit may give up this share of the gain, if that is within the noise. */
const MOST_SACRIFICE = 0.05;

/** What the search needs to know of one simulation. */
export interface Score {
  /** Lower is better. */
  loss: number;
  /** Counts that a candidate may not raise to lower its loss. */
  harms: readonly number[];
  /** False if every seed gives this score. */
  isRandom: boolean;
}

export interface Candidate<Config> {
  changes: Changes;
  config: Config;
  /** For the first seeds, in order. */
  scores: Score[];
}

export interface Problem<Config> {
  space: SearchSpace;
  /** How many seeds a candidate must run on to become the best. */
  seeds: number;
  /** Undefined if the changes make no valid config. Configs that behave alike have the same `key`. */
  build(changes: Changes): { config: Config; key: string } | undefined;
  /** `seed` counts from 0. Fewer scores than runs mean that the search must stop. */
  score(runs: readonly { config: Config; seed: number }[]): Promise<Score[]>;
}

export class Search<Config> {
  readonly baseline: Candidate<Config>;
  best: Candidate<Config>;
  /** How many configs have been simulated, besides the present one and those of `simplify`. */
  trials = 0;
  /** The value of `trials` when the best loss last fell. */
  lastGain = 0;
  private readonly problem: Problem<Config>;
  private readonly proposals: Proposals;
  private readonly known = new Map<string, Candidate<Config>>();
  private parents: Candidate<Config>[];
  private firstSeed = 0;

  /** `first` is the present config's score for the first seed. */
  constructor(problem: Problem<Config>, first: Score, seed: number) {
    this.problem = problem;
    this.proposals = new Proposals(problem.space, new Random(seed));
    this.baseline = this.best = this.candidateFor(new Map())!;
    this.record(this.baseline, first);
    this.parents = [this.baseline];
  }

  /** Tries one generation, of `most` new configs at most. False if there were none left to try. */
  async step(most: number): Promise<boolean> {
    const parents = this.parents.map(({ changes }) => changes);
    const fresh = new Set<Candidate<Config>>();
    for (let repeats = 0; fresh.size < Math.min(most, GENERATION) && repeats < MOST_REPEATS; repeats++) {
      const candidate = this.candidateFor(this.proposals.next(parents));
      if (!candidate || candidate.scores.length > 0 || fresh.has(candidate)) continue;
      fresh.add(candidate);
      repeats = 0;
    }
    const leader = this.best;
    await this.race([...fresh]);
    const tried = [...fresh].filter(({ scores }) => scores.length > 0);
    this.trials += tried.length;
    if (lossOf(this.best) < lossOf(leader)) this.lastGain = this.trials;
    const others = this.ranked([...this.parents, ...tried], Infinity).filter((each) => each !== this.best);
    this.parents = [this.best, ...others].slice(0, PARENTS);
    return fresh.size > 0;
  }

  /** Takes back each change of the best config that it does as well without. No step may follow. */
  async simplify(): Promise<void> {
    const { seeds, space } = this.problem;
    if (this.best === this.baseline) return;
    const gain = Math.max(0, lossOf(this.baseline) - lossOf(this.best));
    // The best was chosen partly for its luck with the seeds so far, which no simpler config would match.
    this.firstSeed = seeds;
    this.known.clear();
    const winner = this.candidateFor(this.best.changes)!;
    if (!(await this.extend([winner], seeds))) return;
    const noise = noiseOf(winner);
    const slack = Math.min(2 * noise * Math.sqrt(2 / seeds), MOST_SACRIFICE * gain);
    const without = (dropped: Setting): Changes =>
      changesOf(space.settings, (setting) => (setting === dropped ? undefined : this.best.changes.get(setting)));
    for (let size = Infinity; this.best.changes.size < size;) {
      size = this.best.changes.size;
      for (const setting of this.best.changes.keys()) {
        const changes = without(setting);
        const simpler = changes.size < this.best.changes.size && this.candidateFor(changes);
        if (!simpler) continue;
        if (!(await this.extend([simpler], Math.min(2, seeds)))) return;
        if (lossOf(simpler, 2) > lossOf(winner, 2) + slack + 2 * noise) continue;
        if (!(await this.extend([simpler], seeds))) return;
        if (lossOf(simpler) <= lossOf(winner) + slack && !this.isHarmful(simpler)) this.best = { ...simpler, changes };
      }
    }
  }

  private async race(entrants: Candidate<Config>[]): Promise<void> {
    let count = 0;
    for (const { share, places } of HEATS) {
      const bar = lossOf(this.best, count) + noiseOf(this.best) / Math.sqrt(count);
      if (count > 0) entrants = this.ranked(entrants, count).filter((each) => lossOf(each, count) <= bar);
      entrants = entrants.slice(0, places);
      if (entrants.length === 0) return;
      count = Math.ceil(share * this.problem.seeds);
      if (await this.extend([this.best, ...entrants], count)) continue;
      // Out of time. A guess is worth confirming only for want of anything better.
      if (this.best !== this.baseline) return;
      [entrants, count] = [entrants.filter(({ scores }) => scores.length > 0), 1];
      break;
    }
    this.best = this.ranked([this.best, ...entrants], count)[0] ?? this.best;
  }

  /** The harmless ones, by their loss on the first `count` seeds, and then by the size of their edit. */
  private ranked(candidates: readonly Candidate<Config>[], count: number): Candidate<Config>[] {
    return candidates
      .filter((each) => !this.isHarmful(each))
      .sort((a, b) => lossOf(a, count) - lossOf(b, count) || a.changes.size - b.changes.size);
  }

  /** Whether it raises a harm by more than the standard error of that rise. */
  private isHarmful({ scores }: Candidate<Config>): boolean {
    return scores[0]!.harms.some((_, index) => {
      const across = (all: readonly Score[]): number[] => all.map(({ harms }) => harms[index]!);
      const [own, usual] = [across(scores), across(this.baseline.scores)];
      return meanOf(own) > meanOf(usual) + deviationOf(usual) * Math.sqrt(1 / own.length + 1 / usual.length);
    });
  }

  /** Runs each on the first `count` seeds. False if that was cut short. */
  private async extend(candidates: readonly Candidate<Config>[], count: number): Promise<boolean> {
    // One run may show that a config needs no more.
    if (count > 1 && !this.baseline.scores[0]!.isRandom && !(await this.extend(candidates, 1))) return false;
    const runs = Array.from({ length: count }, (_, seed) =>
      candidates.flatMap((candidate) =>
        candidate.scores[seed] ? [] : { candidate, config: candidate.config, seed: this.firstSeed + seed },
      ),
    ).flat();
    const scores = await this.problem.score(runs);
    for (const [index, score] of scores.entries()) this.record(runs[index]!.candidate, score);
    return scores.length === runs.length;
  }

  private record({ scores }: Candidate<Config>, score: Score): void {
    const copies = score.isRandom ? 1 : this.problem.seeds - scores.length;
    scores.push(...Array<Score>(copies).fill(score));
  }

  private candidateFor(changes: Changes): Candidate<Config> | undefined {
    const built = this.problem.build(changes);
    if (!built) return undefined;
    if (!this.known.has(built.key)) this.known.set(built.key, { changes, config: built.config, scores: [] });
    return this.known.get(built.key);
  }
}

/** The mean over the first `count` seeds. */
export function lossOf({ scores }: Candidate<unknown>, count = Infinity): number {
  return meanOf(scores.slice(0, count).map(({ loss }) => loss));
}

function noiseOf({ scores }: Candidate<unknown>): number {
  return deviationOf(scores.map(({ loss }) => loss));
}
