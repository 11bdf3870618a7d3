import { formatRelease, parseRelease, type Release } from '../../kube/release.ts';

/** A whole Kubernetes version, such as 1.33.10 or 1.17.0-rc.2. */
export type Version = string;

const DEFAULT_RELEASE: Release = 33;

/** The pre-releases and patches that aks-engine knows of each release; then Azure Stack's, where they differ. */
const PATCHES: Record<Release, [azure: string, azureStack?: string]> = {
  6: ['6 9 11..13', ''],
  7: ['0..2 4 5 7 9 10 12..16', ''],
  8: ['0..2 4 6..15', ''],
  9: ['0..11', ''],
  10: ['beta.2 beta.4 rc.1 0..9 12 13', ''],
  11: ['alpha.1 alpha.2 beta.1 beta.2 rc.1 rc.2 rc.3 0..10', ''],
  12: ['alpha.1 beta.0 beta.1 rc.1 rc.2 0..2 4..9', ''],
  13: ['alpha.1 alpha.2 1..12', ''],
  14: ['alpha.1 alpha.2 beta.1 beta.2 rc.1 0..8 10', '7 8'],
  15: ['alpha.1 alpha.2 alpha.3 beta.1 beta.2 rc.1 0..5 7..12', '4 5 10..12'],
  16: ['alpha.1 alpha.2 alpha.3 beta.1 beta.2 rc.1 0..2 4..15', '9..11 13..15'],
  17: ['alpha.1 alpha.2 alpha.3 beta.1 beta.2 rc.1 rc.2 0..17', '4..7 9 11 17'],
  18: ['alpha.1 alpha.2 alpha.3 alpha.5 beta.1 0..20', '10 15 18'],
  19: ['alpha.1 alpha.2 alpha.3 beta.0 beta.1 beta.2 rc.3 rc.4 0..16', '10 15'],
  20: ['alpha.1 alpha.2 alpha.3 beta.0 beta.1 beta.2 rc.0 0..15', '6 11'],
  21: ['alpha.1 alpha.2 alpha.3 beta.0 beta.1 rc.0 0..14', '10'],
  22: ['alpha.1 alpha.2 alpha.3 beta.0 beta.1 beta.2 0..17', '7 15 16'],
  23: ['alpha.1 alpha.2 alpha.3 alpha.4 beta.0 rc.0 rc.1 0..15', '6 12..15'],
  24: ['alpha.2 alpha.3 0..9 11', '7 9 11'],
  25: ['7 13'],
  26: ['6 8 9'],
  27: ['6 9 10'],
  28: ['5 6 15'],
  29: ['10 15'],
  30: ['10 14'],
  31: ['11 13'],
  32: ['9'],
  33: ['5 10'],
  34: ['4'],
  35: ['0'],
};

/** Oldest first. */
export function knownVersions(isAzureStack: boolean): Version[] {
  return Object.entries(PATCHES).flatMap(([release, [azure, azureStack = azure]]) =>
    ((isAzureStack ? azureStack : azure).match(/\S+/g) ?? [])
      .flatMap(patchesIn)
      .map((patch) => `${formatRelease(Number(release))}.${patch}`),
  );
}

function patchesIn(word: string): string[] {
  if (!/^\d/.test(word)) return [`0-${word}`];
  const [first = 0, last = first] = word.split('..').map(Number);
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** The known version that agrees with both, where an empty one agrees with all: so a release means its last patch. */
export function findVersion(release: string, version: string, isAzureStack: boolean): Version | undefined {
  const [minor, whole] = [release.replace(/^v/, ''), version.replace(/^v/, '')];
  const wanted = minor || (whole ? '' : formatRelease(DEFAULT_RELEASE));
  return knownVersions(isAzureStack).findLast(
    (known) => (!wanted || formatRelease(releaseOf(known)) === wanted) && (!whole || known === whole),
  );
}

export function releaseOf(version: Version): Release {
  return parseRelease(version) ?? 0;
}

/** As in semantic versioning, a release's own pre-releases come before it. */
export function isAtLeast(version: Version, release: Release): boolean {
  return releaseOf(version) > release || (releaseOf(version) === release && !version.includes('-'));
}
