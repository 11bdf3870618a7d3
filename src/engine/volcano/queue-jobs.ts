import type { Behaviour } from './behaviour.ts';
import { byPosition, type JobInfo } from './model.ts';
import { addTo, type Dimensions, type ReadonlyResourceVector } from './resource-vector.ts';

/** What one job adds to a total. Declare it once, at the top of a module: it is its own cache key. */
export type JobFigure = (job: JobInfo, behaviour: Behaviour) => ReadonlyResourceVector | undefined;

/** Doubles round above 2^53, where a sum depends on the order of its terms. */
const isExact = (sum: ReadonlyResourceVector): boolean => sum.every((amount) => amount <= Number.MAX_SAFE_INTEGER);

/** The jobs of one queue. Sums over those at rest are kept, so a sum costs only the jobs that are awake. */
export class QueueJobs {
  private readonly dimensions: Dimensions;
  private readonly behaviour: Behaviour;
  private readonly atRest = new Set<JobInfo>();
  private readonly awake = new Set<JobInfo>();
  /** Only exact ones. */
  private readonly sumsAtRest = new Map<JobFigure, ReadonlyResourceVector>();

  constructor(dimensions: Dimensions, behaviour: Behaviour) {
    this.dimensions = dimensions;
    this.behaviour = behaviour;
  }

  get size(): number {
    return this.atRest.size + this.awake.size;
  }

  /** In order of `position`. */
  list(): JobInfo[] {
    return [...this.atRest, ...this.awake].sort(byPosition);
  }

  /** The vector does not follow later changes. */
  sum(figure: JobFigure): ReadonlyResourceVector {
    const kept = this.sumsAtRest.get(figure);
    if (kept && this.awake.size === 0) return kept;
    const atRest = kept ?? this.keep(figure, this.plus(this.dimensions.filled(), figure, this.atRest));
    const sum = this.plus(atRest, figure, this.awake);
    return isExact(sum) ? sum : this.plus(this.dimensions.filled(), figure, this.list());
  }

  /** Adds a job that is awake. */
  add(job: JobInfo): void {
    this.awake.add(job);
  }

  /** Removes a job that is awake. */
  delete(job: JobInfo): void {
    this.awake.delete(job);
  }

  rest(job: JobInfo): void {
    this.awake.delete(job);
    this.atRest.add(job);
    this.count(job, 1);
  }

  /** For a job at rest, before it changes. */
  wake(job: JobInfo): void {
    this.count(job, -1);
    this.atRest.delete(job);
    this.awake.add(job);
  }

  private count(job: JobInfo, sign: number): void {
    for (const [figure, sum] of this.sumsAtRest) this.keep(figure, this.plus(sum, figure, [job], sign));
  }

  private keep(figure: JobFigure, sum: ReadonlyResourceVector): ReadonlyResourceVector {
    if (isExact(sum)) this.sumsAtRest.set(figure, sum);
    else this.sumsAtRest.delete(figure);
    return sum;
  }

  private plus(
    start: ReadonlyResourceVector,
    figure: JobFigure,
    jobs: Iterable<JobInfo>,
    sign = 1,
  ): ReadonlyResourceVector {
    const sum = start.slice();
    for (const job of jobs) {
      const amounts = figure(job, this.behaviour);
      if (amounts) addTo(sum, amounts, sign);
    }
    return sum;
  }
}
