import type { AffinityTerm } from '../../../cluster/affinity-terms.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { DomainCounts } from '../../../cluster/domain-counts.ts';
import type { PodSelection } from '../../../cluster/node-cache.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { matchesSelector } from '../../../kube/selectors.ts';
import type { PluginContext } from '../../framework/plugin.ts';

export const POD_AFFINITY = 'InterPodAffinity';

/** A term, and the live counts of the pods that matter to it. */
export interface CountedTerm {
  term: AffinityTerm;
  pods: DomainCounts;
}

/** The pods that every one of the incoming pod's `terms` selects. */
export function selectionOf({ cluster, features }: PluginContext, terms: readonly AffinityTerm[]): PodSelection {
  const triesNoLabels = features.triesNamespaceSelectorOnNoLabels;
  const includes = (term: AffinityTerm, namespace: string): boolean =>
    term.requirements !== undefined &&
    (includesNamespace(cluster, term, namespace) || (triesNoLabels && matchesSelector(term.namespaceSelector, {})));
  return {
    key: `${triesNoLabels} ${terms.map((term) => term.selectionKey).join()}`,
    requirements: terms.flatMap((term) => term.requirements ?? []),
    includesNamespace: (namespace) => terms.every((term) => includes(term, namespace)),
  };
}

/** One of the incoming pod's terms, with the pods that it selects. */
export function countSelected(
  context: PluginContext,
  term: AffinityTerm,
  selection = selectionOf(context, [term]),
): CountedTerm {
  const { cache } = context.cluster;
  return { term, pods: cache.countSelected(selection, { topology: cache.topology(term.topologyKey) }) };
}

/** The terms of any pod that select the incoming one, each with the pods that hold it. */
export function termsSelecting(cluster: Cluster, pod: Pod, isWanted: (term: AffinityTerm) => boolean): CountedTerm[] {
  return cluster
    .termsMatching(pod.signature.labelSet)
    .filter((term) => isWanted(term) && includesNamespace(cluster, term, pod.namespace))
    .map((term) => ({ term, pods: cluster.cache.countHolders(term) }));
}

function includesNamespace(
  cluster: Cluster,
  { namespaces, namespaceSelector }: AffinityTerm,
  namespace: string,
): boolean {
  return (
    namespaces.includes(namespace) ||
    (namespaceSelector !== undefined && matchesSelector(namespaceSelector, cluster.objects.namespaceLabels(namespace)))
  );
}
