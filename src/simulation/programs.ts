import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { EventQueue } from '../controllers/event-queue.ts';
import type { SimulatedExtenders } from './extenders/extenders.ts';
import type { Gap } from './gaps/gap.ts';
import type { SimulationLog } from './log.ts';

/** What the simulated programs share. They read the cluster freely, and change it only through the API. */
export interface SimulationContext {
  readonly cluster: Cluster;
  readonly api: ClusterApi;
  readonly events: EventQueue;
  readonly random: Random;
  readonly extenders: SimulatedExtenders;
  readonly log: SimulationLog;
}

/** A scheduler's part in a simulation. */
export interface SimulatedScheduler {
  /** The values of `spec.schedulerName` that it serves. */
  readonly names: readonly string[];
  /** One pass over its pending pods, which come in the cluster's order. */
  cycle(pending: readonly Pod[]): void;
  /** For a pod that the last cycle left pending: the main cause, in a few words. */
  reasonFor(pod: Pod): string;
  /** Likewise, what the scheduler would write on the pod. */
  messageFor(pod: Pod): string;
  notModelled(): Gap[];
}

/** Something that evicts pods at the start of each round. */
export interface SimulatedEvictor {
  /** Whether it might evict more if the cluster changed. */
  readonly hasWorkLeft: boolean;
  cycle(): void;
}
