// The search for victims, which preempt and reclaim share.
import type { Node } from '../../../cluster/node.ts';
import { parseGoBool } from '../../../kube/flag-types.ts';
import type { ObjectMeta } from '../../../kube/objects/meta.ts';
import { firstRejection } from '../../framework/node-filter.ts';
import { anyPluginDependsOnPod } from '../../plugins/registry.ts';
import type { VictimHookName } from '../hooks.ts';
import type { TaskInfo } from '../model.ts';
import { fits, fitsWithout } from '../node-resources.ts';
import type { NodeSearch } from '../node-search.ts';
import type { Session } from '../session.ts';
import { VictimCandidates, type VictimRule } from './candidates.ts';

const PREEMPTABLE = 'volcano.sh/preemptable';

/** Undefined for a pod or a group that has no such annotation or label. A value that is no boolean means false. */
export function preemptableMark({
  annotations,
  labels,
}: Pick<ObjectMeta, 'annotations' | 'labels'>): boolean | undefined {
  const mark = annotations?.[PREEMPTABLE] ?? labels?.[PREEMPTABLE];
  return mark === undefined ? undefined : parseGoBool(mark) === true;
}

export function isPreemptable({ pod }: TaskInfo): boolean {
  return preemptableMark(pod) ?? true;
}

export function isEligibleToPreempt({ behaviour }: Session, { pod }: TaskInfo): boolean {
  return !behaviour.honoursPreemptionPolicy || pod.spec.preemptionPolicy !== 'Never';
}

/** Finds victims under one rule. It caches failed searches, so that similar pods do not repeat them. */
export class VictimFinder {
  private readonly session: Session;
  private readonly search: NodeSearch;
  private readonly hookName: VictimHookName;
  private readonly candidates: VictimCandidates;
  /** By failure cache key, the cluster's revision at which a search found no node. */
  private readonly failedAt = new Map<string, number>();
  /** Where the last search succeeded. The next starts here, since earlier nodes probably still have no victims. */
  private cursor = 0;

  constructor(session: Session, search: NodeSearch, rule: VictimRule) {
    this.session = session;
    this.search = search;
    this.hookName = rule.hookName;
    this.candidates = new VictimCandidates(session, {
      ...rule,
      isEvictable: (task) => !task.unsupported && rule.isEvictable(task),
    });
  }

  /** Returns a test for the nodes where evictions could help: those that no filter rejects as unresolvable. */
  resolvableNodesFor(task: TaskInfo): (node: number) => boolean {
    const filters = this.search.filtersFor(task);
    return (node) => firstRejection(filters, node)?.resolvable !== false;
  }

  /**
   * The pods that the plugins allow to be evicted from the node, in eviction order. Undefined if the task would not fit
   * even without all of them.
   */
  victimsOn(node: Node, task: TaskInfo): readonly TaskInfo[] | undefined {
    const { tiers, nodeResources } = this.session;
    const alreadyFits = fits(task.request, nodeResources.futureIdle, node.index);
    if (
      !alreadyFits &&
      !(fits(task.request, nodeResources.allocatable, node.index) && this.candidates.mayHaveVictims(node, task))
    )
      return undefined;
    const candidates = this.candidates.on(node, task);
    if (candidates.length === 0) return alreadyFits && this.hookName === 'preemptable' ? candidates : undefined;
    if (!fitsWithout(candidates, task.request, nodeResources, node.index)) return undefined;
    candidates.sort((a, b) => tiers.compareVictims(a, b, task));
    const victims = tiers.victims(this.hookName, task, candidates);
    return fitsWithout(victims, task.request, nodeResources, node.index) ? victims : undefined;
  }

  /** Calls `use` for each node that has enough victims, until it returns true. Returns whether it did. */
  some(task: TaskInfo, use: (node: Node, victims: readonly TaskInfo[]) => boolean): boolean {
    const { cluster, nodeResources } = this.session;
    const { revision } = cluster;
    task.wasSearched = true;
    const [resourceKey, filterKey] = this.failureCacheKeys(task);
    if (this.failedAt.get(resourceKey) === revision || this.failedAt.get(filterKey) === revision) return false;

    const isResolvable = this.resolvableNodesFor(task);
    const { length } = nodeResources.usable;
    let didFiltersMatter = false;
    for (let step = 0; step < length; step++) {
      const at = (this.cursor + step) % length;
      const node = cluster.nodeAt(nodeResources.usable[at]!);
      const victims = this.victimsOn(node, task);
      if (!victims) continue;
      if (!isResolvable(node.index)) didFiltersMatter = true;
      else if (use(node, victims)) {
        this.cursor = at;
        return true;
      }
    }
    this.failedAt.set(didFiltersMatter ? filterKey : resourceKey, revision);
    return false;
  }

  /**
   * Two keys under which a failed search is cached. Tasks with the same first key get the same victims on every node.
   * Tasks with the same second key also get the same results from the filters. A failure is stored under the first key,
   * which more tasks share, unless a filter contributed to it.
   *
   * A custom plugin may read anything of a pod, so with one loaded no two pods share a key.
   */
  private failureCacheKeys({ pod, job, priority, request }: TaskInfo): [string, string] {
    if (this.session.options.plugins.length > 0) return [pod.key, pod.key];
    const hasPlacedTasks = job.counts.ready + job.counts.pipelined > 0;
    const resourceKey = `${request.key} ${priority} ${job.priority} ${job.queue.name} ${hasPlacedTasks ? job.key : ''}`;
    const { specInfo, labelSet } = pod.signature;
    return [resourceKey, `${resourceKey} ${anyPluginDependsOnPod(pod) ? pod.key : `${specInfo.id} ${labelSet.id}`}`];
  }
}
