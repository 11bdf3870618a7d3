import { InputError } from '../../base/errors.ts';
import { formatRelease, parseRelease, type Release } from '../../kube/release.ts';
import type { ProgramOptions } from '../program.ts';

const OLDEST_RELEASE: Release = 9;
/** The newest stable release, which is assumed when nothing names one. */
const NEWEST_RELEASE: Release = 15;
/** Known from its pre-releases. */
export const NEXT_RELEASE: Release = 16;

/** The release that a vc-scheduler image's tag names. A vendor's own version numbers name none. */
function releaseOfImage(image: string): Release | undefined {
  const release = parseRelease(image.replace(/@.*/s, '').split('/').at(-1)?.split(':')[1] ?? '');
  return release !== undefined && release >= OLDEST_RELEASE ? release : undefined;
}

export function chooseRelease({ volcanoVersion, image }: Pick<ProgramOptions, 'volcanoVersion' | 'image'>): Release {
  const release = volcanoVersion ?? (image === undefined ? undefined : releaseOfImage(image)) ?? NEWEST_RELEASE;
  if (release >= OLDEST_RELEASE) return release;
  throw new InputError(`Stowage does not know Volcano ${formatRelease(release)}`, {
    hint: `Give ${formatRelease(OLDEST_RELEASE)} or later with --volcano-version.`,
  });
}
