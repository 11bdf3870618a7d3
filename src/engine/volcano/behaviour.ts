import { inReleases, type Release, type Releases } from '../../kube/release.ts';

/** What differs between releases of vc-scheduler, and the releases that behave so. */
const BEHAVIOURS = {
  /** A node whose Ready condition is not true is left out, taint or no taint. */
  skipsUnreadyNodes: { until: 10 },
  /** A pod's request includes its sidecars. Earlier releases count them as ordinary init containers. */
  countsSidecars: { since: 10 },
  /** A pod's role may come from a label, and not only from an annotation. */
  readsRoleLabel: { since: 10 },
  /** A group reserves nothing in its queue for its pods that have scheduling gates. */
  deductsGatedPods: { since: 10 },
  /** Limits are checked only for the resources that are asked for, and not for the number of pods. */
  checksRequestedOnly: { since: 10 },
  ordersQueuesByPriority: { since: 10 },
  /** allocate puts a queue back in the heap before placing its job, so the queue is ranked by its old share. */
  requeuesEarly: { until: 9 },
  /** After a pod fits nowhere, allocate goes on while the gang can still reach its minimum. */
  triesOtherRoles: { since: 10 },
  /** The predicate error cache is also used for pods that have no role. */
  cachesErrorsWithoutRole: { until: 9 },
  /** `volcano.sh/preemptable: "false"` also protects a pod from the other pods of its own job. */
  sparesUnpreemptableInJob: { since: 10 },
  /** A group's message ends with "Origin reason is", followed by the fit error of one of its pods. */
  namesOriginReason: { since: 10 },
  /** capacity lets a queue reclaim only if the pod keeps it within what it deserves. */
  reclaimsWithinDeserved: { since: 10 },
  honoursPreemptionPolicy: { since: 11 },
  /** If the plugins so far have no victim in common, the next plugin's list replaces the empty one. */
  restartsVictims: { since: 11 },
  ordersVictimsByQueue: { since: 11 },
  /** reclaim serves only starving jobs, and asks the `preemptive` hook instead of `allocatable`. */
  reclaimsForStarvingOnly: { since: 11 },
  /** Each resource above a job's minResources is elastic. Earlier releases require it to be above in all. */
  elasticByResource: { since: 11 },
  hasQueueTree: { since: 11 },
  /** capacity caps a queue's `deserved` at what its pods request. */
  trimsDeservedToRequest: { until: 11 },
  /** Nothing is reclaimed from a queue that holds less of some resource than the reclaiming pod requests. */
  sparesSmallQueues: { until: 11 },
  /** backfill ends at the first pod that fits nowhere. */
  backfillStopsEarly: { until: 11 },
  /** In a queue tree, capacity caps a child's `deserved` at its real capability. */
  trimsDeservedInTree: { until: 12 },
  /** If child queues have more capability, deserved or guarantee than their parent, nothing is scheduled. */
  refusesOverdrawnTree: { until: 13 },
  needsOpenQueue: { since: 12 },
  readsMinMemberAnnotation: { since: 12 },
  /** A preemptor gets a `nominatedNodeName`, and allocate tries that node first. */
  nominates: { since: 12 },
  /** cdp also protects pods from reclaim, and not only from preempt. */
  coolsDownReclaim: { since: 12 },
  /** A queue's `status.allocated` counts all bound pods. Earlier releases count only the running ones. */
  reportsPlacedPods: { since: 12 },
  /** gang sets no condition on a group that has no pods. */
  skipsEmptyGroups: { since: 12 },
  /** A group's phase counts bound and finished pods, failed ones too. So it changes one cycle after the decision. */
  phaseFollowsBinds: { since: 13 },
  /** nodegroup reads the queue from the PodGroup. Earlier releases read it from the pod's labels and annotations. */
  nodeGroupsByGroup: { since: 13 },
  /** reclaim evicts for a whole gang or not at all, and counts the resources that are already idle on the node. */
  reclaimsByGang: { since: 14 },
  /** capacity decides on reclaim for each resource separately, and serves queues without `deserved` last. */
  capacityByResource: { since: 14 },
  /** preempt undoes its evictions on a node if the pod still does not fit there. */
  undoesFutileEvictions: { since: 15 },
  /** After each queue, preempt looks for victims within the jobs of that queue only. */
  preemptsInQueueOrder: { since: 15 },
  /** An Inqueue group reserves only the part of its minResources that is not yet allocated to it. */
  reservesRemainder: { since: 15 },
  /** The root queue's capability and `deserved` are not set to the size of the cluster. */
  unboundedRootQueue: { since: 15 },
  /** capacity lets a queue reclaim only if the pod keeps it within its real capability. */
  reclaimsWithinCapability: { since: 15 },
  /** A Running group reserves every resource of its minResources, and not only cpu and memory. */
  reservesDevicesWhileRunning: { since: 15 },
  /** Preferred node affinity is scaled to 100, as in kube-scheduler. Earlier releases add the terms' weights. */
  normalizesNodeAffinity: { since: 15 },
  /** Victims of jobs that no plugin tells apart go in the order of their pods, and not of their jobs. */
  ordersTiedVictimsByTask: { since: 15 },
  /** A nominated pod does not preempt again while its node passes the filters, even if that node has no room. */
  preemptsOnce: { since: 13 },
  /** Subgroups, network topology and vGPUs. Earlier releases have them in other forms, which are not implemented. */
  hasSubJobsAndVgpus: { since: 15 },
  /** A ready job gets another turn even after one of its pods has ended a turn by fitting nowhere. */
  resumesAfterMisfit: { since: 14 },
  /** The feature gate SchedulingGatesQueueAdmission exists. */
  hasQueueGate: { since: 15 },
  /** capacity limits the devices that a queue's pods claim. */
  hasDeviceQuotas: { since: 15 },
  /** usage adds a guess for new pods to a node's measured load, and ignores a threshold that is out of range. */
  estimatesUsage: { since: 16 },
  /** preempt goes on evicting until the filters pass too, and not only until the resources fit. */
  preemptsForFilters: { since: 16 },
  /** A queue reserves for a group once it is enqueued. Earlier releases do so as soon as the queue's plugin agrees. */
  reservesOnceEnqueued: { since: 16 },
  /** Terminating pods count towards a group's phase, and do not make it unschedulable. */
  phaseCountsTerminating: { since: 16 },
  hasNodeGroupLimits: { since: 16 },
  /** A pod's annotations can name the cards that it may, or may not, have a vGPU of. */
  selectsCardsByUuid: { since: 16 },
} satisfies Record<string, Releases>;

export type Behaviour = Readonly<Record<keyof typeof BEHAVIOURS, boolean>>;

export function behaviourOf(release: Release): Behaviour {
  return Object.fromEntries(
    Object.entries(BEHAVIOURS).map(([name, releases]) => [name, inReleases(release, releases)]),
  ) as Behaviour;
}
