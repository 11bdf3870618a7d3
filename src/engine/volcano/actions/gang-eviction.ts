// Matches pkg/scheduler/actions/utils/simulate.go in Volcano.
// What gangpreempt and gangreclaim share: evicting bundle after bundle in one HyperNode, until a whole gang fits.
import { compareText, groupBy } from '../../../base/collections.ts';
import type { Mapping } from '../../../documents/document.ts';
import type { GangEviction } from '../hooks.ts';
import type { HyperNodeInfo } from '../hyper-nodes.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import type { NodeSearch } from '../node-search.ts';
import { addTo, isLessEqual, plus, type ReadonlyResourceVector } from '../resource-vector.ts';
import type { Session } from '../session.ts';
import { worksheetOf, type Worksheet } from './allocate-tasks.ts';
import { bundlesOf, keepAllowed, returnOf, type Bundle } from './bundles.ts';
import { subJobOrderOf } from './sub-job-order.ts';
import { isPreemptable, preemptableMark } from './victims.ts';

const DEFAULT_MAX_DOMAINS = 8;

export interface GangEvictionRule {
  action: GangEviction;
  /** Whether the job may evict for that much at all. */
  mayEvict(job: JobInfo, need: ReadonlyResourceVector): boolean;
  isCandidateFor(other: TaskInfo, job: JobInfo): boolean;
  /** Negative when `a` gives up pods for `job` first. */
  compareVictims(a: JobInfo, b: JobInfo, job: JobInfo): number;
}

export class GangEvictor {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly rule: GangEvictionRule;
  private readonly maxDomains: number;
  private readonly breaksGangs: boolean;

  constructor(session: Session, search: NodeSearch, args: Mapping, rule: GangEvictionRule) {
    const maxDomains = Number(args['maxDomains']);
    this.session = session;
    this.search = search;
    this.rule = rule;
    this.maxDomains = maxDomains > 0 ? maxDomains : DEFAULT_MAX_DOMAINS;
    this.breaksGangs = args['allowWholeBundle'] !== false;
  }

  /** Evicts and pipelines for the job, or changes nothing. A job that is ready already gets room for one subgroup. */
  makeRoomFor(job: JobInfo): void {
    const { session } = this;
    const { tiers, dimensions, hyperNodes } = session;
    const subJobs = job.subJobs.length > 0 ? job.subJobs.toSorted(subJobOrderOf(session, job)) : [undefined];
    const worksheets = subJobs
      .map((subJob) => worksheetOf(session, job, subJob, false))
      .map((worksheet) => ({ ...worksheet, tasks: worksheet.tasks.filter(({ isGated }) => !isGated) }))
      .filter(({ tasks }) => tasks.length > 0)
      .slice(0, tiers.isReady(job) ? 1 : undefined);
    const need = dimensions.sum(
      worksheets.flatMap(({ tasks }) => tasks),
      ({ request }) => request.amounts,
    );
    if (worksheets.length === 0 || !this.rule.mayEvict(job, need)) return;
    const search = { topology: job.topology, minimum: job.minResources, within: hyperNodes.top, evicts: true };
    const domains = tiers.hyperNodeGradient(search).flat().slice(0, this.maxDomains);
    domains.some((domain) => this.makeRoomIn(domain, job, worksheets, need));
  }

  private makeRoomIn(
    domain: HyperNodeInfo,
    job: JobInfo,
    worksheets: Worksheet[],
    need: ReadonlyResourceVector,
  ): boolean {
    const { session } = this;
    const { nodeResources } = session;
    const room = plus(nodeResources.sum(nodeResources.futureIdle, domain.nodes), this.pipelinedIn(domain));
    const victims: TaskInfo[] = [];
    for (const { tasks } of this.bundlesIn(domain, job, need)) {
      for (const task of tasks) {
        victims.push(task);
        addTo(room, task.request.amounts);
      }
      if (isLessEqual(need, room) && session.inStatement(() => this.tryPlan(domain, job, worksheets, victims)))
        return true;
    }
    return false;
  }

