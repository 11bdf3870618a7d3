import { getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { PodAffinityTerm } from '../../../kube/objects/pod.ts';
import { antiAffinityTerms, namespacesOf } from '../node-fit.ts';
import { inEvictionOrder } from '../order.ts';
import { isInScope, type Nominations, type StrategyContext } from './strategy.ts';

/** Evicts the pod that holds the term. A pod outside the strategy's scope conflicts with nothing. */
export function* antiAffinity(
  args: StrategyArgs['RemovePodsViolatingInterPodAntiAffinity'],
  { view }: StrategyContext,
): Nominations {
  const byTerm = new Map<string, Map<Domain, Pod[]>>();
  const evicted = new Set<Pod>();

  const rivalOf = (pod: Pod, term: PodAffinityTerm): Pod | undefined => {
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
    // Upstream tells pods apart by name alone.
    return byDomain
      .get(domainOf(view.nodeOf(pod), topologyKey))
      ?.find((other) => other.name !== pod.name && !evicted.has(other));
  };

  for (const node of view.nodes) {
    const holders = view.podsOn(node).filter((pod) => antiAffinityTerms(pod).length > 0 && isInScope(pod, args));
    for (const pod of inEvictionOrder(holders)) {
      const [rival] = antiAffinityTerms(pod).flatMap((term) => rivalOf(pod, term) ?? []);
      if (rival && (yield { pod, reason: `its anti-affinity rules out being near ${rival.key}` })) evicted.add(pod);
    }
  }
}

type Domain = string | Node;

/** A node without the label is a domain of its own. */
function domainOf(node: Node, topologyKey: string): Domain {
  return node.label(topologyKey) ?? node;
}
