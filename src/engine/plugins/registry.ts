import { imageLocality } from './image-locality.ts';
import { nodeAffinity } from './node-affinity.ts';
import { nodePorts } from './node-ports.ts';
import { nodeUnschedulable } from './node-unschedulable.ts';
import type { Plugin } from './plugin.ts';
import { interPodAffinity } from './pod-affinity/inter-pod-affinity.ts';
import { balancedAllocation } from './resources/balanced-allocation.ts';
import { legacyAllocationPlugins, nodeResourcesFit } from './resources/node-resources-fit.ts';
import { podTopologySpread } from './spread/pod-topology-spread.ts';
import { taintToleration } from './taint-toleration.ts';
import { nodeVolumeLimits } from './volumes/node-volume-limits.ts';
import { volumeBinding } from './volumes/volume-binding.ts';
import { volumeRestrictions } from './volumes/volume-restrictions.ts';
import { volumeZone } from './volumes/volume-zone.ts';

/** The filters and scores, as kube-scheduler 1.34 has them with its default feature gates. */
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
    balancedAllocation,
    imageLocality,
    ...legacyAllocationPlugins,
  ].map((plugin) => [plugin.name, plugin]),
);
