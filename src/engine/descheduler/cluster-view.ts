import { compareText, getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { LabelSetIndex, type LabelSet } from '../../cluster/label-sets.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Requests, type Resource } from '../../cluster/resources.ts';
import type { SpecInfo } from '../../cluster/spec-info.ts';
import type { Behaviours } from '../../config/descheduler/releases.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import type { LabelSelector } from '../../kube/objects/meta.ts';
import type { Taint } from '../../kube/objects/node.ts';
import { parseSelector } from '../../kube/selector-syntax.ts';
import { matchesRequirements, requirementsOf } from '../../kube/selectors.ts';
import { tolerates } from '../../kube/taints.ts';

/**
 * The cluster as it was when a cycle began. An evicted pod stays in the view, and its requests still count.
 *
 * The descheduler visits nodes and pods in a random order. Here they are sorted by name, so that the same cluster
 * always gives the same evictions.
 */
export class ClusterView {
  readonly cluster: Cluster;
  /** Those of the descheduler's release. */
  readonly behaviours: Behaviours;
  /** The ready nodes that the policy selects, cordoned ones too. */
  readonly nodes: readonly Node[];
  /** `running` and `finished` list each node's pods, by node index. */
  private readonly running: Pod[][];
  private readonly finished: Pod[][];
  /** Includes pending and finished pods. */
  private readonly allPods: readonly Pod[];
  private readonly deletedPods = new Set<Pod>();
  // The fields below are caches, filled on first use.
  private originalNodes: Map<Pod, Node> | undefined = undefined;
  private owned: Map<string | undefined, number> | undefined = undefined;
  private readonly sums = new Map<Resource, Float64Array>();
  private readonly plainRequests = new Map<SpecInfo, Requests>();
  private byLabels: { index: LabelSetIndex; members: Map<LabelSet, Pod[]> } | undefined = undefined;

  constructor(cluster: Cluster, { settings, behaviours }: ResolvedPolicy) {
    this.cluster = cluster;
    this.behaviours = behaviours;
    this.nodes = this.readyNodes(settings.nodeSelector);
    this.running = cluster.slots.map((node) => node?.pods.toSorted(byKey) ?? []);
    this.finished = cluster.slots.map((node) => node?.finished.toSorted(byKey) ?? []);
    this.allPods = cluster.pods.values();
  }

  /** Increases with each `removeDeletedPod`, so that callers can tell when their caches are stale. */
  get revision(): number {
    return this.deletedPods.size;
  }

  /** A selector that cannot be parsed selects nothing. */
  readyNodes(selector = ''): Node[] {
    const requirements = parseSelector(selector);
    return this.cluster.nodes
      .filter((node) => requirements && node.isReady && matchesRequirements(requirements, node.labels))
      .sort((a, b) => compareText(a.name, b.name));
  }

  /** The node's pods, without the finished ones. */
  podsOn(node: Node): readonly Pod[] {
    return this.running[node.index]!;
  }

  allPodsOn(node: Node): Pod[] {
    return [...this.podsOn(node), ...this.finished[node.index]!];
  }

  /** The unfinished pods on `nodes` that match, by name. An absent selector matches nothing. */
  podsMatching(namespace: string, selector: LabelSelector | undefined): Pod[] {
    if (!selector) return [];
    const { index, members } = (this.byLabels ??= this.indexByLabels());
    return index
      .matching(requirementsOf(selector))
      .flatMap((labelSet) => (labelSet.namespace === namespace ? members.get(labelSet)! : []))
      .sort(byKey);
  }

  /** The node of a pod from `allPodsOn`. This works even after `Destinations` has removed the pod from the cluster. */
  nodeOf(pod: Pod): Node {
    if (pod.node) return pod.node;
    this.originalNodes ??= new Map(
      this.nodes.flatMap((node) => this.allPodsOn(node).map((each) => [each, node] as const)),
    );
    return this.originalNodes.get(pod)!;
  }

  /** Counts finished and unscheduled pods too. */
  countOwnedBy(ownerUid: string | undefined): number {
    return (this.owned ??= this.countByOwner()).get(ownerUid) ?? 0;
  }

  /** What the pod's spec asks for: the descheduler ignores a resize in progress. */
  requestsOf({ signature: { specInfo } }: Pod): Requests {
    const { spec, requests, hasSidecars } = specInfo;
    if (this.behaviours.countsRequestsAsScheduler || (!hasSidecars && !spec.resources)) return requests;
    return getOrCreate(this.plainRequests, specInfo, () => {
      const initContainers = spec.initContainers?.map((container) => ({ ...container, restartPolicy: undefined }));
      return this.cluster.resources.requestsOf({ ...spec, initContainers, resources: undefined });
    });
  }

  tolerates({ spec }: Pod, taint: Taint): boolean {
    return tolerates(spec.tolerations, taint, this.behaviours.matchesNumericTolerations);
  }

  /** By node index, the sum of `requestsOf` the node's pods. */
  requested(resource: Resource): Float64Array {
    return getOrCreate(this.sums, resource, () => {
      const sums = new Float64Array(this.running.length);
      for (const [index, pods] of this.running.entries()) {
        for (const pod of pods) sums[index]! += amountOf(this.requestsOf(pod), resource);
      }
      return sums;
    });
  }

  /** Removes an evicted pod that the API server deletes at once, without a grace period. */
  removeDeletedPod(pod: Pod): void {
    const pods = (pod.isFinished ? this.finished : this.running)[this.nodeOf(pod).index]!;
    pods.splice(pods.indexOf(pod), 1);
    this.deletedPods.add(pod);
    this.owned = undefined;
    this.sums.clear();
    this.byLabels = undefined;
  }

  private indexByLabels(): NonNullable<ClusterView['byLabels']> {
    const members = new Map<LabelSet, Pod[]>();
    for (const node of this.nodes)
      for (const pod of this.podsOn(node)) getOrCreate(members, pod.signature.labelSet, () => []).push(pod);
    const index = new LabelSetIndex();
    for (const labelSet of members.keys()) index.add(labelSet);
    return { index, members };
  }

  private countByOwner(): Map<string | undefined, number> {
    const counts = new Map<string | undefined, number>();
    for (const pod of this.allPods.filter((each) => !this.deletedPods.has(each)))
      for (const { uid } of pod.signature.owners ?? []) counts.set(uid, (counts.get(uid) ?? 0) + 1);
    return counts;
  }
}

function byKey(a: Pod, b: Pod): number {
  return compareText(a.key, b.key);
}
