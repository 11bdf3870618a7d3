import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import { parseSelector } from '../../kube/selector-syntax.ts';
import { matchesRequirements, type Requirements } from '../../kube/selectors.ts';

/** The nodes that `--drain` or `--fail` name, each once. A text is a node's name or, if no node has it, a label selector. */
export function selectNodes(cluster: Cluster, texts: readonly string[], verb: 'drain' | 'fail'): Node[] {
  const selected = texts.flatMap((text) => {
    const named = cluster.node(text);
    if (named) return named;
    const requirements = text.trim() ? parseSelector(text) : undefined;
    const matching = requirements
      ? cluster.nodes.filter(({ labels }) => matchesRequirements(requirements, labels))
      : [];
    if (matching.length > 0) return matching;
    throw noSuchNode(cluster, text, requirements, verb);
  });
  return [...new Set(selected)];
}

function noSuchNode(
  { nodes }: Cluster,
  text: string,
  requirements: Requirements | undefined,
  verb: string,
): InputError {
  if (!/[=!(<>/]/.test(text)) {
    const names = nodes.map(({ name }) => name);
    const hint =
      didYouMean(text, names) ?? '"kubectl get nodes" lists the names. Give one at a time, or a label selector.';
    return new InputError(`cannot ${verb} ${text}: the cluster has no such node`, { hint });
  }
  if (!requirements) {
    return new InputError(`cannot ${verb} ${text}: this is neither a node's name nor a label selector`, {
      hint: 'Write a selector as for kubectl -l, such as topology.kubernetes.io/zone=eu-west-1a.',
    });
  }
  const labels = new Set(nodes.flatMap(({ labels: own = {} }) => Object.entries(own).map((label) => label.join('='))));
  const withPrefix = [...labels].find((label) => label.endsWith(`/${text}`));
  return new InputError(`cannot ${verb} ${text}: no node has such labels`, {
    hint: withPrefix
      ? `Did you mean ${withPrefix}?`
      : (didYouMean(text, [...labels]) ?? '"kubectl get nodes --show-labels" lists them.'),
  });
}
