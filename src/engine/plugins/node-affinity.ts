// Matches pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go in Kubernetes.
import { sumOf } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { NodeSelector, SelectorRequirement } from '../../kube/objects/meta.ts';
import type { PodSpec, PreferredSchedulingTerm } from '../../kube/objects/pod.ts';
import { matchesNodeSelector, matchesNodeTerm, matchesRequirements } from '../../kube/selectors.ts';
import { unresolvable, type Obstacle } from '../framework/node-filter.ts';
import { matchesRequiredAffinity, requiredAffinityMask, requiredAffinityOf } from '../framework/node-masks.ts';
import type { Plugin } from '../framework/plugin.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { StaticScorer, type StaticScoreRule } from '../framework/static-scorer.ts';

const NAME = 'NodeAffinity';
const NOT_SELECTED = unresolvable(NAME, "node(s) didn't match Pod's node affinity/selector");
const NOT_IN_PROFILE = unresolvable(NAME, "node(s) didn't match scheduler-enforced node affinity");

export const nodeAffinity: Plugin = {
  name: NAME,

  preFilter({ pod }) {
    const nodeNames = namedNodes(pod.spec);
    if (nodeNames?.size === 0) {
      return {
        refusal: 'pod affinity terms conflict',
        change: 'mend the matchFields of its node affinity, which no node name can meet',
      };
    }
    return nodeNames && { nodeNames };
  },

  filter({ cluster, pod, args }) {
    const { spec, nodeAffinityKey } = pod.signature.specInfo;
    const added = args.NodeAffinity.addedAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    if (!nodeAffinityKey && !added) return undefined;
    const isInProfile = (node: Node): boolean => !added || matchesNodeSelector(added, node);
    // Each pod of a DaemonSet names its own node, so there would be nothing to share.
    const mask = namedNodes(spec) ? undefined : requiredAffinityMask(cluster.cache, pod.signature.specInfo).passing;
    return new StaticFilter(cluster, {
      key: mask && added && `${NAME} ${nodeAffinityKey} ${JSON.stringify(added)}`,
      mask: added ? undefined : mask,
      passes: (node) => isInProfile(node) && (mask ? mask[node.index] === 1 : matchesRequiredAffinity(spec, node)),
      rejection: (node) => (isInProfile(node) ? NOT_SELECTED : NOT_IN_PROFILE),
      obstacles: (node) => [
        ...unmet(added, node, "the profile's addedAffinity"),
        ...Object.entries(spec.nodeSelector ?? {})
          .filter(([key, value]) => node.label(key) !== value)
          .map(([key, value]) =>
            labelObstacle(node, { key, operator: 'In', values: [value] }, "the pod's nodeSelector"),
          ),
        ...unmet(requiredAffinityOf(spec), node, "the pod's node affinity"),
      ],
    });
  },

  score({ cluster, pod, args }) {
    const own = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
    const added = args.NodeAffinity.addedAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
    if (!own?.length && !added?.length) return undefined;
    return preferenceScorer(cluster, [...(added ?? []), ...(own ?? [])], 'more-is-better');
  },
};

/** Scores a node by the weights of the terms that it matches. */
export function preferenceScorer(
  cluster: Cluster,
  terms: readonly PreferredSchedulingTerm[],
  scale: StaticScoreRule['scale'],
): StaticScorer {
  return new StaticScorer(cluster, {
    key: `${NAME} ${JSON.stringify(terms)}`,
    raw: (node) => sumOf(terms, ({ weight, preference }) => (matchesNodeTerm(preference, node) ? weight : 0)),
    scale,
  });
}

/** The only nodes that the pod can go to, if every term of its affinity names some. */
function namedNodes(spec: PodSpec): Set<string> | undefined {
  const terms = requiredAffinityOf(spec)?.nodeSelectorTerms;
  if (!terms?.length) return undefined;
  const names = new Set<string>();
  for (const { matchFields = [] } of terms) {
    const [first, ...others] = matchFields.filter(({ key, operator }) => key === 'metadata.name' && operator === 'In');
    if (!first) return undefined;
    for (const name of first.values ?? []) if (others.every(({ values }) => values?.includes(name))) names.add(name);
  }
  return names;
}

/** What the node lacks for the term that it comes closest to. */
function unmet(selector: NodeSelector | undefined, node: Node, source: string): Obstacle[] {
  if (!selector || matchesNodeSelector(selector, node)) return [];
  const [closest] = (selector.nodeSelectorTerms ?? [])
    .filter(({ matchFields }) => !matchFields?.length || matchesNodeTerm({ matchFields }, node))
    .map(({ matchExpressions = [] }) =>
      matchExpressions.filter((wanted) => !matchesRequirements([wanted], node.labels)),
    )
    .filter((missing) => missing.length > 0)
    .sort((a, b) => a.length - b.length);
  if (closest) return closest.map((wanted) => labelObstacle(node, wanted, source));
  return [{ problem: `${source} rules out ${node.name}`, change: `add a term for ${node.name} to ${source}`, size: 1 }];
}

function labelObstacle(node: Node, { key, operator, values }: SelectorRequirement, source: string): Obstacle {
  const wanted =
    operator === 'In' && values?.length === 1
      ? `${key}=${values[0]}`
      : `${key} ${operator}${values?.length ? ` (${values.join(', ')})` : ''}`;
  const actual = node.label(key);
  return {
    problem: `${source} wants ${wanted}; ${node.name} has ${actual === undefined ? 'no such label' : `${key}=${actual}`}`,
    change: `drop ${wanted} from ${source}, or relabel ${node.name}`,
    size: 0.9,
  };
}
