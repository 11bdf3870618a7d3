import { isDeepStrictEqual } from 'node:util';
import type { Features } from '../kube/features.ts';
import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { NodeObject } from '../kube/objects/node.ts';
import type { PodObject, PodStatus } from '../kube/objects/pod.ts';
import type { Requirements } from '../kube/selectors.ts';
import type { AffinityTerm } from './affinity-terms.ts';
import { Budgets } from './budgets.ts';
import { Journal } from './journal.ts';
import type { LabelSet } from './label-sets.ts';
import type { Node, NodeSlots } from './node.ts';
import { NodeCache } from './node-cache.ts';
import type { NodeOrder } from './node-order.ts';
import { NodeTable } from './node-table.ts';
import { ObjectStore } from './object-store.ts';
import { Occupancy } from './occupancy.ts';
import { Pod } from './pod.ts';
import { addPod, deletePod, setAnnotations, setDeletionTimestamp, setRevision, setStatus } from './pod-changes.ts';
import { bySequence, PodRegistry } from './pod-registry.ts';
import { SignatureTable } from './pod-signature.ts';
import { RequestAccounting } from './request-accounting.ts';
import type { RequestDistribution } from './request-distribution.ts';
import type { ResourceTable } from './resources.ts';

/** Bounds the node cache at about 64 MiB, however large the cluster. */
const CACHE_CELLS = 16_000_000;
const MOST_CACHE_ENTRIES = 4096;
/** The node cache starts afresh after as many node changes as there are nodes, but not before this many. */
const LEAST_NODE_CHANGES = 1024;

/** The kinds that decide which pods count as each other's peers. */
const SELECTING_KINDS: ReadonlySet<Kind> = new Set(['Service', 'ReplicationController', 'ReplicaSet', 'StatefulSet']);
/** The kinds that decide which devices a node has for a request. */
const DEVICE_KINDS: ReadonlySet<Kind> = new Set(['DeviceClass', 'ResourceSlice', 'DeviceTaintRule']);

