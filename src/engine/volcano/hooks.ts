import type { ResolvedPlugin } from '../../config/volcano/resolved.ts';
import type { NodeFilter } from '../framework/node-filter.ts';
import type { WeightedScorer } from '../framework/prepared-pod.ts';
import type { Cause } from './causes.ts';
import type { Job, QueueState, Task } from './model.ts';
import type { GroupCondition } from './result.ts';
import type { Session } from './session.ts';
import type { ReadonlyVector } from './vector.ts';

/** A queue as proportion or capacity sees it. */
interface Entitlement {
  deserved: ReadonlyVector;
  /** The most that `allocatable` lets it hold. */
  limit: ReadonlyVector;
  share: number;
  ancestors: readonly QueueState[];
}

export type VictimStep = 'preemptable' | 'reclaimable';

/** Those of one node's candidates that may go. They come in the order in which they would be evicted. */
export type VictimHook = (preemptor: Task, candidates: readonly Task[]) => readonly Task[];

/** What a plugin does in one cycle. Orders are negative when `a` goes first. A `Cause` is a refusal. */
export interface Hooks {
  jobOrder?(a: Job, b: Job): number;
  taskOrder?(a: Task, b: Task): number;
  queueOrder?(a: QueueState, b: QueueState): number;
  /** Negative when `a` should give up pods to `preemptor` first. */
  victimQueueOrder?(a: QueueState, b: QueueState, preemptor: QueueState): number;
  jobValid?(job: Job): Cause | undefined;
  jobReady?(job: Job): boolean;
  /** Whether a job that is not ready may keep the room it has found. Undefined abstains. */
  jobPipelined?(job: Job): boolean | undefined;
  jobStarving?(job: Job): boolean;
  /** True permits, and undefined abstains. Asked only of a job with minResources. */
  jobEnqueueable?(job: Job, minimum: ReadonlyVector): Cause | true | undefined;
  jobEnqueued?(job: Job): void;
  overused?(queue: QueueState): boolean;
  allocatable?(queue: QueueState, amounts: ReadonlyVector): Cause | undefined;
  /** Whether the task's queue may reclaim for it. */
  preemptive?(task: Task): boolean;
  preemptable?: VictimHook;
  reclaimable?: VictimHook;
  /**
   * A promise that speeds up the search for victims: those two look only at a candidate's job, demand and priority,
   * and one that they would spare if it came alone they spare in any company.
   */
  judgesPeersAlike?: true;
  /** Good for one decision. */
  predicate?(task: Task): readonly NodeFilter[];
  nodeOrder?(task: Task): readonly WeightedScorer[];
  /** The task has begun (1) or ceased (-1) to count towards `job.held`. */
  heldChanged?(task: Task, sign: number): void;
  entitlement?(queue: QueueState): Entitlement | undefined;
  condition?(job: Job): GroupCondition | undefined;
}

/** Called as each cycle opens. */
export type BatchPlugin = (session: Session, conf: ResolvedPlugin) => Hooks;
