import type { LabelSelector } from '../kube/objects/meta.ts';
import type { PodAffinity, PodAffinityTerm, PodSpec } from '../kube/objects/pod.ts';
import { requirementsOf, type Requirements } from '../kube/selectors.ts';
import { PodSet } from './pod-set.ts';

export type TermKind = 'requiredAffinity' | 'requiredAntiAffinity' | 'preferred';

/** One pod affinity or anti-affinity term. Its members are the pods that *have* the term, not those that it selects. */
export class AffinityTerm extends PodSet {
  readonly kind: TermKind;
  readonly topologyKey: string;
  /** Undefined for a term without a selector, which selects nothing. */
  readonly requirements: Requirements | undefined;
  readonly namespaces: readonly string[];
  readonly namespaceSelector: LabelSelector | undefined;
  /** Equal for terms that select the same pods. */
  readonly selectionKey: string;
  /** Negative for preferred anti-affinity. A required term weighs 1 for each time that the pod lists it. */
  weight: number;

  constructor(kind: TermKind, term: PodAffinityTerm, weight: number, ownNamespace: string) {
    super();
    this.kind = kind;
    this.topologyKey = term.topologyKey;
    this.requirements = term.labelSelector && requirementsOf(term.labelSelector);
    this.namespaces = term.namespaces?.length ? term.namespaces : term.namespaceSelector ? [] : [ownNamespace];
    this.namespaceSelector = term.namespaceSelector;
    this.selectionKey = JSON.stringify([this.requirements, this.namespaces, this.namespaceSelector]);
    this.weight = weight;
  }

  get key(): string {
    return `${this.kind} ${this.weight} ${this.topologyKey} ${this.selectionKey}`;
  }
}

/** A pod's terms, with repeats folded into one, since a pod is a member of a set only once. */
export function affinityTermsOf({ affinity }: PodSpec, namespace: string): AffinityTerm[] {
  const terms: AffinityTerm[] = [];
  const add = (term: AffinityTerm): void => {
    const same = terms.find(
      ({ kind, topologyKey, selectionKey }) =>
        kind === term.kind && topologyKey === term.topologyKey && selectionKey === term.selectionKey,
    );
    if (same) same.weight += term.weight;
    else terms.push(term);
  };
  const addAll = (rules: PodAffinity | undefined, requiredKind: TermKind, sign: number): void => {
    for (const term of rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []) {
      add(new AffinityTerm(requiredKind, term, 1, namespace));
    }
    for (const { podAffinityTerm, weight } of rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []) {
      add(new AffinityTerm('preferred', podAffinityTerm, sign * weight, namespace));
    }
  };
  addAll(affinity?.podAffinity, 'requiredAffinity', 1);
  addAll(affinity?.podAntiAffinity, 'requiredAntiAffinity', -1);
  return terms;
}
