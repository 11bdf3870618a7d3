import { compareText, getOrCreate, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { TopologySpreadConstraint } from '../../../kube/objects/pod.ts';
import { labelValue } from '../../../kube/selectors.ts';
import { matchesRequiredAffinity } from '../../framework/node-masks.ts';
import { NodeFit, toleratesHardTaints } from '../node-fit.ts';
import { byPriority } from '../order.ts';
import type { View } from '../view.ts';
import { isInScope, type Nomination, type Nominations, type StrategyContext } from './strategy.ts';

/** A constraint with `matchLabelKeys` merged into its selector. */
interface Constraint extends TopologySpreadConstraint {
  holder: Pod;
  /** Equal for constraints that the same nodes are eligible for. */
  eligibilityKey: string;
}

interface Domain {
  name: string;
  /** The next to go is last. */
  pods: Pod[];
}

/** Evicts the fewest pods that would bring each constraint within its skew. Protected pods are not counted. */
export function* topologySpread(
  args: StrategyArgs['RemovePodsViolatingTopologySpreadConstraint'],
  { view, protections }: StrategyContext,
): Nominations {
  const counts = (pod: Pod): boolean => isInScope(pod, args) && protections.passesFilter(pod);
  const holders = view.nodes.flatMap((node) =>
    view.podsOn(node).filter((pod) => pod.spec.topologySpreadConstraints && counts(pod)),
  );
  const eligibleNodes = new Map<string, Map<string, Node[]>>();
  const nominations = new Map<Pod, Nomination>();

  for (const constraint of distinctConstraints(holders, args.constraints)) {
    const { holder, labelSelector, topologyKey, maxSkew } = constraint;
    const nodesIn = getOrCreate(eligibleNodes, constraint.eligibilityKey, () => eligibleByDomain(constraint, view));
    const pods = view.podsMatching(holder.namespace, labelSelector).filter((pod) => !pod.isTerminating && counts(pod));
    const domains = fillDomains(nodesIn.keys(), pods, topologyKey, view);
    const skew = (domains.at(-1)?.pods.length ?? 0) - (domains[0]?.pods.length ?? 0);
    if (skew <= maxSkew) continue;

    const mean = sumOf(domains, (domain) => domain.pods.length) / domains.length;
    const sparse = domains.flatMap((domain) => (domain.pods.length < mean && nodesIn.get(domain.name)) || []);
    const fit = new NodeFit(view, sparse);
    const reason = `its spread over ${topologyKey} has a skew of ${skew}, and maxSkew is ${maxSkew}`;
    for (const pod of rebalance(domains, mean, maxSkew, fit)) {
      if (args.topologyBalanceNodeFit && !fit.fitsAnother(pod)) continue;
      getOrCreate(nominations, pod, () => ({ pod, reason, isHopedFor: (node) => sparse.includes(node) }));
    }
  }
  for (const nomination of nominations.values()) yield nomination;
}

function distinctConstraints(pods: readonly Pod[], allowed: readonly string[]): Iterable<Constraint> {
  const constraints = new Map<string, Constraint>();
  for (const holder of new Map(pods.map((pod) => [pod.signature, pod])).values()) {
    const { nodeAffinityKey, tolerationsKey } = holder.signature.specInfo;
    for (const written of holder.spec.topologySpreadConstraints ?? []) {
      if (!allowed.includes(written.whenUnsatisfiable)) continue;
      const eligibilityKey = JSON.stringify([
        written.topologyKey,
        written.nodeAffinityPolicy === 'Ignore' ? '' : nodeAffinityKey,
        written.nodeTaintsPolicy === 'Honor' && tolerationsKey,
      ]);
      const labelSelector = selectorOf(written, holder);
      const key = JSON.stringify([holder.namespace, written.maxSkew, labelSelector, eligibilityKey]);
      getOrCreate(constraints, key, () => ({ ...written, labelSelector, holder, eligibilityKey }));
    }
  }
  return constraints.values();
}

function selectorOf(
  { labelSelector, matchLabelKeys = [] }: TopologySpreadConstraint,
  holder: Pod,
): Constraint['labelSelector'] {
  const own = matchLabelKeys.flatMap((key) => {
    const value = labelValue(holder.labels, key);
    return value === undefined ? [] : { key, operator: 'In', values: [value] };
  });
  return labelSelector && { ...labelSelector, matchExpressions: [...(labelSelector.matchExpressions ?? []), ...own] };
}

function eligibleByDomain(
  { holder, topologyKey, nodeAffinityPolicy, nodeTaintsPolicy }: Constraint,
  view: View,
): Map<string, Node[]> {
  const nodesIn = new Map<string, Node[]>();
  for (const node of view.nodes) {
    const name = node.label(topologyKey);
    const isEligible =
      (nodeAffinityPolicy === 'Ignore' || matchesRequiredAffinity(holder.spec, node)) &&
      (nodeTaintsPolicy !== 'Honor' || toleratesHardTaints(holder, node));
    if (name !== undefined && isEligible) getOrCreate(nodesIn, name, () => []).push(node);
  }
  return nodesIn;
}

/** Emptiest first. A pod on a node that is not eligible still adds that node's domain. */
function fillDomains(names: Iterable<string>, pods: readonly Pod[], topologyKey: string, view: View): Domain[] {
  const domains = new Map(Array.from(names, (name): [string, Domain] => [name, { name, pods: [] }]));
  const isTied = ({ spec }: Pod): number => Number(Boolean(spec.nodeSelector ?? spec.affinity?.nodeAffinity));
  // As upstream has it: pods that are tied to nodes are the last to go, and the highest priority is the first.
  for (const pod of pods.toSorted((a, b) => isTied(b) - isTied(a) || byPriority(a, b))) {
    const name = view.nodeOf(pod).label(topologyKey);
    if (name !== undefined) getOrCreate(domains, name, () => ({ name, pods: [] })).pods.push(pod);
  }
  return [...domains.values()].sort((a, b) => a.pods.length - b.pods.length || compareText(a.name, b.name));
}

/** Works inwards from the emptiest and the fullest domain, and gives the pods that it moves on paper. */
function* rebalance(domains: readonly Domain[], mean: number, maxSkew: number, fit: NodeFit): Generator<Pod> {
  for (let low = 0, high = domains.length - 1; low < high;) {
    if (domains[high]!.pods.length <= mean) high--;
    const [from, to] = [domains[high]!.pods, domains[low]!.pods];
    const excess = from.length - to.length - maxSkew;
    const count = Math.ceil(Math.min(from.length - mean, mean - to.length, excess / 2));
    if (count <= 0) {
      low++;
      continue;
    }
    from.sort((a, b) => Number(fit.fitsAnother(a)) - Number(fit.fitsAnother(b)));
    for (const pod of from.splice(-count)) {
      to.push(pod);
      yield pod;
    }
  }
}
