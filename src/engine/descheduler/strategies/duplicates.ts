import { getOrCreate, groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { PodSignature } from '../../../cluster/pod-signature.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { admits } from '../node-fit.ts';
import { hasOwnerIn, isInScope, type Nominations, type StrategyContext } from './strategy.ts';

/** The pods of one owner that run the same images. */
interface Family {
  owner: string;
  /** The node of each pod. */
  homes: Node[];
  /** On each node, all but the first pod. */
  duplicates: Map<Node, Pod[]>;
}

/** Shared by the pods that have the same owners and images. */
interface Membership {
  families: Family[];
  /** Where such a pod was last met. */
  lastNode: Node | undefined;
}

/** Leaves each node its even share, rounded up. Only pods that could be evicted are counted. */
export function* duplicates(args: StrategyArgs['RemoveDuplicates'], context: StrategyContext): Nominations {
  const { nodes } = context.view;
  const admitting = new Map<string, Node[]>();
  const targetsOf = (pod: Pod): Node[] => {
    const { tolerationsKey, nodeAffinityKey } = pod.signature.specInfo;
    return getOrCreate(admitting, tolerationsKey + nodeAffinityKey, () => nodes.filter((node) => admits(node, pod)));
  };

  for (const { owner, homes, duplicates: byNode } of findFamilies(args, context)) {
    // Cordoned and full nodes count as targets. A pod that only one node admits adds none.
    const choices = [...new Set([...byNode.values()].flat().map(targetsOf))].filter(({ length }) => length > 1);
    const targets = choices.length === 1 ? choices[0]!.length : new Set(choices.flat()).size;
    if (targets === 0) continue;
    const share = Math.ceil(homes.length / targets);
    let byHome: Map<Node, Node[]> | undefined;
    const isHopedFor = (node: Node): boolean =>
      ((byHome ??= groupBy(homes, (home) => home)).get(node)?.length ?? 0) < share;
    for (const pods of byNode.values()) {
      const reason = `its node has ${pods.length + 1} pods of ${owner}, and an even share is ${share}`;
      for (const pod of pods.slice(share - 1)) yield { pod, reason, isHopedFor };
    }
  }
}

/** Those that have duplicates. */
function findFamilies(args: StrategyArgs['RemoveDuplicates'], { view, protections }: StrategyContext): Family[] {
  const families = new Map<string, Family>();
  const memberships = new Map<string, Membership>();
  const byTemplate = new Map<PodSignature, Membership>();
  const membershipOf = ({ signature, namespace, spec }: Pod): Membership => {
    const images = spec.containers.map(({ image = '' }) => image).sort();
    const owners = (signature.owners ?? []).map(({ kind, name }) => `${kind} ${name}`).sort();
    const keys = owners.map((owner) => JSON.stringify([namespace, owner, images]));
    const familyOf = (owner: string, i: number): Family =>
      getOrCreate(families, keys[i]!, () => ({ owner, homes: [], duplicates: new Map() }));
    return getOrCreate(memberships, keys.join(), () => ({ families: owners.map(familyOf), lastNode: undefined }));
  };
  const kinds = args.excludeOwnerKinds && { exclude: args.excludeOwnerKinds };

  for (const node of view.nodes) {
    for (const pod of view.podsOn(node)) {
      if (!isInScope(pod, args) || !hasOwnerIn(pod, kinds) || protections.firstRefusal(pod)) continue;
      const membership = getOrCreate(byTemplate, pod.signature, () => membershipOf(pod));
      for (const family of membership.families) {
        family.homes.push(node);
        if (membership.lastNode === node) getOrCreate(family.duplicates, node, () => []).push(pod);
      }
      membership.lastNode = node;
    }
  }
  return [...families.values()].filter((family) => family.duplicates.size > 0);
}
