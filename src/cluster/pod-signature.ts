import { getOrCreate } from '../base/collections.ts';
import type { OwnerReference } from '../kube/objects/meta.ts';
import type { PodObject } from '../kube/objects/pod.ts';
import { affinityTermsOf, type AffinityTerm } from './affinity-terms.ts';
import { LabelSet, LabelSetIndex, SelectorIndex } from './label-sets.ts';
import type { PodSet } from './pod-set.ts';
import type { ResourceTable } from './resources.ts';
import { SpecInfo } from './spec-info.ts';

/** All that a pod shares with its replicas. Pods with one signature get the same answer from the same state. */
export interface PodSignature {
  readonly specInfo: SpecInfo;
  readonly labelSet: LabelSet;
  readonly owners: readonly OwnerReference[] | undefined;
  readonly controller: OwnerReference | undefined;
  /** The controller, as in `ReplicaSet shop/web-5fc6d`. */
  readonly controllerKey: string | undefined;
  readonly terms: readonly AffinityTerm[];
  /** The label set, then the terms. */
  readonly podSets: readonly PodSet[];
}

interface Listener {
  labelSetAdded(labelSet: LabelSet): void;
  termAdded(): void;
}

/** Interns signatures and their parts, so that equal ones are the same object. */
export class SignatureTable {
  labelSetIndex = new LabelSetIndex();
  termIndex = new SelectorIndex<AffinityTerm>();
  private readonly specInfos = new Map<string, SpecInfo>();
  private readonly labelSets = new Map<string, LabelSet>();
  private readonly terms = new Map<string, AffinityTerm>();
  private readonly signatures = new Map<string, PodSignature>();
  private nextId = 0;
  private last: PodSignature | undefined = undefined;
  private readonly resources: ResourceTable;
  private readonly listener: Listener;

  constructor(resources: ResourceTable, listener: Listener) {
    this.resources = resources;
    this.listener = listener;
  }

  get size(): number {
    return this.signatures.size;
  }

  get hasTerms(): boolean {
    return this.terms.size > 0;
  }

  intern({ metadata, spec: boundSpec }: PodObject): PodSignature {
    const { namespace = 'default', labels = {}, ownerReferences: owners } = metadata;
    // Replicas mostly come in a row, and comparing with the last is several times quicker than making the keys.
    const { last } = this;
    const isReplica =
      last?.labelSet.namespace === namespace &&
      isSameData(last.labelSet.labels, labels) &&
      isSameData(last.owners, owners) &&
      isSameData(last.specInfo.spec, boundSpec, 'nodeName');
    if (isReplica) return last;

    const spec = boundSpec.nodeName === undefined ? boundSpec : { ...boundSpec, nodeName: undefined };
    const specInfo = getOrCreate(
      this.specInfos,
      JSON.stringify(spec),
      () => new SpecInfo(this.nextId++, spec, this.resources.requestsOf(spec)),
    );
    const labelSet = getOrCreate(this.labelSets, namespace + JSON.stringify(labels), () => {
      const added = new LabelSet(this.nextId++, namespace, labels);
      this.labelSetIndex.add(added);
      this.listener.labelSetAdded(added);
      return added;
    });
    const key = `${specInfo.id} ${labelSet.id} ${owners ? JSON.stringify(owners) : ''}`;
    return (this.last = getOrCreate(this.signatures, key, () => {
      const terms = affinityTermsOf(spec, namespace).map((term) => this.internTerm(term));
      const controller = owners?.find((owner) => owner.controller);
      const controllerKey = controller && `${controller.kind} ${namespace}/${controller.name}`;
      return { specInfo, labelSet, owners, controller, controllerKey, terms, podSets: [labelSet, ...terms] };
    }));
  }

  /** Forgets every signature but these, and the parts that only the forgotten ones had. */
  keepOnly(inUse: ReadonlySet<PodSignature>): void {
    this.last = undefined;
    const parts = new Set<object>(
      [...inUse].flatMap((signature) => [signature, signature.specInfo, ...signature.podSets]),
    );
    for (const table of [this.signatures, this.specInfos, this.labelSets, this.terms]) {
      for (const [key, part] of table) if (!parts.has(part)) table.delete(key);
    }
    this.labelSetIndex = new LabelSetIndex();
    this.termIndex = new SelectorIndex();
    for (const labelSet of this.labelSets.values()) this.labelSetIndex.add(labelSet);
    for (const term of this.terms.values()) this.indexTerm(term);
  }

  private internTerm(term: AffinityTerm): AffinityTerm {
    return getOrCreate(this.terms, term.key, () => {
      this.indexTerm(term);
      this.listener.termAdded();
      return term;
    });
  }

  private indexTerm(term: AffinityTerm): void {
    if (term.requirements) this.termIndex.add(term.requirements, term);
  }
}

/** For JSON values. It may say no of two that differ only in a key that is undefined. */
function isSameData(a: unknown, b: unknown, ignoredKey?: string): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSameData(item, b[at]));
  const [left, right] = [a, b] as Record<string, unknown>[];
  let keys = 0;
  for (const key in left) {
    if (key === ignoredKey) continue;
    if (left[key] === undefined || !isSameData(left[key], right![key])) return false;
    keys++;
  }
  for (const key in right) if (key !== ignoredKey) keys--;
  return keys === 0;
}
