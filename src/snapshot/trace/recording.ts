// Makes a trace of a recording.
import { getOrCreate, groupBy } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Source } from '../../documents/source.ts';
import { objectKey, type Labels } from '../../kube/objects/meta.ts';
import type { PodObject, PodTemplateSpec } from '../../kube/objects/pod.ts';
import {
  GROUP_ANNOTATION,
  JOB_QUEUE_KEY,
  QUEUE_ANNOTATION,
  volcanoJobOf,
  type PodGroup,
} from '../../kube/objects/volcano.ts';
import { parseRecording, type RecordedEvent } from './recording-format.ts';
import { checkTraceSize, type ClusterChange, type JobShape, type Trace, type TraceJob } from './trace.ts';

/** Two watches may report a pod and its group in either order, this many seconds apart. */
const WATCH_SKEW = 2;

interface RecordedPod {
  object: PodObject;
  submit: number;
  start: number;
  /** Both are Infinity for what had not happened. */
  end: number;
}

interface RecordedGroup {
  object: PodGroup;
  time: number;
  /** It had started before the recording did. */
  wasRunning: boolean;
}

/** A job, before its name is known to be free and its shape is shared. */
type FoundJob = TraceJob & { podNames: string[] };

export function readRecording(source: Source): Trace {
  const { header, events } = parseRecording(source);
  const pods = podsOf(events);
  checkTraceSize(source.file, 'pods', pods.length);
  const groupOf = groupFinder(events);
  const found = [...groupBy(pods, groupOf)].flatMap(([group, own]) => jobsOf(group, own));
  checkTraceSize(source.file, 'jobs', found.length);
  if (found.length === 0) {
    throw new InputError(`${source.file} has no jobs: no pod was created or pending while it was recorded`, {
      hint: 'Record for longer. "stowage record" adds to a file that it wrote.',
    });
  }
  return {
    jobs: madeDistinct(found.sort((a, b) => a.submit - b.submit)),
    changes: changesOf(events).sort((a, b) => a.time - b.time),
    origin: Date.parse(header.startedAt),
    priorityClasses: [],
    ignoredColumns: [],
  };
}

function podsOf(events: readonly RecordedEvent[]): RecordedPod[] {
  const pods = new Map<string, RecordedPod>();
  for (const event of events) {
    if (event.type === 'pod-submitted')
      getOrCreate(pods, event.uid, () => ({ object: event.pod, submit: event.time, start: Infinity, end: Infinity }));
    const pod = 'uid' in event ? pods.get(event.uid) : undefined;
    if (pod && event.type === 'pod-bound') pod.start = Math.max(pod.submit, event.time);
    if (pod && event.type === 'pod-ended') pod.end = Math.max(pod.submit, event.time);
  }
  // The cluster's times are in whole seconds and the recorder's are not, so an end can seem to come before the start.
  for (const pod of pods.values()) if (pod.start < Infinity) pod.end = Math.max(pod.start, pod.end);
  return [...pods.values()];
}

/** A group's name may be used again, so a pod belongs to the last group of that name that came before it. */
function groupFinder(events: readonly RecordedEvent[]): (pod: RecordedPod) => RecordedGroup | undefined {
  const byUid = new Map<string, RecordedGroup>();
  for (const event of events) {
    if (event.type !== 'group') continue;
    const { group, time } = event;
    const wasRunning = !['Pending', 'Inqueue'].includes(group.status?.phase ?? 'Pending');
    getOrCreate(byUid, group.metadata.uid ?? objectKey(group.metadata), () => ({
      object: group,
      time,
      wasRunning,
    })).object = group;
  }
  const byKey = groupBy(byUid.values(), ({ object }) => objectKey(object.metadata));
  return ({ object: { metadata }, submit }) => {
    const namesakes = byKey.get(`${metadata.namespace}/${metadata.annotations?.[GROUP_ANNOTATION]}`);
    return namesakes?.findLast(({ time }) => time <= submit + WATCH_SKEW) ?? namesakes?.[0];
  };
}

/**
 * The pods that a group had when it started are one gang. Any other pod, such as an executor that a driver asks for
 * later, comes and goes by itself.
 */
function jobsOf(group: RecordedGroup | undefined, pods: readonly RecordedPod[]): FoundJob[] {
  const alone = (pod: RecordedPod): FoundJob => singleJob(pod, group);
  const minMember = group?.object.spec.minMember ?? 1;
  if (!group || group.wasRunning || (minMember <= 1 && pods.length > 1)) return pods.map(alone);
  const start = pods.map((pod) => pod.start).sort((a, b) => a - b || 0)[Math.max(1, minMember) - 1] ?? Infinity;
  const members = pods.filter(
    ({ submit, end }) => submit <= start + WATCH_SKEW && (end >= start || start === Infinity),
  );
  // Its other pods were missed, or are not the scheduler's to place.
  if (members.length < minMember && members.some((pod) => pod.start < Infinity)) return pods.map(alone);
  const isMember = new Set(members);
  return [gangJob(group, members, start), ...pods.filter((pod) => !isMember.has(pod)).map(alone)];
}

