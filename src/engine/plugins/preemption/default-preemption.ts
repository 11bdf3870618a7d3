// Matches pkg/scheduler/framework/plugins/defaultpreemption/default_preemption.go in Kubernetes.
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Features } from '../../../kube/features.ts';
import type { Feasibility } from '../../framework/feasibility.ts';
import { unschedulableMessage } from '../../framework/messages.ts';
import { unresolvable, type Rejection } from '../../framework/node-filter.ts';
import type { Candidate, Plugin, PostFilterContext } from '../../framework/plugin.ts';
import { CandidateFinder } from './candidate-finder.ts';
import { PREEMPTION, selectVictims } from './candidates.ts';
import { dryRunWithFilters } from './dry-run.ts';
import { isResolvableIn, resolvableAmong, resolvableNodes } from './potential-nodes.ts';
import { potentialVictimsFinder } from './potential-victims.ts';

const NOT_HELPFUL = unresolvable(PREEMPTION, 'Preemption is not helpful for scheduling');

/** The condition that marks a pod as a victim while it terminates. */
export const PREEMPTED_CONDITION = { type: 'DisruptionTarget', status: 'True', reason: 'PreemptionByScheduler' };

export const defaultPreemption: Plugin = {
  name: PREEMPTION,

  postFilter(context) {
    const { cluster, pod, feasibility, extenders, features } = context;
    if (!feasibility) return 'clear-nomination';
    if (whyIneligible(pod, feasibility) || extenders?.blocksPreemption) return undefined;
    if (!cluster.occupancy.hasPodBelow(pod.priority)) return 'clear-nomination';
    const potential = extenders
      ? resolvableAmong(
          cluster,
          extenders.addRejectionsTo(feasibility.checkAll()),
          isResolvableIn(features, feasibility),
        )
      : resolvableNodes(cluster, feasibility, features);
    return findCandidate(context, feasibility, potential) ?? 'clear-nomination';
  },

  postFilterMessage({ cluster, pod, feasibility, extenders, features }, verdicts) {
    const ineligible = whyIneligible(pod, feasibility);
    const error = ineligible ? undefined : extenders?.preemptionError(cluster);
    const text = ineligible ?? error ?? noCandidateMessage(cluster, feasibility, verdicts, features);
    return { text: `preemption: ${text}`, isError: error !== undefined };
  },
};

/** Why a pod that fits nowhere may not look for victims, if so. */
function whyIneligible(pod: Pod, feasibility: Feasibility | undefined): string | undefined {
  if (pod.spec.preemptionPolicy === 'Never') return 'not eligible due to preemptionPolicy=Never.';
  const node = pod.nominatedNode;
  if (!node?.object || !feasibility || feasibility.check(node)?.resolvable === false) return undefined;
  const awaitsVictims = node.pods.some((other) => other.priority < pod.priority && isLeavingAsVictim(other));
  return awaitsVictims ? 'not eligible due to a terminating pod on the nominated node.' : undefined;
}

/** Looks at a sample of the `potential` nodes, given by index, and picks the one where preemption does least harm. */
function findCandidate(
  { cluster, args, features, random }: PostFilterContext,
  feasibility: Feasibility,
  potential: Int32Array,
): Candidate | undefined {
  const { minCandidateNodesPercentage, minCandidateNodesAbsolute } = args.DefaultPreemption;
  const enough = Math.max(
    Math.floor((potential.length * minCandidateNodesPercentage) / 100),
    minCandidateNodesAbsolute,
    1,
  );
  const offset = potential.length > enough ? random.below(potential.length) : 0;
  const finder = new CandidateFinder(cluster, feasibility, features.sortsVictims);
  const { table } = finder;

  let best: number[] = [];
  let found = 0;
  // The search goes on past `enough` until it has a node where no budget is violated.
  for (let i = 0; i < potential.length && (found < enough || table.violatesBudget(best[0]!)); i++) {
    const node = potential[(offset + i) % potential.length]!;
    // A test of truth would read each candidate from memory.
    if (finder.on(cluster.nodeAt(node)) === undefined || (++found > enough && table.violatesBudget(node))) continue;
    const harm = best.length > 0 ? table.compareHarm(node, best[0]!) : -1;
    if (harm < 0) best = [node];
    else if (harm === 0) best.push(node);
  }
  return best.length > 0 ? table.candidates[best[random.below(best.length)]!] : undefined;
}

/** Why no node is a candidate, in kube-scheduler's words. */
function noCandidateMessage(
  cluster: Cluster,
  feasibility: Feasibility | undefined,
  verdicts: readonly (Rejection | undefined)[],
  features: Features,
): string {
  if (!feasibility)
    return unschedulableMessage(
      cluster.nodeCount,
      cluster.nodes.map(() => NOT_HELPFUL),
    );
  const isResolvable = isResolvableIn(features, feasibility);
  const dryRun = dryRunWithFilters(cluster, feasibility);
  const potentialVictimsOn = potentialVictimsFinder(cluster, feasibility.pod.priority);
  return unschedulableMessage(
    cluster.nodeCount,
    cluster.nodes.map((node) => {
      if (!isResolvable(verdicts[node.index])) return NOT_HELPFUL;
      const outcome = selectVictims(potentialVictimsOn(node), dryRun);
      return 'victims' in outcome ? undefined : outcome;
    }),
  );
}

export function isLeavingAsVictim({ isTerminating, status }: Pod): boolean {
  const condition = isTerminating
    ? status.conditions?.find(({ type }) => type === PREEMPTED_CONDITION.type)
    : undefined;
  return condition?.status === PREEMPTED_CONDITION.status && condition.reason === PREEMPTED_CONDITION.reason;
}
