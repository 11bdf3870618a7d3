import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import { PLUGINS } from '../plugins/registry.ts';

/** In-tree plugins that the scheduler models itself, or that act only on what is reported separately. */
const ACCOUNTED_FOR = new Set([
  'PrioritySort',
  'SchedulingGates',
  'DefaultPreemption',
  'DefaultBinder',
  'DynamicResources',
]);

/** A default of later releases that matters only amid a kubelet upgrade. The note on the release covers it. */
const NEWER_DEFAULT = 'NodeDeclaredFeatures';

/** The limits of in-tree disks, which CSI drivers have taken over, matter only to pods with volumes. */
const VOLUME_ONLY = new Set(['EBSLimits', 'GCEPDLimits', 'AzureDiskLimits', 'CinderLimits']);

/** The plugins of a profile that the engine leaves out. `hasVolumes` says whether the pods in question have any. */
export function unmodelledPlugins({ plugins }: ResolvedProfile, hasVolumes: () => boolean): string[] {
  const { score, ...others } = plugins;
  return [...new Set([...Object.values(others).flat(), ...score.map(({ name }) => name)])].filter(
    (name) =>
      !PLUGINS.has(name) &&
      !ACCOUNTED_FOR.has(name) &&
      name !== NEWER_DEFAULT &&
      (!VOLUME_ONLY.has(name) || hasVolumes()),
  );
}
