import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import { firstRejection, type NodeFilter } from '../../framework/node-filter.ts';
import { FitFilter } from '../resources/fit-filter.ts';
import { selectVictims, withHarm, type RankedCandidate } from './candidates.ts';
import { dryRunByArithmetic, dryRunWithFilters, RequestRange, type PreemptionDryRun } from './dry-run.ts';
import { potentialVictimsFinder, type PotentialVictims } from './potential-victims.ts';

/** The last outcome on a node where only resources mattered, and all that it depends on. */
interface KnownCandidate {
  nodeRevision: number;
  priority: number;
  budgetsRevision: number;
  /** Undefined if no budget covers a potential victim. */
  allowanceRevision: number | undefined;
  range: RequestRange;
  candidate: RankedCandidate | undefined;
}

/**
 * Finds one pod's victims on each node that it is asked about. Where only a lack of resources keeps the pod off a node,
 * it adds up requests and moves no pod, and the outcome also serves later pods of about that size.
 */
export class CandidateFinder {
  private readonly cluster: Cluster;
  private readonly feasibility: Feasibility;
  private readonly sortsVictims: boolean;
  private readonly fit: FitFilter | undefined;
  private readonly others: readonly NodeFilter[];
  private readonly potentialVictimsOn: (node: Node) => PotentialVictims;
  private readonly known: (KnownCandidate | undefined)[];
  private readonly budgetsRevision: number;

  constructor(cluster: Cluster, feasibility: Feasibility, sortsVictims: boolean) {
    this.cluster = cluster;
    this.feasibility = feasibility;
    this.sortsVictims = sortsVictims;
    this.fit = feasibility.filters.find((filter) => filter instanceof FitFilter);
    this.others = feasibility.filters.filter((filter) => filter !== this.fit);
    this.potentialVictimsOn = potentialVictimsFinder(cluster, feasibility.pod.priority);
    this.known = cluster.cache.get(
      `preemption candidates ${sortsVictims}`,
      (slots) => slots.map((): KnownCandidate | undefined => undefined),
      (all, index) => (all[index] = undefined),
    );
    this.budgetsRevision = cluster.budgets.revision;
  }

  /** Undefined if no eviction there lets the pod fit. */
  on(node: Node): RankedCandidate | undefined {
    const { fit, others, feasibility } = this;
    // The arithmetic counts every pod nominated to the node, which here would include the incoming pod itself.
    if (!fit?.fitsInDoubles || node === feasibility.pod.nominatedNode) return this.byFilters(node);
    if (others.length === 0) return this.byResources(node, fit);

    const blocks = (): boolean => firstRejection(others, node.index) !== undefined;
    const isBlocked = blocks() || (this.isAffectedByAny(node.nominated) && feasibility.withNominees(node, blocks));
    // Removing a victim can make a passing filter fail, for example when the pod has required affinity to that victim.
    // So a filter that is affected by a potential victim must be run, even if it passes now.
    const mayChange = isBlocked || others.some((filter) => filter.mayPassOnArrival);
    if (mayChange && this.isAffectedByAny(this.potentialVictimsOn(node).pods)) return this.byFilters(node);
    return isBlocked ? undefined : this.byResources(node, fit);
  }

  private isAffectedByAny(pods: readonly Pod[]): boolean {
    return pods.length > 0 && this.others.some((filter) => pods.some((pod) => filter.isAffectedBy(pod)));
  }

  private byFilters(node: Node): RankedCandidate | undefined {
    return this.select(this.potentialVictimsOn(node), dryRunWithFilters(this.cluster, this.feasibility));
  }

  private byResources(node: Node, { requests }: FitFilter): RankedCandidate | undefined {
    const { budgetsRevision } = this;
    const { budgets } = this.cluster;
    const { priority } = this.feasibility.pod;
    const known = this.known[node.index];
    const isKnown =
      known?.nodeRevision === node.revision &&
      known.priority === priority &&
      known.budgetsRevision === budgetsRevision &&
      (known.allowanceRevision ?? budgets.allowanceRevision) === budgets.allowanceRevision &&
      known.range.includes(requests);
    if (isKnown) return known.candidate;

    const potentialVictims = this.potentialVictimsOn(node);
    if (!potentialVictims.addsUpExactly(requests)) return this.byFilters(node);
    const range = new RequestRange(requests);
    const candidate = this.select(potentialVictims, dryRunByArithmetic(requests, range));
    const allowanceRevision =
      potentialVictims.budgetsByRank(budgets).length > 0 ? budgets.allowanceRevision : undefined;
    const nodeRevision = node.revision;
    this.known[node.index] = { nodeRevision, priority, budgetsRevision, allowanceRevision, range, candidate };
    return candidate;
  }

  private select(potentialVictims: PotentialVictims, dryRun: PreemptionDryRun): RankedCandidate | undefined {
    const outcome = selectVictims(potentialVictims, dryRun, this.cluster.budgets, this.sortsVictims);
    return 'victims' in outcome ? withHarm(outcome) : undefined;
  }
}
