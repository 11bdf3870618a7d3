// The view of pods, groups and queues, under Volcano's names: tasks, jobs and queues.
import { getOrCreate, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodGroup, Queue, SubGroupPolicy } from '../../kube/objects/volcano.ts';
import { timeOf } from '../../kube/time.ts';
import type { Cause } from './causes.ts';
import type { HyperNodeInfo } from './hyper-nodes.ts';
import type { QueueJobs } from './queue-jobs.ts';
import { addTo, type Dimensions, type ReadonlyResourceVector, type ResourceVector } from './resource-vector.ts';
import type { PodGroupPhase } from './result.ts';

/**
 * Volcano's task statuses. Three exist only during a cycle:
 * - `Allocated`: it has a node, but is not bound until its gang is ready.
 * - `Pipelined`: it has a node, but must wait for other pods to leave that node.
 * - `Binding`: its gang is ready, and this cycle binds it.
 *
 * `Releasing` is a pod that is terminating, or that this cycle evicts.
 */
export type TaskStatus =
  | 'Pending'
  | 'Allocated'
  | 'Pipelined'
  | 'Binding'
  | 'Bound'
  | 'Running'
  | 'Releasing'
  | 'Succeeded'
  | 'Failed'
  | 'Unknown';

export function isPlaced(status: TaskStatus): boolean {
  return status === 'Running' || status === 'Allocated' || status === 'Binding' || status === 'Bound';
}

/** Whether the task has a node and no longer waits for its gang. */
export function isBound(status: TaskStatus): boolean {
  return isPlaced(status) && status !== 'Allocated';
}

/** A pod's requests, Volcano's `Resreq`. Pods with equal requests share one object, so `===` compares them. */
export interface ResourceRequest {
  readonly key: string;
  readonly amounts: ReadonlyResourceVector;
  /** The dimensions to check on a node. The first one that is insufficient is the one reported. */
  readonly checked: readonly number[];
  readonly isBestEffort: boolean;
}

export interface TaskInfo {
  readonly pod: Pod;
  readonly job: JobInfo;
  readonly request: ResourceRequest;
  readonly role: string;
  readonly priority: number;
  /**
   * The 3 of `job-worker-3`, which orders a job's pods. NaN unless the name has three or more parts and ends in a
   * number.
   */
  readonly index: number;
  readonly isGated: boolean;
  /** Its only gate is Volcano's queue gate. */
  readonly awaitsQueue: boolean;
  subJob: SubJobInfo | undefined;
  /** While it is being placed: the HyperNode that has the placed pods of its subgroup. */
  hyperNode: HyperNodeInfo | undefined;
  /** The node on which pods were chosen for eviction to make room for it. It stays set if the statement is discarded. */
  nominatedNode: Node | undefined;
  /** Whether a node has been searched for it in this cycle. */
  wasSearched: boolean;
  status: TaskStatus;
  node: Node | undefined;
  reservations: readonly Reservation[];
  /** The status and node that it had before its statement was discarded. Messages report these. */
  lastTransaction: { status: TaskStatus; node: Node } | undefined;
  cause: Cause | undefined;
  /** Set if the pod needs what the engine does not implement. It is then neither placed nor evicted. */
  unsupported: Cause | undefined;
}

/** How many tasks of a job, or of one of its roles, are in each state. */
export class TaskCounts {
  /** Placed or succeeded. */
  ready = 0;
  pipelined = 0;
  pending = 0;
  /** Pending pods without requests. They count towards a gang's minimum, since backfill is expected to place them. */
  bestEffort = 0;

  count({ status, request }: TaskInfo, sign: number): void {
    if (status === 'Pending') {
      this.pending += sign;
      if (request.isBestEffort) this.bestEffort += sign;
    } else if (status === 'Pipelined') this.pipelined += sign;
    else if (isPlaced(status) || status === 'Succeeded') this.ready += sign;
  }
}

/** The `networkTopology` of a group or subgroup. */
export interface TopologyLimit {
  /** Its pods must share a HyperNode of this tier or a lower one. Undefined if it names no tier that exists. */
  readonly highestTier: number | undefined;
  /** The HyperNode that has its placed pods. */
  allocated: HyperNodeInfo | undefined;
}

/** A subgroup: pods of a job that are placed together. The pods that no policy selects form one too. */
export interface SubJobInfo {
  readonly id: string;
  readonly policy: SubGroupPolicy | undefined;
  readonly minMember: number;
  /** Its value for the policy's first key, if that is a number. */
  readonly index: number;
  /** That of its highest task. */
  priority: number;
  readonly topology: TopologyLimit | undefined;
  readonly tasks: TaskInfo[];
  readonly counts: TaskCounts;
}

const NO_SUB_JOBS: readonly SubJobInfo[] = [];

export interface QueueInfo {
  readonly name: string;
  readonly object: Queue;
  /** False for one that vc-scheduler would create as it starts. */
  readonly exists: boolean;
  readonly isOpen: boolean;
  readonly created: number;
  readonly guarantee: ReadonlyResourceVector;
  readonly deserved: ReadonlyResourceVector;
  /** Infinity where it sets no limit. */
  readonly capability: ReadonlyResourceVector;
  readonly jobs: QueueJobs;
}

