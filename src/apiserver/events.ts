// What the simulated API server tells its watchers. Each event is sent once the change is made.
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import type { Reservation } from '../cluster/reservation.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';

export interface EvictionCause {
  by: 'descheduler' | 'scheduler' | 'drain' | 'taint' | 'controller';
  plugin: string;
  reason: string;
}

export type PodEvent = {
  pod: Pod;
  /** Whether it counted towards its disruption budgets before the change. */
  wasHealthy: boolean;
} & (
  | /** `replaces` is the evicted pod that it makes up for. */
    { type: 'pod-created'; replaces?: Pod }
  | { type: 'pod-bound'; node: Node }
  /** Its status or its nomination has changed, or it has been taken off its node. */
  | { type: 'pod-updated' }
  /** It is terminating now, and may have been before. It holds its resources until it is removed. */
  | { type: 'pod-evicted'; cause: EvictionCause; wasTerminating: boolean }
  /** Its own controller has deleted it, and it is terminating. */
  | { type: 'pod-deleted' }
  | { type: 'pod-removed'; node: Node | undefined }
);

/** For any kind but pods. `before` is undefined for a new object, and `after` for a deleted one. */
export interface ObjectEvent {
  type: 'object';
  before: KubeObject | undefined;
  after: KubeObject | undefined;
}

export type ClusterEvent = PodEvent | ObjectEvent;

/** It must not change the cluster. To act on an event, it adds a key to a work queue. */
export type Watcher = (event: ClusterEvent) => void;

/** Called just before a pod is bound, while the cluster is as its scheduler saw it. */
export type BindingWatcher = (pod: Pod, node: Node, reservations: readonly Reservation[]) => void;