function gangJob({ object, time }: RecordedGroup, members: readonly RecordedPod[], start: number): FoundJob {
  const { metadata, spec } = object;
  const tasks = [...groupBy(members, ({ object: pod }) => JSON.stringify(templateOf(pod))).values()];
  checkHeap(members.length * ENTRY_BYTES, 'the trace');
  const end = members.reduce((last, pod) => Math.max(last, pod.end), 0);
  return {
    name: volcanoJobOf(metadata)?.split('/')[1] ?? metadata.name,
    submit: members.reduce((first, { submit }) => Math.min(first, submit), time),
    ...lifeOf(start, end),
    podNames: tasks.flat().map((pod) => pod.object.metadata.name),
    shape: {
      ...placeOf(members[0]!.object, object),
      tasks: tasks.map((own) => ({ replicas: own.length, template: templateOf(own[0]!.object) })),
      replicas: members.length,
      minAvailable: spec.minMember ?? 1,
      group: { labels: metadata.labels, annotations: metadata.annotations, spec },
    },
  };
}

function singleJob({ object, submit, start, end }: RecordedPod, group: RecordedGroup | undefined): FoundJob {
  checkHeap(ENTRY_BYTES, 'the trace');
  const { name, ownerReferences: owners } = object.metadata;
  const tasks = [{ replicas: 1, template: templateOf(object) }];
  const shape = { ...placeOf(object, group?.object), tasks, replicas: 1, minAvailable: 1, owners };
  return { name, submit, ...lifeOf(start, end), podNames: [name], shape };
}

function lifeOf(start: number, end: number): Pick<TraceJob, 'duration' | 'deleted'> {
  if (start < Infinity) return { duration: Math.max(0, end - start) };
  return { duration: Infinity, ...(end < Infinity && { deleted: end }) };
}

function placeOf(
  { metadata: { namespace = 'default', annotations }, spec }: PodObject,
  group: PodGroup | undefined,
): Pick<JobShape, 'namespace' | 'queue' | 'schedulerName' | 'priorityClassName'> {
  return {
    namespace,
    queue: group?.spec.queue ?? annotations?.[QUEUE_ANNOTATION] ?? annotations?.[JOB_QUEUE_KEY] ?? 'default',
    schedulerName: spec.schedulerName,
    priorityClassName: group?.spec.priorityClassName ?? spec.priorityClassName,
  };
}

function templateOf({ metadata: { labels, annotations: all = {} }, spec }: PodObject): PodTemplateSpec {
  const { [GROUP_ANNOTATION]: _, ...annotations }: Labels = all;
  return { metadata: { labels, annotations: Object.keys(annotations).length > 0 ? annotations : undefined }, spec };
}

/** A name that was used again gets a number, since in a simulation both jobs may be there at once. */
function madeDistinct(jobs: readonly FoundJob[]): TraceJob[] {
  const uses = new Map<string, number>();
  const shapes = new Map<string, JobShape>();
  const freeName = (scope: string, name: string): string => {
    checkHeap(ENTRY_BYTES, 'the trace');
    const count = (uses.get(`${scope}/${name}`) ?? 0) + 1;
    uses.set(`${scope}/${name}`, count);
    return count === 1 ? name : freeName(scope, `${name}.${count}`);
  };
  return jobs.map(({ name, podNames, shape, ...job }) => ({
    ...job,
    name: freeName(`job ${shape.namespace}`, name),
    podNames: podNames.map((each) => freeName(`pod ${shape.namespace}`, each)),
    shape: getOrCreate(shapes, JSON.stringify(shape), () => shape),
  }));
}

/** A node that changes is first put as the recording found it, since the snapshot may be of a later time. */
function changesOf(events: readonly RecordedEvent[]): ClusterChange[] {
  const found = new Map(
    events.flatMap((each) => (each.type === 'node-found' ? [[each.node.metadata.name, each.node]] : [])),
  );
  const running = new Map(events.flatMap((each) => (each.type === 'pod-found' ? [[each.uid, each.key]] : [])));
  const reset = new Set<string>();
  return events.flatMap((event): ClusterChange[] => {
    const { type, time } = event;
    if (type === 'pod-ended' && running.has(event.uid)) return [{ time, endedPod: running.get(event.uid)! }];
    if (type !== 'node-changed' && type !== 'node-deleted') return [];
    const change =
      type === 'node-deleted'
        ? { time, node: event.name }
        : { time, node: event.node.metadata.name, after: event.node };
    if (reset.has(change.node)) return [change];
    reset.add(change.node);
    return [{ time: 0, node: change.node, after: found.get(change.node) }, change];
  });
}
