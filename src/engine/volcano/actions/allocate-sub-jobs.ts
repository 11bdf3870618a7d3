// Matches pkg/scheduler/actions/allocate/allocate.go in Volcano.
// Placing a job that has subgroups or a network topology: each choice of HyperNode is tried, and the best is repeated.
import { Heap } from '../../../base/heap.ts';
import { plural } from '../../../base/text.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Cause } from '../causes.ts';
import { lowestCommonAncestor, type HyperNodeInfo } from '../hyper-nodes.ts';
import type { JobInfo, SubJobInfo, TaskInfo, TopologyLimit } from '../model.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { placeOn, TaskAllocator, worksheetOf, type Worksheet } from './allocate-tasks.ts';
import { subJobOrderOf } from './sub-job-order.ts';

/** How far a subgroup has got. */
interface Progress {
  readonly subJob: SubJobInfo;
  readonly worksheet: Worksheet;
  /** The index of the worksheet's first task that has not been tried. */
  readonly next: number;
  /** The HyperNode that has its placed pods. */
  readonly allocated: HyperNodeInfo | undefined;
}

interface Placement {
  task: TaskInfo;
  node: Node;
  /** Where the node was searched for, and the task's `hyperNode` at that time. */
  within: HyperNodeInfo;
  near: HyperNodeInfo | undefined;
}

/** What came of trying one HyperNode. The placements have been taken back. */
interface Trial {
  hyperNode: HyperNodeInfo;
  placements: Placement[];
  score: number;
}

interface SubJobTrial extends Trial {
  progress: Progress;
}

interface JobTrial extends Trial {
  steps: Progress[];
  /** The subgroups that have tasks left to try. */
  remaining: Progress[];
}

export class SubJobAllocator {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly job: JobInfo;
  private readonly order: (a: SubJobInfo, b: SubJobInfo) => number;
  private remaining: Progress[];

  constructor(session: Session, search: NodeSearch, job: JobInfo, cachesErrors: boolean) {
    this.session = session;
    this.search = search;
    this.job = job;
    this.order = subJobOrderOf(session, job);
    this.remaining = job.subJobs
      .map((subJob) => {
        const worksheet = worksheetOf(session, job, subJob, cachesErrors);
        return { subJob, worksheet, next: 0, allocated: subJob.topology?.allocated };
      })
      .filter(({ worksheet }) => worksheet.tasks.length > 0);
  }

  /** True if the job should get another turn. */
  takeTurn(): boolean {
    const { session, job } = this;
    const { topology, minResources: minimum } = job;
    for (const hyperNodes of session.tiers.hyperNodeGradient({
      topology,
      minimum,
      within: session.hyperNodes.top,
      evicts: false,
    })) {
      const best = this.bestOf(hyperNodes.flatMap((hyperNode) => this.tryJob(hyperNode) ?? []));
      if (best) return this.keep(best);
    }
    this.explainLeftovers();
    return false;
  }

  private keep({ hyperNode, placements, steps, remaining }: JobTrial): boolean {
    const { session, job } = this;
    if (!this.repeat(placements)) return false;
    this.remaining = remaining;
    if (!session.tiers.isReady(job)) return false;
    session.dispatch(placements.map(({ task }) => task));
    if (job.topology) job.topology.allocated = lowestCommonAncestor(job.topology.allocated, hyperNode);
    for (const { subJob, allocated } of steps) if (subJob.topology) subJob.topology.allocated = allocated;
    if (remaining.length === 0) this.explainLeftovers();
    return remaining.length > 0;
  }

  /** Places subgroup after subgroup inside the HyperNode, until the job is ready. */
  private tryJob(hyperNode: HyperNodeInfo): JobTrial | undefined {
    const { job } = this;
    const { tiers, cluster } = this.session;
    const waiting = new Heap<Progress>((a, b) => this.order(a.subJob, b.subJob), this.remaining);
    const trial: JobTrial = { hyperNode, placements: [], score: 0, steps: [], remaining: [] };
    return cluster.journal.whatIf(() => {
      for (let next; (next = waiting.pop());) {
        const best = this.bestForSubJob(next, hyperNode);
        if (!best) continue;
        const { placements, score, progress } = best;
        if (!this.repeat(placements)) continue;
        for (const placement of placements) trial.placements.push(placement);
        trial.score += score;
        trial.steps.push(progress);
        if (progress.next < progress.worksheet.tasks.length) waiting.push(progress);
        if (tiers.isReady(job)) break;
      }
      for (let next; (next = waiting.pop());) trial.remaining.push(next);
      return trial.placements.length > 0 && (tiers.isReady(job) || tiers.isPipelined(job)) ? trial : undefined;
    });
  }

