import type { Pod } from '../cluster/pod.ts';
import type { Gap } from './gaps/gap.ts';

/** A scheduler's part in a simulation. */
export interface SimulatedScheduler {
  /** The values of `spec.schedulerName` that it serves. */
  readonly names: readonly string[];
  /** One pass over its pending pods, which come in the cluster's order. True if it changed anything. */
  cycle(pending: readonly Pod[]): boolean;
  /** For a pod that the last cycle left pending: the main cause, in a few words. */
  reasonFor(pod: Pod): string;
  /** Likewise, what the scheduler would write on the pod. */
  messageFor(pod: Pod): string;
  notModelled(): Gap[];
}

/** Something that evicts pods at the start of each round. */
export interface SimulatedEvictor {
  /** True if it evicted anything. */
  cycle(): boolean;
}
