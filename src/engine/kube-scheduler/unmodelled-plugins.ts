import { ownValue } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { InTreeDisks } from '../../kube/objects/storage.ts';
import { PLUGINS } from '../plugins/registry.ts';
import { claimsOf } from '../plugins/volumes/claims.ts';

/** In-tree plugins that the scheduler models itself, or that act only on what is reported separately. */
const ACCOUNTED_FOR = new Set([
  'PrioritySort',
  'SchedulingGates',
  'GangScheduling',
  'DefaultPreemption',
  'DefaultBinder',
]);

/** The limits of in-tree disks, which CSI drivers have taken over, and the disk that each counts. */
const DISK_LIMITS: Readonly<Record<string, keyof InTreeDisks>> = {
  EBSLimits: 'awsElasticBlockStore',
  GCEPDLimits: 'gcePersistentDisk',
  AzureDiskLimits: 'azureDisk',
  CinderLimits: 'cinder',
};

/** The plugins of a profile that the engine leaves out. */
export function unmodelledPlugins({ plugins }: ResolvedProfile): string[] {
  const { score, ...others } = plugins;
  return [...new Set([...Object.values(others).flat(), ...score.map(({ name }) => name)])].filter(
    (name) => !PLUGINS.has(name) && !ACCOUNTED_FOR.has(name),
  );
}

export function isDiskLimit(plugin: string): boolean {
  return Object.hasOwn(DISK_LIMITS, plugin);
}

/** Whether a plugin that is not modelled may change where this pod goes. */
export function mayAffect(plugin: string, pod: Pod, cluster: Cluster): boolean {
  const disk = ownValue(DISK_LIMITS, plugin);
  return !disk || usesDisk(cluster, pod, disk);
}

function usesDisk({ objects }: Cluster, pod: Pod, disk: keyof InTreeDisks): boolean {
  const { storage } = pod.signature.specInfo;
  if (storage.length === 0) return false;
  const volumes = claimsOf(objects, pod).map(
    ({ spec }) => objects.get('PersistentVolume', spec.volumeName ?? '')?.spec,
  );
  return [...storage, ...volumes].some((volume) => volume?.[disk]);
}
