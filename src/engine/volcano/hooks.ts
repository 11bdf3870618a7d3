import type { Node } from '../../cluster/node.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import type { NodeFilter } from '../framework/node-filter.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import type { Cause } from './causes.ts';
import type { HyperNodeInfo } from './hyper-nodes.ts';
import type { JobInfo, QueueInfo, SubJobInfo, TaskInfo, TopologyLimit } from './model.ts';
import type { ReadonlyResourceVector } from './resource-vector.ts';
import type { GroupCondition } from './result.ts';

/** A queue's share of the cluster, as proportion or capacity calculates it. */
interface QueueLimits {
  deserved: ReadonlyResourceVector;
  /** The most that the `allocatable` hook lets the queue hold. */
  limit: ReadonlyResourceVector;
  share: number;
  ancestors: readonly QueueInfo[];
}

/** What a job or a subgroup needs of a HyperNode. */
export interface HyperNodeSearch {
  topology: TopologyLimit | undefined;
  minimum: ReadonlyResourceVector | undefined;
  /** Only this HyperNode and those below it are offered. */
  within: HyperNodeInfo;
  /** Whether pods may be evicted to make room. */
  evicts: boolean;
}

export type GangEviction = 'gangpreempt' | 'gangreclaim';

export type VictimHookName = 'preemptable' | 'reclaimable';

/** Returns the candidates that the plugin allows to be evicted. They are on one node, and in eviction order. */
export type VictimFn = (preemptor: TaskInfo, candidates: readonly TaskInfo[]) => readonly TaskInfo[];

/**
 * The functions that a plugin registers for one cycle. Most match one of Volcano's `ssn.Add...Fn` calls.
 *
 * An order hook returns a negative number when `a` goes first. A hook that returns a `Cause` rejects with that cause.
 */
export interface Hooks {
  jobOrder?(a: JobInfo, b: JobInfo): number;
  taskOrder?(a: TaskInfo, b: TaskInfo): number;
  subJobOrder?(a: SubJobInfo, b: SubJobInfo): number;
  queueOrder?(a: QueueInfo, b: QueueInfo): number;
  /** Negative when `a` should give up pods to `preemptor` first. */
  victimQueueOrder?(a: QueueInfo, b: QueueInfo, preemptor: QueueInfo): number;
  /** Like `jobStarving` and `condition`, it may read only the job: a job at rest is not asked about again. */
  jobValid?(job: JobInfo): Cause | undefined;
  jobReady?(job: JobInfo): boolean;
  /** Whether a job that is not ready may keep the nodes it has found until the cycle ends. Undefined abstains. */
  jobPipelined?(job: JobInfo): boolean | undefined;
  subJobReady?(subJob: SubJobInfo): boolean;
  subJobPipelined?(subJob: SubJobInfo): boolean;
  /** Whether the job needs more pods, so that preempt and reclaim may evict for it. */
  jobStarving?(job: JobInfo): boolean;
  /** True permits, and undefined abstains. Asked only of a job with minResources. */
  jobEnqueueable?(job: JobInfo, minimum: ReadonlyResourceVector): Cause | true | undefined;
  jobEnqueued?(job: JobInfo): void;
  overused?(queue: QueueInfo): boolean;
  /** `task` is given if the amounts are that one task's. */
  allocatable?(queue: QueueInfo, amounts: ReadonlyResourceVector, task?: TaskInfo): Cause | undefined;
  /** Whether the queue may reclaim that much. */
  preemptive?(queue: QueueInfo, amounts: ReadonlyResourceVector): boolean;
  /** Undefined abstains. */
  preemptable?: (...args: Parameters<VictimFn>) => readonly TaskInfo[] | undefined;
  reclaimable?: Hooks['preemptable'];
  /** Volcano's `UnifiedEvictableFn`: the candidates that a gang action may evict for the job. */
  gangEvictable?(action: GangEviction, job: JobInfo, candidates: readonly TaskInfo[]): readonly TaskInfo[];
  /** The running tasks that the shuffle action is to evict. */
  victimTasks?(): readonly TaskInfo[];
  /**
   * Lets the search for victims ask this plugin about one pod of each equivalence class, instead of about every pod. A
   * class is the pods of one job that have the same request and priority.
   *
   * Set it only if `preemptable` and `reclaimable` meet both of these conditions:
   * - They read nothing of a candidate but its job, request and priority.
   * - If they protect a pod when it is the only candidate, they also protect it in any longer list.
   */
  victimsByEquivalenceClass?: true;
  /** The filters are valid only until the cluster changes. */
  predicate?(task: TaskInfo): readonly NodeFilter[];
  nodeOrder?(task: TaskInfo): readonly WeightedScorer[];
  /** What the task takes on the node besides its requests. False if that cannot be had there. */
  reserve?(task: TaskInfo, node: Node): Reservation | false | undefined;
  /** The HyperNodes to try, in groups of equal rank, best first. Only the first plugin that has this hook is asked. */
  hyperNodeGradient?(search: HyperNodeSearch): HyperNodeInfo[][];
  /** A score for each of the HyperNodes in which the subgroup fits. */
  hyperNodeOrder?(subJob: SubJobInfo, hyperNodes: readonly HyperNodeInfo[]): number[];
  /** Called after the task's request was added to `job.allocated` (sign 1) or subtracted from it (sign -1). */
  allocatedChanged?(task: TaskInfo, sign: number): void;
  /**
   * Volcano's `AllocateFunc`: the task has been given the node, or its eviction from there has been undone. A cause
   * takes a new placement back.
   */
  allocateEvent?(task: TaskInfo, node: Node): Cause | undefined;
  /** Volcano's `DeallocateFunc`: the task has been evicted from the node, or its placement has been undone. */
  deallocateEvent?(task: TaskInfo, node: Node): void;
  /** It may be asked after later cycles, so it must not read the queue's jobs. */
  queueLimits?(queue: QueueInfo): QueueLimits | undefined;
  /** The condition to write on the job's PodGroup at the end of the cycle. */
  condition?(job: JobInfo): GroupCondition | undefined;
  /** Called after the last action. */
  close?(): void;
}
