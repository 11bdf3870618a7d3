// Matches pkg/scheduler/actions/allocate/allocate.go in Volcano.
// Placing the pods of one job or subgroup on the nodes of one HyperNode.
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import { lowestCommonAncestor, type HyperNodeInfo } from '../hyper-nodes.ts';
import type { JobInfo, SubJobInfo, TaskInfo } from '../model.ts';
import { fits } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import { liftsQueueGates, optsInToQueueGate } from '../queue-gate.ts';
import type { Session } from '../session.ts';

/** The pending tasks with requests of a job, or of one of its subgroups, in task order. */
export interface Worksheet {
  readonly job: JobInfo;
  readonly subJob: SubJobInfo | undefined;
  readonly tasks: readonly TaskInfo[];
  /**
   * Whether to use the predicate error cache. It changes a result only if a node that failed one pod could accept the
   * next: when the pods differ, or when placing one can satisfy another's affinity or spread. Otherwise it is skipped.
   */
  readonly cachesErrors: boolean;
}

export function worksheetOf(
  session: Session,
  job: JobInfo,
  subJob: SubJobInfo | undefined,
  cachesErrors: boolean,
): Worksheet {
  const tasks = session.pendingTasks(subJob ?? job, true).filter(({ request }) => !request.isBestEffort);
  const differsFromFirst = ({ pod }: TaskInfo): boolean => pod.signature.specInfo !== tasks[0]!.pod.signature.specInfo;
  const dependsOnOtherPods = ({ pod: { spec } }: TaskInfo): boolean =>
    Boolean(spec.affinity?.podAffinity ?? spec.topologySpreadConstraints);
  const hasExtender = session.options.extender !== undefined;
  return {
    job,
    subJob,
    tasks,
    cachesErrors:
      cachesErrors && tasks.some((task) => hasExtender || differsFromFirst(task) || dependsOnOtherPods(task)),
  };
}

/** Allocates the task on a node that has room now, or pipelines it on one that will have. False if it is refused. */
export function placeOn(session: Session, task: TaskInfo, node: Node): boolean {
  const fitsNow = fits(task.request, session.nodeResources.idle, node.index);
  return fitsNow ? session.allocate(task, node) : session.pipeline(task, node);
}

/** Works through a worksheet, and remembers between calls where it stopped. */
export class TaskAllocator {
  /** The index of the first task that has not been tried. */
  next: number;
  /** Set once a pod has fitted nowhere, and the remaining ones were not worth trying. */
  hasGivenUp = false;
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly worksheet: Worksheet;
  private readonly failedRoles = new Map<string, TaskInfo>();

  constructor(session: Session, search: NodeSearch, worksheet: Worksheet, next: number) {
    this.session = session;
    this.search = search;
    this.worksheet = worksheet;
    this.next = next;
  }

  /**
   * Places tasks until the job or subgroup is ready, and at least one. Returns whether it is then ready or pipelined,
   * so that the placements may stand. `allocated` is the HyperNode that has its pods so far.
   */
  placeUntilReady(within: HyperNodeInfo, allocated: HyperNodeInfo | undefined): boolean {
    const { session } = this;
    const { tiers, behaviour, hyperNodes } = session;
    const { job, subJob, tasks, cachesErrors } = this.worksheet;
    const errorCache = cachesErrors && !tiers.isSubJobReady(job, subJob) ? new Map<string, Uint8Array>() : undefined;
    while (this.next < tasks.length) {
      const task = tasks[this.next++]!;
      const { role, request } = task;
      task.cause = tiers.whyNotAllocatable(job.queue, request.amounts, task);
      if (task.awaitsQueue) {
        if (!task.cause && liftsQueueGates(session.conf) && optsInToQueueGate(task.pod)) session.ungated.add(task);
        continue;
      }
      task.cause ??= role ? this.failedRoles.get(role)?.cause : undefined;
      if (task.cause) continue;

      const failedNodes =
        errorCache && (role || behaviour.cachesErrorsWithoutRole)
          ? getOrCreate(errorCache, role, () => new Uint8Array(session.cluster.slots.length))
          : undefined;
      task.hyperNode = allocated;
      const node = this.search.place(task, { within, failedNodes });
      if (!node) {
        this.failedRoles.set(role, task);
        if (behaviour.triesOtherRoles && this.canStillBecomeReady()) continue;
        this.hasGivenUp = true;
        break;
      }
      if (!placeOn(session, task, node)) continue;
      if (subJob?.topology) allocated = lowestCommonAncestor(hyperNodes.leafOf(node.index), allocated);
      if (tiers.isSubJobReady(job, subJob)) return true;
    }
    return tiers.isSubJobReady(job, subJob) || tiers.isSubJobPipelined(job, subJob);
  }

  /** After a pod has fitted no node: whether the gang could still reach its minimum with its other roles. */
  private canStillBecomeReady(): boolean {
    const { failedRoles } = this;
    const { job, subJob } = this.worksheet;
    if (job.minMember === job.tasks.length) return false;
    if (subJob && job.hasSubGroups) return subJob.minMember < subJob.tasks.length;
    if (job.minMember > job.tasks.length && this.session.behaviour.resumesAfterMisfit) return false;
    if (!job.ignoresMinTaskMember) {
      return job.minTaskMember.every(
        ([role, minimum]) => !failedRoles.has(role) || job.role(role).ready + job.role(role).bestEffort >= minimum,
      );
    }
    const lost = sumOf(failedRoles.keys(), (role) => job.role(role).pending);
    return job.counts.ready + job.counts.pending - lost >= job.minMember;
  }
}
