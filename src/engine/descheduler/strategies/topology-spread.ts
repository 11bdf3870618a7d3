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

/** The nodes that a constraint counts, each with the name of its domain. */
interface Eligible {
  nodes: readonly Node[];
  domainOf: ReadonlyMap<Node, string>;
  domains: ReadonlySet<string>;
}

/** Most domains of a constraint on hostnames are empty, so those are only counted. */
interface Domains {
  empty: number;
  /** By name, the emptiest first. Pods are evicted from the end of each list. */
  occupied: Map<string, Pod[]>;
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
  const eligibleNodes = new Map<string, Eligible>();
  const candidates = new Map<Pod, EvictionCandidate>();

  for (const constraint of distinctConstraints(declaringPods, args.constraints)) {
    const { declaringPod, labelSelector, topologyKey, maxSkew } = constraint;
    const eligible = getOrCreate(eligibleNodes, constraint.eligibilityKey, () => eligibleFor(constraint, view));
    const pods = view
      .podsMatching(declaringPod.namespace, labelSelector)
      .filter((pod) => !pod.isTerminating && counts(pod));
    const domains = fillDomains(eligible.domains, pods, topologyKey, view);
    const sizes = Array.from(domains.occupied.values(), ({ length }) => length);
    const skew = (sizes.at(-1) ?? 0) - (domains.empty > 0 ? 0 : (sizes[0] ?? 0));
    if (skew <= maxSkew) continue;

    const idealAverage = sumOf(sizes, Number) / (sizes.length + domains.empty);
    const crowded = new Set([...domains.occupied].flatMap(([name, own]) => (own.length < idealAverage ? [] : name)));
    const isTargetNode = (node: Node): boolean =>
      eligible.domainOf.has(node) && !crowded.has(eligible.domainOf.get(node)!);
    const fit = new NodeFit(view, eligible.nodes, isTargetNode);
    const reason = `its spread over ${topologyKey} has a skew of ${skew}, and maxSkew is ${maxSkew}`;
    for (const pod of balanceDomains(domains, idealAverage, maxSkew, fit)) {
      if (args.topologyBalanceNodeFit && !fit.fitsAnyOtherNode(pod)) {
        const why = (): string =>
          `${pod.key} stays although ${reason}: it fits no node of an emptier domain, and topologyBalanceNodeFit is on`;
        context.holdBack(why, pod);
        continue;
      }
      getOrCreate(candidates, pod, () => ({ pod, reason, isTargetNode }));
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

function eligibleFor(
  { declaringPod, topologyKey, nodeAffinityPolicy, nodeTaintsPolicy }: SpreadConstraint,
  view: ClusterView,
): Eligible {
  const domainOf = new Map<Node, string>();
  for (const node of view.nodes) {
    const name = node.label(topologyKey);
    const isEligible =
      (nodeAffinityPolicy === 'Ignore' || matchesRequiredAffinity(declaringPod.spec, node)) &&
      (nodeTaintsPolicy !== 'Honor' || toleratesHardTaints(view, declaringPod, node));
    if (name !== undefined && isEligible) domainOf.set(node, name);
  }
  return { nodes: [...domainOf.keys()], domainOf, domains: new Set(domainOf.values()) };
}

/** Groups the pods by domain. A pod on an ineligible node still adds that node's domain. */
function fillDomains(
  names: ReadonlySet<string>,
  pods: readonly Pod[],
  topologyKey: string,
  view: ClusterView,
): Domains {
  const byName = new Map<string, Pod[]>();
  const hasSelectorOrAffinity = ({ spec }: Pod): number =>
    Number(Boolean(spec.nodeSelector ?? spec.affinity?.nodeAffinity));
  // As in the descheduler, pods with a node selector or affinity are evicted last. Otherwise the highest priority is
  // first, from 0.33.
  const byOrder = (a: Pod, b: Pod): number => (view.behaviours.spreadsByPriority ? byPriority(a, b) : 0);
  for (const pod of pods.toSorted((a, b) => hasSelectorOrAffinity(b) - hasSelectorOrAffinity(a) || byOrder(a, b))) {
    const name = view.nodeOf(pod).label(topologyKey);
    if (name !== undefined) getOrCreate(byName, name, () => []).push(pod);
  }
  return {
    empty: names.size - sumOf(byName.keys(), (name) => Number(names.has(name))),
    occupied: new Map([...byName].sort(([a, inA], [b, inB]) => inA.length - inB.length || compareText(a, b))),
  };
}

/**
 * Yields the pods to evict. The domains are changed as if the pods had moved.
 *
 * `low` and `high` start at the two ends and move inwards. Each step moves pods from the fuller domain to the emptier,
 * until one of them reaches the average or their skew is within `maxSkew`. Pods that fit another node move first.
 */
function* balanceDomains(
  { empty, occupied }: Domains,
  idealAverage: number,
  maxSkew: number,
  fit: NodeFit,
): Generator<Pod> {
  const domains = [...occupied.values()];
  // The empty domains stand before the others, so `low` is negative while it is at one.
  let to: Pod[] = empty > 0 ? [] : domains[0]!;
  for (let low = -empty, high = domains.length - 1; low < high;) {
    if (domains[high]!.length <= idealAverage) high--;
    const from = domains[high];
    // No domain that is left has a pod to give.
    if (!from || from.length <= idealAverage) return;
    const excess = from.length - to.length - maxSkew;
    const count = Math.ceil(Math.min(from.length - idealAverage, idealAverage - to.length, excess / 2));
    if (count <= 0) {
      // If an empty domain takes nothing, neither does the next.
      low = low < 0 && to.length === 0 ? 0 : low + 1;
      to = domains[low] ?? [];
      continue;
    }
    from.sort((a, b) => Number(fit.fitsAnyOtherNode(a)) - Number(fit.fitsAnyOtherNode(b)));
    for (const pod of from.splice(-count)) {
      to.push(pod);
      yield pod;
    }
  }
}
