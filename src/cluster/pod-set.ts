import type { Node } from './node.ts';
import type { Pod } from './pod.ts';

export interface PlacementWatcher {
  /** `sign` is 1 when the pod came onto the node and -1 when it left. */
  count(pod: Pod, node: Node, sign: number): void;
}

/** Pods that share labels or an affinity term. Its watchers are told whenever a member is bound or unbound. */
export class PodSet {
  /** Bound or not, but never finished. */
  readonly members = new Set<Pod>();
  readonly watchers: PlacementWatcher[] = [];

  notify(pod: Pod, node: Node, sign: number): void {
    for (const watcher of this.watchers) watcher.count(pod, node, sign);
  }
}
