// Matches pkg/descheduler/node/node.go in the descheduler.
import { getOrCreate } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodAffinityTerm } from '../../kube/objects/pod.ts';
import { podRequests } from '../../kube/pod-requests.ts';
import { matchesSelector } from '../../kube/selectors.ts';
import { isHardTaint } from '../../kube/taints.ts';
import { matchesRequiredAffinity } from '../framework/node-masks.ts';
import type { ClusterView } from './cluster-view.ts';

/**
 * The descheduler's own check of whether a pod fits one of the given nodes. It checks far less than kube-scheduler's
 * filters, and reserves nothing for the replacements of pods that were evicted earlier.
 */
export class NodeFit {
  private readonly view: ClusterView;
  private readonly nodes: readonly Node[];
  private readonly isCandidate: (node: Node) => boolean;
  /** Up to two nodes that fit one more such pod. Two are enough, since one of them is not the pod's own node. */
  private readonly fittingNodes = new Map<PodSignature, Node[]>();
  private revision: number;

  /** Of `nodes`, it looks only at those that `isCandidate` accepts. */
  constructor(view: ClusterView, nodes: readonly Node[], isCandidate: (node: Node) => boolean = () => true) {
    this.view = view;
    this.nodes = nodes;
    this.isCandidate = isCandidate;
    this.revision = view.revision;
  }

  fitsAnyOtherNode(pod: Pod): boolean {
    const fittingNodes = this.fittingNodesOf(pod);
    return fittingNodes.length > 1 || (fittingNodes.length === 1 && fittingNodes[0] !== this.view.nodeOf(pod));
  }

  /** Also accepts the pod's own node, without checking its resources. That node must be one of the given nodes. */
  fitsAnyNode(pod: Pod): boolean {
    const own = this.view.nodeOf(pod);
    return (
      (!own.unschedulable &&
        matchesAffinityAndTaints(this.view, own, pod) &&
        !this.violatesAntiAffinity(own, pod, pod)) ||
      this.fitsAnyOtherNode(pod)
    );
  }

  private fittingNodesOf(pod: Pod): Node[] {
    if (this.revision !== this.view.revision) this.fittingNodes.clear();
    this.revision = this.view.revision;
    return getOrCreate(this.fittingNodes, pod.signature, () => this.findFittingNodes(pod));
  }

  private findFittingNodes(pod: Pod): Node[] {
    // A request of zero is checked only if the pod states it.
    const needs = this.view
      .requestsOf(pod)
      .filter(({ resource, amount }) => amount > 0 || podRequests(pod.spec).has(resource.name))
      .map(({ resource, amount }) => ({
        amount,
        allocatable: resource.allocatable,
        taken: this.view.requested(resource),
      }));
    const found: Node[] = [];
    for (const node of this.nodes) {
      const { index } = node;
      const fitsRequests = needs.every(
        ({ amount, allocatable, taken }) => amount <= allocatable[index]! - taken[index]!,
      );
      if (!fitsRequests || node.unschedulable || !this.isCandidate(node)) continue;
      if (matchesAffinityAndTaints(this.view, node, pod) && !this.violatesAntiAffinity(node, pod)) found.push(node);
      if (found.length === 2) break;
    }
    return found;
  }

  /**
   * Checks only this pod's own anti-affinity terms, and only against the pods on this node, not its whole topology
   * domain.
   */
  private violatesAntiAffinity(node: Node, pod: Pod, except?: Pod): boolean {
    if (!this.view.behaviours.nodeFitChecksAntiAffinity) return false;
    return antiAffinityTerms(pod).some(
      (term) =>
        node.label(term.topologyKey) !== undefined &&
        this.view
          .podsOn(node)
          .some(
            (other) =>
              other !== except &&
              namespacesOf(term, pod).includes(other.namespace) &&
              matchesSelector(term.labelSelector, other.labels),
          ),
    );
  }
}

/** Whether the pod's node selector and required affinity match the node, and it tolerates the node's hard taints. */
export function matchesAffinityAndTaints(view: ClusterView, node: Node, pod: Pod): boolean {
  return matchesRequiredAffinity(pod.spec, node) && toleratesHardTaints(view, pod, node);
}

export function toleratesHardTaints(view: ClusterView, pod: Pod, node: Node): boolean {
  return node.taints.every((taint) => !isHardTaint(taint) || view.tolerates(pod, taint));
}

export function antiAffinityTerms({ spec }: Pod): readonly PodAffinityTerm[] {
  return spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}

/** The descheduler does not read `namespaceSelector`. */
export function namespacesOf({ namespaces }: PodAffinityTerm, declaringPod: Pod): readonly string[] {
  return namespaces?.length ? namespaces : [declaringPod.namespace];
}
