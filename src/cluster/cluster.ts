import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { NodeObject } from '../kube/objects/node.ts';
import type { PodObject, PodStatus } from '../kube/objects/pod.ts';
import { isResizing } from '../kube/pod-requests.ts';
import type { Requirements } from '../kube/selectors.ts';
import { timeOf } from '../kube/time.ts';
import type { AffinityTerm } from './affinity-terms.ts';
import { Budgets } from './budgets.ts';
import { Journal } from './journal.ts';
import type { LabelSet } from './label-sets.ts';
import type { Node } from './node.ts';
import { NodeCache } from './node-cache.ts';
import { NodeTable } from './node-table.ts';
import { ObjectStore } from './object-store.ts';
import { Occupancy } from './occupancy.ts';
import { Pod } from './pod.ts';
import { PodRegistry } from './pod-registry.ts';
import type { ResourceTable } from './resources.ts';
import { Templates } from './templates.ts';

/** Bounds the node cache at about 64 MiB, however large the cluster. */
const CACHE_CELLS = 16_000_000;
const MOST_CACHE_ENTRIES = 4096;

/** The kinds that decide which pods count as each other's peers. */
const SELECTING_KINDS: ReadonlySet<Kind> = new Set(['Service', 'ReplicationController', 'ReplicaSet', 'StatefulSet']);

/**
 * The indexed state that every engine reads. All changes go through its methods, and all of them
 * can be taken back through `journal`.
 */
export class Cluster {
  readonly journal = new Journal();
  readonly objects = new ObjectStore();
  readonly budgets = new Budgets(this.objects, this.journal);
  /** Names the present state of pods, nodes and objects: equal revisions mean equal states. */
  revision = 0;
  /** How many pods are nominated to a node. */
  nominations = 0;

  private readonly table = new NodeTable();
  readonly occupancy = new Occupancy(this.table);
  private readonly templates = new Templates(this.table.resources, {
    labelSetAdded: (labelSet): void => this.nodeCache?.labelSetAdded(labelSet),
    termAdded: (): void => {
      this.currentEpoch++;
    },
  });
  private readonly registry = new PodRegistry();
  private nodeCache: NodeCache | undefined = undefined;
  private currentEpoch = 0;
  private lastRevision = 0;
  private readonly cacheEntries: number | undefined;

  /** `cacheEntries` overrides the bound on the node cache. */
  constructor(options: { cacheEntries?: number } = {}) {
    this.cacheEntries = options.cacheEntries;
  }

  /** In scheduling order; `node.index` is the place in this list. */
  get nodes(): readonly Node[] {
    return this.freshTable().ordered;
  }

  get resources(): ResourceTable {
    return this.freshTable().resources;
  }

  get cache(): NodeCache {
    if (!this.nodeCache) {
      const { nodes } = this;
      const capacity = this.cacheEntries ?? Math.min(MOST_CACHE_ENTRIES, CACHE_CELLS / nodes.length);
      this.nodeCache = new NodeCache(nodes, this.table.changes, this.templates.labelSetIndex, capacity);
    }
    return this.nodeCache;
  }

  /** Whatever was prepared from columns, the cache or selecting objects holds only while this stays the same. */
  get epoch(): number {
    return this.currentEpoch;
  }

  /** Every pod, pending and finished ones too, in order of `sequence`. */
  get pods(): ReadonlyMap<string, Pod> {
    return this.registry.all;
  }

  /** By `namespace/name`. */
  pod(key: string): Pod | undefined {
    return this.registry.get(key);
  }

  node(name: string): Node | undefined {
    const node = this.freshTable().find(name);
    return node?.object && node;
  }

  /** The unfinished pods of a namespace that match, bound or not. */
  podsMatching(namespace: string, requirements: Requirements): Pod[] {
    return this.templates.labelSetIndex
      .matching(requirements)
      .flatMap((labelSet) => (labelSet.namespace === namespace ? [...labelSet.members] : []));
  }

  /** False if no pod has any pod affinity or anti-affinity. */
  get hasTerms(): boolean {
    return this.templates.hasTerms;
  }

  /** The affinity terms, of any pod, whose label selector matches. Their namespaces are not looked at. */
  termsMatching(labelSet: LabelSet): AffinityTerm[] {
    return this.templates.termIndex.matching(labelSet);
  }

  /** Adds a normalized object, or replaces the one of its name. */
  set(object: KubeObject): void {
    if (object.kind === 'Pod') this.addPod(object);
    else if (object.kind === 'Node') this.replaceNode(object.metadata.name, object);
    else this.replaceObject(object.kind, objectKey(object.metadata), object);
  }

  delete(kind: Kind, key: string): void {
    if (kind === 'Node') return this.replaceNode(key, undefined);
    if (kind !== 'Pod') return this.replaceObject(kind, key, undefined);
    const pod = this.registry.get(key);
    if (pod) this.removePod(pod);
  }

