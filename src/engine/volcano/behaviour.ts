import { inReleases, type Release, type Releases } from '../../kube/release.ts';

/** What differs between releases of vc-scheduler, and the releases that behave so. */
const BEHAVIOURS = {
  /** A node whose Ready condition is not true is left out, taint or no taint. */
  skipsUnreadyNodes: { until: 10 },
  countsSidecars: { since: 10 },
  readsRoleLabel: { since: 10 },
  /** Pods with scheduling gates are taken off what their group reserves. */
  deductsGatedPods: { since: 10 },
  /** Limits are checked only for the resources that are asked for, and not for the number of pods. */
  checksRequestedOnly: { since: 10 },
  ordersQueuesByPriority: { since: 10 },
  /** allocate puts a queue back before its turn, so the next pick may go by its old share. */
  requeuesEarly: { until: 9 },
  /** After a pod fits nowhere, allocate goes on while the gang can still reach its minimum. */
  triesOtherRoles: { since: 10 },
  /** Nodes that refused one pod are skipped for the next even when the pods have no role. */
  cachesErrorsWithoutRole: { until: 9 },
  sparesUnpreemptableInJob: { since: 10 },
  namesOriginReason: { since: 10 },
  /** capacity lets a queue reclaim only if the pod keeps it within what it deserves. */
  reclaimsWithinDeserved: { since: 10 },
  honoursPreemptionPolicy: { since: 11 },
  /** Once no victims are left, the next plugin's list is taken whole. Before, it could only narrow them. */
  restartsVictims: { since: 11 },
  ordersVictimsByQueue: { since: 11 },
  /** reclaim stops at a gang's minimum, and asks the queue whether it may reclaim in place of whether it may allocate. */
  reclaimsForStarvingOnly: { since: 11 },
  /** What a job holds past its minResources counts as elastic resource by resource. */
  elasticByResource: { since: 11 },
  hasQueueTree: { since: 11 },
  /** capacity cuts what a queue deserves down to what it asks for. */
  trimsDeservedToRequest: { until: 11 },
  /** A queue that holds less than the reclaimer asks for gives up nothing. */
  sparesSmallQueues: { until: 11 },
  /** backfill ends at the first pod that fits nowhere. */
  backfillStopsEarly: { until: 11 },
  trimsDeservedInTree: { until: 12 },
  /** Children that claim more than their parent stop all scheduling. */
  refusesOverdrawnTree: { until: 13 },
  needsOpenQueue: { since: 12 },
  readsMinMemberAnnotation: { since: 12 },
  nominates: { since: 12 },
  coolsDownReclaim: { since: 12 },
  /** Queue status counts all placed pods, where it counted the running ones. */
  reportsPlacedPods: { since: 12 },
  skipsEmptyGroups: { since: 12 },
  /** A group's phase goes by pods that are bound, failed ones too, and so follows a cycle after the decision. */
  phaseFollowsBinds: { since: 13 },
  /** nodegroup takes the queue from the PodGroup, where it read the pod's own labels and annotations. */
  nodeGroupsByGroup: { since: 13 },
  /** reclaim works for a whole gang or not at all, and counts room that is already free. */
  reclaimsByGang: { since: 14 },
  /** capacity judges reclaim resource by resource, and serves last the queues that deserve nothing. */
  capacityByResource: { since: 14 },
  /** Evictions on a node are taken back when they do not make room there. */
  undoesFutileEvictions: { since: 15 },
  preemptsInQueueOrder: { since: 15 },
  /** An Inqueue group reserves only what it does not hold yet. */
  reservesRemainder: { since: 15 },
  unboundedRootQueue: { since: 15 },
  reclaimsWithinCapability: { since: 15 },
  /** A running group also keeps GPUs and other resources for pods that it has yet to make. */
  reservesDevicesWhileRunning: { since: 15 },
} satisfies Record<string, Releases>;

export type Behaviour = Readonly<Record<keyof typeof BEHAVIOURS, boolean>>;

export function behaviourOf(release: Release): Behaviour {
  return Object.fromEntries(
    Object.entries(BEHAVIOURS).map(([name, releases]) => [name, inReleases(release, releases)]),
  ) as Behaviour;
}
