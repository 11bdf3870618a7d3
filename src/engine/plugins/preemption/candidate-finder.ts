import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import { firstRejection, type NodeFilter } from '../../framework/node-filter.ts';
import type { Candidate } from '../../framework/plugin.ts';
import { FitFilter } from '../resources/fit-filter.ts';
import { CandidateTable, type PreemptionState } from './candidate-table.ts';
import { selectVictims } from './candidates.ts';
import { dryRunByArithmetic, dryRunWithFilters, unbounded, type PreemptionDryRun } from './dry-run.ts';
import { potentialVictimsFinder, type PotentialVictims } from './potential-victims.ts';

/**
 * Finds one pod's victims on each node that it is asked about. Where only a lack of resources keeps the pod off a node,
 * it adds up requests and moves no pod, and the outcome also serves later pods of about that size.
 */
export class CandidateFinder {
  /** Holds each candidate that `on` has given. */
  readonly table: CandidateTable;
  private readonly cluster: Cluster;
  private readonly feasibility: Feasibility;
  private readonly sortsVictims: boolean;
  private readonly fit: FitFilter | undefined;
  private readonly others: readonly NodeFilter[];
  private readonly mayFailOnRemoval: boolean;
  private readonly potentialVictimsOn: (node: Node) => PotentialVictims;
  private readonly state: PreemptionState;

  constructor(cluster: Cluster, feasibility: Feasibility, sortsVictims: boolean) {
    const { priority } = feasibility.pod;
    const { revision: budgetsRevision, allowanceRevision } = cluster.budgets;
    this.cluster = cluster;
    this.feasibility = feasibility;
    this.sortsVictims = sortsVictims;
    this.fit = feasibility.filters.find((filter) => filter instanceof FitFilter);
    this.others = feasibility.filters.filter((filter) => filter !== this.fit);
    this.mayFailOnRemoval = this.others.some((filter) => filter.mayPassOnArrival);
    this.potentialVictimsOn = potentialVictimsFinder(cluster, priority);
    this.table = CandidateTable.of(cluster.cache, this.fit?.requests ?? [], sortsVictims);
    this.state = { priority, budgetsRevision, allowanceRevision };
  }

  /** Undefined if no eviction there lets the pod fit. */
  on(node: Node): Candidate | undefined {
    const { fit, table } = this;
    // The arithmetic counts every pod nominated to the node, which here would include the incoming pod itself.
    if (!fit?.fitsInDoubles || node === this.feasibility.pod.nominatedNode) return this.byFilters(node);
    const others = this.others.length > 0 ? this.verdictOfOthers(node) : 'passes';
    if (others !== 'passes') return others === 'rejects' ? undefined : this.byFilters(node);
    return table.holds(node, this.state, fit.requests) ? table.candidates[node.index] : this.byResources(node, fit);
  }

  private verdictOfOthers(node: Node): 'passes' | 'rejects' | 'depends on the victims' {
    const rejects = (): boolean => firstRejection(this.others, node.index) !== undefined;
    const isRejected =
      rejects() || (this.isAffectedByAny(node.nominated) && this.feasibility.withNominees(node, rejects));
    // Removing a victim can make a passing filter fail, for example when the pod has required affinity to that victim.
    // So a filter that is affected by a potential victim must be run, even if it passes now.
    const mayChange = isRejected || this.mayFailOnRemoval;
    if (mayChange && this.isAffectedByAny(this.potentialVictimsOn(node).pods)) return 'depends on the victims';
    return isRejected ? 'rejects' : 'passes';
  }

  private isAffectedByAny(pods: readonly Pod[]): boolean {
    for (const pod of pods) for (const filter of this.others) if (filter.isAffectedBy(pod)) return true;
    return false;
  }

  private byFilters(node: Node): Candidate | undefined {
    return this.select(this.potentialVictimsOn(node), dryRunWithFilters(this.cluster, this.feasibility));
  }

  private byResources(node: Node, { requests }: FitFilter): Candidate | undefined {
    const potentialVictims = this.potentialVictimsOn(node);
    if (!potentialVictims.addsUpExactly(requests)) return this.byFilters(node);
    const bounds = unbounded(requests);
    const candidate = this.select(potentialVictims, dryRunByArithmetic(requests, bounds));
    this.table.share(node, this.state, bounds, potentialVictims.budgetsByRank(this.cluster.budgets).length > 0);
    return candidate;
  }

  private select(potentialVictims: PotentialVictims, dryRun: PreemptionDryRun): Candidate | undefined {
    const outcome = selectVictims(potentialVictims, dryRun, this.cluster.budgets, this.sortsVictims);
    const candidate = 'victims' in outcome ? outcome : undefined;
    this.table.set(potentialVictims.node, candidate);
    return candidate;
  }
}
