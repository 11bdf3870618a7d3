import { didYouMean } from '../../../base/suggest.ts';
import type { Document, Mapping, Path, Value } from '../../../documents/document.ts';
import type { Finding } from '../../../documents/finding.ts';
import { Findings } from '../../../documents/findings.ts';
import { listAt } from '../../../documents/values.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
import { MIGRATION_RULES, type MigrationNotes } from '../../migration.ts';
import { decode } from '../../schema/schema.ts';
import { defaultPlugins } from '../default-plugins.ts';
import type { Target } from '../releases.ts';
import { convertExtenders } from './extenders.ts';
import { ensureArgs, ensureEntry } from './move.ts';
import { MANDATORY_FILTERS, POLICY, PREDICATES, PRIORITIES, type Predicate, type Priority } from './policy-schema.ts';

/** The last release that read a Policy, by turning it into such a profile. */
const LAST_READER: Target = { release: 22, apiVersion: 'v1beta1' };

/** Adds what a legacy Policy does to a v1beta1 config, in its first profile. */
export function addPolicy(config: Mapping, document: Document, profile: Mapping = {}): Finding[] {
  const notes = new Findings(document, MIGRATION_RULES);
  const { value: policy, faults } = decode(POLICY, document, { ignoreCase: true });
  for (const fault of faults) notes.report(fault.kind === 'wrong-type' ? 'impossible' : 'no-effect', fault);

  if (policy.predicates) addFilters(profile, policy.predicates, notes);
  if (policy.priorities) addScores(profile, policy.priorities, notes);
  if (policy.hardPodAffinitySymmetricWeight) {
    ensureArgs(profile, 'InterPodAffinity')['hardPodAffinityWeight'] = policy.hardPodAffinitySymmetricWeight;
  }
  if (policy.alwaysCheckAllPredicates) {
    const message = "alwaysCheckAllPredicates is dropped: a node's filters stop at the first that fails";
    notes.add(
      'no-effect',
      ['alwaysCheckAllPredicates'],
      message,
      'Pods go where they did; only their events say less.',
    );
  }
  if (Object.keys(profile).length > 0) config['profiles'] = [{ schedulerName: DEFAULT_SCHEDULER_NAME, ...profile }];
  if (policy.extenders?.length) config['extenders'] = convertExtenders(policy.extenders, notes);
  return notes.list;
}

function addFilters(profile: Mapping, predicates: Predicate[], notes: MigrationNotes): void {
  const filters = new Set(MANDATORY_FILTERS);
  for (const [index, { name = '', argument = {} }] of predicates.entries()) {
    const { labelsPresence: presence, serviceAffinity } = argument;
    const known = PREDICATES.get(name);
    if (known) for (const filter of known) filters.add(filter);
    else if (presence) {
      filters.add('NodeLabel');
      addLabels(profile, 'NodeLabel', presence.presence ? 'presentLabels' : 'absentLabels', presence.labels ?? []);
    } else if (serviceAffinity) {
      filters.add('ServiceAffinity');
      addLabels(profile, 'ServiceAffinity', 'affinityLabels', serviceAffinity.labels ?? []);
    } else reportUnknown(name, ['predicates', index, 'name'], PREDICATES.keys(), notes);
  }

  for (const point of ['preFilter', 'filter', 'reserve', 'preBind'] as const) {
    for (const { name } of defaultPlugins(point, LAST_READER)) {
      if (!filters.has(name)) ensureEntry(profile, point, 'disabled', name);
    }
  }
  const defaults = defaultPlugins('filter', LAST_READER).map(({ name }) => name);
  for (const name of filters) if (!defaults.includes(name)) ensureEntry(profile, 'filter', 'enabled', name);
  if (filters.has('ServiceAffinity')) ensureEntry(profile, 'preFilter', 'enabled', 'ServiceAffinity');
}

function addScores(profile: Mapping, priorities: Priority[], notes: MigrationNotes): void {
  ensureEntry(profile, 'score', 'disabled', '*');
  const names = priorities.map(({ name }) => name);
  const spreadsEvenly = names.includes('EvenPodsSpreadPriority');
  for (const [index, priority] of priorities.entries()) {
    const { name = '', weight = 0 } = priority;
    if (name === 'EqualPriority') continue;
    const { plugin, times = 1 } = PRIORITIES.has(name)
      ? { plugin: PRIORITIES.get(name) }
      : addCustom(profile, priority);
    if (plugin === undefined) reportUnknown(name, ['priorities', index, 'name'], PRIORITIES.keys(), notes);
    else if (weight <= 0) {
      notes.add('impossible', ['priorities', index, 'weight'], `${name} needs a weight above 0`, 'Give it one.');
    } else if (plugin !== 'PodTopologySpread' || !spreadsEvenly || name === 'EvenPodsSpreadPriority') {
      ensureEntry(profile, 'score', 'enabled', plugin)['weight'] = weight * times;
    }
  }
  // Only the selector priorities spread pods that have no constraints of their own.
  if (spreadsEvenly && !names.includes('SelectorSpreadPriority') && !names.includes('ServiceSpreadingPriority')) {
    ensureArgs(profile, 'PodTopologySpread')['defaultingType'] = 'List';
  }
}

/** A priority that its argument defines. Those that share a plugin multiply its weight by their number. */
function addCustom(profile: Mapping, { argument = {} }: Priority): { plugin?: string; times?: number } {
  const { labelPreference: preference, serviceAntiAffinity, requestedToCapacityRatioArguments: ratio } = argument;
  if (ratio) {
    Object.assign(ensureArgs(profile, 'RequestedToCapacityRatio'), ratio);
    return { plugin: 'RequestedToCapacityRatio' };
  }
  if (preference) {
    const labels = [preference.label ?? ''];
    const present = addLabels(profile, 'NodeLabel', 'presentLabelsPreference', preference.presence ? labels : []);
    const absent = addLabels(profile, 'NodeLabel', 'absentLabelsPreference', preference.presence ? [] : labels);
    return { plugin: 'NodeLabel', times: present + absent };
  }
  if (serviceAntiAffinity === undefined) return {};
  const times = addLabels(profile, 'ServiceAffinity', 'antiAffinityLabelsPreference', [
    serviceAntiAffinity.label ?? '',
  ]);
  return { plugin: 'ServiceAffinity', times };
}

/** Gives the length of the list afterwards. */
function addLabels(profile: Mapping, plugin: string, field: string, labels: Value[]): number {
  const args = ensureArgs(profile, plugin);
  const all = [...listAt(args, [field]), ...labels];
  if (all.length > 0) args[field] = all;
  return all.length;
}

function reportUnknown(name: string, path: Path, known: Iterable<string>, notes: MigrationNotes): void {
  const hint = didYouMean(name, known) ?? 'It was removed before 1.19, or belongs to a custom build.';
  notes.add('not-kept', path, `"${name}" is dropped: no plugin does its work`, hint);
}
