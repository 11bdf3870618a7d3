// What differs between the descheduler's releases.
import { InputError } from '../../base/errors.ts';
import { parseImage } from '../../kube/image.ts';
import type { ProgramOptions } from '../program.ts';

/** 0.35.1 is `{ minor: 35, patch: 1 }`. Without a patch, it is the last patch of its minor. */
export interface DeschedulerRelease {
  minor: number;
  patch?: number;
}

/** The first release that has something, as a minor or as a minor and a patch; and the last minor that has it. */
export interface DeschedulerReleases {
  since?: number | readonly [number, number];
  until?: number;
}

export const OLDEST_MINOR = 29;
export const NEWEST_MINOR = 36;
export const FIRST_WITH_V1ALPHA2 = 27;
export const LAST_WITH_V1ALPHA1 = 30;

const BEHAVIOURS = {
  /** PodLifeTime needs no `maxPodLifeTimeSeconds` beside another criterion. */
  lifeTimeIsOptional: { since: [35, 1] },
  prometheusNeedsHttps: { since: 33, until: 33 },
  /** The budgets are never loaded, so every pod seems to lack one. */
  seesNoBudgets: { since: 35 },
  /** A `namespaceLabelSelector` counts only if it has `matchLabels`. */
  namespaceSelectorNeedsLabels: { until: 35 },

  nodeFitChecksAntiAffinity: { since: 30 },
  /** The `states` of RemovePodsHavingTooManyRestarts also match init containers, where those are included. */
  matchesInitContainerStates: { since: 30 },
  /** Nodes are classed by the percents of the named resources. Before, by whole amounts, with cpu, memory and pods. */
  classifiesByPercent: { since: 33 },
  /** RemovePodsViolatingTopologySpreadConstraint chooses among a domain's pods by priority. */
  spreadsByPriority: { since: 33 },
  /** A pod that a skewed clock shows as created in the future counts as very old. */
  ageWrapsAround: { until: 29 },
  /** RemovePodsViolatingNodeTaints also evicts pods that have finished. */
  taintsEvictFinishedPods: { until: 33 },
  evictsMostRestartedFirst: { since: 34 },
  readsPreferNoEviction: { since: 34 },
  /** Sidecars and pod-level requests count as they do for kube-scheduler. */
  countsRequestsAsScheduler: { since: 35 },
  matchesNumericTolerations: { since: 35 },
} as const satisfies Record<string, DeschedulerReleases>;

export type Behaviours = Readonly<Record<keyof typeof BEHAVIOURS, boolean>>;

export function behavioursOf(release: DeschedulerRelease): Behaviours {
  const entries = Object.entries(BEHAVIOURS).map(([name, releases]) => [name, isAmong(release, releases)]);
  return Object.fromEntries(entries) as Behaviours;
}

export function isAmong({ minor, patch = Infinity }: DeschedulerRelease, releases: DeschedulerReleases): boolean {
  const { since = 0, until = Infinity } = releases;
  const [firstMinor, firstPatch] = typeof since === 'number' ? [since, 0] : since;
  return (minor > firstMinor || (minor === firstMinor && patch >= firstPatch)) && minor <= until;
}

/** Reads `0.33` or `v0.33.1`. */
export function parseDeschedulerRelease(version: string): DeschedulerRelease | undefined {
  const [, minor, patch] = /^v?0\.(\d{1,3})(?:\.(\d+))?(?:[-+_].*)?$/i.exec(version.trim()) ?? [];
  if (minor === undefined) return undefined;
  return patch === undefined ? { minor: Number(minor) } : { minor: Number(minor), patch: Number(patch) };
}

export function formatDeschedulerRelease({ minor, patch }: DeschedulerRelease): string {
  return `0.${minor}${patch === undefined ? '' : `.${patch}`}`;
}

/** "from 0.34", or "up to 0.32". */
export function formatDeschedulerReleases({ since, until }: DeschedulerReleases): string {
  const first = `0.${[since].flat().join('.')}`;
  return until === undefined ? `from ${first}` : since === until ? `only in ${first}` : `up to 0.${until}`;
}

/** What the user says outranks the image's tag. An image may be of a release older than `OLDEST_MINOR`. */
export function chooseRelease({ deschedulerVersion, image = '' }: ProgramOptions): DeschedulerRelease {
  if (deschedulerVersion === undefined)
    return parseDeschedulerRelease(parseImage(image).tag) ?? { minor: NEWEST_MINOR };
  const release = parseDeschedulerRelease(deschedulerVersion);
  if (release && release.minor >= OLDEST_MINOR) return release;
  throw new InputError(`Stowage does not know descheduler ${deschedulerVersion}`, {
    hint: `Give 0.${OLDEST_MINOR} or later with --descheduler-version, such as 0.${NEWEST_MINOR}.`,
  });
}
