// Matches pkg/scheduler/actions/preempt/preempt.go in Volcano.
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { findPlugin } from '../../../config/volcano/resolved.ts';
import type { Mapping } from '../../../documents/document.ts';
import { firstRejection } from '../../framework/node-filter.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { JobsByQueue, type Action } from './action.ts';
import { preemptTopologyAware } from './preempt-topology-aware.ts';
import { isEligibleToPreempt, isPreemptable, VictimFinder } from './victims.ts';

/** Evicts pods for starving jobs within the same queue: first pods of other jobs, then pods of the job itself. */
export const preempt: Action = (session, search, args) => {
  const { tiers, cluster, behaviour } = session;
  const starving = session
    .activeJobs()
    .filter((job) => job.counts.pending > 0 && !job.hasTopology && tiers.isStarving(job))
    .sort(tiers.compareJobs);
  const preemption = new Preemption(session, search, args);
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

const isPreempted = ({ isTerminating, status }: Pod): boolean =>
  isTerminating &&
  Boolean(
    status.conditions?.some(({ type, reason }) => type === 'DisruptionTarget' && reason === 'PreemptionByScheduler'),
  );

class Preemption {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly args: Mapping;
  private readonly betweenJobs: VictimFinder;
  private readonly withinJob: VictimFinder;

  constructor(session: Session, search: NodeSearch, args: Mapping) {
    const { sparesUnpreemptableInJob } = session.behaviour;
    this.session = session;
    this.search = search;
    this.args = args;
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
    if (!isEligibleToPreempt(session, task) || this.awaitsNominatedNode(task) || !finder.some(task, mayHelp))
      return false;
    if (this.args['enableTopologyAwarePreemption'] === true)
      return preemptTopologyAware(session, this.search, finder, task, this.args);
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
      this.isAllocatable(task) &&
      fits(task.request, session.nodeResources.futureIdle, node.index) &&
      !(session.behaviour.preemptsForFilters && firstRejection(this.search.filtersFor(task), node.index));
    let hasEvicted = false;
    for (const victim of victims) {
      if (taskFits()) break;
      session.evict(victim, 'preempt', task);
      hasEvicted ||= !victim.request.isBestEffort;
    }
    return taskFits() && session.pipeline(task, node, hasEvicted);
  }

  /** Whether the task is taken to have preempted already, so that it must not do so again. */
  private awaitsNominatedNode(task: TaskInfo): boolean {
    const { behaviour, options, conf } = this.session;
    const node = task.pod.nominatedNode;
    if (!node || !behaviour.preemptsOnce) return false;
    if (options.retriesPreemption && !node.pods.some(({ isTerminating }) => isTerminating)) return false;
    const rejection = node.object && firstRejection(this.search.filtersFor(task), node.index);
    // The predicates plugin fails a pod whose preFilters have not run yet, such as one that its queue turned away.
    const fails = rejection || (!task.wasSearched && findPlugin(conf, 'predicates')?.enabled.has('predicate'));
    if (!fails || !node.object) return true;
    return (
      rejection?.resolvable !== false && node.pods.some((pod) => pod.priority < task.pod.priority && isPreempted(pod))
    );
  }

  private isAllocatable(task: TaskInfo): boolean {
    return !this.session.tiers.whyNotAllocatable(task.job.queue, task.request.amounts, task);
  }
}