  private bestForSubJob(progress: Progress, within: HyperNodeInfo): SubJobTrial | undefined {
    const { tiers, dimensions } = this.session;
    const { subJob, allocated } = progress;
    const topology = subJob.topology && { ...subJob.topology, allocated };
    const pending = subJob.tasks.filter(({ status }) => status === 'Pending');
    const minimum = dimensions.sum(pending, ({ request }) => request.amounts);
    for (const hyperNodes of tiers.hyperNodeGradient({ topology, minimum, within, evicts: false })) {
      const trials = hyperNodes.flatMap((hyperNode) => this.trySubJob(progress, hyperNode) ?? []);
      if (trials.length === 0) continue;
      const tried = trials.map(({ hyperNode }) => hyperNode);
      for (const hook of tiers.all('hyperNodeOrder'))
        hook(subJob, tried).forEach((score, i) => (trials[i]!.score += score));
      return this.bestOf(trials);
    }
    return undefined;
  }

  private trySubJob(before: Progress, hyperNode: HyperNodeInfo): SubJobTrial | undefined {
    const { session } = this;
    const { worksheet, next, allocated } = before;
    const allocator = new TaskAllocator(session, this.search, worksheet, next);
    return session.cluster.journal.whatIf(() => {
      if (hyperNode.nodes.length === 0 || !allocator.placeUntilReady(hyperNode, allocated)) return undefined;
      const placements = worksheet.tasks
        .slice(next, allocator.next)
        .flatMap((task) => (task.node ? { task, node: task.node, within: hyperNode, near: task.hyperNode } : []));
      const progress = { ...before, next: allocator.next, allocated: lowestCommonAncestor(allocated, hyperNode) };
      return placements.length > 0 ? { hyperNode, placements, score: 0, progress } : undefined;
    });
  }

  /** All or none: a plugin may refuse now what it allowed in the trial. */
  private repeat(placements: readonly Placement[]): boolean {
    return this.session.inStatement(() =>
      placements.every(({ task, node, within, near }) => {
        [task.hyperNode, task.cause] = [near, undefined];
        this.search.repeatForObserver(task, within);
        return placeOn(this.session, task, node);
      }),
    );
  }

  /** Ties are broken at random, as upstream breaks them. */
  private bestOf<T extends Trial>(trials: readonly T[]): T | undefined {
    const highest = trials.reduce((most, { score }) => Math.max(most, score), -Infinity);
    const tied = trials.filter(({ score }) => score === highest);
    return tied[this.session.random.below(tied.length)];
  }

  /**
   * Gives the tasks that stay pending a cause. The trials left that of whichever HyperNode came last, or none. So the
   * tasks are tried once more on the whole cluster: if they fit there, it is the network topology that holds them back.
   */
  private explainLeftovers(): void {
    const { session, job } = this;
    const { cluster, hyperNodes } = session;
    const worksheets = job.subJobs.toSorted(this.order).map((subJob) => worksheetOf(session, job, subJob, false));
    const before = worksheets.flatMap(({ tasks }) => tasks.map((task) => ({ task, last: task.lastTransaction })));
    const fitting = new Set<TaskInfo>();
    const fitsWhole = cluster.journal.whatIf(() => {
      for (const worksheet of worksheets) {
        const allocator = new TaskAllocator(session, this.search, worksheet, 0);
        const place = (): boolean => allocator.placeUntilReady(hyperNodes.top, undefined);
        while (allocator.next < worksheet.tasks.length && session.inStatement(place));
        for (const task of worksheet.tasks) if (task.node) fitting.add(task);
      }
      return session.tiers.isReady(job);
    });
    for (const { task, last } of before) {
      const subJob = task.subJob!;
      const limit = tightestOf(subJob.topology, job.topology);
      // An autoscaler adds nodes only for pods that are reported as unschedulable.
      task.lastTransaction = limit ? undefined : last;
      if (limit && fitsWhole && fitting.has(task))
        task.cause = topologyCause(limit, limit === job.topology || !subJob.policy);
      else if (subJob.tasks.length < subJob.minMember) task.cause ??= shortSubJobCause(subJob);
    }
  }
}

function tightestOf(...limits: (TopologyLimit | undefined)[]): TopologyLimit | undefined {
  return limits.filter((each) => each?.highestTier !== undefined).sort((a, b) => a!.highestTier! - b!.highestTier!)[0];
}

function topologyCause({ highestTier, allocated }: TopologyLimit, isOfJob: boolean): Cause {
  const placed = allocated ? `, and those already placed are in ${allocated.name}` : '';
  return {
    gate: 'network-topology',
    plugin: 'network-topology-aware',
    reason: `no allowed HyperNode has room for the ${isOfJob ? 'group' : 'subgroup'}`,
    detail: `the cluster has room, but its pods must share a HyperNode of tier ${highestTier} or lower${placed}`,
  };
}

function shortSubJobCause({ id, tasks, minMember }: SubJobInfo): Cause {
  return {
    gate: 'gang-size',
    plugin: 'gang',
    reason: 'the subgroup has fewer pods than its size',
    detail: `${id} has ${plural(tasks.length, 'pod')}, and subGroupSize is ${minMember}`,
  };
}