/**
 * The indexed state that every engine reads. Its methods store what they are given, and all of it can be taken back
 * through `journal`. A simulation changes it through `ClusterApi`, which checks requests and tells watchers.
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
  private readonly registry = new PodRegistry();
  readonly occupancy = new Occupancy(this.table, this.registry);
  readonly recentChanges = this.registry.changes;
  private readonly signatures = new SignatureTable(this.table.resources, {
    labelSetAdded: (labelSet): void => this.nodeCache?.labelSetAdded(labelSet),
    termAdded: (): void => {
      this.generation++;
    },
  });
  private accounting = new RequestAccounting(this.table.resources);
  private nodeCache: NodeCache | undefined = undefined;
  private generation = 0;
  /** Whether a pod, a node or an object has come or gone since the last `compact`. */
  private mayHaveGarbage = true;
  private readonly cacheEntries: number | undefined;
  private readonly enter = this.occupancy.enter.bind(this.occupancy);
  private readonly leave = this.occupancy.leave.bind(this.occupancy);

  /** `cacheEntries` overrides the bound on the node cache. */
  constructor(options: { cacheEntries?: number } = {}) {
    this.cacheEntries = options.cacheEntries;
  }

  /** In scheduling order. */
  get nodes(): readonly Node[] {
    return this.freshTable().nodes;
  }

  /** The same order, as node indexes. */
  get nodeOrder(): NodeOrder {
    return this.freshTable().order;
  }

  get nodeCount(): number {
    return this.freshTable().order.count;
  }

  /** A column by node index must be as long as this. */
  get slots(): NodeSlots {
    return this.freshTable().slots;
  }

  nodeAt(index: number): Node {
    return this.table.slots[index]!;
  }

  get resources(): ResourceTable {
    return this.freshTable().resources;
  }

  get cache(): NodeCache {
    if (!this.nodeCache) {
      const { slots } = this;
      const capacity = this.cacheEntries ?? Math.min(MOST_CACHE_ENTRIES, CACHE_CELLS / slots.length);
      this.nodeCache = new NodeCache(slots, this.table.changes, this.signatures.labelSetIndex, capacity);
    }
    return this.nodeCache;
  }

  /** Rises when a node, a namespace, a selecting object or a device changes. Prepared filters and scores must then be made again. */
  get cacheGeneration(): number {
    return this.generation;
  }

  /** Every pod, pending and finished ones too, in order of `sequence`. */
  get pods(): { readonly size: number; values(): readonly Pod[] } {
    return this.registry.all;
  }

  get hasPendingPods(): boolean {
    return this.registry.pendingCount > 0;
  }

  get pendingCount(): number {
    return this.registry.pendingCount;
  }

  /** In order of `sequence`. */
  pendingPods(isWanted?: (pod: Pod) => boolean): Pod[] {
    return this.registry.pendingPods(isWanted);
  }

  /** In order of `sequence`. */
  terminatingPods(): Pod[] {
    return this.registry.terminatingPods();
  }

  /** What the unfinished pods ask for, other than DaemonSet and static ones. */
  get requestDistribution(): RequestDistribution {
    return this.registry.requests;
  }

  /** By `namespace/name`. */
  pod(key: string): Pod | undefined {
    return this.registry.all.get(key);
  }

  node(name: string): Node | undefined {
    const node = this.freshTable().find(name);
    return node?.object && node;
  }

  /** Unlike `node`, it builds no columns, so it is cheap between the many changes of a load. */
  nodeObject(name: string): NodeObject | undefined {
    return this.table.find(name)?.object;
  }

  /** The unfinished pods of a namespace that match, bound or not, in order of `sequence`. */
  podsMatching(namespace: string, requirements: Requirements): Pod[] {
    return this.labelSetsMatching(namespace, requirements)
      .flatMap(({ members }) => [...members])
      .sort(bySequence);
  }

  /** The same pods, by their labels. */
  labelSetsMatching(namespace: string, requirements: Requirements): LabelSet[] {
    return this.signatures.labelSetIndex
      .matching(requirements)
      .filter((labelSet) => labelSet.namespace === namespace && labelSet.members.size > 0);
  }

  /** The pods whose controller has this kind and name, finished ones too, in order of `sequence`. */
  podsControlledBy(kind: string, namespace: string | undefined, name: string): Pod[] {
    return this.registry.controlledBy(`${kind} ${namespace}/${name}`);
  }

  /** False if no pod has any pod affinity or anti-affinity. */
  get hasTerms(): boolean {
    return this.signatures.hasTerms;
  }

  /** The affinity terms, of any pod, whose label selector matches. Their namespaces are not looked at. */
  termsMatching(labelSet: LabelSet): AffinityTerm[] {
    return this.signatures.termIndex.matching(labelSet);
  }

  /** Those of the cluster's release and gates. They decide what the API server keeps of a pod, and what the pod holds. */
  get features(): Features {
    return this.accounting.features;
  }

  /** Counts anew the pods that hold something else under these features. Each becomes a new `Pod`. */
  useFeatures(features: Features): void {
    const before = this.accounting;
    if (isDeepStrictEqual(features, before.features)) return;
    this.accounting = new RequestAccounting(this.table.resources, features);
    this.journal.record(() => (this.accounting = before));
    const stale = this.pods.values().filter((pod) => this.accounting.mayDiffer(pod, before));
    for (const pod of stale) this.addPod(pod.toObject(), pod.signature);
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
    const pod = this.registry.all.get(key);
    if (pod) this.removePod(pod);
  }

  /**
   * A pod that replaces another of its name is a new `Pod`, but keeps the other's `sequence`.
   * A caller that has a replica in this cluster may give its `signature`, which saves looking it up.
   */
  addPod(object: PodObject, signature = this.signatures.intern(object)): Pod {
    const { metadata, spec, status } = object;
    signature.specInfo.uses++;
    this.mayHaveGarbage = true;
    const key = `${signature.labelSet.namespace}/${metadata.name}`;
    const replaced = this.registry.all.get(key);
    const position = replaced && this.unregister(replaced);

    const requests = this.accounting.requestsOf(signature.specInfo, status);
    const revision = this.touch();
    const pod = new Pod(key, object, signature, requests, replaced?.sequence ?? revision);
    this.registry.add(pod, position);
    this.journal.record(deletePod, this.registry, pod);
    for (const { resource } of requests) if (!resource.isListed) this.listResource(resource.name);
    if (spec.nodeName) this.bind(pod, this.table.named(spec.nodeName));
    else if (status?.nominatedNodeName && pod.isPending) this.nominate(pod, this.table.named(status.nominatedNodeName));
    return pod;
  }

  removePod(pod: Pod): void {
    this.unregister(pod);
  }

  /** Puts a pod that is on no node onto one, and ends its nomination. Nothing checks that it fits. */
  bind(pod: Pod, node: Node): void {
    if (pod.node) throw new Error(`${pod.key} is already on ${pod.node.name}`);
    this.nominate(pod, undefined);
    this.touch(node);
    this.occupancy.enter(pod, node);
    this.journal.record(this.leave, pod, node);
  }

  unbind(pod: Pod): void {
    const { node } = pod;
    if (!node) return;
    this.touch(node);
    const position = this.occupancy.leave(pod, node);
    this.journal.record(this.enter, pod, node, position);
  }

  nominate(pod: Pod, node: Node | undefined): void {
    const before = pod.nominatedNode;
    if (node === before) return;
    this.touch(before);
    this.touch(node);
    this.moveNomination(pod, node);
    this.journal.record(() => this.moveNomination(pod, before));
  }

  /** Starts a pod's deletion. It holds its resources until `removePod`. */
  terminate(pod: Pod, deletionTimestamp: string): void {
    const { node, deletionTimestamp: before } = pod;
    this.unbind(pod);
    this.nominate(pod, undefined);
    this.touch();
    setDeletionTimestamp(this.registry, pod, deletionTimestamp);
    this.journal.record(setDeletionTimestamp, this.registry, pod, before);
    if (node) this.bind(pod, node);
  }

  /** For a status that neither finishes the pod nor resizes it; any other comes through `addPod`. */
  setStatus(pod: Pod, status: PodStatus): void {
    this.touch(pod.node);
    this.journal.record(setStatus, this.registry, pod, pod.status);
    setStatus(this.registry, pod, status);
  }

  annotate(pod: Pod, annotations: Pod['annotations']): void {
    this.touch(pod.node);
    this.journal.record(setAnnotations, this.registry, pod, pod.annotations);
    setAnnotations(this.registry, pod, { ...pod.annotations, ...annotations });
  }

  /** Keeps memory bounded. Call it between decisions: it may start a new `cacheGeneration`. */
  compact(): void {
    if (this.nodeCache?.isFull) {
      this.nodeCache.clear();
      this.generation++;
    }
    // An open transaction may yet bring back a pod whose signature looks unused.
    if (this.journal.isOpen || !this.mayHaveGarbage) return;
    this.mayHaveGarbage = false;
    this.freshTable().sweep();
    this.registry.all.compact();
    this.objects.compact();
    const { resources } = this;
    if (this.signatures.size <= 2 * this.pods.size + 100 && !resources.needsSweep) return;
    const pods = this.pods.values();
    this.signatures.keepOnly(new Set(pods.map((pod) => pod.signature)));
    // Only now, as an unused signature would bring back a resource that the table no longer has.
    if (resources.needsSweep)
      resources.sweep(pods.flatMap((pod) => [...pod.requests, ...pod.signature.specInfo.requests]));
    this.dropCache();
  }

  /** Puts a resource on the list that `resources` iterates over, unless it is there. */
  listResource(name: string): void {
    const { resources } = this.table;
    const resource = resources.get(name);
    if (resources.list(resource)) this.journal.record(() => resources.unlist(resource));
  }

  /** Gives the pod's position among the pods, for one that takes its place. */
  private unregister(pod: Pod): number | undefined {
    this.unbind(pod);
    this.nominate(pod, undefined);
    this.touch();
    this.mayHaveGarbage = true;
    const position = this.registry.delete(pod);
    this.journal.record(addPod, this.registry, pod, position);
    return position;
  }

  private replaceNode(name: string, object: NodeObject | undefined): void {
    const { table } = this;
    const node = table.named(name);
    const before = node.object;
    if (!before && !object) return;
    // While the cluster is being loaded, the first rebuild lists the nodes' resources. It cannot be undone.
    if (this.journal.isOpen && !table.isBuilt) table.rebuild();
    if (table.isBuilt) for (const each in object?.status?.allocatable) this.listResource(each);
    this.touch();
    this.putNode(node, object);
    this.journal.record(() => this.putNode(node, before));
  }

  /** Costs about what the node holds: its pods are counted out of their domains, and then into the new ones. */
  private putNode(node: Node, object: NodeObject | undefined): void {
    const count = (sign: number): void => {
      for (const pod of node.pods) for (const podSet of pod.signature.podSets) podSet.notify(pod, node, sign);
    };
    const cache = this.nodeCache;
    this.mayHaveGarbage = true;
    if (cache) count(-1);
    const index = this.table.setObject(node, object);
    if (!cache || index < 0 || cache.objectChanges.push(index) > Math.max(LEAST_NODE_CHANGES, cache.slots.length))
      return this.dropCache();
    count(1);
    this.generation++;
  }

  private replaceObject(kind: Kind, key: string, object: KubeObject | undefined): void {
    const before = this.objects.get(kind, key);
    const named = before ?? object;
    const changesPeers = SELECTING_KINDS.has(kind) && selectorOf(before) !== selectorOf(object);
    const put = (next: KubeObject | undefined, position?: number): number | undefined => {
      if (kind === 'Namespace') this.dropCache();
      else if (changesPeers || DEVICE_KINDS.has(kind)) this.generation++;
      if (named) this.recentChanges.add(named);
      return this.objects.put(kind, key, next, position);
    };
    this.touch();
    this.mayHaveGarbage = true;
    const position = put(object);
    this.journal.record(() => put(before, position));
  }

  private moveNomination(pod: Pod, node: Node | undefined): void {
    const from = pod.nominatedNode;
    from?.nominated.splice(from.nominated.indexOf(pod), 1);
    node?.nominated.push(pod);
    node?.nominated.sort(bySequence);
    pod.nominatedNode = node;
    this.nominations += (node ? 1 : 0) - (from ? 1 : 0);
  }

  /** Gives the cluster, and the node whose pods are changing, a revision never used before. */
  private touch(node?: Node): number {
    const { journal, revision } = this;
    if (journal.predates(revision)) journal.record(setRevision, this, revision);
    if (node && journal.predates(node.revision)) journal.record(setRevision, node, node.revision);
    this.revision = journal.nextRevision();
    if (node) node.revision = this.revision;
    return this.revision;
  }

  private freshTable(): NodeTable {
    if (this.table.isStale) this.table.rebuild();
    return this.table;
  }

  private dropCache(): void {
    this.nodeCache?.clear();
    this.nodeCache = undefined;
    this.generation++;
  }
}

/** Scaling a workload keeps the very same selector. */
function selectorOf(object: KubeObject | undefined): unknown {
  return (object as { spec?: { selector?: object } } | undefined)?.spec?.selector;
}
