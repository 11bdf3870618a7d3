// What one cycle decides.
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Reservation } from '../../cluster/reservation.ts';
import type { ResourceList } from '../../kube/objects/meta.ts';
import type { PodGroup, Queue } from '../../kube/objects/volcano.ts';
import type { Cause } from './causes.ts';
import type { ResourceAmounts } from './resource-vector.ts';

export type PodGroupPhase = 'Pending' | 'Inqueue' | 'Running' | 'Unknown' | 'Completed';

interface Bind {
  pod: Pod;
  node: Node;
  reservations: readonly Reservation[];
}

export interface GangBinds {
  group: string;
  minMember: number;
  /** The group was below its minimum before these binds. */
  starts: boolean;
  binds: Bind[];
}

export interface VolcanoEviction {
  pod: Pod;
  node: Node;
  action: 'preempt' | 'reclaim' | 'gangpreempt' | 'gangreclaim' | 'shuffle';
  /** Undefined for shuffle, which evicts for no pod. */
  preemptor: Pod | undefined;
}

export interface GroupCondition {
  type: 'Scheduled' | 'Unschedulable';
  reason: string;
  message: string;
}

export interface GroupState {
  key: string;
  /** Absent for the group of pods that name none. */
  object: PodGroup | undefined;
  queue: string;
  phase: PodGroupPhase;
  minMember: number;
  pods: number;
  /** On nodes, this cycle's binds included. */
  placed: number;
  running: number;
  succeeded: number;
  failed: number;
  /** From the gang plugin, or for a group that needs what the engine does not implement. */
  condition?: GroupCondition;
  /** The sum of the requests of its placed pods. */
  allocated: ResourceAmounts;
  /** The part of its minResources that is reserved for it, on top of `allocated`. */
  reserved: ResourceAmounts;
  /** The requests of its first minMember pods. While it has fewer pods than that, its minResources. */
  minimum: ResourceAmounts;
  /** Its dominant share of the cluster. */
  share: number;
  /** Set while the group, or any pod of it, waits. */
  cause?: Cause;
}

export interface QueueShare {
  name: string;
  /** Absent for a queue that vc-scheduler would create as it starts. */
  object: Queue | undefined;
  /** Its ancestors, nearest first. Empty unless the conf makes them limit it. */
  ancestors: string[];
  isOpen: boolean;
  weight: number;
  /** The sum of the requests of its placed pods. */
  allocated: ResourceAmounts;
  /** The sum of the requests of its placed and pending pods. */
  request: ResourceAmounts;
  /** Absent unless the conf has proportion or capacity. */
  deserved?: ResourceAmounts;
  /** The most that the queue may hold in this cycle. Absent when `deserved` is. */
  limit?: ResourceAmounts;
  /** `allocated` over `deserved`, for the resource where that is highest. */
  share: number;
  overused: boolean;
  /** For its `status.allocated`. */
  reported: ResourceList;
}

export interface WaitingPod {
  pod: Pod;
  group: string | undefined;
  /** Autoscalers add a node only for `Unschedulable`. `Schedulable`: it has a node, and waits for the rest of its gang. */
  reason: 'Unschedulable' | 'Schedulable' | 'SchedulingGated';
  /** In Volcano's words. */
  message: string;
  /** False where vc-scheduler writes nothing on the pod: it has no group or queue, or has scheduling gates. */
  isReported: boolean;
  /** The node from which pods are being evicted for it. */
  nominatedNode?: Node;
  cause: Cause;
}

export interface CycleResult {
  gangs: GangBinds[];
  evictions: VolcanoEviction[];
  /** The pods whose queue has room, so that their queue gate is to be lifted. */
  ungated: Pod[];
  /** A group whose queue is missing is here too, unchanged. */
  readonly groups: GroupState[];
  /** Part of `groups`, and cheaper to read. Each of the others is enqueued, has no waiting pod, and keeps its stored phase. */
  awakeGroups: GroupState[];
  readonly queues: QueueShare[];
  waiting: WaitingPod[];
  /** Until this time, in epoch milliseconds, the clock alone changes no decision. */
  staleAt: number;
}
