import type { Pod } from './pod.ts';

/** A set of pods in no order. Each holds its own place in it, which saves hashing a pod at every bind. */
export class PendingPods {
  readonly pods: Pod[] = [];

  add(pod: Pod): void {
    if (pod.pendingIndex < 0) pod.pendingIndex = this.pods.push(pod) - 1;
  }

  delete(pod: Pod): void {
    if (pod.pendingIndex < 0) return;
    const last = this.pods.pop()!;
    if (last !== pod) this.pods[pod.pendingIndex] = last;
    last.pendingIndex = pod.pendingIndex;
    pod.pendingIndex = -1;
  }
}
