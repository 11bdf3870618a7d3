// Why one job of a trace waited. These keys are the JSON of `explain --trace`; times are in the trace's seconds.
import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Trace } from '../../snapshot/trace/trace.ts';
import { parseName } from '../explain/names.ts';
import type { NotModelled } from '../outcome.ts';
import { gapsOf } from '../results.ts';
import type { Simulation } from '../simulation.ts';
import type { WaitCause } from './programs.ts';
import { outcomeOfJob, type JobOutcome } from './timeline.ts';

/** A time in which one thing held the job back. Its `message` has the numbers as they were at `from`. */
export interface WaitSpan extends WaitCause {
  from: number;
  /** Null if it never ended. */
  to: number | null;
}

export interface WaitExplanation {
  job: JobOutcome;
  /** Until its first start. */
  wait: number | null;
  causes: WaitSpan[];
  /** The other jobs that ran while it waited for that start, those with most pods for longest first. */
  holders: JobOutcome[];
  /** The names of the jobs that came after it and started before it. */
  overtakenBy: string[];
  notModelled: NotModelled[];
}

/** `namespace/name` of the job that is meant. A bare name will do for any namespace that alone has it. */
export function findJob(cluster: Cluster, { jobs }: Trace, typed: string, namespace?: string): string {
  const keys = jobs.map(({ name, shape }) => `${shape.namespace}/${name}`);
  const exact = [`${namespace ?? 'default'}/${typed}`, typed, parseName(cluster, typed, namespace).key];
  const namesakes = keys.filter((_, index) => jobs[index]!.name === typed);
  const found =
    exact.find((key) => keys.includes(key)) ?? (!namespace && namesakes.length === 1 ? namesakes[0] : undefined);
  if (found !== undefined) return found;
  const names = jobs.map(({ name }) => name);
  throw new InputError(`the trace has no job ${namespace ? exact[0] : typed}`, {
    hint: namesakes[0]
      ? `Did you mean ${namesakes[0]}?`
      : (didYouMean(typed, names) ?? 'Without a name, the job that waits longest is explained.'),
  });
}

/** `namespace/name` of the job that waits longest, in a simulation that has not run. */
export function longestWaiting(simulation: Simulation): string {
  const { jobs } = simulation.run().player!;
  const waitOf = ({ start, submit, isOver }: (typeof jobs)[number]): number =>
    (start ?? (isOver ? submit : Infinity)) - submit;
  return jobs.reduce((worst, job) => (waitOf(job) > waitOf(worst) ? job : worst)).key;
}

/** Runs the simulation. */
export function explainJobIn(simulation: Simulation, key: string): WaitExplanation {
  const causes: WaitSpan[] = [];
  const onCause = (cause: WaitCause | undefined): void => {
    const now = simulation.player!.secondsOf(simulation.events.now);
    const open = causes.at(-1)?.to === null ? causes.at(-1) : undefined;
    if (open?.reason === cause?.reason) return;
    if (open) open.to = now;
    if (open?.from === now) causes.pop();
    if (cause) causes.push({ from: now, to: null, ...cause });
  };
  const player = simulation.run({ key, onCause }).player!;
  const all = player.jobs.map((each) => outcomeOfJob(player, each));
  const job = all[player.jobs.findIndex((each) => each.key === key)]!;

  const until = job.start ?? Infinity;
  const others = all.filter((other) => other !== job && other.start !== null && other.start < until);
  const last = Math.min(until, player.secondsOf(simulation.events.now));
  const overlap = ({ start, end, replicas }: JobOutcome): number =>
    replicas * (Math.min(end ?? last, last) - Math.max(start!, job.submit));
  return {
    job,
    wait: job.start === null ? null : Math.round((job.start - job.submit) * 1000) / 1000,
    causes,
    holders: others.filter((other) => overlap(other) > 0).sort((a, b) => overlap(b) - overlap(a)),
    overtakenBy: others.filter(({ submit }) => submit > job.submit).map(({ name }) => name),
    notModelled: gapsOf(simulation),
  };
}
