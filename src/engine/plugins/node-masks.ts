import type { NodeCache } from '../../cluster/node-cache.ts';
import type { PodShape } from '../../cluster/pod-shape.ts';
import type { NodeSelectorTerm } from '../../kube/objects/meta.ts';
import { holds, matchesNodeTerm, requirementsOf, type Requirements } from '../../kube/selectors.ts';

/** By node index: 1 where the node meets the pod's `nodeSelector` and its required node affinity. Not to be changed. */
export function requiredAffinityMask(cache: NodeCache, { spec, nodeAffinityKey }: PodShape): Uint8Array {
  return cache.get(`affinity mask ${nodeAffinityKey}`, ({ length }) => {
    const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    const [mask = new Uint8Array(length).fill(required ? 0 : 1), ...others] = (required?.nodeSelectorTerms ?? []).map(
      (term) => termMask(cache, term),
    );
    for (const other of others) for (let node = 0; node < length; node++) mask[node]! |= other[node]!;
    return keepMatching(cache, mask, requirementsOf({ matchLabels: spec.nodeSelector }));
  });
}

/** Clears the nodes whose labels fail a requirement. Each is judged once for each value of its label, not for each node. */
export function keepMatching(cache: NodeCache, mask: Uint8Array, requirements: Requirements): Uint8Array {
  for (const requirement of requirements) {
    const { domainOf, names } = cache.topology(requirement.key);
    // Shifted by one, to give the nodes without the label a place.
    const verdicts = new Uint8Array(names.length + 1);
    for (let domain = -1; domain < names.length; domain++)
      verdicts[domain + 1] = +holds(requirement, domain < 0 ? undefined : names[domain]);
    for (let node = 0; node < mask.length; node++) mask[node]! &= verdicts[domainOf[node]! + 1]!;
  }
  return mask;
}

function termMask(cache: NodeCache, term: NodeSelectorTerm): Uint8Array {
  const mask = new Uint8Array(cache.nodes.length);
  if (term.matchExpressions?.length && !term.matchFields?.length)
    return keepMatching(cache, mask.fill(1), term.matchExpressions);
  for (const node of cache.nodes) mask[node.index] = +matchesNodeTerm(term, node);
  return mask;
}
