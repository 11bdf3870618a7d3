import { compareText, getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf, type Resource } from '../../cluster/resources.ts';
import { parseSelector } from '../../kube/selector-syntax.ts';
import { matchesRequirements } from '../../kube/selectors.ts';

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
  private readonly running = new Map<Node, Pod[]>();
  private readonly finished = new Map<Node, Pod[]>();
  private readonly homes = new Map<Pod, Node>();
  private readonly owned = new Map<string | undefined, number>();
  private readonly requested = new Map<Resource, Float64Array>();

  constructor(cluster: Cluster, nodeSelector: string | undefined) {
    this.cluster = cluster;
    this.nodes = this.readyNodes(nodeSelector);
    for (const node of cluster.nodes) {
      this.running.set(node, node.pods.toSorted(byKey));
      this.finished.set(node, node.finished.toSorted(byKey));
    }
    for (const pod of cluster.pods.values()) {
      if (pod.node) this.homes.set(pod, pod.node);
      this.countOwners(pod, 1);
    }
  }

  /** A node with no Ready condition counts as ready. A selector that cannot be parsed selects nothing. */
  readyNodes(selector = ''): Node[] {
    const requirements = parseSelector(selector);
    const isReady = ({ object }: Node): boolean =>
      !object?.status?.conditions?.some(({ type, status }) => type === 'Ready' && status !== 'True');
    return this.cluster.nodes
      .filter((node) => requirements && isReady(node) && matchesRequirements(requirements, node.labels))
      .sort((a, b) => compareText(a.name, b.name));
  }

  /** Without the finished ones. */
  podsOn(node: Node): readonly Pod[] {
    return this.running.get(node) ?? [];
  }

  allPodsOn(node: Node): Pod[] {
    return [...this.podsOn(node), ...(this.finished.get(node) ?? [])];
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
      const sums = new Float64Array(this.running.size);
      for (const [{ index }, pods] of this.running) {
        for (const pod of pods) sums[index]! += amountOf(pod.template.shape.requests, resource);
      }
      return sums;
    })[node.index]!;
  }

  /** For a pod that the API server deletes at once. */
  forget(pod: Pod): void {
    const pods = (pod.isFinished ? this.finished : this.running).get(this.nodeOf(pod))!;
    pods.splice(pods.indexOf(pod), 1);
    this.countOwners(pod, -1);
    this.requested.clear();
    this.version++;
  }

  private countOwners(pod: Pod, change: number): void {
    for (const { uid } of pod.template.owners ?? []) this.owned.set(uid, this.countOwnedBy(uid) + change);
  }
}

export function byKey(a: Pod, b: Pod): number {
  return compareText(a.key, b.key);
}