  /**
   * A pod that replaces another of its name is a new `Pod`, but keeps the other's `sequence`.
   * A caller that has a replica in this cluster may give its `template`, which saves looking it up.
   */
  addPod(object: PodObject, template = this.templates.intern(object)): Pod {
    const { metadata, spec, status } = object;
    template.shape.uses++;
    const replaced = this.registry.get(`${template.labelSet.namespace}/${metadata.name}`);
    if (replaced) this.removePod(replaced);

    const requests =
      status && isResizing(spec, status) ? this.table.resources.requestsOf(spec, status) : template.shape.requests;
    const revision = this.touch();
    const pod = new Pod(object, template, requests, replaced?.sequence ?? revision);
    this.registry.add(pod);
    this.journal.record(() => this.registry.delete(pod));
    if (spec.nodeName) this.bind(pod, this.table.named(spec.nodeName));
    else if (status?.nominatedNodeName && pod.isPending) this.nominate(pod, this.table.named(status.nominatedNodeName));
    return pod;
  }

  removePod(pod: Pod): void {
    this.unbind(pod);
    this.nominate(pod, undefined);
    this.touch();
    this.registry.delete(pod);
    this.journal.record(() => this.registry.add(pod));
  }

  /** Puts a pod that is on no node onto one, and ends its nomination. Nothing checks that it fits. */
  bind(pod: Pod, node: Node): void {
    if (pod.node) throw new Error(`${pod.key} is already on ${pod.node.name}`);
    this.nominate(pod, undefined);
    this.touch(node);
    this.occupancy.enter(pod, node);
    this.journal.record(() => this.occupancy.leave(pod, node));
  }

  unbind(pod: Pod): void {
    const { node } = pod;
    if (!node) return;
    this.touch(node);
    const position = this.occupancy.leave(pod, node);
    this.journal.record(() => this.occupancy.enter(pod, node, position));
  }

  nominate(pod: Pod, node: Node | undefined): void {
    const before = pod.nominatedNode;
    if (node === before) return;
    this.touch(before);
    this.touch(node);
    this.moveNomination(pod, node);
    this.journal.record(() => this.moveNomination(pod, before));
  }

  /** Starts a pod's deletion. It holds its room until `removePod`. */
  terminate(pod: Pod, deletionTimestamp: string): void {
    const { node, deletionTimestamp: before } = pod;
    this.unbind(pod);
    this.nominate(pod, undefined);
    this.touch();
    pod.deletionTimestamp = deletionTimestamp;
    this.journal.record(() => (pod.deletionTimestamp = before));
    if (node) this.bind(pod, node);
  }

  /** For a status that neither finishes the pod nor resizes it; any other comes through `addPod`. */
  setStatus(pod: Pod, status: PodStatus): void {
    const { status: before, started } = pod;
    this.touch(pod.node);
    pod.status = status;
    pod.started = timeOf(status.startTime);
    this.journal.record(() => Object.assign(pod, { status: before, started }));
  }

  /** Keeps memory bounded. Call it between decisions: it may start a new epoch. */
  tidy(): void {
    if (this.nodeCache?.isFull) {
      this.nodeCache.clear();
      this.currentEpoch++;
    }
    // An open transaction may yet bring back a pod whose template looks unused.
    if (this.journal.isOpen) return;
    this.freshTable().sweep();
    const { resources } = this;
    if (this.templates.size <= 2 * this.registry.size + 100 && !resources.needsSweep) return;
    const pods = [...this.pods.values()];
    this.templates.keepOnly(new Set(pods.map((pod) => pod.template)));
    // Only now, as an unused template would bring back a resource that the table no longer has.
    if (resources.needsSweep) resources.sweep(pods.flatMap((pod) => [...pod.requests, ...pod.template.shape.requests]));
    this.dropCache();
  }

  private replaceNode(name: string, object: NodeObject | undefined): void {
    const node = this.table.named(name);
    const before = node.object;
    const put = (next: NodeObject | undefined): void => {
      this.table.setObject(node, next);
      this.dropCache();
    };
    this.touch();
    put(object);
    this.journal.record(() => put(before));
  }

  private replaceObject(kind: Kind, key: string, object: KubeObject | undefined): void {
    const before = this.objects.get(kind, key);
    const put = (next: KubeObject | undefined): void => {
      this.objects.put(kind, key, next);
      if (kind === 'Namespace') this.dropCache();
      else if (SELECTING_KINDS.has(kind)) this.currentEpoch++;
    };
    this.touch();
    put(object);
    this.journal.record(() => put(before));
  }

  private moveNomination(pod: Pod, node: Node | undefined): void {
    const from = pod.nominatedNode;
    from?.nominated.splice(from.nominated.indexOf(pod), 1);
    node?.nominated.push(pod);
    node?.nominated.sort((a, b) => a.sequence - b.sequence);
    pod.nominatedNode = node;
    this.nominations += (node ? 1 : 0) - (from ? 1 : 0);
  }

  /** Gives the cluster, and the node whose pods are changing, a revision never used before. */
  private touch(node?: Node): number {
    const { revision } = this;
    const stamp = node?.stamp ?? 0;
    this.revision = ++this.lastRevision;
    if (node) node.stamp = this.revision;
    this.journal.record(() => {
      this.revision = revision;
      if (node) node.stamp = stamp;
    });
    return this.revision;
  }

  private freshTable(): NodeTable {
    if (this.table.isStale) this.table.rebuild();
    return this.table;
  }

  private dropCache(): void {
    this.nodeCache?.clear();
    this.nodeCache = undefined;
    this.currentEpoch++;
  }
}
