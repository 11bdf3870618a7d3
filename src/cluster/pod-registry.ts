import type { Pod } from './pod.ts';

/** The cluster's pods by `namespace/name`, and their membership of their templates' populations. */
export class PodRegistry {
  private byKey = new Map<string, Pod>();
  private isInOrder = true;
  private newest = -Infinity;

  get size(): number {
    return this.byKey.size;
  }

  /** In order of `sequence`. */
  get all(): ReadonlyMap<string, Pod> {
    if (!this.isInOrder) {
      this.byKey = new Map([...this.byKey].sort(([, a], [, b]) => a.sequence - b.sequence));
      this.isInOrder = true;
    }
    return this.byKey;
  }

  get(key: string): Pod | undefined {
    return this.byKey.get(key);
  }

  add(pod: Pod): void {
    this.byKey.set(pod.key, pod);
    if (pod.sequence < this.newest) this.isInOrder = false;
    else this.newest = pod.sequence;
    if (!pod.isFinished) for (const { members } of pod.template.populations) members.add(pod);
  }

  delete(pod: Pod): void {
    this.byKey.delete(pod.key);
    for (const { members } of pod.template.populations) members.delete(pod);
  }
}
