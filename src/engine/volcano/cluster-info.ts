import { getOrCreate } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { Pod } from '../../cluster/pod.ts';
import { bySequence } from '../../cluster/pod-registry.ts';
import type { Changed } from '../../cluster/recent-changes.ts';
import { NO_RESERVATIONS } from '../../cluster/reservation.ts';
import type { Requests } from '../../cluster/resources.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { GROUP_ANNOTATION, ROLE_KEY, type PodGroup, type Queue } from '../../kube/objects/volcano.ts';
import { isSidecar } from '../../kube/pod-requests.ts';
import { timeOf } from '../../kube/time.ts';
import type { Behaviour } from './behaviour.ts';
import type { Cause } from './causes.ts';
import type { HyperNodeTree } from './hyper-nodes.ts';
import {
  byPosition,
  isPlaced,
  JobInfo,
  type QueueInfo,
  type ResourceRequest,
  type TaskInfo,
  type TaskStatus,
} from './model.ts';
import type { VolcanoOptions } from './options.ts';
import { groupKeyOf, implicitGroup } from './pod-groups.ts';
import { QUEUE_GATE } from './queue-gate.ts';
import { QueueJobs } from './queue-jobs.ts';
import { addTo, CPU, isEmpty, MEMORY, PODS, type Dimensions, type ReadonlyResourceVector } from './resource-vector.ts';
import type { GroupState } from './result.ts';
import type { SchedulerContext } from './session.ts';
import { splitIntoSubJobs } from './sub-jobs.ts';
import { setAsideUnsupported } from './unsupported.ts';

export const ROOT_QUEUE = 'root';

const NO_GROUP: Cause = {
  gate: 'no-group',
  reason: 'the pod has no PodGroup',
  detail: "Volcano's controller makes one, and names it in the pod's annotations",
};

/** A job at rest, as each cycle reports it. Only its share changes, as nodes come and go. */
export interface RestingJob {
  readonly position: number;
  readonly state: GroupState;
  readonly allocated: ReadonlyResourceVector;
}

/** Past the position of any group. */
const FIRST_IMPLICIT = 2 ** 32;

/**
 * The cluster's pods and PodGroups, arranged as Volcano's tasks, jobs and queues.
 *
 * Most jobs only run. Once a cycle has found nothing to do for one, it is at rest: later cycles keep it and pass it over,
 * until its group or one of its pods changes. The other jobs are awake, and are built anew for each cycle.
 */
export class ClusterInfo {
  readonly dimensions: Dimensions;
  readonly queues = new Map<string, QueueInfo>();
  readonly awakeJobs = new Set<JobInfo>();
  readonly restingJobs = new Map<JobInfo, RestingJob>();
  readonly tasks = new Map<Pod, TaskInfo>();
  /** Groups whose queue is missing, which vc-scheduler leaves untouched. */
  readonly groupsWithoutQueue = new Map<string, { group: PodGroup; queue: string; cause: Cause }>();
  /** Pending pods that are in no job. */
  podsWithoutGroup: { pod: Pod; group: string | undefined; cause: Cause }[] = [];
  private readonly cluster: Cluster;
  private readonly conf: ResolvedVolcano;
  private options: VolcanoOptions;
  private readonly behaviour: Behaviour;
  private readonly convertedRequests = new WeakMap<Requests, ResourceRequest>();
  private readonly requestsByKey = new Map<string, ResourceRequest>();
  private readonly defaultPriority: number;
  private readonly jobsByKey = new Map<string, JobInfo>();
  private readonly restingInHyperNodes = new Set<JobInfo>();
  private listed: readonly JobInfo[] | undefined = undefined;
  /** The pods that are in no job, but may come to be without changing. */
  private strays: Pod[] = [];
  private hyperNodes: HyperNodeTree | undefined = undefined;

