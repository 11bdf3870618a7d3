// One cycle's view of pods, groups and queues, under Volcano's names: tasks, jobs and queues.
import { getOrCreate, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodGroup, Queue } from '../../kube/objects/volcano.ts';
import { timeOf } from '../../kube/time.ts';
import type { Reservation } from '../framework/reservation.ts';
import type { Cause } from './causes.ts';
import type { Phase } from './result.ts';
import { addTo, type Dimensions, type ReadonlyVector, type Vector } from './vector.ts';

/** `Allocated` has a node but waits for its gang; `Pipelined` has a node once others have left it. */
export type Status =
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

export function isPlaced(status: Status): boolean {
  return status === 'Running' || status === 'Allocated' || status === 'Binding' || status === 'Bound';
}

/** Placed for good: its gang no longer holds it back. */
export function isBound(status: Status): boolean {
  return isPlaced(status) && status !== 'Allocated';
}

/** What a pod asks for. Pods with equal requests share one. */
export interface Demand {
  readonly key: string;
  readonly amounts: ReadonlyVector;
  /** The dimensions that a node is checked for, in the order in which a shortage is named. */
  readonly checked: readonly number[];
  readonly isBestEffort: boolean;
}

export interface Task {
  readonly pod: Pod;
  readonly job: Job;
  readonly demand: Demand;
  readonly role: string;
  readonly priority: number;
  /** The number that ends a name of three or more parts; otherwise NaN, which orders nothing. */
  readonly index: number;
  readonly isGated: boolean;
  status: Status;
  node: Node | undefined;
  reservations: readonly Reservation[];
  /** Where it stood when its gang's attempt was taken back. */
  attempt: { status: Status; node: Node } | undefined;
  cause: Cause | undefined;
  /** Set if the pod needs what the engine does not implement. It is then neither placed nor evicted. */
  unsupported: Cause | undefined;
}

export class Tally {
  /** Placed or succeeded. */
  ready = 0;
  pipelined = 0;
  pending = 0;
  /** Pending pods without requests, which are taken to fit. */
  bestEffort = 0;

  count({ status, demand }: Task, sign: number): void {
    if (status === 'Pending') {
      this.pending += sign;
      if (demand.isBestEffort) this.bestEffort += sign;
    } else if (status === 'Pipelined') this.pipelined += sign;
    else if (isPlaced(status) || status === 'Succeeded') this.ready += sign;
  }
}

export interface QueueState {
  readonly name: string;
  readonly object: Queue;
  /** False for one that vc-scheduler would create as it starts. */
  readonly exists: boolean;
  readonly isOpen: boolean;
  readonly created: number;
  readonly jobs: Job[];
}

export class Job {
  readonly key: string;
  readonly group: PodGroup;
  readonly queue: QueueState;
  readonly created: number;
  readonly minMember: number;
  readonly minResources: ReadonlyVector | undefined;
  /** minTaskMember; empty if that adds up to more than minMember, which turns it off. */
  readonly roleMinimums: readonly (readonly [role: string, least: number])[] = [];
  readonly ignoresRoles: boolean = false;
  readonly tasks: Task[] = [];
  /** Pending tasks that are left out of `tasks` and of every count. Each has its `cause`. */
  readonly unsupportedTasks: Task[] = [];
  readonly tally = new Tally();
  /** What its placed and pipelined tasks take. */
  readonly held: Vector;
  /** Made for pods that name no group. */
  isImplicit = false;
  /** Its pending pods do not exist yet, and so neither ask for a share nor get a turn in this cycle. */
  awaitsPods = false;
  priority = 0;
  phase: Phase;
  /** Why the job as a whole got no turn. */
  cause: Cause | undefined = undefined;
  /** Set if the job as a whole needs what the engine does not implement. It then gets no turn and reserves nothing. */
  unsupported: Cause | undefined = undefined;
  private roles: Map<string, Tally> | undefined = undefined;

  constructor(group: PodGroup, queue: QueueState, dimensions: Dimensions) {
    const { minMember = 0, minResources, minTaskMember } = group.spec;
    this.key = objectKey(group.metadata);
    this.group = group;
    this.queue = queue;
    this.created = timeOf(group.metadata.creationTimestamp);
    this.minMember = minMember;
    this.minResources = minResources && dimensions.parse(minResources);
    this.held = dimensions.filled();
    this.phase = (group.status?.phase ?? 'Pending') as Phase;
    if (minTaskMember) {
      this.ignoresRoles = sumOf(Object.values(minTaskMember), (least) => least) > minMember;
      if (!this.ignoresRoles) this.roleMinimums = Object.entries(minTaskMember);
      this.roles = new Map();
    }
  }

  get isReady(): boolean {
    return this.tally.ready + this.tally.bestEffort >= this.minMember;
  }

  /** Whether `count` reaches the minimum of the group, and that of each role. */
  reaches(count: (tally: Tally) => number): boolean {
    return (
      count(this.tally) >= this.minMember && this.roleMinimums.every(([role, least]) => count(this.role(role)) >= least)
    );
  }

  /** What its tasks in some states ask for. */
  demandOf(counts: (status: Status) => boolean): Vector {
    const sum = this.held.map(() => 0);
    for (const { status, demand } of this.tasks) if (counts(status)) addTo(sum, demand.amounts);
    return sum;
  }

  /** Counts only in a group that has minTaskMember. */
  role(name: string): Tally {
    return getOrCreate((this.roles ??= new Map<string, Tally>()), name, () => new Tally());
  }

  count(task: Task, sign: number): void {
    this.tally.count(task, sign);
    if (this.roles) this.role(task.role).count(task, sign);
  }
}
