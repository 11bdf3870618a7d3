import type { Mapping, Path } from '../../../documents/document.ts';
import { ensureMapping, listAt, mappingAt } from '../../../documents/values.ts';
import { formatRelease } from '../../../kube/release.ts';
import { defaultPlugins } from '../default-plugins.ts';
import { hasSet, isDropped, scoreWeight, SET_NAMES, type PluginEntry, type Running } from '../plugin-sets.ts';
import { implementsPoint, knownPlugin, needsPreStep, POINTS, type Point } from '../registry.ts';
import type { Target } from '../releases.ts';
import { dropNamed, ensureEntry, isGone, nameOf, runningPlugins, type Move } from './move.ts';
import { NODE_LABEL } from './node-label.ts';
import { scoresResources } from './scorer.ts';

const PRE_STEPS = { preFilter: 'filter', preScore: 'score' } as const;

/**
 * Changes a profile's `plugins` until the target runs what ran `before`, with the same weights and order. Where the
 * two releases' own defaults differ, by a plugin or an extension point that one lacks, the target's default holds.
 */
export function migratePlugins(profile: Mapping, path: Path, before: Running, move: Move): void {
  const hasUnknownPoints = listAt(profile, ['plugins', 'multiPoint', 'enabled']).some((e) => !knownPlugin(nameOf(e)));
  if (hasUnknownPoints && !isDropped('multiPoint', move.from) && !hasSet('multiPoint', move.to.release)) {
    const message = `${formatRelease(move.to.release)} has no multiPoint, and where an out-of-tree plugin runs is not known`;
    const hint = 'Enable the plugin at each of its extension points, and migrate again.';
    return move.notes.add('impossible', [...path, 'plugins', 'multiPoint'], message, hint);
  }
  reportLost(path, before, move);
  dropUnusable(profile, path, move);
  for (const point of POINTS.filter((each) => hasSet(each, move.to.release))) {
    const wanted = wantedAt(point, profile, before, move);
    matchMembers(profile, point, wanted, move.to);
    if (point === 'score') matchWeights(profile, path, wanted, move);
    else if (!hasUnknownPoints) matchOrder(profile, point, wanted, move);
  }
  const plugins = mappingAt(profile, ['plugins']);
  for (const set of SET_NAMES) if (isEmpty(plugins, set)) delete plugins[set];
  if (isEmpty(profile, 'plugins')) delete profile['plugins'];
}

function isEmpty(owner: Mapping, key: string): boolean {
  return Object.keys(mappingAt(owner, [key])).length === 0;
}

function canRun(name: string, point: Point, target: Target): boolean {
  return !knownPlugin(name) || (!isGone(name, target) && implementsPoint(name, point, target.release));
}

function has(entries: PluginEntry[], name: string): boolean {
  return entries.some((entry) => entry.name === name);
}

/** Of the defaults, only a lost score changes where pods go: the lost filters have successors. */
function reportLost(path: Path, before: Running, { to, notes }: Move): void {
  const reported = new Set([NODE_LABEL]);
  for (const point of POINTS) {
    for (const { name, path: at } of before[point]) {
      const isLost = isGone(name, to)
        ? at !== undefined || point === 'score'
        : !hasSet(point, to.release) && at?.includes(point);
      if (!isLost || reported.has(name)) continue;
      reported.add(name);
      const message = `${name}${at ? '' : ', a default,'} no longer runs at ${point}: ${to.apiVersion} on ${formatRelease(to.release)} does not have it`;
      const hint =
        knownPlugin(name)?.instead?.replace(/^Remove it(: |, and )/, '') ?? 'Check that no pod relies on it.';
      notes.add(
        at ? 'not-kept' : 'release-default',
        [...path, ...(at ?? [])],
        message,
        hint.charAt(0).toUpperCase() + hint.slice(1),
      );
    }
  }
}

function dropUnusable(profile: Mapping, path: Path, { from, to, notes }: Move): void {
  const plugins = mappingAt(profile, ['plugins']);
  for (const set of SET_NAMES.filter((name) => name in plugins)) {
    if (isDropped(set, from) && !isEmpty(plugins, set)) {
      const message = `${set} is removed: ${from.apiVersion} ignored it`;
      notes.add('changed', [...path, 'plugins', set], message, 'Add it again if it should take effect.');
    }
    if (isDropped(set, from) || isDropped(set, to) || !hasSet(set, to.release)) delete plugins[set];
    const isUnusable = (name: string): boolean => (set === 'multiPoint' ? isGone(name, to) : !canRun(name, set, to));
    dropNamed(mappingAt(plugins, [set]), 'enabled', isUnusable);
    dropNamed(mappingAt(plugins, [set]), 'disabled', isUnusable);
  }
}

