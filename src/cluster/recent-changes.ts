import type { KubeObject } from '../kube/objects/kinds.ts';
import type { Pod } from './pod.ts';

/** A pod, or an object other than a node. Of an object, only the kind and the name count. */
export type Changed = Pod | KubeObject;

/**
 * The pods and objects that have come, gone or changed, also by an undo, for the one reader that keeps state of its own
 * about them. A pod's nomination is no such change. Nothing is noted until that reader first asks.
 */
export class RecentChanges {
  private changed: Set<Changed> | undefined = undefined;
  private limit = 0;

  add(each: Changed): void {
    if (this.changed && this.changed.add(each).size > this.limit) this.changed = undefined;
  }

  /** What has changed since the last call. Undefined at the first, and if that was more than the last call's `limit`. */
  take(limit: number): ReadonlySet<Changed> | undefined {
    const { changed } = this;
    this.changed = new Set();
    this.limit = limit;
    return changed;
  }
}