  private tasksIn({ nodes }: HyperNodeInfo): TaskInfo[] {
    const { cluster, clusterInfo } = this.session;
    return [...nodes].flatMap((node) => cluster.nodeAt(node).pods.flatMap((pod) => clusterInfo.tasks.get(pod) ?? []));
  }

  private pipelinedIn(domain: HyperNodeInfo): ReadonlyResourceVector {
    const pipelined = this.tasksIn(domain).filter(({ status }) => status === 'Pipelined');
    return this.session.dimensions.sum(pipelined, ({ request }) => request.amounts);
  }

  /** In eviction order. */
  private bundlesIn(domain: HyperNodeInfo, job: JobInfo, need: ReadonlyResourceVector): Bundle[] {
    const { rule } = this;
    const { tiers, dimensions } = this.session;
    const candidates = this.tasksIn(domain).filter(
      (task) =>
        rule.isCandidateFor(task, job) &&
        !task.unsupported &&
        isPreemptable(task) &&
        preemptableMark(task.job.group.metadata) !== false,
    );
    const bundles = [...groupBy(candidates, (task) => task.job)]
      .flatMap(([owner, tasks]) => bundlesOf(owner, tasks))
      .map((bundle) => ({ ...bundle, gain: returnOf(bundle, need, dimensions) }))
      .sort(
        (a, b) =>
          Number(a.isWhole) - Number(b.isWhole) ||
          rule.compareVictims(a.job, b.job, job) ||
          b.gain - a.gain ||
          compareText(a.job.key, b.job.key),
      );
    const allowed = tiers.gangVictims(
      rule.action,
      job,
      bundles.flatMap(({ tasks }) => tasks),
    );
    return keepAllowed(bundles, new Set(allowed)).filter(({ isWhole }) => this.breaksGangs || !isWhole);
  }

  /** Evicts the victims and pipelines subgroup after subgroup. True once the job is pipelined. */
  private tryPlan(domain: HyperNodeInfo, job: JobInfo, worksheets: Worksheet[], victims: readonly TaskInfo[]): boolean {
    const { session } = this;
    const { tiers, dimensions, evictions } = session;
    const first = evictions.length;
    for (const victim of victims) session.evict(victim, this.rule.action, worksheets[0]!.tasks[0]);
    for (const worksheet of worksheets) {
      const topology = worksheet.subJob?.topology;
      const minimum = dimensions.sum(worksheet.tasks, ({ request }) => request.amounts);
      const hyperNodes = tiers.hyperNodeGradient({ topology, minimum, within: domain, evicts: true }).flat();
      if (!hyperNodes.some((within) => session.inStatement(() => this.pipelineAll(worksheet, within)))) return false;
      if (!tiers.isPipelined(job)) continue;
      // Each victim is put down to a pod that takes its place.
      const arrivals = groupBy(
        job.tasks.filter(({ status }) => status === 'Pipelined'),
        ({ node }) => node,
      );
      for (const eviction of evictions.slice(first))
        eviction.preemptor = arrivals.get(eviction.node)?.[0]!.pod ?? eviction.preemptor;
      return true;
    }
    return false;
  }

  private pipelineAll({ job, subJob, tasks }: Worksheet, within: HyperNodeInfo): boolean {
    const { session } = this;
    const { tiers } = session;
    for (const task of tasks) {
      if (tiers.whyNotAllocatable(job.queue, task.request.amounts, task)) return false;
      const { cause } = task;
      task.hyperNode = undefined;
      const node = this.search.place(task, { within, isEvicting: true });
      task.cause = cause;
      if (!node || !session.pipeline(task, node, true)) return false;
    }
    return tiers.isSubJobReady(job, subJob) || tiers.isSubJobPipelined(job, subJob);
  }
}
