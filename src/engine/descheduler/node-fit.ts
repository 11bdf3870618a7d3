import { getOrCreate } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import type { PodAffinityTerm } from '../../kube/objects/pod.ts';
import { podRequests } from '../../kube/pod-requests.ts';
import { matchesSelector } from '../../kube/selectors.ts';
import { isHardTaint, tolerates } from '../../kube/taints.ts';
import { matchesRequiredAffinity } from '../framework/node-masks.ts';
import type { View } from './view.ts';

/**
 * The descheduler's own idea of whether a pod could run on one of some nodes. It is far looser than the scheduler's
 * filters, and sets no room aside for the pods evicted before.
 */
export class NodeFit {
  private readonly view: View;
  private readonly nodes: readonly Node[];
  /** Up to two nodes that would take one more replica: of two, one is not the pod's own. */
  private readonly takers = new Map<PodSignature, Node[]>();
  private version: number;

  constructor(view: View, nodes: readonly Node[]) {
    this.view = view;
    this.nodes = nodes.filter((node) => !node.unschedulable);
    this.version = view.version;
  }

  fitsAnother(pod: Pod): boolean {
    const takers = this.takersOf(pod);
    return takers.length > 1 || (takers.length === 1 && takers[0] !== this.view.nodeOf(pod));
  }

  /** The pod's own node counts too, and needs no free room. It must be one of the nodes given. */
  fitsAny(pod: Pod): boolean {
    const own = this.view.nodeOf(pod);
    return (!own.unschedulable && admits(own, pod) && !this.repels(own, pod, pod)) || this.fitsAnother(pod);
  }

  private takersOf(pod: Pod): Node[] {
    if (this.version !== this.view.version) this.takers.clear();
    this.version = this.view.version;
    return getOrCreate(this.takers, pod.signature, () => this.findTakers(pod));
  }

  private findTakers(pod: Pod): Node[] {
    // A request of zero is checked only if the pod states it.
    const needs = pod.signature.specInfo.requests
      .filter(({ resource, amount }) => amount > 0 || podRequests(pod.spec).has(resource.name))
      .map(({ resource, amount }) => ({
        amount,
        allocatable: resource.allocatable,
        taken: this.view.requested(resource),
      }));
    const found: Node[] = [];
    for (const node of this.nodes) {
      const { index } = node;
      const hasRoom = needs.every(({ amount, allocatable, taken }) => amount <= allocatable[index]! - taken[index]!);
      if (hasRoom && admits(node, pod) && !this.repels(node, pod)) found.push(node);
      if (found.length === 2) break;
    }
    return found;
  }

  /** Only the moving pod's terms count, and only against pods on the node itself. */
  private repels(node: Node, pod: Pod, except?: Pod): boolean {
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

/** Whether the node's labels and taints let the pod in. */
export function admits(node: Node, pod: Pod): boolean {
  return matchesRequiredAffinity(pod.spec, node) && toleratesHardTaints(pod, node);
}

export function toleratesHardTaints({ spec }: Pod, node: Node): boolean {
  return node.taints.every((taint) => !isHardTaint(taint) || tolerates(spec.tolerations, taint));
}

export function antiAffinityTerms({ spec }: Pod): readonly PodAffinityTerm[] {
  return spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}

/** The descheduler does not read `namespaceSelector`. */
export function namespacesOf({ namespaces }: PodAffinityTerm, holder: Pod): readonly string[] {
  return namespaces?.length ? namespaces : [holder.namespace];
}
