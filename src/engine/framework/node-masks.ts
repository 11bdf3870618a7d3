import type { Node } from '../../cluster/node.ts';
import type { NodeCache } from '../../cluster/node-cache.ts';
import type { NodeMask } from '../../cluster/node-column.ts';
import type { SpecInfo } from '../../cluster/spec-info.ts';
import { DOMAIN_OFFSET, type Topology } from '../../cluster/topology.ts';
import type { NodeSelector, NodeSelectorTerm, SelectorRequirement } from '../../kube/objects/meta.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import {
  holds,
  includesLabels,
  matchesNodeSelector,
  matchesNodeTerm,
  requirementsOf,
  type Requirements,
} from '../../kube/selectors.ts';

// These work out a `NodeMask` for all nodes at once: a 1 at the index of each node that passes, and else a 0.

/** Whether the node meets the pod's `nodeSelector` and its required node affinity. */
export function matchesRequiredAffinity(spec: PodSpec, node: Node): boolean {
  const required = requiredAffinityOf(spec);
  return includesLabels(node.labels, spec.nodeSelector) && (!required || matchesNodeSelector(required, node));
}

export function requiredAffinityOf(spec: PodSpec): NodeSelector | undefined {
  return spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
}

/** `matchesRequiredAffinity`, for every node. */
export function requiredAffinityMask(cache: NodeCache, { spec, nodeAffinityKey }: SpecInfo): NodeMask {
  const testAll = (): Uint8Array => {
    const required = requiredAffinityOf(spec);
    const mask = required ? selectorMask(cache, required) : fullMask(cache);
    return keepMatching(cache, mask, requirementsOf({ matchLabels: spec.nodeSelector }));
  };
  return cache.mask(`affinity mask ${nodeAffinityKey}`, (node) => matchesRequiredAffinity(spec, node), testAll);
}

export function fullMask(cache: NodeCache): Uint8Array {
  return cache.mask('every node', () => true).passing.slice();
}

/** The nodes that meet any of the selector's terms. */
export function selectorMask(cache: NodeCache, { nodeSelectorTerms = [] }: NodeSelector): Uint8Array {
  const { length } = cache.slots;
  const [mask = new Uint8Array(length), ...others] = nodeSelectorTerms.map((term) => termMask(cache, term));
  for (const other of others) for (let node = 0; node < length; node++) mask[node]! |= other[node]!;
  return mask;
}

/** Clears the nodes whose labels fail a requirement. Each is judged once for each value of its label, not for each node. */
export function keepMatching(cache: NodeCache, mask: Uint8Array, requirements: Requirements): Uint8Array {
  for (const requirement of requirements) {
    const topology = cache.topology(requirement.key);
    const { domainOf } = topology;
    const verdicts = verdictsByDomain(requirement, topology);
    for (let node = 0; node < mask.length; node++) mask[node]! &= verdicts[domainOf[node]! + DOMAIN_OFFSET]!;
  }
  return mask;
}

/** `NodeFilter.narrow` by a mask. It has no branch: in a busy cluster the processor could not predict one. */
export function keepMarked(mask: Uint8Array, nodes: Int32Array, count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    nodes[kept] = node;
    kept += mask[node]!;
  }
  return kept;
}

/** By domain number plus `DOMAIN_OFFSET`, so that the nodes without the label have a verdict too. */
function verdictsByDomain(requirement: SelectorRequirement, { domains, size }: Topology): Uint8Array {
  const { operator, values = [] } = requirement;
  const verdicts = new Uint8Array(size + DOMAIN_OFFSET).fill(+holds(requirement, undefined));
  // To these two operators, a value that they do not list is the same as none.
  for (const name of operator === 'In' || operator === 'NotIn' ? values : domains.keys()) {
    const domain = domains.get(name);
    if (domain !== undefined) verdicts[domain + DOMAIN_OFFSET] = +holds(requirement, name);
  }
  return verdicts;
}

function termMask(cache: NodeCache, term: NodeSelectorTerm): Uint8Array {
  if (term.matchExpressions?.length && !term.matchFields?.length)
    return keepMatching(cache, fullMask(cache), term.matchExpressions);
  return Uint8Array.from(cache.slots, (node) => (node && matchesNodeTerm(term, node) ? 1 : 0));
}
