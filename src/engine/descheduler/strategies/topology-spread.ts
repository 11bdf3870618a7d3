// Matches pkg/framework/plugins/removepodsviolatingtopologyspreadconstraint/topologyspreadconstraint.go in the descheduler.
import { compareText, getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { TopologySpreadConstraint } from '../../../kube/objects/pod.ts';
import { labelValue } from '../../../kube/selectors.ts';
import { matchesRequiredAffinity } from '../../framework/node-masks.ts';
import type { ClusterView } from '../cluster-view.ts';
import { NodeFit, toleratesHardTaints } from '../node-fit.ts';
import { byPriority } from '../order.ts';
import { isInScope, type EvictionCandidate, type EvictionCandidates, type StrategyContext } from './strategy.ts';

/** A constraint with `matchLabelKeys` merged into its selector. */
interface SpreadConstraint extends TopologySpreadConstraint {
  declaringPod: Pod;
  /** Constraints with the same key have the same eligible nodes. */
  eligibilityKey: string;
}

interface Domain {
  name: string;
  /** Pods are evicted from the end of this list. */
  pods: Pod[];
}

/** Evicts the fewest pods that would bring each constraint within its skew. Protected pods are not counted. */
export function* topologySpread(
  args: StrategyArgs['RemovePodsViolatingTopologySpreadConstraint'],
  context: StrategyContext,
): EvictionCandidates {
  const { view, defaultEvictor } = context;
  const counts = (pod: Pod): boolean => isInScope(pod, args) && defaultEvictor.passesFilter(pod);
  const declaringPods = view.nodes.flatMap((node) =>
    view.podsOn(node).filter((pod) => pod.spec.topologySpreadConstraints && counts(pod)),
  );
  const eligibleNodes = new Map<string, Map<string, Node[]>>();
  const candidates = new Map<Pod, EvictionCandidate>();

  for (const constraint of distinctConstraints(declaringPods, args.constraints)) {
    const { declaringPod, labelSelector, topologyKey, maxSkew } = constraint;
    const nodesIn = getOrCreate(eligibleNodes, constraint.eligibilityKey, () => eligibleByDomain(constraint, view));
    const pods = view
      .podsMatching(declaringPod.namespace, labelSelector)
      .filter((pod) => !pod.isTerminating && counts(pod));
    const domains = fillDomains(nodesIn.keys(), pods, topologyKey, view);
    const skew = (domains.at(-1)?.pods.length ?? 0) - (domains[0]?.pods.length ?? 0);
    if (skew <= maxSkew) continue;

    const idealAverage = sumOf(domains, (domain) => domain.pods.length) / domains.length;
    const nodesBelowAverage = domains.flatMap(
      (domain) => (domain.pods.length < idealAverage && nodesIn.get(domain.name)) || [],
    );
    const fit = new NodeFit(view, nodesBelowAverage);
    const reason = `its spread over ${topologyKey} has a skew of ${skew}, and maxSkew is ${maxSkew}`;
    for (const pod of balanceDomains(domains, idealAverage, maxSkew, fit)) {
      if (args.topologyBalanceNodeFit && !fit.fitsAnyOtherNode(pod)) {
        const why = (): string =>
          `${pod.key} stays although ${reason}: it fits no node of an emptier domain, and topologyBalanceNodeFit is on`;
        context.holdBack(why, pod);
        continue;
      }
      getOrCreate(candidates, pod, () => ({ pod, reason, isTargetNode: (node) => nodesBelowAverage.includes(node) }));
    }
  }
  for (const candidate of candidates.values()) yield candidate;
}

function distinctConstraints(pods: readonly Pod[], allowed: readonly string[]): Iterable<SpreadConstraint> {
  const constraints = new Map<string, SpreadConstraint>();
  for (const declaringPod of new Map(pods.map((pod) => [pod.signature, pod])).values()) {
    const { nodeAffinityKey, tolerationsKey } = declaringPod.signature.specInfo;
    for (const written of declaringPod.spec.topologySpreadConstraints ?? []) {
      if (!allowed.includes(written.whenUnsatisfiable)) continue;
      const eligibilityKey = JSON.stringify([
        written.topologyKey,
        written.nodeAffinityPolicy === 'Ignore' ? '' : nodeAffinityKey,
        written.nodeTaintsPolicy === 'Honor' && tolerationsKey,
      ]);
      const labelSelector = selectorOf(written, declaringPod);
      const key = JSON.stringify([declaringPod.namespace, written.maxSkew, labelSelector, eligibilityKey]);
      getOrCreate(constraints, key, () => ({ ...written, labelSelector, declaringPod, eligibilityKey }));
    }
  }
  return constraints.values();
}

function selectorOf(
  { labelSelector, matchLabelKeys = [] }: TopologySpreadConstraint,
  declaringPod: Pod,
): SpreadConstraint['labelSelector'] {
  const own = matchLabelKeys.flatMap((key) => {
    const value = labelValue(declaringPod.labels, key);
    return value === undefined ? [] : { key, operator: 'In', values: [value] };
  });
  return labelSelector && { ...labelSelector, matchExpressions: [...(labelSelector.matchExpressions ?? []), ...own] };
}

function eligibleByDomain(
  { declaringPod, topologyKey, nodeAffinityPolicy, nodeTaintsPolicy }: SpreadConstraint,
  view: ClusterView,
): Map<string, Node[]> {
  const nodesIn = new Map<string, Node[]>();
  for (const node of view.nodes) {
    const name = node.label(topologyKey);
    const isEligible =
      (nodeAffinityPolicy === 'Ignore' || matchesRequiredAffinity(declaringPod.spec, node)) &&
      (nodeTaintsPolicy !== 'Honor' || toleratesHardTaints(view, declaringPod, node));
    if (name !== undefined && isEligible) getOrCreate(nodesIn, name, () => []).push(node);
  }
  return nodesIn;
}

/** Groups the pods by domain, emptiest domain first. A pod on an ineligible node still adds that node's domain. */
function fillDomains(names: Iterable<string>, pods: readonly Pod[], topologyKey: string, view: ClusterView): Domain[] {
  const domains = new Map(Array.from(names, (name): [string, Domain] => [name, { name, pods: [] }]));
  const hasSelectorOrAffinity = ({ spec }: Pod): number =>
    Number(Boolean(spec.nodeSelector ?? spec.affinity?.nodeAffinity));
  // As in the descheduler, pods with a node selector or affinity are evicted last. Otherwise the highest priority is
  // first, from 0.33.
  const byOrder = (a: Pod, b: Pod): number => (view.behaviours.spreadsByPriority ? byPriority(a, b) : 0);
  for (const pod of pods.toSorted((a, b) => hasSelectorOrAffinity(b) - hasSelectorOrAffinity(a) || byOrder(a, b))) {
    const name = view.nodeOf(pod).label(topologyKey);
    if (name !== undefined) getOrCreate(domains, name, () => ({ name, pods: [] })).pods.push(pod);
  }
  return [...domains.values()].sort((a, b) => a.pods.length - b.pods.length || compareText(a.name, b.name));
}

/**
 * Yields the pods to evict. `domains` must be sorted emptiest first, and is changed as if the pods had moved.
 *
 * `low` and `high` start at the two ends and move inwards. Each step moves pods from the fuller domain to the emptier,
 * until one of them reaches the average or their skew is within `maxSkew`. Pods that fit another node move first.
 */
function* balanceDomains(
  domains: readonly Domain[],
  idealAverage: number,
  maxSkew: number,
  fit: NodeFit,
): Generator<Pod> {
  for (let low = 0, high = domains.length - 1; low < high;) {
    if (domains[high]!.pods.length <= idealAverage) high--;
    const [from, to] = [domains[high]!.pods, domains[low]!.pods];
    const excess = from.length - to.length - maxSkew;
    const count = Math.ceil(Math.min(from.length - idealAverage, idealAverage - to.length, excess / 2));
    if (count <= 0) {
      low++;
      continue;
    }
    from.sort((a, b) => Number(fit.fitsAnyOtherNode(a)) - Number(fit.fitsAnyOtherNode(b)));
    for (const pod of from.splice(-count)) {
      to.push(pod);
      yield pod;
    }
  }
}
