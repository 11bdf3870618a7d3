// Matches pkg/framework/plugins/removeduplicates/removeduplicates.go in the descheduler.
import { getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { PodSignature } from '../../../cluster/pod-signature.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { matchesAffinityAndTaints } from '../node-fit.ts';
import { hasOwnerIn, isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

/** The pods of one owner that run the same images. */
interface OwnerGroup {
  owner: string;
  /** The node of each pod. */
  podNodes: Node[];
  /** On each node, all but the first pod. */
  duplicates: Map<Node, Pod[]>;
}

/** Shared by the pods that have the same owners and images. A pod with several owners is in one group for each. */
interface Replicas {
  groups: OwnerGroup[];
  /** The node of the last such pod. Pods are visited node by node, so another pod on this node is a duplicate. */
  lastNode: Node | undefined;
}

/** Evicts an owner's pods from each node that has more than the average, rounded up. Only evictable pods count. */
export function* duplicates(args: StrategyArgs['RemoveDuplicates'], context: StrategyContext): EvictionCandidates {
  const { nodes } = context.view;
  const matchingNodes = new Map<string, Node[]>();
  const targetsOf = (pod: Pod): Node[] => {
    const { tolerationsKey, nodeAffinityKey } = pod.signature.specInfo;
    return getOrCreate(matchingNodes, tolerationsKey + nodeAffinityKey, () =>
      nodes.filter((node) => matchesAffinityAndTaints(context.view, node, pod)),
    );
  };

  for (const { owner, podNodes, duplicates: byNode } of findOwnerGroups(args, context)) {
    // Cordoned and full nodes count as targets. A pod that matches only one node adds no target.
    const choices = [...new Set([...byNode.values()].flat().map(targetsOf))].filter(({ length }) => length > 1);
    const targets = choices.length === 1 ? choices[0]!.length : new Set(choices.flat()).size;
    if (targets === 0) continue;
    const share = Math.ceil(podNodes.length / targets);
    let byPodNode: Map<Node, Node[]> | undefined;
    const isTargetNode = (node: Node): boolean =>
      ((byPodNode ??= groupBy(podNodes, (podNode) => podNode)).get(node)?.length ?? 0) < share;
    for (const pods of byNode.values()) {
      const reason = `its node has ${pods.length + 1} pods of ${owner}, and an even share is ${share}`;
      for (const pod of pods.slice(share - 1)) yield { pod, reason, isTargetNode };
    }
  }
}

/** Returns only the groups that have more than one pod on some node. */
function findOwnerGroups(
  args: StrategyArgs['RemoveDuplicates'],
  { view, defaultEvictor }: StrategyContext,
): OwnerGroup[] {
  const groups = new Map<string, OwnerGroup>();
  const replicasByKey = new Map<string, Replicas>();
  const bySignature = new Map<PodSignature, Replicas>();
  const replicasOf = ({ signature, namespace, spec }: Pod): Replicas => {
    const images = spec.containers.map(({ image = '' }) => image).sort();
    const owners = (signature.owners ?? []).map(({ kind, name }) => `${kind} ${name}`).sort();
    const keys = owners.map((owner) => JSON.stringify([namespace, owner, images]));
    const groupOf = (owner: string, i: number): OwnerGroup =>
      getOrCreate(groups, keys[i]!, () => ({ owner, podNodes: [], duplicates: new Map() }));
    return getOrCreate(replicasByKey, keys.join(), () => ({ groups: owners.map(groupOf), lastNode: undefined }));
  };
  const kinds = args.excludeOwnerKinds && { exclude: args.excludeOwnerKinds };

  for (const node of view.nodes) {
    for (const pod of view.podsOn(node)) {
      if (!isInScope(pod, args) || !hasOwnerIn(pod, kinds) || defaultEvictor.firstRefusal(pod)) continue;
      const replicas = getOrCreate(bySignature, pod.signature, () => replicasOf(pod));
      for (const group of replicas.groups) {
        group.podNodes.push(node);
        if (replicas.lastNode === node) getOrCreate(group.duplicates, node, () => []).push(pod);
      }
      replicas.lastNode = node;
    }
  }
  return [...groups.values()].filter((group) => group.duplicates.size > 0);
}
