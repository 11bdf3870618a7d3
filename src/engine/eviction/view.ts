import { compareText, getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { LabelSetIndex, type LabelSet } from '../../cluster/label-sets.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Resource } from '../../cluster/resources.ts';
import type { LabelSelector } from '../../kube/objects/meta.ts';
import { parseSelector } from '../../kube/selector-syntax.ts';
import { matchesRequirements, requirementsOf } from '../../kube/selectors.ts';

/**
 * The cluster as it was when a cycle began. An evicted pod stays in it, terminating and holding its room.
 *
 * Upstream meets nodes and pods in a random order. Here they come by name, so that the same cluster gives the same
 * evictions however it was read.
 */
export class View {
  readonly cluster: Cluster;
  /** The ready nodes that the policy selects, cordoned ones too. */
  readonly nodes: readonly Node[];
  /** Changes when pods are forgotten. */
  version = 0;
  /** These two are by node index. */
  private readonly running: Pod[][];
  private readonly finished: Pod[][];
  private readonly homes = new Map<Pod, Node>();
  private readonly owned = new Map<string | undefined, number>();
  private readonly requested = new Map<Resource, Float64Array>();
  private byLabels: { index: LabelSetIndex; members: Map<LabelSet, Pod[]> } | undefined = undefined;

  constructor(cluster: Cluster, nodeSelector: string | undefined) {
    this.cluster = cluster;
    this.nodes = this.readyNodes(nodeSelector);
    this.running = cluster.nodes.map(({ pods }) => pods.toSorted(byKey));
    this.finished = cluster.nodes.map(({ finished }) => finished.toSorted(byKey));
    for (const pod of cluster.pods.values()) {
      if (pod.node) this.homes.set(pod, pod.node);
      this.countOwners(pod, 1);
    }
  }

  /** A selector that cannot be parsed selects nothing. */
  readyNodes(selector = ''): Node[] {
    const requirements = parseSelector(selector);
    return this.cluster.nodes
      .filter((node) => requirements && node.isReady && matchesRequirements(requirements, node.labels))
      .sort((a, b) => compareText(a.name, b.name));
  }

  /** Without the finished ones. */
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

  /** For a pod that `allPodsOn` gave. */
  nodeOf(pod: Pod): Node {
    return this.homes.get(pod)!;
  }

  /** Counts finished and unscheduled pods too. */
  countOwnedBy(ownerUid: string | undefined): number {
    return this.owned.get(ownerUid) ?? 0;
  }

  /** What the pods' specs request. Unlike the scheduler, the descheduler does not look at a resize under way. */
  requestedOn(node: Node, resource: Resource): number {
    return getOrCreate(this.requested, resource, () => {
      const sums = new Float64Array(this.running.length);
      for (const [index, pods] of this.running.entries()) {
        for (const pod of pods) sums[index]! += amountOf(pod.template.shape.requests, resource);
      }
      return sums;
    })[node.index]!;
  }

  /** For a pod that the API server deletes at once. */
  forget(pod: Pod): void {
    const pods = (pod.isFinished ? this.finished : this.running)[this.nodeOf(pod).index]!;
    pods.splice(pods.indexOf(pod), 1);
    this.countOwners(pod, -1);
    this.requested.clear();
    this.byLabels = undefined;
    this.version++;
  }

  private indexByLabels(): NonNullable<View['byLabels']> {
    const members = new Map<LabelSet, Pod[]>();
    for (const node of this.nodes)
      for (const pod of this.podsOn(node)) getOrCreate(members, pod.template.labelSet, () => []).push(pod);
    const index = new LabelSetIndex();
    for (const labelSet of members.keys()) index.add(labelSet);
    return { index, members };
  }

  private countOwners(pod: Pod, change: number): void {
    for (const { uid } of pod.template.owners ?? []) this.owned.set(uid, this.countOwnedBy(uid) + change);
  }
}

function byKey(a: Pod, b: Pod): number {
  return compareText(a.key, b.key);
}