export function byPosition(a: { position: number }, b: { position: number }): number {
  return a.position - b.position;
}

export class JobInfo {
  readonly key: string;
  readonly group: PodGroup;
  readonly queue: QueueInfo;
  readonly created: number;
  readonly minMember: number;
  readonly minResources: ReadonlyResourceVector | undefined;
  /** Empty if the PodGroup's minTaskMember adds up to more than minMember, since Volcano then ignores it. */
  readonly minTaskMember: readonly (readonly [role: string, minimum: number])[] = [];
  readonly ignoresMinTaskMember: boolean = false;
  readonly tasks: TaskInfo[] = [];
  /** Pending tasks that are left out of `tasks` and of every count. Each has its `cause`. */
  readonly unsupportedTasks: TaskInfo[] = [];
  readonly counts = new TaskCounts();
  /** The sum of the requests of its placed and pipelined tasks. */
  readonly allocated: ResourceVector;
  /** True if the PodGroup is not in the cluster, but was made up for pods that name no group. */
  isImplicit = false;
  /**
   * True if its pending pods would only be created once the group is enqueued. In this cycle they add nothing to the
   * queue's request, and are not placed.
   */
  awaitsPods = false;
  /** Empty unless the PodGroup has a subGroupPolicy or a networkTopology. */
  subJobs = NO_SUB_JOBS;
  topology: TopologyLimit | undefined = undefined;
  priority = 0;
  phase: PodGroupPhase;
  /** Why the actions skipped the whole job. */
  cause: Cause | undefined = undefined;
  /** Set if the job as a whole needs what the engine does not implement. It then gets no turn and reserves nothing. */
  unsupported: Cause | undefined = undefined;
  /** Orders jobs as the cluster lists their groups. Implicit ones come last. */
  position = 0;
  /** Whether a cycle has changed the status of any of its tasks, if only for a time. */
  wasTouched = false;
  private roles: Map<string, TaskCounts> | undefined = undefined;

  constructor(group: PodGroup, queue: QueueInfo, dimensions: Dimensions) {
    const { minMember = 0, minResources, minTaskMember } = group.spec;
    this.key = objectKey(group.metadata);
    this.group = group;
    this.queue = queue;
    this.created = timeOf(group.metadata.creationTimestamp);
    this.minMember = minMember;
    this.minResources = minResources && dimensions.parse(minResources);
    this.allocated = dimensions.filled();
    this.phase = (group.status?.phase ?? 'Pending') as PodGroupPhase;
    if (minTaskMember) {
      this.ignoresMinTaskMember = sumOf(Object.values(minTaskMember), (minimum) => minimum) > minMember;
      if (!this.ignoresMinTaskMember) this.minTaskMember = Object.entries(minTaskMember);
      this.roles = new Map();
    }
  }

  get isReady(): boolean {
    return this.counts.ready + this.counts.bestEffort >= this.minMember;
  }

  get hasSubGroups(): boolean {
    return this.subJobs.length > 0 && Boolean(this.group.spec.subGroupPolicy?.length);
  }

  get hasTopology(): boolean {
    return this.topology !== undefined || this.subJobs.some(({ topology }) => topology);
  }

  get hasTierLimit(): boolean {
    return (
      this.subJobs.length > 0 && [this, ...this.subJobs].some(({ topology }) => topology?.highestTier !== undefined)
    );
  }

  /** The first policy that has fewer subgroups passing the test than its `minSubGroups`. */
  policyShortOf(isCounted: (subJob: SubJobInfo) => boolean): SubGroupPolicy | undefined {
    if (this.subJobs.length === 0) return undefined;
    return this.group.spec.subGroupPolicy?.find(
      (policy) =>
        sumOf(this.subJobs, (each) => Number(each.policy === policy && isCounted(each))) < (policy.minSubGroups ?? 0),
    );
  }

  /** Whether `count` reaches the minimum of the group, and that of each role. */
  reaches(count: (counts: TaskCounts) => number): boolean {
    return (
      count(this.counts) >= this.minMember &&
      this.minTaskMember.every(([role, minimum]) => count(this.role(role)) >= minimum)
    );
  }

  /** Sums the requests of the tasks whose status passes the test. */
  sumRequests(isCounted: (status: TaskStatus) => boolean): ResourceVector {
    const sum = this.allocated.slice().fill(0);
    for (const { status, request } of this.tasks) if (isCounted(status)) addTo(sum, request.amounts);
    return sum;
  }

  /** The counts of one role. They are maintained only if the PodGroup has minTaskMember. */
  role(name: string): TaskCounts {
    return getOrCreate((this.roles ??= new Map<string, TaskCounts>()), name, () => new TaskCounts());
  }

  count(task: TaskInfo, sign: number): void {
    this.counts.count(task, sign);
    task.subJob?.counts.count(task, sign);
    if (this.roles) this.role(task.role).count(task, sign);
  }
}