/** What ran before and still can, then what the target adds by default. */
function wantedAt(point: Point, profile: Mapping, before: Running, move: Move): PluginEntry[] {
  const { from, to } = move;
  const [oldDefaults, newDefaults] = [runningPlugins({}, from)[point], runningPlugins({}, to)[point]];
  const isChosen = ({ name, path }: PluginEntry): boolean =>
    path !== undefined || has(newDefaults, name) || (point === 'score' && scoresResources(name));
  const kept = before[point].filter((entry) => canRun(entry.name, point, to) && isChosen(entry));
  const isNew = ({ name }: PluginEntry): boolean => !has(oldDefaults, name) && !has(kept, name);
  const offered = runningPlugins(profile, to)[point].filter(isNew);
  if (point === 'score') return [...kept, ...offered.filter(({ name }) => !scoresResources(name))];
  if (point !== 'preFilter' && point !== 'preScore') return [...kept, ...offered];

  // A pre-step that the target has gained goes with the step that it prepares.
  const step = PRE_STEPS[point];
  const main = wantedAt(step, profile, before, move);
  const hasComeToNeed = (name: string): boolean =>
    needsPreStep(name, step, to.release) && !needsPreStep(name, step, from.release);
  const isTurnedOff = (name: string): boolean =>
    point === 'preFilter' && has(runningPlugins({}, from).filter, name) && !has(main, name);
  const needed = main.filter(({ name }) => hasComeToNeed(name) && !has([...kept, ...offered], name));
  return [...kept, ...offered.filter(({ name }) => !isTurnedOff(name)), ...needed];
}

function matchMembers(profile: Mapping, point: Point, wanted: PluginEntry[], to: Target): void {
  const running = runningPlugins(profile, to)[point];
  for (const { name } of running) if (!has(wanted, name)) ensureEntry(profile, point, 'disabled', name);
  for (const { name } of wanted) if (!has(running, name)) ensureEntry(profile, point, 'enabled', name);
  avoidRepeats(profile, point, to);
}

/** v1beta1 cannot override a default, which must be disabled first. */
function avoidRepeats(profile: Mapping, point: Point, to: Target): void {
  if (to.apiVersion !== 'v1beta1') return;
  const names = (list: string): PluginEntry[] =>
    listAt(profile, ['plugins', point, list]).map((entry) => ({ name: nameOf(entry) }));
  for (const { name } of defaultPlugins(point, to)) {
    if (has(names('enabled'), name) && !has(names('disabled'), name) && !has(names('disabled'), '*'))
      ensureEntry(profile, point, 'disabled', name);
  }
}

function matchWeights(profile: Mapping, path: Path, wanted: PluginEntry[], { from, to, notes }: Move): void {
  const running = runningPlugins(profile, to).score;
  const pinned = wanted.filter((entry) =>
    running.some((now) => now.name === entry.name && scoreWeight(now) !== scoreWeight(entry)),
  );
  for (const entry of pinned) ensureEntry(profile, 'score', 'enabled', entry.name)['weight'] = scoreWeight(entry);
  avoidRepeats(profile, 'score', to);
  const defaults = pinned.filter((entry) => !entry.path).map(({ name }) => name);
  if (defaults.length === 0) return;
  const message = `the weights of ${defaults.join(', ')} are written out, since ${from.apiVersion} and ${to.apiVersion} default them differently`;
  notes.add(
    'changed',
    [...path, 'plugins', 'score'],
    message,
    `Remove those entries to take ${to.apiVersion}'s weights.`,
  );
}

/** Spells the list out if two plugins have changed places, unless the defaults did the same. */
function matchOrder(profile: Mapping, point: Point, wanted: PluginEntry[], { from, to }: Move): void {
  const names = (entries: PluginEntry[]): string[] => entries.map(({ name }) => name);
  const running = names(runningPlugins(profile, to)[point]);
  const [oldDefaults, newDefaults] = [names(runningPlugins({}, from)[point]), names(runningPlugins({}, to)[point])];
  const precedes = (list: string[], a: string, b: string): boolean =>
    list.includes(a) && list.indexOf(a) < list.indexOf(b);
  // Those that the target added have no place to keep.
  const placed = wanted.filter(({ name, path }) => path !== undefined || oldDefaults.includes(name));
  const isMoved = names(placed).some((a, index, all) =>
    all
      .slice(index + 1)
      .some((b) => precedes(running, b, a) && !(precedes(oldDefaults, a, b) && precedes(newDefaults, b, a))),
  );
  if (!isMoved) return;
  const enabled = names(wanted).map((name) => ({ name }));
  Object.assign(ensureMapping(profile, 'plugins', point), { disabled: [{ name: '*' }], enabled });
}
