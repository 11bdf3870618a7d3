import { getOrCreate } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { NO_RESERVATIONS } from '../../cluster/reservation.ts';
import type { Requests } from '../../cluster/resources.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { GROUP_ANNOTATION, ROLE_KEY, type PodGroup, type Queue } from '../../kube/objects/volcano.ts';
import { isSidecar } from '../../kube/pod-requests.ts';
import { timeOf } from '../../kube/time.ts';
import type { Behaviour } from './behaviour.ts';
import type { Cause } from './causes.ts';
import { isPlaced, JobInfo, type QueueInfo, type ResourceRequest, type TaskInfo, type TaskStatus } from './model.ts';
import type { VolcanoOptions } from './options.ts';
import { groupKeyOf, implicitGroup } from './pod-groups.ts';
import { QUEUE_GATE } from './queue-gate.ts';
import { addTo, CPU, Dimensions, isEmpty, MEMORY, PODS } from './resource-vector.ts';

export const ROOT_QUEUE = 'root';

const NO_GROUP: Cause = {
  gate: 'no-group',
  reason: 'the pod has no PodGroup',
  detail: "Volcano's controller makes one, and names it in the pod's annotations",
};

/** The cluster's pods and PodGroups, arranged as Volcano's tasks, jobs and queues. Each cycle builds a new one. */
export class ClusterInfo {
  readonly dimensions: Dimensions;
  readonly queues = new Map<string, QueueInfo>();
  readonly jobs = new Map<string, JobInfo>();
  readonly tasks = new Map<Pod, TaskInfo>();
  /** Groups whose queue is missing, which vc-scheduler leaves untouched. */
  readonly groupsWithoutQueue = new Map<string, { group: PodGroup; queue: string; cause: Cause }>();
  /** Pending pods that are in no job. */
  readonly podsWithoutGroup: { pod: Pod; group: string | undefined; cause: Cause }[] = [];
  private readonly cluster: Cluster;
  private readonly options: VolcanoOptions;
  private readonly behaviour: Behaviour;
  private readonly convertedRequests = new Map<Requests, ResourceRequest>();
  private readonly requestsByKey = new Map<string, ResourceRequest>();
  private readonly defaultPriority: number;

  constructor(cluster: Cluster, options: VolcanoOptions, behaviour: Behaviour) {
    const { objects } = cluster;
    this.cluster = cluster;
    this.options = options;
    this.behaviour = behaviour;
    this.dimensions = new Dimensions(resourceNames(cluster));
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
    for (const group of objects.list('PodGroup')) this.addJob(group);
    for (const pod of cluster.pods.values()) this.addPod(pod);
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
    this.queues.set(name, { name, object, exists, isOpen, created: timeOf(creationTimestamp), jobs: [] });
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
    job.awaitsPods = job.phase === 'Pending' && this.options.awaitsEnqueue?.(group) === true;
    if (this.options.priorityClasses)
      job.priority = this.cluster.objects.get('PriorityClass', priorityClassName)?.value ?? this.defaultPriority;
    queue.jobs.push(job);
    this.jobs.set(job.key, job);
  }

  private addPod(pod: Pod): void {
    checkHeap(ENTRY_BYTES);
    const isOurs = this.options.schedulerNames.includes(pod.schedulerName);
    if (!isOurs && !pod.node) return;
    const isNamed = Boolean(pod.annotations?.[GROUP_ANNOTATION]);
    const key = isNamed || (isOurs && this.options.adopts(pod)) ? groupKeyOf(pod) : undefined;
    if (key !== undefined && !isNamed && !this.jobs.has(key))
      this.addJob(implicitGroup(this.cluster.objects, pod, this.behaviour), true);
    const job = key === undefined ? undefined : this.jobs.get(key);
    if (job) return this.addTask(pod, job);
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

/** The annotation overrides the pod's priority, but only if it is a 32-bit integer. */
function priorityOf({ annotations, priority }: Pod): number {
  const text = annotations?.['volcano.sh/task-priority'];
  return text !== undefined && /^[-+]?\d+$/.test(text) && Math.abs(Number(text)) < 2 ** 31 ? Number(text) : priority;
}

/** Parses `TaskInfo.index`. This runs for every pod in every cycle, so it avoids creating substrings. */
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

function* resourceNames({ resources, objects }: Cluster): Generator<string> {
  for (const { name } of resources) yield name;
  for (const { spec } of objects.list('PodGroup')) if (spec.minResources) yield* Object.keys(spec.minResources);
  for (const { spec } of objects.list('Queue')) yield* Object.keys({ ...spec.deserved, ...spec.guarantee?.resource });
}
