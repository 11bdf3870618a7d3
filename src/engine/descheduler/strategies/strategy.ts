import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { NameFilter, Scope } from '../../../config/descheduler/args/scope.ts';
import { matchesSelector } from '../../../kube/selectors.ts';
import type { ClusterView } from '../cluster-view.ts';
import type { DefaultEvictor } from '../default-evictor.ts';
import type { Measurements } from '../measurements.ts';

/** A pod that a strategy wants to evict. */
export interface EvictionCandidate {
  pod: Pod;
  /** Completes the sentence "It is evicted because ...". */
  reason: string;
  /** Whether the strategy wants the replacement on this node. If absent, any node but the pod's own is a target. */
  isTargetNode?: ((node: Node) => boolean) | undefined;
  /** Whether the pod would overload this node as badly as its own node is overloaded now. */
  overloads?: ((node: Node) => boolean) | undefined;
}

/**
 * A strategy yields candidates, and the evictor decides. Each `yield` evaluates to whether the pod was evicted. A
 * strategy that cannot run returns the reason.
 */
export type EvictionCandidates = Generator<EvictionCandidate, string | void, boolean>;

export interface StrategyContext {
  view: ClusterView;
  /** Epoch milliseconds. */
  now: number;
  measurements: Measurements;
  /** For strategies that leave protected pods out of their counts. */
  defaultEvictor: DefaultEvictor;
  /** Tells why it passes over a pod that it would nominate or, without one, over all. `why` is called only if asked for. */
  holdBack(why: () => string, pod?: Pod): void;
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
