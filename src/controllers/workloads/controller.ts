import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import type { Refusal } from '../../apiserver/refusal.ts';
import type { Random } from '../../base/random.ts';
import type { Pod } from '../../cluster/pod.ts';
import { generatedName } from '../../kube/names.ts';
import type { ObjectMeta } from '../../kube/objects/meta.ts';
import type { Workload } from './owned.ts';

export interface ControllerContext {
  api: ClusterApi;
  random: Random;
  /** Has the events of this owner's pods sent to the controller, which also replaces them from now on. */
  watchPodsOf(owner: Workload): void;
}

/** Pods that a controller wants, and that admission keeps it from creating. */
export interface RefusedPods {
  /** As `namespace/name`. */
  pods: string[];
  refusal: Refusal;
}

/** `count` pods with the names that they would have had, from `serial` on. `name` is their prefix. */
export function refusedPods({ namespace, name }: ObjectMeta, count: number, refusal: Refusal, serial = 0): RefusedPods {
  return {
    // Named on demand: a rollout under a quota is refused at every step, and only the last refusal is read.
    get pods() {
      return Array.from({ length: count }, (_, i) => `${namespace}/${generatedName(name, serial + i)}`);
    },
    refusal,
  };
}

/** The figures of a workload's status. */
export interface WorkloadStatus {
  desired: number;
  updated: number;
  available: number;
  /** Its unfinished pods, terminating ones too. */
  pods: readonly Pod[];
  /** Whether pods that it does not want are left. */
  hasOldPods: boolean;
  /** Set if the workload's own settings hold it back: which, in a few words. */
  heldBy?: string;
  /** Set if its controller has more to do once the pods that it has are ready: what, in a few words. */
  waiting?: string;
  /** Set if it is complete in a way that is unlikely to be meant. */
  note?: string;
}

/** The controller of one workload. Making it changes nothing, and it acts only in `reconcile`. */
export interface WorkloadController<W extends Workload = Workload> {
  /** Whether a pod that becomes ready lets it go on. */
  readonly waitsForPods: boolean;
  /** As of the last `reconcile`. */
  readonly refused: readonly RefusedPods[];
  workloadChanged(workload: W): void;
  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void;
  nodeChanged?(name: string): void;
  reconcile(): void;
  status(): WorkloadStatus;
}
