import { InputError } from '../../base/errors.ts';
import { taggedRelease } from '../../kube/image.ts';
import { formatRelease, type Release } from '../../kube/release.ts';
import type { ProgramOptions } from '../program.ts';

const OLDEST_RELEASE: Release = 9;
/** The newest stable release, which is assumed when nothing names one. */
const NEWEST_RELEASE: Release = 15;
/** Known from its pre-releases. */
export const NEXT_RELEASE: Release = 16;

/** The Kubernetes release that a Volcano release is built on: 1.15 has the plugins of 1.35. */
export function kubeReleaseOf(release: Release): Release {
  return release + 20;
}

export function chooseRelease({ volcanoVersion, image }: Pick<ProgramOptions, 'volcanoVersion' | 'image'>): Release {
  const release = volcanoVersion ?? taggedRelease(image ?? '', OLDEST_RELEASE) ?? NEWEST_RELEASE;
  if (release >= OLDEST_RELEASE) return release;
  throw new InputError(`Stowage does not know Volcano ${formatRelease(release)}`, {
    hint: `Give ${formatRelease(OLDEST_RELEASE)} or later with --volcano-version.`,
  });
}
