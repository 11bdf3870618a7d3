// The fields of a v1alpha2 policy, and the values, that only some releases have.
import { ownValue } from '../../base/collections.ts';
import type { Path, Value } from '../../documents/document.ts';
import { listAt, mappingAt, textAt, valueAt } from '../../documents/values.ts';
import { isAmong, type DeschedulerRelease, type DeschedulerReleases } from './releases.ts';

/** By a field's path, joined with dots. A field stands before those inside it. */
type History = Readonly<Record<string, DeschedulerReleases>>;

const SETTINGS: History = {
  maxNoOfPodsToEvictTotal: { since: 31 },
  metricsCollector: { since: 32 },
  evictionFailureEventNotification: { since: 33 },
  gracePeriodSeconds: { since: 33 },
  metricsProviders: { since: 33 },
};

const ARGS: Readonly<Record<string, History>> = {
  DefaultEvictor: {
    evictDaemonSetPods: { since: 30 },
    minReplicas: { since: 30 },
    minPodAge: { since: 31 },
    ignorePodsWithoutPDB: { since: 32 },
    noEvictionPolicy: { since: 34 },
    podProtections: { since: 34 },
    'podProtections.config': { since: 35 },
    namespaceLabelSelector: { since: 35 },
  },
  HighNodeUtilization: { metricsUtilization: { since: 32, until: 32 }, evictionModes: { since: 33 } },
  LowNodeUtilization: {
    metricsUtilization: { since: 32 },
    'metricsUtilization.source': { since: 33 },
    'metricsUtilization.prometheus': { since: 33 },
    evictionLimits: { since: 33 },
  },
  PodLifeTime: {
    includingInitContainers: { since: 31 },
    includingEphemeralContainers: { since: 31 },
    ownerKinds: { since: [35, 1] },
    conditions: { since: [35, 1] },
    exitCodes: { since: [35, 1] },
  },
  RemoveFailedPods: { exitCodes: { since: 30 } },
  RemovePodsViolatingNodeTaints: { includedTaints: { since: 30 } },
};

const LIFE_TIME_STATES: readonly (DeschedulerReleases & { states: readonly string[] })[] = [
  { states: ['Running', 'Pending', 'PodInitializing', 'ContainerCreating', 'ImagePullBackOff'] },
  { since: 30, states: ['Unknown', 'NodeAffinity', 'NodeLost', 'Shutdown', 'UnexpectedAdmissionError'] },
  {
    since: 30,
    states: [
      'CrashLoopBackOff',
      'CreateContainerConfigError',
      'ErrImagePull',
      'CreateContainerError',
      'InvalidImageName',
    ],
  },
  { since: 34, states: ['Succeeded', 'Failed'] },
  {
    since: [35, 1],
    states: ['OOMKilled', 'Error', 'Completed', 'DeadlineExceeded', 'Evicted', 'ContainerCannotRun', 'StartError'],
  },
];

/** What the `states` of PodLifeTime can hold in any release. */
export const ALL_LIFE_TIME_STATES = LIFE_TIME_STATES.flatMap(({ states }) => states);

/** Something that a policy has, and that its release lacks. */
export interface Unavailable {
  /** Ends in a number for a state of PodLifeTime. */
  path: Path;
  name: string;
  releases: DeschedulerReleases;
  /** Absent for a field outside args, which the descheduler drops. One in args it refuses. */
  plugin?: string;
}

export function unavailableIn(policy: Value, release: DeschedulerRelease): Unavailable[] {
  const found: Unavailable[] = [];
  const search = (at: Path, history: History, plugin?: string): void => {
    const lacking = Object.keys(history).filter((name) => !isAmong(release, history[name]!));
    for (const name of lacking.filter((each) => !lacking.some((outer) => each.startsWith(`${outer}.`)))) {
      const path = [...at, ...name.split('.')];
      if (valueAt(policy, path) !== undefined) found.push({ path, name, releases: history[name]!, plugin });
    }
  };
  search([], SETTINGS);
  for (const { plugin, path } of argsIn(policy)) {
    search(path, ownValue(ARGS, plugin) ?? {}, plugin);
    for (const [index, state] of (plugin === 'PodLifeTime' ? listAt(policy, [...path, 'states']) : []).entries()) {
      const releases = LIFE_TIME_STATES.find(({ states }) => states.some((each) => each === state));
      if (releases && !isAmong(release, releases))
        found.push({ path: [...path, 'states', index], name: `the state ${textAt(state, [])}`, releases, plugin });
    }
  }
  return found;
}

/** Where each entry of every profile's pluginConfig has its args. */
export function argsIn(policy: Value): { plugin: string; path: Path }[] {
  return listAt(policy, ['profiles']).flatMap((profile, profileIndex) =>
    listAt(profile, ['pluginConfig']).map((entry, index) => ({
      plugin: textAt(entry, ['name']),
      path: ['profiles', profileIndex, 'pluginConfig', index, 'args'],
    })),
  );
}

/** Changes `policy`. */
export function removeField(policy: Value, path: Path): void {
  delete mappingAt(policy, path.slice(0, -1))[String(path.at(-1))];
}
