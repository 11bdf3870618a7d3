import { isGateOn, type FeatureGates } from './feature-gates.ts';
import { inReleases, type Release, type Releases } from './release.ts';

/** The releases whose every behaviour is in the table below. */
export const MODELLED_RELEASES = { since: 29, until: 37 };

/** The feature gates that Stowage follows. */
export const FOLLOWED_GATES = [
  'DRAAdminAccess',
  'DRAConsumableCapacity',
  'DRADeviceBindingConditions',
  'DRADeviceTaintRules',
  'DRADeviceTaints',
  'DRAExtendedResource',
  'DRAPartitionableDevices',
  'DRAPrioritizedList',
  'DRAResourceClaimDeviceStatus',
  'DRASchedulerFilterTimeout',
  'DynamicResourceAllocation',
  'GenericWorkload',
  'InPlacePodLevelResourcesVerticalScaling',
  'InPlacePodVerticalScaling',
  'MatchLabelKeysInPodAffinity',
  'NodeDeclaredFeatures',
  'PodLevelResources',
  'PodTopologyLabelsAdmission',
  'SidecarContainers',
  'StorageCapacityScoring',
  'TaintTolerationComparisonOperators',
  'VolumeCapacityPriority',
  'VolumeLimitScaling',
] as const;

export type Gate = (typeof FOLLOWED_GATES)[number];

/** Behaviours that changed with no gate of their own: the releases that have each, and any gate that it needs. */
const BEHAVIOURS = {
  // What a pod takes of its node.
  /** Before, NodeResourcesFit's score took the sidecars of bound pods for init containers that had ended. */
  scoresBoundSidecars: { since: 32 },
  /** A pod in a resize also holds what the kubelet has allocated to it, and not only what is in force. */
  resizeHoldsAllocated: { since: 33 },
  /** A pod in a resize holds the greatest of its totals. Before, it held the total of each container's greatest. */
  resizeComparesTotals: { since: 37 },

  // Filters.
  sidecarsHoldHostPorts: { since: 34 },
  /** A VolumeAttachment counts against the node's limit even when no pod uses its volume. */
  countsVolumeAttachments: { since: 32 },
  /** Before, every CSI driver kept its volumes' pods off the nodes that lack it. */
  csiDriversOptIn: { since: 36 },
  /** A pod with a user namespace on the host's network needs a node that declares support for it. */
  nodesDeclareUserNamespaces: { since: 36 },
  /** A pod's own affinity terms also try their namespace selectors on no labels, so NotIn takes in every namespace. */
  triesNamespaceSelectorOnNoLabels: { since: 34, until: 36 },

  // Scores.
  scoresInitContainerImages: { since: 30 },
  scoresImageVolumes: { since: 36 },
  /** An image volume raises the size at which ImageLocality gives its full score, as a container does. */
  imageVolumesRaiseThreshold: { since: 37 },
  /** BalancedAllocation leaves out a pod that requests none of its resources. */
  balanceSkipsBestEffort: { since: 33 },
  /** BalancedAllocation scores how the pod changes a node's balance. Before, it scored the balance afterwards. */
  scoresChangeInBalance: { since: 36 },
  /** Score plugins are handed the Node objects that an extender's filter returned, which come without their pods. */
  scoresNodesFromExtenders: { since: 33 },
  /** The device allocator passes over a pool that is incomplete or invalid, and counters belong to a pool, not a slice. */
  validatesWholePools: { since: 35 },
  /** Every node sees the slices that hold counters, and so any fault of their pools. */
  showsCountersToEveryNode: { since: 35, until: 36, gate: 'DRAPartitionableDevices' },
  /** A class has an implicit extended resource, devices count in resource scores, and init containers reuse them. */
  servesExtendedResourcesFully: { since: 35 },
  /** DeviceTaintRules need the gate DRADeviceTaintRules as well as DRADeviceTaints. */
  gatesDeviceTaintRules: { since: 35 },
  /** A request's next device comes after its last. Earlier, the allocator started again from the first. */
  triesDevicesInOrder: { since: 36 },
  /** A search for devices that runs out of time fails the pod, and not only the node. */
  failsOnDeviceTimeout: { since: 36 },
  /** The error of a device selector names the device, and says how to guard a missing attribute. */
  detailsSelectorErrors: { since: 37 },
  /** DynamicResources scores a node higher the earlier the entries of `firstAvailable` that it can meet. */
  scoresPrioritizedList: { since: 35, gate: 'DRAPrioritizedList' },

  // Preemption.
  /** Before, the nodes that a preFilter had ruled out were searched for victims too. */
  preemptionSkipsRuledOutNodes: { since: 30 },
  /** Before, the victims that break a budget came first, so nodes were compared by one of them. */
  sortsVictims: { since: 31 },
  preemptionSkipsSmallNodes: { since: 34 },

  // Gangs.
  /** A group's pods are tried together. Before, each held its node while it waited for the others. */
  schedulesPodGroupsTogether: { since: 36, gate: 'GenericWorkload' },
  /** A group looks for victims as one, across all nodes. Before, each of its pods looked by itself. */
  preemptsForPodGroups: { since: 37, gate: 'GenericWorkload' },

  // Messages.
  messageCountsRuledOutNodes: { since: 32 },
  messageNamesTaints: { until: 33 },
  messageNamesNodeFeatures: { until: 35 },
  messageCountsVictims: { since: 37 },
} as const satisfies Record<string, Releases & { gate?: Gate }>;

/** All that differs between releases and feature gates in how pods are admitted and placed. Plain data. */
export type Features = Readonly<Record<Gate | keyof typeof BEHAVIOURS, boolean>>;

export function featuresOf(release: Release, gates: FeatureGates = {}): Features {
  const has = (behaviour: Releases & { gate?: Gate }): boolean =>
    inReleases(release, behaviour) && (behaviour.gate === undefined || isGateOn(behaviour.gate, release, gates));
  return Object.fromEntries([
    ...FOLLOWED_GATES.map((name) => [name, isGateOn(name, release, gates)]),
    ...Object.entries(BEHAVIOURS).map(([name, behaviour]) => [name, has(behaviour)]),
  ]) as Features;
}

/** What holds where nothing names a release. */
export const NEWEST_FEATURES = featuresOf(MODELLED_RELEASES.until);