  /** It has no jobs before the first `update`. */
  constructor({ cluster, conf, options, behaviour }: SchedulerContext, dimensions: Dimensions) {
    const { objects } = cluster;
    this.cluster = cluster;
    this.conf = conf;
    this.options = options;
    this.behaviour = behaviour;
    this.dimensions = dimensions;
    this.defaultPriority =
      [...objects.list('PriorityClass')].findLast(({ globalDefault }) => globalDefault)?.value ?? 0;

    for (const queue of objects.list('Queue')) this.addQueue(queue, true);
    for (const name of [options.defaultQueue, ...(behaviour.hasQueueTree ? [ROOT_QUEUE] : [])]) {
      if (!this.queues.has(name))
        this.addQueue(
          { apiVersion: apiVersionOf(RESOURCES.Queue), kind: 'Queue', metadata: { name }, spec: {} },
          false,
        );
    }
  }

  /** All jobs, in order of `position`. */
  get jobs(): readonly JobInfo[] {
    return (this.listed ??= [...this.jobsByKey.values()].sort(byPosition));
  }

  /** Whether it holds more of pods that have gone than of those that are there. */
  get hasGarbage(): boolean {
    return this.requestsByKey.size > 2 * this.cluster.pods.size + 100;
  }

  /** Before each cycle. `changed` is undefined the first time. Of the options, only the functions may be new. */
  update(options: VolcanoOptions, hyperNodes: HyperNodeTree, changed: Iterable<Changed> | undefined): void {
    const { cluster, conf, behaviour } = this;
    if (hyperNodes !== this.hyperNodes) for (const job of this.restingInHyperNodes) this.wake(job);
    const { groups, pods } = changed
      ? this.removeStale(changed)
      : { groups: cluster.objects.list('PodGroup'), pods: cluster.pods.values() };
    this.options = options;
    this.hyperNodes = hyperNodes;
    this.listed = undefined;
    this.strays = [];
    this.podsWithoutGroup = [];
    this.groupsWithoutQueue.clear();

    for (const group of groups) this.addJob(group);
    for (const pod of pods) this.addPod(pod);
    for (const job of this.awakeJobs) {
      const { networkTopology, subGroupPolicy } = job.group.spec;
      if (options.skipsUnsupported) setAsideUnsupported(job, conf, behaviour);
      if (behaviour.hasSubJobsAndVgpus && (networkTopology || subGroupPolicy?.length))
        splitIntoSubJobs(job, hyperNodes);
    }
  }

  /** At the end of a cycle, for a job that is awake and that every later cycle would report as `state`. */
  rest(job: JobInfo, state: GroupState): void {
    // `adopts` may change its answer.
    if (job.isImplicit || !job.tasks.every(({ pod }) => namesGroup(pod))) return;
    this.awakeJobs.delete(job);
    this.restingJobs.set(job, { position: job.position, state, allocated: job.allocated.slice() });
    if (job.topology || job.subJobs.length > 0) this.restingInHyperNodes.add(job);
    job.queue.jobs.rest(job);
  }

  /** Call it before a job changes. */
  wake(job: JobInfo | undefined): void {
    if (!job || !this.restingJobs.delete(job)) return;
    this.restingInHyperNodes.delete(job);
    this.awakeJobs.add(job);
    job.queue.jobs.wake(job);
  }

  requestOf(pod: Pod): ResourceRequest {
    return getOrCreate(this.convertedRequests, pod.requests, () => {
      const { dimensions } = this;
      const amounts = dimensions.filled();
      for (const { resource, amount } of this.countedRequests(pod)) {
        const d = dimensions.names.indexOf(resource.name);
        if (d >= 0) amounts[d] = amount * dimensions.scale(d);
      }
      const others = [...amounts.keys()].filter((d) => d > MEMORY && amounts[d]! > 0);
      const key = amounts.join();
      return getOrCreate(this.requestsByKey, key, () => ({
        key,
        amounts,
        checked: [CPU, MEMORY, ...others, PODS],
        isBestEffort: isEmpty(amounts),
      }));
    });
  }

