import type { Pod } from '../../cluster/pod.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import type { CustomPlugin } from './custom-plugin.ts';

export interface Sampling {
  minNodes: number;
  minPercentage: number;
  /** 0 or less adapts to the size of the cluster. */
  percentage: number;
}

/** What vc-scheduler takes from its flags. */
export interface BatchOptions {
  schedulerNames: readonly string[];
  defaultQueue: string;
  priorityClasses: boolean;
  /** A node needs any one of these labels. Empty means all nodes. */
  nodeSelector: readonly (readonly [key: string, value: string])[];
  sampling: Sampling;
  csiStorage: boolean;
  ignoredProvisioners: readonly string[];
  /** Whether a pod that names no group is scheduled all the same, in one like those that Volcano's controller makes. */
  adopts(pod: Pod): boolean;
  /** Whether the group's pods stand for ones that will be made only once it is enqueued, as a Volcano Job's are. */
  awaitsEnqueue?: (group: PodGroup) => boolean;
  /** Whether a queue with no state counts as open. One that no API server has stored always does. */
  statelessQueuesOpen: boolean;
  /** Whether pods that need what the engine does not implement are left alone. Otherwise the need is ignored. */
  skipsUnsupported: boolean;
  /** Each runs only if the conf names it. */
  plugins: readonly CustomPlugin[];
}

export const DEFAULT_OPTIONS: BatchOptions = {
  schedulerNames: ['volcano'],
  defaultQueue: 'default',
  priorityClasses: true,
  nodeSelector: [],
  sampling: { minNodes: 100, minPercentage: 5, percentage: 0 },
  csiStorage: false,
  ignoredProvisioners: [],
  adopts: () => false,
  statelessQueuesOpen: false,
  skipsUnsupported: false,
  plugins: [],
};
