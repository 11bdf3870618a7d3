// Matches pkg/framework/plugins/removepodsviolatinginterpodantiaffinity/pod_antiaffinity.go in the descheduler.
import { getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { PodAffinityTerm } from '../../../kube/objects/pod.ts';
import { antiAffinityTerms, namespacesOf } from '../node-fit.ts';
import { inEvictionOrder } from '../order.ts';
import { isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

/**
 * Evicts the pod that declares the violated term. Pods outside the strategy's namespaces and selector cause no
 * conflict.
 */
export function* antiAffinity(
  args: StrategyArgs['RemovePodsViolatingInterPodAntiAffinity'],
  { view }: StrategyContext,
): EvictionCandidates {
  const byTerm = new Map<string, Map<DomainKey, Pod[]>>();
  const evicted = new Set<Pod>();

  const conflictingPod = (pod: Pod, term: PodAffinityTerm): Pod | undefined => {
    const { labelSelector, topologyKey } = term;
    const namespaces = namespacesOf(term, pod);
    const byDomain = getOrCreate(byTerm, JSON.stringify([labelSelector, topologyKey, namespaces]), () =>
      groupBy(
        namespaces
          .flatMap((namespace) => view.podsMatching(namespace, labelSelector))
          .filter((each) => isInScope(each, args)),
        (each) => domainOf(view.nodeOf(each), topologyKey),
      ),
    );
    // The descheduler compares only names here, so it overlooks a pod of the same name in another namespace.
    return byDomain
      .get(domainOf(view.nodeOf(pod), topologyKey))
      ?.find((other) => other.name !== pod.name && !evicted.has(other));
  };

  for (const node of view.nodes) {
    const declaringPods = view.podsOn(node).filter((pod) => antiAffinityTerms(pod).length > 0 && isInScope(pod, args));
    for (const pod of inEvictionOrder(declaringPods, view.behaviours)) {
      const [conflicting] = antiAffinityTerms(pod).flatMap((term) => conflictingPod(pod, term) ?? []);
      if (conflicting && (yield { pod, reason: `its anti-affinity rules out being near ${conflicting.key}` }))
        evicted.add(pod);
    }
  }
}

type DomainKey = string | Node;

/** A node without the label is a domain of its own. */
function domainOf(node: Node, topologyKey: string): DomainKey {
  return node.label(topologyKey) ?? node;
}
