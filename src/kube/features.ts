import { inReleases, type Release, type Releases } from './release.ts';

/** Behaviours of kube-scheduler that differ between releases, and the releases that have each. */
const FEATURES = {
  /** Score plugins are handed the Node objects that an extender's filter returned, which come without their pods. */
  scoresNodesFromExtenders: { since: 33 },
} as const satisfies Record<string, Releases>;

export type Features = Readonly<Record<keyof typeof FEATURES, boolean>>;

export function featuresOf(release: Release): Features {
  return Object.fromEntries(
    Object.entries(FEATURES).map(([name, releases]) => [name, inReleases(release, releases)]),
  ) as Features;
}
