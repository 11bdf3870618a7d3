import { isMapping, type Document, type Mapping } from '../../../documents/document.ts';
import type { Finding } from '../../../documents/finding.ts';
import { listAt, mappingAt, textAt, valueAt } from '../../../documents/values.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
import type { MigrationNotes } from '../../migration.ts';
import { isLegacyPolicy } from '../legacy-policy.ts';
import { API_GROUP } from '../releases.ts';
import { convertExtenders } from './extenders.ts';
import { dropNamed, ensureArgs, ensureEntry, nameOf } from './move.ts';
import { addPolicy } from './policy.ts';

const OLD_SPREAD = 'DefaultPodTopologySpread';
const RENAMED_LOCK_FIELDS = { lockObjectName: 'resourceName', lockObjectNamespace: 'resourceNamespace' };

export function isAlpha(config: Mapping): boolean {
  return /^(kubescheduler\.config\.k8s\.io|componentconfig)\/v1alpha[12]$/.test(textAt(config, ['apiVersion']));
}

export function namesPolicy(config: Mapping): boolean {
  return isAlpha(config) && isMapping(valueAt(config, ['algorithmSource', 'policy']));
}

/** Turns v1alpha1 or v1alpha2 into v1beta1. Gives the findings about the Policy that it names, if it names one. */
export function liftAlpha(config: Mapping, notes: MigrationNotes, neighbours: readonly Document[]): Finding[] {
  const take = (key: string): Mapping[string] | undefined => {
    const value = config[key] ?? undefined;
    delete config[key];
    return value;
  };
  const isV1alpha1 = textAt(config, ['apiVersion']).endsWith('1');
  const hasPolicy = namesPolicy(config);
  config['apiVersion'] = `${API_GROUP}/v1beta1`;
  const profiles = listAt(config, ['profiles']).filter(isMapping);
  const [first = { schedulerName: take('schedulerName') ?? DEFAULT_SCHEDULER_NAME }] = profiles;
  if (profiles.length === 0) profiles.push(first);
  for (const key of isV1alpha1 ? ['plugins', 'pluginConfig'] : []) {
    const value = take(key);
    if (value) first[key] = value;
  }
  if (config['extenders']) config['extenders'] = convertExtenders(listAt(config, ['extenders']), notes);

  const [timeout, weight] = [take('bindTimeoutSeconds'), take('hardPodAffinitySymmetricWeight')];
  const noPreemption = take('disablePreemption');
  for (const profile of profiles) {
    liftPlugins(profile, isV1alpha1, notes);
    if (timeout !== undefined) ensureArgs(profile, 'VolumeBinding')['bindTimeoutSeconds'] = timeout;
    if (weight !== undefined) ensureArgs(profile, 'InterPodAffinity')['hardPodAffinityWeight'] = weight;
    if (noPreemption === true) ensureEntry(profile, 'postFilter', 'disabled', 'DefaultPreemption');
  }
  liftLeaderElection(mappingAt(config, ['leaderElection']));
  take('failureDomains');
  if (textAt(take('algorithmSource'), ['provider']) === 'ClusterAutoscalerProvider' && !hasPolicy) {
    ensureEntry(first, 'score', 'disabled', 'NodeResourcesLeastAllocated');
    ensureEntry(first, 'score', 'enabled', 'NodeResourcesMostAllocated');
  }
  config['profiles'] = profiles;
  const message = 'the alpha versions are read with the default plugins of v1beta1, which replaced them';
  notes.add('changed', ['apiVersion'], message, 'Use `stowage render` to see them.');
  return hasPolicy ? addNamedPolicy(config, first, notes, neighbours) : [];
}

function addNamedPolicy(
  config: Mapping,
  profile: Mapping,
  notes: MigrationNotes,
  neighbours: readonly Document[],
): Finding[] {
  const [policy, ...others] = neighbours.filter(({ value }) => isLegacyPolicy(mappingAt(value, [])));
  if (policy && others.length === 0) return addPolicy(config, policy, profile);
  const message = policy
    ? 'several policies could be the one named here'
    : 'the policy that is named here was not given';
  notes.add('impossible', ['algorithmSource', 'policy'], message, 'Give its file, and no other, with --policy.');
  return [];
}

function liftLeaderElection(election: Mapping): void {
  for (const [old, name] of Object.entries(RENAMED_LOCK_FIELDS)) {
    if (election[old]) election[name] = election[old];
    delete election[old];
  }
}

function liftPlugins(profile: Mapping, isV1alpha1: boolean, notes: MigrationNotes): void {
  const plugins = mappingAt(profile, ['plugins']);
  const namesAt = (list: string): string[] => listAt(plugins, ['score', list]).map(nameOf);
  if (namesAt('disabled').includes(OLD_SPREAD) && !namesAt('enabled').includes(OLD_SPREAD)) {
    const message = `${OLD_SPREAD} is no longer disabled, so a workload's pods are spread by default`;
    const hint = "To stop that, set defaultingType: List in PodTopologySpread's args.";
    notes.add('not-kept', [isV1alpha1 ? 'plugins' : 'profiles'], message, hint);
  }
  // v1alpha1's postFilter is what later versions call preScore.
  if (isV1alpha1 && plugins['postFilter']) {
    plugins['preScore'] = plugins['postFilter'];
    delete plugins['postFilter'];
  }
  // From v1beta1, a plugin under reserve also unreserves.
  for (const entry of listAt(plugins, ['unreserve', 'enabled']))
    ensureEntry(profile, 'reserve', 'enabled', nameOf(entry));
  delete plugins['unreserve'];
  for (const set of Object.values(plugins).filter(isMapping)) {
    for (const entry of listAt(set, ['enabled']).filter(isMapping)) {
      if (nameOf(entry) === OLD_SPREAD) entry['name'] = 'SelectorSpread';
    }
    dropNamed(set, 'disabled', (name) => name === OLD_SPREAD);
  }
}
