import { inReleases, type Release, type Releases } from '../../kube/release.ts';

interface Switch extends Releases {
  key: string;
  /** Off unless the conf turns it on. */
  off?: true;
}

/** A plugin's switches, by the step that each one governs. Upstream spells some with `enabled`. */
const SWITCHES = {
  jobOrder: { key: 'enableJobOrder' },
  hierarchy: { key: 'enableHierarchy', off: true },
  jobReady: { key: 'enableJobReady' },
  jobPipelined: { key: 'enableJobPipelined' },
  taskOrder: { key: 'enableTaskOrder' },
  preemptable: { key: 'enablePreemptable' },
  reclaimable: { key: 'enableReclaimable' },
  preemptive: { key: 'enablePreemptive' },
  queueOrder: { key: 'enableQueueOrder' },
  oldClusterOrder: { key: 'EnabledClusterOrder', off: true, until: 15 },
  clusterOrder: { key: 'enabledClusterOrder', off: true, since: 16 },
  predicate: { key: 'enablePredicate' },
  bestNode: { key: 'enableBestNode' },
  nodeOrder: { key: 'enableNodeOrder' },
  targetJob: { key: 'enableTargetJob' },
  reservedNodes: { key: 'enableReservedNodes' },
  jobEnqueued: { key: 'enableJobEnqueued' },
  victim: { key: 'enabledVictim' },
  jobStarving: { key: 'enableJobStarving' },
  overused: { key: 'enabledOverused' },
  allocatable: { key: 'enabledAllocatable' },
  hyperNodeOrder: { key: 'enabledHyperNodeOrder', since: 12 },
  subJobReady: { key: 'enabledSubJobReady', since: 14 },
  subJobPipelined: { key: 'enabledSubJobPipelined', since: 14 },
  subJobOrder: { key: 'enabledSubJobOrder', since: 14 },
  hyperNodeGradient: { key: 'enabledHyperNodeGradient', since: 14 },
} satisfies Record<string, Switch>;

export type SwitchName = keyof typeof SWITCHES;

export const ALL_SWITCHES = Object.entries(SWITCHES) as [SwitchName, Switch][];

export function switchKey(name: SwitchName): string {
  return SWITCHES[name].key;
}

export function switchesOf(release: Release): [SwitchName, Switch][] {
  return ALL_SWITCHES.filter(([, each]) => inReleases(release, each));
}
