import { list, struct } from '../../schema/collections.ts';
import { boolean, int32, int64, raw, string } from '../../schema/scalars.ts';
import type { Infer } from '../../schema/schema.ts';
import { resources, shape } from '../args/resources.ts';

const predicate = struct({
  name: string,
  argument: struct({
    serviceAffinity: struct({ labels: list(string) }),
    labelsPresence: struct({ labels: list(string), presence: boolean }),
  }),
});

const priority = struct({
  name: string,
  weight: int64,
  argument: struct({
    serviceAntiAffinity: struct({ label: string }),
    labelPreference: struct({ label: string, presence: boolean }),
    requestedToCapacityRatioArguments: struct({ shape, resources }),
  }),
});

/** The file of `--policy-config-file`, which kube-scheduler read up to 1.22. */
export const POLICY = struct({
  apiVersion: string,
  kind: string,
  predicates: list(predicate),
  priorities: list(priority),
  extenders: list(raw),
  hardPodAffinitySymmetricWeight: int32,
  alwaysCheckAllPredicates: boolean,
});

export type Predicate = Infer<typeof predicate>;
export type Priority = Infer<typeof priority>;

/** The filters behind each predicate. */
export const PREDICATES = new Map(
  Object.entries({
    CheckNodeLabelPresence: ['NodeLabel'],
    CheckNodeUnschedulable: ['NodeUnschedulable'],
    CheckServiceAffinity: ['ServiceAffinity'],
    CheckVolumeBinding: ['VolumeBinding'],
    EvenPodsSpread: ['PodTopologySpread'],
    GeneralPredicates: ['NodeResourcesFit', 'NodeName', 'NodePorts', 'NodeAffinity'],
    HostName: ['NodeName'],
    MatchInterPodAffinity: ['InterPodAffinity'],
    MatchNodeSelector: ['NodeAffinity'],
    MaxAzureDiskVolumeCount: ['AzureDiskLimits'],
    MaxCinderVolumeCount: ['CinderLimits'],
    MaxCSIVolumeCountPred: ['NodeVolumeLimits'],
    MaxEBSVolumeCount: ['EBSLimits'],
    MaxGCEPDVolumeCount: ['GCEPDLimits'],
    NoDiskConflict: ['VolumeRestrictions'],
    NoVolumeZoneConflict: ['VolumeZone'],
    PodFitsHostPorts: ['NodePorts'],
    PodFitsPorts: ['NodePorts'],
    PodFitsResources: ['NodeResourcesFit'],
    PodToleratesNodeTaints: ['TaintToleration'],
  }),
);

/** These run whatever a policy lists. */
export const MANDATORY_FILTERS = ['NodeUnschedulable', 'TaintToleration'];

/** The score behind each priority. */
export const PRIORITIES = new Map(
  Object.entries({
    BalancedResourceAllocation: 'NodeResourcesBalancedAllocation',
    EvenPodsSpreadPriority: 'PodTopologySpread',
    ImageLocalityPriority: 'ImageLocality',
    InterPodAffinityPriority: 'InterPodAffinity',
    LeastRequestedPriority: 'NodeResourcesLeastAllocated',
    MostRequestedPriority: 'NodeResourcesMostAllocated',
    NodeAffinityPriority: 'NodeAffinity',
    NodePreferAvoidPodsPriority: 'NodePreferAvoidPods',
    SelectorSpreadPriority: 'PodTopologySpread',
    ServiceSpreadingPriority: 'PodTopologySpread',
    TaintTolerationPriority: 'TaintToleration',
  }),
);
