import type { NodeCache } from '../../cluster/node-cache.ts';
import type { PodShape } from '../../cluster/pod-shape.ts';
import type { NodeSelector, NodeSelectorTerm, SelectorRequirement } from '../../kube/objects/meta.ts';
import { holds, matchesNodeTerm, requirementsOf, type Requirements } from '../../kube/selectors.ts';

// A mask has a 1 at the index of each node that passes, and else a 0.

/** The nodes that meet the pod's `nodeSelector` and its required node affinity. Not to be changed. */
export function requiredAffinityMask(cache: NodeCache, { spec, nodeAffinityKey }: PodShape): Uint8Array {
  return cache.get(`affinity mask ${nodeAffinityKey}`, () => {
    const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    const mask = required ? selectorMask(cache, required) : fullMask(cache);
    return keepMatching(cache, mask, requirementsOf({ matchLabels: spec.nodeSelector }));
  });
}

export function fullMask({ nodes }: NodeCache): Uint8Array {
  return new Uint8Array(nodes.length).fill(1);
}

/** The nodes that meet any of the selector's terms. */
export function selectorMask(cache: NodeCache, { nodeSelectorTerms = [] }: NodeSelector): Uint8Array {
  const { length } = cache.nodes;
  const [mask = new Uint8Array(length), ...others] = nodeSelectorTerms.map((term) => termMask(cache, term));
  for (const other of others) for (let node = 0; node < length; node++) mask[node]! |= other[node]!;
  return mask;
}

/** Clears the nodes whose labels fail a requirement. Each is judged once for each value of its label, not for each node. */
export function keepMatching(cache: NodeCache, mask: Uint8Array, requirements: Requirements): Uint8Array {
  for (const requirement of requirements) {
    const { domainOf, domains } = cache.topology(requirement.key);
    const verdicts = verdictsByDomain(requirement, domains);
    for (let node = 0; node < mask.length; node++) mask[node]! &= verdicts[domainOf[node]! + 1]!;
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

/** Shifted by one, to give the nodes without the label a place. */
function verdictsByDomain(requirement: SelectorRequirement, domains: ReadonlyMap<string, number>): Uint8Array {
  const { operator, values = [] } = requirement;
  const verdicts = new Uint8Array(domains.size + 1).fill(+holds(requirement, undefined));
  // To these two operators, a value that they do not list is the same as none.
  for (const name of operator === 'In' || operator === 'NotIn' ? values : domains.keys()) {
    const domain = domains.get(name);
    if (domain !== undefined) verdicts[domain + 1] = +holds(requirement, name);
  }
  return verdicts;
}

function termMask(cache: NodeCache, term: NodeSelectorTerm): Uint8Array {
  if (term.matchExpressions?.length && !term.matchFields?.length)
    return keepMatching(cache, fullMask(cache), term.matchExpressions);
  return Uint8Array.from(cache.nodes, (node) => +matchesNodeTerm(term, node));
}
