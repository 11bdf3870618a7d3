import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { NameFilter, Scope } from '../../../config/descheduler/args/scope.ts';
import { matchesSelector } from '../../../kube/selectors.ts';
import type { Measurements } from '../measurements.ts';
import type { Protections } from '../protections.ts';
import type { View } from '../view.ts';

export interface Nomination {
  pod: Pod;
  /** Ends "it is evicted because". */
  reason: string;
  /** Set if `reason` rests on something that is not modelled. The pod is then spared, with this as the message. */
  unmodelled?: string | undefined;
  /** Whether the strategy hopes that the replacement lands on this node. By default any other node will do. */
  isHopedFor?: ((node: Node) => boolean) | undefined;
  /** Whether the pod would make this node as bad, by the strategy's measure, as the one that it leaves. */
  overloads?: ((node: Node) => boolean) | undefined;
}

/**
 * A strategy only nominates: the evictor decides, and each `yield` answers whether the pod went.
 * One that cannot run returns why.
 */
export type Nominations = Generator<Nomination, string | void, boolean>;

export interface StrategyContext {
  view: View;
  /** Epoch milliseconds. */
  now: number;
  measurements: Measurements;
  /** For strategies that leave protected pods out of their counts. */
  protections: Protections;
}

export function isInScope(pod: Pod, { namespaces, labelSelector }: Scope): boolean {
  return (
    (!namespaces || passes(namespaces, [pod.namespace])) &&
    (!labelSelector || matchesSelector(labelSelector, pod.labels))
  );
}

export function hasOwnerIn({ signature: { owners = [] } }: Pod, kinds: NameFilter | undefined): boolean {
  return (
    !kinds ||
    passes(
      kinds,
      owners.map(({ kind }) => kind),
    )
  );
}

function passes({ include, exclude }: NameFilter, names: readonly string[]): boolean {
  const isNamed = (name: string): boolean => names.includes(name);
  return (!include?.length || include.some(isNamed)) && !exclude?.some(isNamed);
}
