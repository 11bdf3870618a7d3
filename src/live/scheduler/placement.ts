import type { Pod } from '../../cluster/pod.ts';
import type { VolumePlan } from '../../engine/plugins/volumes/pod-volumes.ts';
import type { ResourceClaim } from '../../kube/objects/devices.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { NodeObject } from '../../kube/objects/node.ts';

export interface Placement {
  pod: Pod;
  /** The node as the cycle saw it. */
  node: NodeObject;
  /** The pod's ResourceClaims, as they are to be. */
  claims: readonly ResourceClaim[];
  volumes: VolumePlan | undefined;
  /** What the pod gets with its binding, such as its vGPU cards. */
  annotations: Labels | undefined;
}

/** What one cycle placed of one group. */
export interface GangPlacement {
  /** The group's `namespace/name`. */
  group: string;
  /** The group's uid, if it needs these pods to reach its minimum. */
  starts: string | undefined;
  placements: Placement[];
  volumeTimeoutMs: number;
  /** The annotation that locks a node before a pod with a shared GPU is bound to it. */
  nodeLock: string | undefined;
}
