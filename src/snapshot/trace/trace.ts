// Jobs that arrive and end over time, whatever file they came from. All of it is plain data, and times are in seconds.
import { InputError } from '../../base/errors.ts';
import { formatCount } from '../../base/text.ts';
import type { ObjectMeta, OwnerReference } from '../../kube/objects/meta.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import type { PriorityClass } from '../../kube/objects/policy.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';

export const TRACE_LIMITS = { bytes: 256 * 2 ** 20, jobs: 500_000, pods: 2_000_000 };

/** All that a scheduler sees of a job, but its name and age. Jobs that are alike share one object. */
export interface JobShape {
  namespace: string;
  queue: string;
  tasks: readonly { replicas: number; template: PodTemplateSpec }[];
  /** The pods of all tasks. */
  replicas: number;
  minAvailable: number;
  /** Without one, it is Volcano's if that has a conf, else the default scheduler's. */
  schedulerName?: string;
  priorityClassName?: string;
  /** Those of a recorded pod. */
  owners?: readonly OwnerReference[];
  /** The PodGroup that it was recorded with. */
  group?: Pick<ObjectMeta, 'labels' | 'annotations'> & Pick<PodGroup, 'spec'>;
}

export interface TraceJob {
  name: string;
  submit: number;
  /** Infinity for a job that had not ended when its recording did. */
  duration: number;
  /** When it was deleted, for one that never ran in its recording. */
  deleted?: number;
  /** In the order of its tasks. The default is its name and a number. */
  podNames?: readonly string[];
  shape: JobShape;
}

/** A node that comes, changes or (without `after`) goes, or the end of a pod that ran before the trace began. */
export type ClusterChange = { time: number } & ({ node: string; after?: NodeObject } | { endedPod: string });

export interface Trace {
  /** In the order of the file. */
  jobs: readonly TraceJob[];
  changes: readonly ClusterChange[];
  /** The date of second 0, in epoch milliseconds, if the trace has dates. */
  origin: number | undefined;
  /** Made for the priorities that are given as numbers. */
  priorityClasses: readonly PriorityClass[];
  ignoredColumns: readonly string[];
}

export function isRecording(text: string): boolean {
  return /^\s*\{\s*"stowageRecording"\s*:/.test(text);
}

/** The time of its first job or change. */
export function startOf({ jobs, changes }: Trace): number {
  const first = jobs.reduce((least, { submit }) => Math.min(least, submit), changes[0]?.time ?? Infinity);
  return Number.isFinite(first) ? first : 0;
}

/** The same jobs, arriving `load` times as fast. Each runs for as long as before. */
export function withLoad(trace: Trace, load: number): Trace {
  if (load === 1) return trace;
  const start = startOf(trace);
  const scaled = (time: number): number => Math.round((start + (time - start) / load) * 1000) / 1000;
  return {
    ...trace,
    jobs: trace.jobs.map((job) => ({
      ...job,
      submit: scaled(job.submit),
      ...(job.deleted !== undefined && { deleted: scaled(job.submit) + job.deleted - job.submit }),
    })),
    changes: trace.changes.map((change) => ({ ...change, time: scaled(change.time) })),
  };
}

export function checkTraceSize(file: string, what: 'jobs' | 'pods', count: number): void {
  if (count <= TRACE_LIMITS[what]) return;
  throw new InputError(`${file} is over the limit of ${formatCount(TRACE_LIMITS[what])} ${what} for a trace`, {
    hint: 'Simulate a shorter period at a time.',
  });
}
