import { hideSecretsInData } from '../../base/secrets.ts';
import { aboutFlag } from '../../config/kube-scheduler/flags.ts';
import { isMapping, type Mapping } from '../../documents/document.ts';
import { writeDocument } from '../../documents/edit/write.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { textAt, valueAt } from '../../documents/values.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import { featureGatesOf, flagNamed } from '../command-line.ts';
import type { Mount } from '../static-pod.ts';
import { patchFor, pruned, settingsIn } from './kubeadm-patch.ts';
import { SCHEDULER, type SchedulerPod } from './scheduler.ts';

const KUBECONFIG = '/etc/kubernetes/scheduler.conf';
const API_VERSIONS = [
  { name: 'v1beta2', until: 21 },
  { name: 'v1beta3', until: 30 },
];

const FRAGMENT = 'cluster-configuration.yaml';
export const KUBEADM_PATCH = `patches/${SCHEDULER}-stowage+strategic.yaml`;
/** Paths in a folder, in the order of writing: the patch vouches for the fragment. */
export const KUBEADM_FILES = [KUBEADM_PATCH, FRAGMENT];

/** The flags that kubeadm writes, and the value that each has when it is not given. */
const STOCK_FLAGS = [
  { name: 'authentication-kubeconfig', stock: KUBECONFIG, unset: '' },
  { name: 'authorization-kubeconfig', stock: KUBECONFIG, unset: '' },
  { name: 'kubeconfig', stock: KUBECONFIG, unset: '' },
  { name: 'bind-address', stock: '127.0.0.1', unset: '0.0.0.0' },
  { name: 'leader-elect', stock: 'true', unset: 'true' },
  // kubeadm 1.22 is the last to write it, so an upgrade from there does not bring it back.
  { name: 'port', stock: '0', unset: '10251', until: 21 },
];

/** kubeadm writes the manifest anew at each upgrade, from its ClusterConfiguration and the patches that it is given. */
export interface KubeadmUpgrade {
  /** What the manifest has beyond kubeadm's own, and what would keep each. */
  erases: { setting: string; keptBy: 'ClusterConfiguration' | 'patch' }[];
  /** The text of the files that keep it all, by their paths in a folder. */
  files: Record<string, string>;
}

/** For showing: secrets are hidden. Undefined for a manifest that kubeadm did not write. */
export function planKubeadmUpgrade(scheduler: SchedulerPod, release: Release): KubeadmUpgrade | undefined {
  return hideSecretsInData(upgradeWithSecrets(scheduler, release));
}

/** Whether this is one of `KUBEADM_FILES` as it was written: no comment, other layout or other section was added. */
export function isKubeadmFile(name: string, text: string): boolean {
  const [{ value }] = parseDocuments({ file: name, text });
  const keys = name === FRAGMENT ? ['apiVersion', 'kind', 'scheduler'] : ['metadata', 'spec'];
  return isMapping(value) && Object.keys(value).every((key) => keys.includes(key)) && writeDocument(value) === text;
}

/** For writing the files. */
export function upgradeWithSecrets(scheduler: SchedulerPod, release: Release): KubeadmUpgrade | undefined {
  const { pod, container } = scheduler;
  const mounts = container.volumeMounts ?? [];
  const isStock = ({ name, mountPath }: Mount): boolean => name === 'kubeconfig' && mountPath === KUBECONFIG;
  if (pod.metadata.labels?.['tier'] !== 'control-plane' || !mounts.some(isStock)) return undefined;

  const flags = [...addedFlags(scheduler), ...removedFlags(scheduler, release)];
  const extraVolumes = mounts
    .filter((mount) => !isStock(mount))
    .flatMap((mount) => extraVolume(scheduler, mount) ?? []);
  const patch = patchFor(scheduler, ['kubeconfig', ...extraVolumes.map((volume) => textAt(volume, ['name']))]);

  const version = API_VERSIONS.find((each) => inReleases(release, each))?.name ?? 'v1beta4';
  const extraArgs =
    version === 'v1beta4'
      ? flags.map(({ name, value }) => ({ name, value }))
      : Object.fromEntries(flags.map(({ name, value }) => [name, value]));
  const fragment = {
    apiVersion: `kubeadm.k8s.io/${version}`,
    kind: 'ClusterConfiguration',
    scheduler: pruned({ extraArgs, extraVolumes }),
  };
  const inConfiguration = [
    ...flags.map(({ setting }) => setting),
    ...extraVolumes.map((volume) => `volume ${textAt(volume, ['name'])}`),
  ];
  return {
    erases: [
      ...inConfiguration.map((setting) => ({ setting, keptBy: 'ClusterConfiguration' as const })),
      ...settingsIn(patch).map((setting) => ({ setting, keptBy: 'patch' as const })),
    ],
    files: {
      [FRAGMENT]: writeDocument(fragment),
      [KUBEADM_PATCH]: writeDocument(patch),
    },
  };
}

/** An entry of ClusterConfiguration's `extraArgs`, and what it keeps. */
interface ExtraArg {
  name: string;
  value: string;
  setting: string;
}

function addedFlags({ commandLine }: SchedulerPod): ExtraArg[] {
  const given = new Map(commandLine.flags.map(({ name, value = 'true' }) => [name, value]));
  if (given.has('feature-gates')) given.set('feature-gates', featureGatesOf(commandLine));
  return [...given]
    .filter(([name, value]) => !STOCK_FLAGS.some((flag) => flag.name === name && flag.stock === value))
    .map(([name, value]) => ({ name, value, setting: `--${name}=${value}` }));
}

/** ClusterConfiguration cannot take a stock flag out, but it can give it the value that its absence means. */
function removedFlags({ commandLine, config }: SchedulerPod, release: Release): ExtraArg[] {
  const removed = STOCK_FLAGS.filter((flag) => inReleases(release, flag) && !flagNamed(commandLine, flag.name));
  return removed.flatMap(({ name, stock, unset }) => {
    const { field, overrides } = aboutFlag(name);
    // Beside --config, such a flag is either ignored or overrides the config's own setting.
    if (config && field && !overrides) return [];
    const written = field && valueAt(config?.document?.value, field);
    const value = typeof written === 'boolean' ? String(written) : unset;
    return value === stock ? [] : [{ name, value, setting: `the removal of --${name}=${stock}` }];
  });
}

/** A mount in ClusterConfiguration's terms, which reach only to a plain hostPath mounted once. */
function extraVolume({ pod, container }: SchedulerPod, mount: Mount): Mapping | undefined {
  const { name, mountPath, readOnly, ...rest } = mount;
  const hostPath = pod.spec.volumes?.find((volume) => volume.name === name)?.hostPath;
  const uses = container.volumeMounts?.filter((each) => each.name === name).length;
  if (!hostPath || Object.keys(rest).length > 0 || uses !== 1) return undefined;
  return {
    name,
    hostPath: hostPath.path,
    mountPath,
    ...(readOnly && { readOnly }),
    ...(hostPath.type && { pathType: hostPath.type }),
  };
}
