import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import { Framework } from '../framework/framework.ts';
import type { Plugin } from '../framework/plugin.ts';
import { dynamicResources } from './dynamic-resources/dynamic-resources.ts';
import { imageLocality } from './image-locality.ts';
import { nodeAffinity } from './node-affinity.ts';
import { nodeDeclaredFeatures } from './node-declared-features.ts';
import { nodePorts } from './node-ports.ts';
import { nodeUnschedulable } from './node-unschedulable.ts';
import { interPodAffinity } from './pod-affinity/inter-pod-affinity.ts';
import { defaultPreemption } from './preemption/default-preemption.ts';
import { balancedAllocation } from './resources/balanced-allocation.ts';
import { legacyAllocationPlugins, nodeResourcesFit } from './resources/node-resources-fit.ts';
import { podTopologySpread } from './spread/pod-topology-spread.ts';
import { taintToleration } from './taint-toleration.ts';
import { nodeVolumeLimits } from './volumes/node-volume-limits.ts';
import { volumeBinding } from './volumes/volume-binding.ts';
import { volumeRestrictions } from './volumes/volume-restrictions.ts';
import { volumeZone } from './volumes/volume-zone.ts';

/** The plugins of every release. Each follows the features that it is given. */
export const PLUGINS: ReadonlyMap<string, Plugin> = new Map(
  [
    nodeUnschedulable,
    // It rejects nodes only for a pod with `nodeName`, and such a pod is never pending.
    { name: 'NodeName' },
    taintToleration,
    nodeAffinity,
    nodePorts,
    nodeResourcesFit,
    volumeRestrictions,
    nodeVolumeLimits,
    volumeBinding,
    volumeZone,
    podTopologySpread,
    interPodAffinity,
    dynamicResources,
    defaultPreemption,
    balancedAllocation,
    imageLocality,
    nodeDeclaredFeatures,
    ...legacyAllocationPlugins,
  ].map((plugin) => [plugin.name, plugin]),
);

export function newFramework(cluster: Cluster, profile: ResolvedProfile, features: Features): Framework {
  return new Framework(cluster, profile, features, PLUGINS);
}

/** `Framework.dependsOnPod`, for a caller that runs several frameworks. */
export function anyPluginDependsOnPod(pod: Pod): boolean {
  for (const plugin of PLUGINS.values()) if (plugin.dependsOnPod?.(pod)) return true;
  return false;
}
