// Traces that are short enough to run for real, and what a real vc-scheduler made of them.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Random } from '../../../src/base/random.ts';
import { configOf } from '../../support/engine.ts';
import { heliosJobs } from '../../support/third-party.ts';
import { GPU, gpuNodes, played } from '../../support/trace.ts';
import { priorityClass, queue, volcanoConf } from '../../support/volcano.ts';

const ANSWERS = path.resolve(import.meta.dirname, '../cases/timed-1.15.json');

export interface TimedCase {
  objects: object[];
  conf: object;
  /** A `skipping` clock stands still while Volcano works, and then jumps to the next arrival or end. */
  clock: 'real' | 'skipping';
  /** For each wait, in seconds. */
  tolerance: number;
  jobs: {
    name: string;
    submit: number;
    duration: number;
    queue: string;
    replicas: number;
    gpus: number;
    priority?: string;
  }[];
}

const CONF = {
  tiers: ['priority gang', 'predicates proportion binpack'],
  settings: { binpack: { arguments: { 'binpack.resources': GPU, [`binpack.resources.${GPU}`]: 1 } } },
};
const tenant = (name: string, nodes: number) => queue(name, { weight: nodes, capability: { [GPU]: `${8 * nodes}` } });

/** Gangs of three sizes and two priorities, in two queues that compete for six nodes. */
function generatedCase(seed: number, count: number): TimedCase {
  const random = new Random(seed);
  const jobs = Array.from({ length: count }, (_, i) => ({
    name: `job-${10 + i}`,
    submit: 8 * i,
    duration: 20 + random.below(50),
    queue: ['a', 'b'][random.below(2)]!,
    replicas: 2 ** random.below(3),
    gpus: 8,
    priority: random.below(5) === 0 ? 'high' : undefined,
  }));
  const objects = [...gpuNodes(6), tenant('a', 4), tenant('b', 4), priorityClass('high', 9)];
  // A real job starts a period or two after it could, and those behind it inherit the delay.
  return { objects, conf: CONF, jobs, clock: 'real', tolerance: 15 };
}

/** 120 jobs in a row of the Helios trace, which arrive twice as fast as they did so that many wait. */
function heliosCase(first: number): TimedCase | undefined {
  const slice = heliosJobs()?.slice(first, first + 120);
  if (!slice) return undefined;
  const jobs = slice.map((job) => ({ ...job, submit: Math.round((job.submit - slice[0]!.submit) / 2) }));
  const objects = [...gpuNodes(22), tenant('vcvgl', 20), tenant('vcvly', 2)];
  return { objects, conf: CONF, jobs, clock: 'skipping', tolerance: 1 };
}

/** With a skipping clock, the generated trace also needs no file from outside the project. */
export const TIMED_CASES = {
  'generated-real-time': generatedCase(10, 20),
  'generated-skipping': { ...generatedCase(1, 80), clock: 'skipping', tolerance: 1 } as TimedCase,
  'helios-840': heliosCase(840),
  'helios-120': heliosCase(120),
};

/** Each job's start, in seconds. */
function simulatedStarts({ objects, conf, jobs }: TimedCase): Record<string, number> {
  const rows = jobs.map((job) => [job.name, job.submit, job.duration, job.queue, job.replicas, job.gpus, job.priority]);
  const csv = [`name,submit,duration,queue,replicas,${GPU},priority`, ...rows].join('\n');
  return Object.fromEntries(
    played(objects, [volcanoConf(conf), configOf()], csv).jobs.map(({ name, start }) => [name, start!]),
  );
}

export const digestOf = (timed: TimedCase) =>
  createHash('sha256').update(JSON.stringify(timed.jobs)).digest('hex').slice(0, 12);

/** By case: a digest of its jobs, and their starts in each real run. */
export function readAnswers(): Record<string, { digest: string; runs: Record<string, number>[] }> {
  return existsSync(ANSWERS) ? JSON.parse(readFileSync(ANSWERS, 'utf8')) : {};
}

export function addAnswer(name: string, timed: TimedCase, starts: Record<string, number>) {
  const answers = readAnswers();
  const digest = digestOf(timed);
  answers[name] = { digest, runs: [...(answers[name]?.digest === digest ? answers[name].runs : []), starts] };
  writeFileSync(ANSWERS, `${JSON.stringify(answers, null, 2)}\n`);
}

export const NO_DIFFERENCES = { late: [], outOfOrder: [] };

/** The jobs whose real wait is not the simulated one, and those that start before one that should be ahead of them. */
export function differences(timed: TimedCase, real: Record<string, number>) {
  const simulated = simulatedStarts(timed);
  const names = timed.jobs.map(({ name }) => name);
  const overtakes = (a: string, b: string) => simulated[a]! > simulated[b]! && real[a]! < real[b]!;
  return {
    late: names.filter((name) => !(Math.abs(real[name]! - simulated[name]!) <= timed.tolerance)),
    outOfOrder: names.filter((name) => names.some((other) => overtakes(name, other))),
  };
}
