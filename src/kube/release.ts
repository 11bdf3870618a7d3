/** A release of Kubernetes or Volcano, as the minor of its version: 1.34.3 is 34. */
export type Release = number;

/** Reads `1.30`, `v1.30.4` or `v1.30.4-eks-a737599`. A vendor's suffix does not make it a pre-release. */
export function parseRelease(version: string): Release | undefined {
  const minor = /^v?1\.(\d{1,3})(?:\.\d+)?(?:[-+_].*)?$/.exec(version.trim())?.[1];
  return minor === undefined ? undefined : Number(minor);
}

export function formatRelease(release: Release): string {
  return `1.${release}`;
}

/** The releases that have something; both ends count, and either may be open. */
export interface Releases {
  since?: Release;
  until?: Release;
}

export function inReleases(release: Release, { since = 0, until = Infinity }: Releases): boolean {
  return release >= since && release <= until;
}

/** "from 1.26", "up to 1.22" or "from 1.22 to 1.27". */
export function formatReleases({ since, until }: Releases): string {
  if (until === undefined) return since === undefined ? 'in every release' : `from ${formatRelease(since)}`;
  return since === undefined
    ? `up to ${formatRelease(until)}`
    : `from ${formatRelease(since)} to ${formatRelease(until)}`;
}
