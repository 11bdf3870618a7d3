import type { Model, Settings } from './schema.ts';
import { findVersion, type Version } from './versions.ts';

export const MCR_BASE = 'mcr.microsoft.com/';
const RETIRED_MCR_BASE = 'mcr.microsoft.com/k8s/core/';
const GCR_BASE = 'registry.k8s.io/';
const CHINA = { locations: /^china(east|north)[23]?$/, gcrBase: 'gcr.azk8s.cn/google_containers/' };

/** An apimodel with the defaults that aks-engine applies before it looks at the components. */
export interface DefaultedModel {
  model: Model;
  settings: Settings;
  version: Version;
  isUpgrade: boolean;
  isAzureStack: boolean;
  imageBase: string;
  imageBaseType: string;
  mcrImageBase: string;
}

export function isAzureStack({ properties }: Model): boolean {
  const cloud = properties?.customCloudProfile;
  return cloud !== undefined && /^(AzureStackCloud)?$/i.test(cloud.environment?.name ?? '');
}

/** The version that the model asks for; undefined when aks-engine does not know it. */
export function modelVersion(model: Model): Version | undefined {
  const { orchestratorRelease = '', orchestratorVersion = '' } = model.properties?.orchestratorProfile ?? {};
  return findVersion(orchestratorRelease, orchestratorVersion, isAzureStack(model));
}

export function clusterOf(model: Model, version: Version, isUpgrade: boolean): DefaultedModel {
  const settings = model.properties?.orchestratorProfile?.kubernetesConfig ?? {};
  const stack = isAzureStack(model);
  let {
    kubernetesImageBase: base = '',
    kubernetesImageBaseType: type = '',
    mcrKubernetesImageBase: mcr = '',
  } = settings;
  const leavesGcr = isUpgrade && ['', gcrBase(model)].includes(base) && ['', 'gcr'].includes(type);
  if (stack || leavesGcr) [base, type] = [MCR_BASE, 'mcr'];
  if (stack && isUpgrade && mcr.toLowerCase() === RETIRED_MCR_BASE) mcr = '';
  return {
    model,
    settings,
    version,
    isUpgrade,
    isAzureStack: stack,
    imageBase: base ? base.replace(/\/?$/, '/') : MCR_BASE,
    imageBaseType: type || 'mcr',
    mcrImageBase: mcr || MCR_BASE,
  };
}

function gcrBase({ location = '', properties }: Model): string {
  const cloud = properties?.customCloudProfile;
  const isChina = cloud
    ? cloud.dependenciesLocation === 'china'
    : CHINA.locations.test(location.replace(/\s/g, '').toLowerCase());
  return isChina ? CHINA.gcrBase : GCR_BASE;
}
