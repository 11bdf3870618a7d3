import { InputError } from '../../base/errors.ts';
import type { FeatureGates } from '../../kube/feature-gates.ts';
import { featuresOf, type Features } from '../../kube/features.ts';
import { formatRelease, inReleases, type Release, type Releases } from '../../kube/release.ts';

export const OLDEST_RELEASE: Release = 19;
export const NEWEST_RELEASE: Release = 37;

export const API_GROUP = 'kubescheduler.config.k8s.io';
export const KIND = 'KubeSchedulerConfiguration';

/** What Intel's sample configs have in place of a version, for a script to fill in. */
export const PLACEHOLDER = 'XVERSIONX';

export type ApiVersion = 'v1beta1' | 'v1beta2' | 'v1beta3' | 'v1';

/** Oldest first. */
export const API_VERSIONS: readonly ({ name: ApiVersion } & Releases)[] = [
  { name: 'v1beta1', since: 19, until: 22 },
  { name: 'v1beta2', since: 22, until: 27 },
  { name: 'v1beta3', since: 23, until: 28 },
  { name: 'v1', since: 25 },
];

/** The binary and the file's version. Defaults follow both. */
export interface Target {
  release: Release;
  apiVersion: ApiVersion;
  featureGates?: FeatureGates;
}

export function featuresFor({ release, featureGates }: Target): Features {
  return featuresOf(release, featureGates);
}

export function newestApiVersion(release: Release): ApiVersion {
  const newest = API_VERSIONS.findLast((version) => inReleases(release, version));
  if (newest) return newest.name;
  throw new InputError(`Stowage does not know kube-scheduler ${formatRelease(release)}`, {
    hint: `Give ${formatRelease(OLDEST_RELEASE)} or later with --kube-version.`,
  });
}