  /** Whether this release counts the pod's sidecars as ordinary init containers, which can lower its request. */
  ignoresSidecarsOf({ spec }: Pod): boolean {
    return !this.behaviour.countsSidecars && (spec.initContainers?.some(isSidecar) ?? false);
  }

  private countedRequests(pod: Pod): Requests {
    if (!this.ignoresSidecarsOf(pod)) return pod.requests;
    const initContainers = pod.spec.initContainers?.map((container) => ({ ...container, restartPolicy: undefined }));
    return this.cluster.resources.requestsOf({ ...pod.spec, initContainers });
  }

  private addQueue(object: Queue, exists: boolean): void {
    const { name, uid, creationTimestamp } = object.metadata;
    const state = object.status?.state;
    const isOpen = state === undefined ? this.options.statelessQueuesOpen || uid === undefined : state === 'Open';
    const { dimensions } = this;
    const { guarantee, deserved, capability } = object.spec;
    this.queues.set(name, {
      name,
      object,
      exists,
      isOpen,
      created: timeOf(creationTimestamp),
      guarantee: dimensions.parse(guarantee?.resource),
      deserved: dimensions.parse(deserved),
      capability: dimensions
        .parse(capability, Infinity)
        .map((amount, d) => (amount === 0 && (d === CPU || d === MEMORY) ? Infinity : amount)),
      jobs: new QueueJobs(dimensions, this.behaviour),
    });
  }

  /** Removes the jobs that are awake or have changed. Gives what is then to be added, in the cluster's order. */
  private removeStale(changed: Iterable<Changed>): { groups: PodGroup[]; pods: Pod[] } {
    const { cluster, jobsByKey, tasks } = this;
    const keys = new Set(this.groupsWithoutQueue.keys());
    const pods = new Set(this.strays);
    for (const each of changed) {
      if (each instanceof Pod) pods.add(each);
      else if (each.kind === 'PodGroup') keys.add(objectKey(each.metadata));
    }
    for (const key of keys) this.wake(jobsByKey.get(key));
    for (const pod of pods) {
      this.wake(tasks.get(pod)?.job);
      this.wake(jobsByKey.get(groupKeyOf(pod)));
    }

    for (const job of this.awakeJobs) {
      keys.add(job.key);
      jobsByKey.delete(job.key);
      job.queue.jobs.delete(job);
      for (const { pod } of job.tasks.concat(job.unsupportedTasks)) {
        pods.add(pod);
        tasks.delete(pod);
      }
    }
    this.awakeJobs.clear();
    const found = [...keys].flatMap((key) => {
      const position = cluster.objects.positionOf('PodGroup', key);
      return position === undefined ? [] : { position, group: cluster.objects.get('PodGroup', key)! };
    });
    return {
      groups: found.sort(byPosition).map(({ group }) => group),
      pods: [...pods].filter((pod) => cluster.pod(pod.key) === pod).sort(bySequence),
    };
  }

  private addJob(group: PodGroup, isImplicit = false): void {
    checkHeap(ENTRY_BYTES);
    const { queue: name = this.options.defaultQueue, priorityClassName = '' } = group.spec;
    const queue = this.queues.get(name);
    if (!queue) {
      const cause: Cause = { gate: 'no-queue', reason: `queue ${name} does not exist`, queue: name };
      this.groupsWithoutQueue.set(objectKey(group.metadata), { group, queue: name, cause });
      return;
    }
    const job = new JobInfo(group, queue, this.dimensions);
    job.isImplicit = isImplicit;
    job.position = isImplicit
      ? FIRST_IMPLICIT + this.awakeJobs.size
      : this.cluster.objects.positionOf('PodGroup', job.key)!;
    job.awaitsPods = job.phase === 'Pending' && this.options.awaitsEnqueue?.(group) === true;
    if (this.options.priorityClasses)
      job.priority = this.cluster.objects.get('PriorityClass', priorityClassName)?.value ?? this.defaultPriority;
    this.jobsByKey.set(job.key, job);
    this.awakeJobs.add(job);
    queue.jobs.add(job);
  }

