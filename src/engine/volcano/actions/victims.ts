// What preempt and reclaim share: whom a pod could push off a node.
import type { Node } from '../../../cluster/node.ts';
import { parseGoBool } from '../../../kube/flag-types.ts';
import { firstRejection } from '../../framework/node-filter.ts';
import { anyPluginDependsOnPod } from '../../plugins/registry.ts';
import type { VictimStep } from '../hooks.ts';
import type { Task } from '../model.ts';
import { fits, fitsWithout } from '../room.ts';
import type { Search } from '../search.ts';
import type { Session } from '../session.ts';
import { Candidates, type VictimRule } from './candidates.ts';

const PREEMPTABLE = 'volcano.sh/preemptable';

export function isPreemptable({ pod }: Task): boolean {
  const mark = pod.annotations?.[PREEMPTABLE] ?? pod.labels[PREEMPTABLE];
  return mark === undefined || parseGoBool(mark) === true;
}

export function mayPreempt({ behaviour }: Session, { pod }: Task): boolean {
  return !behaviour.honoursPreemptionPolicy || pod.spec.preemptionPolicy !== 'Never';
}

/** Looks for victims under one rule, and remembers for which pods there are none anywhere. */
export class VictimFinder {
  private readonly session: Session;
  private readonly search: Search;
  private readonly step: VictimStep;
  private readonly candidates: Candidates;
  private readonly hopelessAt = new Map<string, number>();
  /** Where the last search succeeded. The nodes before it are the least likely to have more to give. */
  private cursor = 0;

  constructor(session: Session, search: Search, rule: VictimRule) {
    this.session = session;
    this.search = search;
    this.step = rule.step;
    this.candidates = new Candidates(session, {
      ...rule,
      isExposed: (task) => !task.unsupported && rule.isExposed(task),
    });
  }

  /** Tells the nodes where evictions could help: those that no filter rules out for good. */
  reachableFor(task: Task): (node: number) => boolean {
    const filters = this.search.filtersFor(task);
    return (node) => firstRejection(filters, node)?.resolvable !== false;
  }

  /** The pods that the plugins give up, in the order of eviction; undefined if even all of them leave too little room. */
  victimsOn(node: Node, task: Task): readonly Task[] | undefined {
    const { tiers, room } = this.session;
    const hasRoom = fits(task.demand, room.future, node.index);
    if (!hasRoom && !(fits(task.demand, room.allocatable, node.index) && this.candidates.mayYield(node, task)))
      return undefined;
    const candidates = this.candidates.on(node, task);
    if (candidates.length === 0) return hasRoom && this.step === 'preemptable' ? candidates : undefined;
    if (!fitsWithout(candidates, task.demand, room, node.index)) return undefined;
    candidates.sort((a, b) => tiers.compareVictims(a, b, task));
    const victims = tiers.victims(this.step, task, candidates);
    return fitsWithout(victims, task.demand, room, node.index) ? victims : undefined;
  }

  /** Offers each node that has victims enough to `use`, until that gives true. */
  some(task: Task, use: (node: Node, victims: readonly Task[]) => boolean): boolean {
    const { cluster, room } = this.session;
    const { revision } = cluster;
    const [byRoom, byFilters] = this.likenessOf(task);
    if (this.hopelessAt.get(byRoom) === revision || this.hopelessAt.get(byFilters) === revision) return false;

    const isReachable = this.reachableFor(task);
    const { length } = room.usable;
    let didFiltersMatter = false;
    for (let step = 0; step < length; step++) {
      const at = (this.cursor + step) % length;
      const node = cluster.nodeAt(room.usable[at]!);
      const victims = this.victimsOn(node, task);
      if (!victims) continue;
      if (!isReachable(node.index)) didFiltersMatter = true;
      else if (use(node, victims)) {
        this.cursor = at;
        return true;
      }
    }
    this.hopelessAt.set(didFiltersMatter ? byFilters : byRoom, revision);
    return false;
  }

  /** The first is equal for pods that get the same victims in the same state, the second if the filters treat them alike too. */
  private likenessOf({ pod, job, priority, demand }: Task): [string, string] {
    if (this.session.options.plugins.length > 0) return [pod.key, pod.key];
    const standsApart = job.tally.ready + job.tally.pipelined > 0;
    const byRoom = `${demand.key} ${priority} ${job.priority} ${job.queue.name} ${standsApart ? job.key : ''}`;
    const { specInfo, labelSet } = pod.signature;
    return [byRoom, `${byRoom} ${anyPluginDependsOnPod(pod) ? pod.key : `${specInfo.id} ${labelSet.id}`}`];
  }
}
