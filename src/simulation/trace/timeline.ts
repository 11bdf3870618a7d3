// What became of a trace's jobs. These keys are the JSON of `timeline`; times and waits are in the trace's seconds.
import { compareText, groupBy, sumOf } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Simulation } from '../simulation.ts';
import { WITHDRAWN, type Job } from './job.ts';
import type { TracePlayer } from './player.ts';
import { resourcesOf, usageOf, type ResourceUse, type UsagePoint } from './usage.ts';

/**
 * From submission to first start, or to the deletion of a job that still waited. All are 0 if no job got to either, so
 * read `neverStarted` too.
 */
export interface Waits {
  mean: number;
  p50: number;
  p95: number;
  max: number;
}

export interface JobOutcome {
  name: string;
  namespace: string;
  queue: string;
  replicas: number;
  submit: number;
  /** Its first start: that of a gang's minimum, or of any other job's first pod. */
  start: number | null;
  end: number | null;
  /** Only for a recorded job that was deleted while it waited: when. */
  deleted?: number;
  /** How often an eviction undid its work. */
  restarts: number;
  /** For a job that is left waiting, or was given up: why. */
  reason: string | null;
}

export interface JobClass {
  name: string;
  jobs: number;
  neverStarted: number;
  wait: Waits;
}

export interface Timeline {
  /** The first submission, and the last change. */
  start: number;
  end: number;
  wait: Waits;
  /** Without the jobs that a recording shows to be deleted while they wait. */
  neverStarted: number;
  queues: JobClass[];
  /** By replicas, in the classes `1`, `2`, `3-4`, `5-8` and so on. */
  gangSizes: JobClass[];
  /** For each resource that a job asks for. */
  resources: Record<string, ResourceUse>;
  /** Means over equal steps from `start` to `end`. */
  usage: UsagePoint[];
  /** The columns of a CSV trace that were not read. */
  ignoredColumns: readonly string[];
  /** In the order of the trace. */
  jobs: JobOutcome[];
}

/** Of a simulation that has run. Undefined if it had no trace. */
export function timelineOf({ player, inputs }: Simulation): Timeline | undefined {
  if (!player) return undefined;
  const jobs = player.jobs.map((job) => outcomeOfJob(player, job));
  const first = player.jobs.reduce((least, { submit }) => Math.min(least, submit), Infinity);
  const { samples } = player.usage;
  const span = { from: first, to: Math.max(first, samples.at(-1)!.time) };
  const { wait, neverStarted } = classOf('', jobs);
  const resources = resourcesOf(player, span);
  const bySize = [...groupBy(jobs, ({ replicas }) => sizeClassOf(replicas))].sort(
    ([a], [b]) => parseInt(a) - parseInt(b),
  );
  return {
    start: player.secondsOf(span.from),
    end: player.secondsOf(span.to),
    wait,
    neverStarted,
    queues: [...groupBy(jobs, ({ queue }) => queue)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, own]) => classOf(name, own)),
    gangSizes: bySize.map(([name, own]) => classOf(name, own)),
    resources,
    usage: usageOf(player, span, Object.keys(resources)),
    ignoredColumns: inputs.scenario.trace!.ignoredColumns,
    jobs,
  };
}

export function outcomeOfJob(player: TracePlayer, job: Job): JobOutcome {
  checkHeap(ENTRY_BYTES, 'the trace');
  const { name, shape, deleted } = job.traced;
  const secondsOf = (time: number | undefined): number | null => (time === undefined ? null : player.secondsOf(time));
  return {
    name,
    namespace: shape.namespace,
    queue: shape.queue,
    replicas: shape.replicas,
    submit: player.secondsOf(job.submit),
    start: secondsOf(job.start),
    end: secondsOf(job.end),
    ...(job.obstacle === WITHDRAWN && { deleted }),
    restarts: job.restarts,
    reason: job.end === undefined && (job.isOver || !job.isRunning) ? (player.causeOf(job)?.reason ?? null) : null,
  };
}

export function sizeClassOf(pods: number): string {
  const most = 2 ** Math.ceil(Math.log2(Math.max(1, pods)));
  return most <= 2 ? `${most}` : `${most / 2 + 1}-${most}`;
}

function classOf(name: string, jobs: readonly JobOutcome[]): JobClass {
  const waits = Float64Array.from(
    jobs.flatMap(({ submit, start, deleted }) => {
      const until = start ?? deleted;
      return until === undefined ? [] : until - submit;
    }),
  ).sort();
  const rounded = (seconds: number): number => Math.round(seconds * 1000) / 1000;
  // The nearest rank, so that each is the wait of some job.
  const percentile = (percent: number): number => rounded(waits[Math.ceil((percent * waits.length) / 100) - 1] ?? 0);
  const mean = rounded(sumOf(waits, Number) / (waits.length || 1));
  return {
    name,
    jobs: jobs.length,
    neverStarted: jobs.length - waits.length,
    wait: { mean, p50: percentile(50), p95: percentile(95), max: percentile(100) },
  };
}
