import type { KubeObject } from '../kube/objects/kinds.ts';
import type { Labels } from '../kube/objects/meta.ts';
import type { Cluster } from './cluster.ts';
import type { Node } from './node.ts';
import type { Pod } from './pod.ts';

/** What a plugin takes for a pod on one node, such as the volumes for its claims. */
export interface Reservation {
  readonly plugin: string;
  /** The objects that it changes, as they will be. Later pods find them taken. */
  readonly objects: readonly KubeObject[];
  /** What the pod gets with its binding. */
  readonly annotations?: Labels;
}

export const NO_RESERVATIONS: readonly Reservation[] = [];

/** Puts a pod on a node, with what was reserved for it. The journal takes both back, which is upstream's Unreserve. */
export function assumePod(cluster: Cluster, pod: Pod, node: Node, reservations: readonly Reservation[]): void {
  for (const { objects, annotations } of reservations) {
    for (const object of objects) cluster.set(object);
    if (annotations) cluster.annotate(pod, annotations);
  }
  cluster.bind(pod, node);
}
