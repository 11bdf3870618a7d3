import { isMapping, type Mapping, type Value } from '../../../documents/document.ts';
import { ensureMapping, listAt, mappingAt, textAt } from '../../../documents/values.ts';
import type { MigrationNotes } from '../../migration.ts';
import { isAvailable } from '../../schema/collections.ts';
import { expandSets, mergePluginSets, type Running, type SetName } from '../plugin-sets.ts';
import { isInTree, knownPlugin } from '../registry.ts';
import type { Target } from '../releases.ts';

/** What every step of a migration is given. The steps change a copy of the config, which is valid for `from`. */
export interface Move {
  from: Target;
  to: Target;
  notes: MigrationNotes;
}

export function runningPlugins(profile: Mapping, target: Target): Running {
  const sets = mergePluginSets(mappingAt(profile, ['plugins']), ['plugins'], target);
  return expandSets(sets, target.release);
}

/** An in-tree plugin that the target lacks or refuses. */
export function isGone(name: string, target: Target): boolean {
  const plugin = knownPlugin(name);
  if (plugin === undefined) return false;
  return !isInTree(name, target.release) || (plugin.refused !== undefined && isAvailable(plugin.refused, target));
}

export function nameOf(entry: Value): string {
  return textAt(entry, ['name']);
}

export function entryNamed(entries: Value[], name: string): Mapping | undefined {
  return entries.filter(isMapping).findLast((entry) => nameOf(entry) === name);
}

/** The entry for a plugin in a profile's `enabled` or `disabled`, which is added if it is not there. */
export function ensureEntry(profile: Mapping, set: SetName, list: 'enabled' | 'disabled', name: string): Mapping {
  return ensureNamed(ensureMapping(profile, 'plugins', set), list, name);
}

/** A plugin's args in a profile, which are added if they are not there. */
export function ensureArgs(profile: Mapping, name: string): Mapping {
  return ensureMapping(ensureNamed(profile, 'pluginConfig', name), 'args');
}

export function writtenArgs(profile: Mapping, name: string): Mapping {
  return mappingAt(entryNamed(listAt(profile, ['pluginConfig']), name), ['args']);
}

function ensureNamed(owner: Mapping, key: string, name: string): Mapping {
  const entries = listAt(owner, [key]);
  const entry = entryNamed(entries, name) ?? { name };
  if (!entries.includes(entry)) owner[key] = [...entries, entry];
  return entry;
}

/** Removes the entries of a list whose names match, and the list too if that empties it. */
export function dropNamed(owner: Mapping, key: string, matches: (name: string) => boolean): void {
  const entries = listAt(owner, [key]);
  const kept = entries.filter((entry) => !matches(nameOf(entry)));
  if (kept.length === entries.length) return;
  if (kept.length > 0) owner[key] = kept;
  else delete owner[key];
}
