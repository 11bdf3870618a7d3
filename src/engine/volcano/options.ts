import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import type { ExtenderCaller } from '../extenders/remote.ts';
import type { CustomPlugin } from './custom-plugin.ts';
import { hasQueueGate } from './queue-gate.ts';

export interface Sampling {
  minNodes: number;
  minPercentage: number;
  /** 0 or less adapts to the size of the cluster. */
  percentage: number;
}

/** A node's mean load, in percent. */
export interface NodeUsage {
  cpu: number;
  memory: number;
}

/** What vc-scheduler takes from its flags. */
export interface VolcanoOptions {
  schedulerNames: readonly string[];
  defaultQueue: string;
  priorityClasses: boolean;
  /** A node needs any one of these labels. Empty means all nodes. */
  nodeSelector: readonly (readonly [key: string, value: string])[];
  sampling: Sampling;
  csiStorage: boolean;
  ignoredProvisioners: readonly string[];
  /** Whether to schedule a pod that names no PodGroup, in a group like those of Volcano's controller. */
  adopts(pod: Pod): boolean;
  /** Whether the group's pods would only be created once it is enqueued, as those of a Volcano Job are. */
  awaitsEnqueue?: (group: PodGroup) => boolean;
  /** Whether the pod has Volcano's queue gate. A simulation adds and lifts that gate without changing the pod. */
  hasQueueGate(pod: Pod): boolean;
  /** Whether a queue without `status.state` counts as open. A queue without a uid, as in a manifest, always does. */
  statelessQueuesOpen: boolean;
  /** Whether pods that need what the engine does not implement are left alone. Otherwise the need is ignored. */
  skipsUnsupported: boolean;
  /**
   * Whether a nominated pod may preempt again once nothing is leaving its node. vc-scheduler does not let it, so a pod
   * whose room another has taken can wait for ever.
   */
  retriesPreemption: boolean;
  /**
   * Whether a Pending group with a pod on a node counts as Inqueue. A leader that dies between a gang's binds and its
   * status leaves one, and vc-scheduler then counts the bound pods twice and gives the rest of their room away.
   */
  admitsHalfBound: boolean;
  /** What the conf's `metrics` source reports. Undefined if there is no recent figure. */
  usageOf(node: Node): NodeUsage | undefined;
  /** Epoch milliseconds. The rescheduling plugin first acts one interval later. */
  startedAt: number;
  /**
   * Lets the extender plugin take part. Without `call`, every call fails. `sendsEvents`: whether it is told of cycles,
   * enqueued groups and placements. A server that keeps state must not hear of those that are never carried out.
   */
  extender?: { call: ExtenderCaller | undefined; sendsEvents: boolean };
  /**
   * Whether deviceshare's lock on a node is written only with the binding. vc-scheduler writes it as it tries the node,
   * and leaves it there if the gang then fails.
   */
  locksAtBind: boolean;
  /** Each runs only if the conf names it. */
  plugins: readonly CustomPlugin[];
}

export const DEFAULT_OPTIONS: VolcanoOptions = {
  schedulerNames: ['volcano'],
  defaultQueue: 'default',
  priorityClasses: true,
  nodeSelector: [],
  sampling: { minNodes: 100, minPercentage: 5, percentage: 0 },
  csiStorage: false,
  ignoredProvisioners: [],
  adopts: () => false,
  hasQueueGate,
  statelessQueuesOpen: false,
  skipsUnsupported: false,
  retriesPreemption: false,
  admitsHalfBound: false,
  locksAtBind: false,
  usageOf: () => undefined,
  startedAt: -Infinity,
  plugins: [],
};
