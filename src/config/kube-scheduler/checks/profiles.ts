import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
import { isQualifiedName } from '../../../kube/validation.ts';
import { keepsDisabled, type PluginEntry } from '../plugin-sets.ts';
import type { Profile } from '../profile.ts';
import type { Context } from '../rules.ts';
import { DEFAULT_LEASE, type Settings } from '../settings.ts';
import { checkPluginConfig } from './plugin-config.ts';
import { checkPlugins, hasUnknownPoints } from './plugins.ts';
import { checkRange } from './range.ts';
import { repeatedNames } from './repeats.ts';
import { checkWeights } from './weights.ts';

export function checkProfiles(profiles: Profile[], settings: Settings, context: Context): void {
  checkNames(profiles, context);
  checkLease(profiles, settings, context);
  for (const profile of profiles) {
    checkRange(
      profile.written.percentageOfNodesToScore ?? 0,
      0,
      100,
      [...profile.path, 'percentageOfNodesToScore'],
      context,
    );
    checkPlugins(profile, context);
    checkWeights(profile, context);
    checkPluginConfig(profile, context);
    checkQueueSort(profile, profiles[0] ?? profile, context);
  }
}

function checkNames(profiles: Profile[], { findings }: Context): void {
  for (const { schedulerName: name, path } of profiles) {
    const at = [...path, 'schedulerName'];
    if (name === '') {
      const hint = `Give it a schedulerName. Pods that name none ask for ${DEFAULT_SCHEDULER_NAME}.`;
      findings.add('profile-name', at, 'the profile has no name', hint);
    } else if (!isQualifiedName(name)) {
      const message = `"${name}" is not a qualified name, so the API server refuses this profile's events`;
      findings.add('odd-profile-name', at, message, 'Use letters, digits, "-" and ".", at most 63 of them.');
    }
  }
  for (const { name, index } of repeatedNames(profiles.map(({ schedulerName }) => ({ name: schedulerName })))) {
    if (name)
      findings.add(
        'profile-name',
        ['profiles', index, 'schedulerName'],
        `two profiles are named ${name}`,
        'Rename one.',
      );
  }
}

function checkLease(profiles: Profile[], { leaderElection }: Settings, { findings }: Context): void {
  const { leaderElect, resourceName, resourceNamespace } = leaderElection;
  if (!leaderElect || !isDeepStrictEqual({ resourceName, resourceNamespace }, DEFAULT_LEASE)) return;
  if (profiles.some(({ schedulerName }) => [DEFAULT_SCHEDULER_NAME, ''].includes(schedulerName))) return;
  findings.add(
    'no-default-profile',
    ['profiles', 0, 'schedulerName'],
    `no profile is named ${DEFAULT_SCHEDULER_NAME}, so ordinary pods stay pending while this scheduler holds the default lease`,
    `Add a ${DEFAULT_SCHEDULER_NAME} profile or, for a second scheduler, set its own leaderElection.resourceName.`,
  );
}

/** All profiles share one queue. */
function checkQueueSort(profile: Profile, first: Profile, context: Context): void {
  const refuse = (message: string, hint: string): void =>
    context.findings.add('queue-sort', [...profile.path, 'plugins', 'queueSort'], message, hint);
  const names = [...new Set(profile.running.queueSort.map(({ name }) => name))];
  if (names.length > 1) {
    refuse(
      `only one queueSort plugin can run, not ${names.join(' and ')}`,
      'List the others under queueSort.disabled.',
    );
  } else if (names.length === 0 && !hasUnknownPoints(profile, context)) {
    refuse('the profile has no queueSort plugin', 'Enable PrioritySort.');
  } else if (!isDeepStrictEqual(queueSortOf(profile, context), queueSortOf(first, context))) {
    refuse(
      "queueSort and its args differ from the first profile's",
      'Write them identically in every profile, even where they only repeat the default.',
    );
  }
}

/** Upstream compares the set before multiPoint is expanded, and then the plugin and args that result. */
function queueSortOf({ written, sets, running, pluginConfig }: Profile, context: Context): unknown {
  const { enabled, disabled } = sets.queueSort;
  const plain = ({ name, weight = 0 }: PluginEntry): unknown => [name, weight];
  const name = running.queueSort[0]?.name;
  return {
    // Up to 1.21 even an empty list counts.
    written: context.release <= 21 && (written.plugins?.queueSort ?? (context.release === 21 && {})),
    enabled: enabled.map(plain),
    disabled: keepsDisabled(context) ? disabled.map((entry) => entry.name) : [],
    name,
    args: pluginConfig.find((config) => config.name === name)?.raw,
  };
}
