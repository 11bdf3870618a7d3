import { isGateOn } from '../../kube/feature-gates.ts';
import { inReleases, type Releases } from '../../kube/release.ts';
import type { Point } from './registry.ts';
import type { Target } from './releases.ts';

export interface DefaultPlugin extends Releases {
  name: string;
  weight?: number;
  /** It is a default only while this feature gate is on. */
  gate?: string;
}

type Defaults = Partial<Record<Point | 'multiPoint', (string | DefaultPlugin)[]>>;

const MULTI_POINT: Defaults = {
  multiPoint: [
    { name: 'SchedulingGates', since: 30 },
    'PrioritySort',
    { name: 'NodeName', since: 37 },
    'NodeUnschedulable',
    { name: 'NodeName', until: 36 },
    { name: 'TaintToleration', weight: 3 },
    { name: 'NodeAffinity', weight: 2 },
    'NodePorts',
    { name: 'NodeResourcesFit', weight: 1 },
    'VolumeRestrictions',
    { name: 'EBSLimits', until: 30 },
    { name: 'GCEPDLimits', until: 30 },
    'NodeVolumeLimits',
    { name: 'AzureDiskLimits', until: 30 },
    'VolumeBinding',
    'VolumeZone',
    { name: 'PodTopologySpread', weight: 2 },
    { name: 'InterPodAffinity', weight: 2 },
    { name: 'DynamicResources', gate: 'DynamicResourceAllocation', until: 34 },
    { name: 'DynamicResources', weight: 2, since: 35 },
    'DefaultPreemption',
    { name: 'NodeResourcesBalancedAllocation', weight: 1 },
    { name: 'ImageLocality', weight: 1 },
    'DefaultBinder',
    { name: 'SchedulingGates', since: 27, until: 29 },
    { name: 'NodeDeclaredFeatures', gate: 'NodeDeclaredFeatures' },
    { name: 'DeferredPodScheduling', gate: 'InPlacePodVerticalScalingSchedulerPreemption' },
    { name: 'GangScheduling', gate: 'GangScheduling', until: 36 },
    { name: 'GangScheduling', gate: 'GenericWorkload', since: 37 },
    { name: 'TopologyPlacementGenerator', gate: 'TopologyAwareWorkloadScheduling' },
    { name: 'PodGroupPodsCount', weight: 1, gate: 'TopologyAwareWorkloadScheduling' },
  ],
};

function perPoint({ apiVersion, release }: Target): Defaults {
  const isV1beta1 = apiVersion === 'v1beta1';
  return {
    preEnqueue: [{ name: 'SchedulingGates', since: 27 }],
    queueSort: ['PrioritySort'],
    preFilter: [
      'NodeResourcesFit',
      'NodePorts',
      { name: 'VolumeRestrictions', since: 22 },
      'PodTopologySpread',
      'InterPodAffinity',
      'VolumeBinding',
      { name: 'VolumeZone', since: 27 },
      { name: 'NodeAffinity', since: 21 },
    ],
    filter: [
      'NodeUnschedulable',
      ...(release < 20
        ? ['NodeResourcesFit', 'NodeName', 'NodePorts', 'NodeAffinity', 'VolumeRestrictions', 'TaintToleration']
        : ['NodeName', 'TaintToleration', 'NodeAffinity', 'NodePorts', 'NodeResourcesFit', 'VolumeRestrictions']),
      'EBSLimits',
      'GCEPDLimits',
      'NodeVolumeLimits',
      'AzureDiskLimits',
      'VolumeBinding',
      'VolumeZone',
      'PodTopologySpread',
      'InterPodAffinity',
    ],
    postFilter: ['DefaultPreemption'],
    preScore: [
      'InterPodAffinity',
      'PodTopologySpread',
      'TaintToleration',
      { name: 'NodeAffinity', since: 21 },
      { name: 'NodeResourcesFit', since: 27 },
      { name: 'NodeResourcesBalancedAllocation', since: 27 },
      { name: 'SelectorSpread', until: 19 },
    ],
    score: [
      { name: 'NodeResourcesBalancedAllocation', weight: 1 },
      { name: 'ImageLocality', weight: 1 },
      { name: 'InterPodAffinity', weight: 1 },
      { name: isV1beta1 ? 'NodeResourcesLeastAllocated' : 'NodeResourcesFit', weight: 1 },
      { name: 'NodeAffinity', weight: 1 },
      ...(isV1beta1 ? [{ name: 'NodePreferAvoidPods', weight: 10_000 }] : []),
      { name: 'PodTopologySpread', weight: 2 },
      { name: 'TaintToleration', weight: 1 },
      { name: 'SelectorSpread', weight: 1, until: 19 },
    ],
    reserve: ['VolumeBinding'],
    preBind: ['VolumeBinding'],
    bind: ['DefaultBinder'],
  };
}

/** What a profile starts from. Weights follow the apiVersion, not the binary. */
export function defaultPlugins(point: Point | 'multiPoint', target: Target): DefaultPlugin[] {
  const defaults = target.apiVersion === 'v1beta1' || target.apiVersion === 'v1beta2' ? perPoint(target) : MULTI_POINT;
  const { release, featureGates } = target;
  return (defaults[point] ?? [])
    .map((plugin): DefaultPlugin => (typeof plugin === 'string' ? { name: plugin } : plugin))
    .filter((plugin) => inReleases(release, plugin) && (!plugin.gate || isGateOn(plugin.gate, release, featureGates)));
}
