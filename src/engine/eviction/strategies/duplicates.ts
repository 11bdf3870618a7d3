import { getOrCreate, groupBy, sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { PodTemplate } from '../../../cluster/templates.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { admits } from '../node-fit.ts';
import { hasOwnerIn, isInScope, type Nominations, type StrategyContext } from './strategy.ts';

/** The pods of one owner that run the same images. */
interface Family {
  owner: string;
  counts: Map<Node, number>;
  /** On each node, all but the first pod. */
  duplicates: Map<Node, Pod[]>;
}

/** Leaves each node its even share, rounded up. Only pods that could be evicted are counted. */
export function* duplicates(args: StrategyArgs['RemoveDuplicates'], context: StrategyContext): Nominations {
  const { nodes } = context.view;
  const admitting = new Map<string, Node[]>();
  const targetsOf = (pod: Pod): Node[] => {
    const { tolerationsKey, nodeAffinityKey } = pod.template.shape;
    return getOrCreate(admitting, tolerationsKey + nodeAffinityKey, () => nodes.filter((node) => admits(node, pod)));
  };

  for (const { owner, counts, duplicates: byNode } of findFamilies(args, context)) {
    // Cordoned and full nodes count as targets. A pod that only one node admits adds none.
    const choices = [...new Set([...byNode.values()].flat().map(targetsOf))].filter(({ length }) => length > 1);
    const targets = choices.length === 1 ? choices[0]!.length : new Set(choices.flat()).size;
    if (targets === 0) continue;
    const share = Math.ceil(sumOf(counts.values(), (count) => count) / targets);
    const isHopedFor = (node: Node): boolean => (counts.get(node) ?? 0) < share;
    for (const pods of byNode.values()) {
      const reason = `its node has ${pods.length + 1} pods of ${owner}, and an even share is ${share}`;
      for (const pod of pods.slice(share - 1)) yield { pod, reason, isHopedFor };
    }
  }
}

function findFamilies(
  args: StrategyArgs['RemoveDuplicates'],
  { view, protections }: StrategyContext,
): Iterable<Family> {
  const families = new Map<string, Family>();
  const memberships = new Map<PodTemplate, { key: string; families: Family[] }>();
  const membershipOf = ({ template, namespace, spec }: Pod): { key: string; families: Family[] } =>
    getOrCreate(memberships, template, () => {
      const images = spec.containers.map(({ image = '' }) => image).sort();
      const owners = (template.owners ?? []).map(({ kind, name }) => `${kind} ${name}`).sort();
      const familyOf = (owner: string): Family =>
        getOrCreate(families, JSON.stringify([namespace, owner, images]), () => ({
          owner,
          counts: new Map(),
          duplicates: new Map(),
        }));
      return { key: JSON.stringify([namespace, owners, images]), families: owners.map(familyOf) };
    });
  const counts = (pod: Pod): boolean =>
    isInScope(pod, args) && hasOwnerIn(pod, { exclude: args.excludeOwnerKinds }) && !protections.firstRefusal(pod);

  for (const node of view.nodes) {
    for (const alike of groupBy(view.podsOn(node).filter(counts), (pod) => membershipOf(pod).key).values()) {
      for (const family of membershipOf(alike[0]!).families) {
        family.counts.set(node, (family.counts.get(node) ?? 0) + alike.length);
        if (alike.length > 1) family.duplicates.set(node, [...(family.duplicates.get(node) ?? []), ...alike.slice(1)]);
      }
    }
  }
  return families.values();
}
