import type { Release } from '../../kube/release.ts';
import type { DefaultedModel } from './cluster.ts';
import { isCore, type ComponentName } from './names.ts';
import { isAtLeast, knownVersions, releaseOf } from './versions.ts';

const SPLIT_IMAGES_SINCE = 17;
const OWN_CLOUD_CONTROLLER_SINCE = 16;
const AZURE_STACK_SUFFIX_BEFORE = 21;
const V2_PATHS_SINCE = 33;

/** Tags, by the first release that has each. */
// prettier-ignore
const CLOUD_CONTROLLER_TAGS: Record<Release, string> = {
  16: '1.1.1', 19: '0.6.0', 20: '0.7.21', 21: '1.0.18', 22: '1.1.14', 23: '1.23.11', 24: '1.24.0', 25: '1.25.9',
  26: '1.26.10', 27: '1.27.13', 28: '1.28.5', 29: '1.29.8', 30: '1.30.7', 31: '1.31.7', 32: '1.32.6', 33: '1.33.1',
  34: '1.34.8', 35: '1.35.4',
};
const ADDON_MANAGER_TAGS: Record<Release, string> = {
  6: '6.5',
  7: '8.6',
  10: '8.9.1',
  14: '9.0.2',
  15: '9.1.3',
  22: '9.1.5',
  25: '9.1.6',
};

const SPLIT_FIELDS = {
  'kube-apiserver': 'customKubeAPIServerImage',
  'kube-controller-manager': 'customKubeControllerManagerImage',
  'kube-scheduler': 'customKubeSchedulerImage',
} as const;
export const CUSTOM_IMAGE_FIELDS = [...Object.values(SPLIT_FIELDS), 'customHyperkubeImage', 'customCcmImage'] as const;
export type CustomImageField = (typeof CUSTOM_IMAGE_FIELDS)[number];

export function usesHyperkube({ version }: DefaultedModel): boolean {
  return !isAtLeast(version, SPLIT_IMAGES_SINCE);
}

/** The field that this version reads for a component's custom image. */
export function customImageField(name: ComponentName, cluster: DefaultedModel): CustomImageField | undefined {
  if (name === 'cloud-controller-manager') return 'customCcmImage';
  if (name === 'kube-addon-manager' || name === 'azure-kms-provider') return undefined;
  return usesHyperkube(cluster) ? 'customHyperkubeImage' : SPLIT_FIELDS[name];
}

export function customImage(name: ComponentName, cluster: DefaultedModel): string {
  const field = customImageField(name, cluster);
  return (field && cluster.settings[field]) ?? '';
}

export function usesMcrBase(name: ComponentName, { version }: DefaultedModel): boolean {
  return name === 'cloud-controller-manager' && isAtLeast(version, OWN_CLOUD_CONTROLLER_SINCE);
}

/** Base, name and suffix are joined with nothing between them, whatever comes of it. */
export function defaultImage(name: ComponentName, cluster: DefaultedModel): string {
  const hasAzureStackBuild = isCore(name) || name === 'cloud-controller-manager';
  const suffix = hasAzureStackBuild && cluster.isAzureStack && !isAtLeast(cluster.version, AZURE_STACK_SUFFIX_BEFORE);
  const base = usesMcrBase(name, cluster) ? cluster.mcrImageBase : cluster.imageBase;
  return base + imageName(name, cluster) + (suffix ? '-azs' : '');
}

/** Whether aks-engine itself would have written this image, for some version. */
export function isDefaultImage(image: string, name: ComponentName, cluster: DefaultedModel): boolean {
  return knownVersions(false).some((version) => defaultImage(name, { ...cluster, version }) === image);
}

/** Empty where aks-engine has none. */
function imageName(name: ComponentName, cluster: DefaultedModel): string {
  const { version } = cluster;
  const release = releaseOf(version);
  const isMcr = cluster.imageBaseType === 'mcr';
  const path = release >= V2_PATHS_SINCE ? 'oss/v2/kubernetes/' : 'oss/kubernetes/';
  const perArchitecture = (program: string, tag: string): string =>
    isMcr ? `oss/kubernetes/${program}:v${tag}` : `${program}-amd64:v${tag}`;
  const tagIn = (tags: Record<Release, string>): string =>
    Object.entries(tags).findLast(([since]) => Number(since) <= release)?.[1] ?? '';

  switch (name) {
    case 'azure-kms-provider':
      return release >= 13 ? 'k8s/kms/keyvault:v0.0.10' : '';
    case 'kube-addon-manager':
      return perArchitecture(name, tagIn(ADDON_MANAGER_TAGS));
    case 'cloud-controller-manager':
      if (release >= OWN_CLOUD_CONTROLLER_SINCE) return `${path}azure-${name}:v${tagIn(CLOUD_CONTROLLER_TAGS)}`;
      return release >= 8 ? perArchitecture(name, version) : '';
    default:
      if (usesHyperkube(cluster)) return release < SPLIT_IMAGES_SINCE ? perArchitecture('hyperkube', version) : '';
      return `${isMcr || release >= V2_PATHS_SINCE ? path : ''}${name}:v${version}`;
  }
}