  private addPod(pod: Pod): void {
    checkHeap(ENTRY_BYTES);
    const isOurs = this.options.schedulerNames.includes(pod.schedulerName);
    if (!isOurs && !pod.node) return;
    const isNamed = namesGroup(pod);
    const key = isNamed || (isOurs && this.options.adopts(pod)) ? groupKeyOf(pod) : undefined;
    if (key !== undefined && !isNamed && !this.jobsByKey.has(key))
      this.addJob(implicitGroup(this.cluster.objects, pod, this.behaviour), true);
    const job = key === undefined ? undefined : this.jobsByKey.get(key);
    if (job) return this.addTask(pod, job);
    if (isOurs || isNamed) this.strays.push(pod);
    if (!pod.isPending) return;
    const cause: Cause =
      key === undefined
        ? NO_GROUP
        : (this.groupsWithoutQueue.get(key)?.cause ?? { gate: 'no-group', reason: `PodGroup ${key} does not exist` });
    this.podsWithoutGroup.push({ pod, group: key, cause });
  }

  private addTask(pod: Pod, job: JobInfo): void {
    const { annotations } = pod;
    const hasQueueGate = pod.isPending && this.options.hasQueueGate(pod);
    const hasOtherGates = pod.spec.schedulingGates?.some(({ name }) => name !== QUEUE_GATE) ?? false;
    const task: TaskInfo = {
      pod,
      job,
      request: this.requestOf(pod),
      role: annotations?.[ROLE_KEY] || (this.behaviour.readsRoleLabel && pod.labels[ROLE_KEY]) || '',
      priority: priorityOf(pod),
      index: taskIndexOf(pod.name),
      isGated: hasQueueGate || hasOtherGates,
      awaitsQueue: hasQueueGate && !hasOtherGates && this.behaviour.hasQueueGate,
      subJob: undefined,
      hyperNode: undefined,
      nominatedNode: undefined,
      wasSearched: false,
      status: statusOf(pod),
      node: pod.node,
      reservations: NO_RESERVATIONS,
      lastTransaction: undefined,
      cause: undefined,
      unsupported: undefined,
    };
    job.tasks.push(task);
    job.count(task, 1);
    if (isPlaced(task.status)) addTo(job.allocated, task.request.amounts);
    if (job.phase === 'Pending' && isPlaced(task.status) && this.options.admitsHalfBound) job.phase = 'Inqueue';
    this.tasks.set(pod, task);
  }
}

function namesGroup({ annotations }: Pod): boolean {
  return Boolean(annotations?.[GROUP_ANNOTATION]);
}

/** The annotation overrides the pod's priority, but only if it is a 32-bit integer. */
function priorityOf({ annotations, priority }: Pod): number {
  const text = annotations?.['volcano.sh/task-priority'];
  return text !== undefined && /^[-+]?\d+$/.test(text) && Math.abs(Number(text)) < 2 ** 31 ? Number(text) : priority;
}

/** Parses `TaskInfo.index`. This runs for every waiting pod in every cycle, so it avoids creating substrings. */
function taskIndexOf(name: string): number {
  const dash = name.lastIndexOf('-');
  let index = name.indexOf('-') === dash ? NaN : 0;
  for (let at = dash + 1; at < name.length && index >= 0; at++) {
    const digit = name.charCodeAt(at) - 48;
    index = digit >= 0 && digit <= 9 ? index * 10 + digit : NaN;
  }
  return index;
}

function statusOf({ status: { phase }, node, isTerminating }: Pod): TaskStatus {
  if (phase === 'Succeeded' || phase === 'Failed' || phase === 'Unknown') return phase;
  if (isTerminating) return 'Releasing';
  if (!node) return 'Pending';
  return phase === 'Pending' ? 'Bound' : 'Running';
}
