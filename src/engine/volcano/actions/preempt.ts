import type { Node } from '../../../cluster/node.ts';
import type { Job, Task } from '../model.ts';
import { fits } from '../room.ts';
import type { Search } from '../search.ts';
import type { Session } from '../session.ts';
import { Turns, type Action } from './action.ts';
import { isPreemptable, mayPreempt, VictimFinder } from './victims.ts';

/** Makes room for starving jobs inside their own queue: first from other jobs, then from their own pods. */
export const preempt: Action = (session, search) => {
  const { tiers, cluster, behaviour } = session;
  const starving = session
    .activeJobs()
    .filter((job) => job.tally.pending > 0 && tiers.isStarving(job))
    .sort(tiers.compareJobs);
  const preemption = new Preemption(session, search);
  const turns = new Turns(session, starving);
  let triedAt = -1;
  for (let queue; (queue = turns.queues.pop());) {
    for (let job; (job = turns.jobsOf(queue).pop());) preemption.fromOtherJobs(job);
    // Before queues took turns, each one's pass ended with the starving jobs of them all.
    if (behaviour.preemptsInQueueOrder || triedAt !== cluster.revision) {
      for (const job of starving)
        if (job.queue === queue || !behaviour.preemptsInQueueOrder) preemption.fromItself(job);
    }
    triedAt = cluster.revision;
  }
};

const isOnNode = ({ status }: Task): boolean => status === 'Running' || status === 'Bound';

/** A pod without requests can push out only its like. */
const canYield = (other: Task, preemptor: Task): boolean => other.demand.isBestEffort || !preemptor.demand.isBestEffort;

class Preemption {
  private readonly session: Session;
  private readonly search: Search;
  private readonly betweenJobs: VictimFinder;
  private readonly withinJob: VictimFinder;

  constructor(session: Session, search: Search) {
    const { sparesUnpreemptableInJob } = session.behaviour;
    this.session = session;
    this.search = search;
    this.betweenJobs = new VictimFinder(session, search, {
      step: 'preemptable',
      isExposed: (other) => isOnNode(other) && isPreemptable(other),
      isRival: (other, task) => other.job.queue === task.job.queue && other.job !== task.job && canYield(other, task),
    });
    this.withinJob = new VictimFinder(session, search, {
      step: 'preemptable',
      isExposed: (other) => isOnNode(other) && (!sparesUnpreemptableInJob || isPreemptable(other)),
      isRival: (other, task) => other.job === task.job && canYield(other, task),
    });
  }

  /** Evicts for the whole gang, or not at all. */
  fromOtherJobs(job: Job): void {
    const { session } = this;
    session.attempt(() => {
      for (const task of session.pendingTasks(job))
        if (session.tiers.isStarving(job)) this.makeRoom(task, this.betweenJobs);
      return session.tiers.isPipelined(job);
    });
  }

  fromItself(job: Job): void {
    for (const task of this.session.pendingTasks(job)) if (!this.makeRoom(task, this.withinJob)) return;
  }

  private makeRoom(task: Task, finder: VictimFinder): boolean {
    const { session } = this;
    const mayHelp = (_: Node, victims: readonly Task[]): boolean => victims.length > 0 || this.queueHasRoom(task);
    if (!mayPreempt(session, task) || !finder.some(task, mayHelp)) return false;
    for (const node of this.search.rank(task, finder.reachableFor(task))) {
      const victims = finder.victimsOn(node, task);
      if (!victims || !mayHelp(node, victims)) continue;
      const evict = (): boolean => this.evictFor(task, node, victims);
      if (session.behaviour.undoesFutileEvictions ? session.attempt(evict) : evict()) return true;
    }
    return false;
  }

  private evictFor(task: Task, node: Node, victims: readonly Task[]): boolean {
    const { session } = this;
    const hasRoom = (): boolean => this.queueHasRoom(task) && fits(task.demand, session.room.future, node.index);
    for (const victim of victims) if (!hasRoom()) session.evict(victim, 'preempt', task);
    if (!hasRoom()) return false;
    session.pipeline(task, node);
    return true;
  }

  private queueHasRoom({ job, demand }: Task): boolean {
    return !this.session.tiers.whyNotAllocatable(job.queue, demand.amounts);
  }
}
