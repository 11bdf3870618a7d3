// Matches pkg/scheduler/actions/preempt/preempt.go in Volcano.
import type { Node } from '../../../cluster/node.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { JobsByQueue, type Action } from './action.ts';
import { isEligibleToPreempt, isPreemptable, VictimFinder } from './victims.ts';

/** Evicts pods for starving jobs within the same queue: first pods of other jobs, then pods of the job itself. */
export const preempt: Action = (session, search) => {
  const { tiers, cluster, behaviour } = session;
  const starving = session
    .activeJobs()
    .filter((job) => job.counts.pending > 0 && tiers.isStarving(job))
    .sort(tiers.compareJobs);
  const preemption = new Preemption(session, search);
  const jobsByQueue = new JobsByQueue(session, starving);
  let triedAt = -1;
  for (let queue; (queue = jobsByQueue.queues.pop());) {
    for (let job; (job = jobsByQueue.jobsOf(queue).pop());) preemption.fromOtherJobs(job);
    // Older releases preempt within the starving jobs of all queues after each queue. Repeating that is pointless if
    // the cluster has not changed since the last time.
    if (behaviour.preemptsInQueueOrder || triedAt !== cluster.revision) {
      for (const job of starving)
        if (job.queue === queue || !behaviour.preemptsInQueueOrder) preemption.fromItself(job);
    }
    triedAt = cluster.revision;
  }
};

const isOnNode = ({ status }: TaskInfo): boolean => status === 'Running' || status === 'Bound';

/** A pod without requests may preempt only other pods without requests. */
const qosAllows = (other: TaskInfo, preemptor: TaskInfo): boolean =>
  other.request.isBestEffort || !preemptor.request.isBestEffort;

class Preemption {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly betweenJobs: VictimFinder;
  private readonly withinJob: VictimFinder;

  constructor(session: Session, search: NodeSearch) {
    const { sparesUnpreemptableInJob } = session.behaviour;
    this.session = session;
    this.search = search;
    this.betweenJobs = new VictimFinder(session, search, {
      hookName: 'preemptable',
      isEvictable: (other) => isOnNode(other) && isPreemptable(other),
      isCandidateFor: (other, task) =>
        other.job.queue === task.job.queue && other.job !== task.job && qosAllows(other, task),
    });
    this.withinJob = new VictimFinder(session, search, {
      hookName: 'preemptable',
      isEvictable: (other) => isOnNode(other) && (!sparesUnpreemptableInJob || isPreemptable(other)),
      isCandidateFor: (other, task) => other.job === task.job && qosAllows(other, task),
    });
  }

  /** Evicts for the whole gang, or not at all. */
  fromOtherJobs(job: JobInfo): void {
    const { session } = this;
    session.inStatement(() => {
      for (const task of session.pendingTasks(job))
        if (session.tiers.isStarving(job)) this.preemptFor(task, this.betweenJobs);
      return session.tiers.isPipelined(job);
    });
  }

  fromItself(job: JobInfo): void {
    for (const task of this.session.pendingTasks(job)) if (!this.preemptFor(task, this.withinJob)) return;
  }

  /**
   * Tries the nodes best first, and pipelines the task on the first where evictions make it fit. Scoring nodes is
   * costly, so it first checks that some node has enough victims.
   */
  private preemptFor(task: TaskInfo, finder: VictimFinder): boolean {
    const { session } = this;
    const mayHelp = (_: Node, victims: readonly TaskInfo[]): boolean => victims.length > 0 || this.isAllocatable(task);
    if (!isEligibleToPreempt(session, task) || !finder.some(task, mayHelp)) return false;
    for (const node of this.search.rank(task, finder.resolvableNodesFor(task))) {
      const victims = finder.victimsOn(node, task);
      if (!victims || !mayHelp(node, victims)) continue;
      const evict = (): boolean => this.evictFor(task, node, victims);
      if (session.behaviour.undoesFutileEvictions ? session.inStatement(evict) : evict()) return true;
    }
    return false;
  }

  private evictFor(task: TaskInfo, node: Node, victims: readonly TaskInfo[]): boolean {
    const { session } = this;
    const taskFits = (): boolean =>
      this.isAllocatable(task) && fits(task.request, session.nodeResources.futureIdle, node.index);
    for (const victim of victims) if (!taskFits()) session.evict(victim, 'preempt', task);
    if (!taskFits()) return false;
    session.pipeline(task, node);
    return true;
  }

  private isAllocatable({ job, request }: TaskInfo): boolean {
    return !this.session.tiers.whyNotAllocatable(job.queue, request.amounts);
  }
}
