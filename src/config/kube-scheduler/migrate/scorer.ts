import type { Mapping, Path } from '../../../documents/document.ts';
import { listAt, mappingAt, textAt, valueAt } from '../../../documents/values.ts';
import { formatRelease } from '../../../kube/release.ts';
import { scoreWeight, type PluginEntry } from '../plugin-sets.ts';
import { ensureArgs, entryNamed, writtenArgs, type Move } from './move.ts';

const FIT = 'NodeResourcesFit';
const RATIO = 'RequestedToCapacityRatio';

/** v1beta1's plugin for each of NodeResourcesFit's scoring strategies. Of equal weights, the earlier wins. */
const LEGACY_SCORERS = new Map([
  [RATIO, RATIO],
  ['NodeResourcesMostAllocated', 'MostAllocated'],
  ['NodeResourcesLeastAllocated', 'LeastAllocated'],
]);
const LEGACY_NAMES = [...LEGACY_SCORERS.keys()];

export function scoresResources(name: string): boolean {
  return name === FIT || LEGACY_SCORERS.has(name);
}

/** Moves the scoring of resources between v1beta1's three plugins and NodeResourcesFit. Gives the scores to keep. */
export function migrateScorer(profile: Mapping, path: Path, scores: PluginEntry[], move: Move): PluginEntry[] {
  const hasLegacy = move.to.apiVersion === 'v1beta1';
  const [kept, ...lost] = scores
    .filter(({ name }) => (hasLegacy ? name === FIT : LEGACY_SCORERS.has(name)))
    .sort((a, b) => scoreWeight(b) - scoreWeight(a) || LEGACY_NAMES.indexOf(a.name) - LEGACY_NAMES.indexOf(b.name));
  if (kept === undefined) return scores;

  const name = hasLegacy ? toLegacy(profile) : toStrategy(profile, kept.name);
  const written = entryNamed(listAt(profile, ['plugins', 'score', 'enabled']), kept.name);
  if (written) {
    written['name'] = name;
    const message = `${kept.name} became ${name}, with the same weight and strategy`;
    move.notes.add('changed', [...path, ...(kept.path ?? [])], message, 'Nothing more is needed.');
  }
  for (const entry of lost) {
    move.notes.add(
      'not-kept',
      [...path, ...(entry.path ?? kept.path ?? [])],
      `${formatRelease(move.to.release)} scores resources with one strategy: ${kept.name} is kept, and ${entry.name}, which ran beside it, is not`,
      'To blend the two, give RequestedToCapacityRatio a shape.',
    );
  }
  return scores.filter((entry) => !lost.includes(entry)).map((entry) => (entry === kept ? { ...entry, name } : entry));
}

function toStrategy(profile: Mapping, plugin: string): string {
  const { resources, shape } = writtenArgs(profile, plugin);
  const type = LEGACY_SCORERS.get(plugin) ?? '';
  if (type === 'LeastAllocated' && !resources && !writtenArgs(profile, FIT)['scoringStrategy']) return FIT;
  renameConfig(profile, plugin);
  ensureArgs(profile, FIT)['scoringStrategy'] = {
    type,
    ...(resources ? { resources } : {}),
    ...(shape ? { requestedToCapacityRatio: { shape } } : {}),
  };
  return FIT;
}

/** Lets NodeResourcesFit's args take the place of the old plugin's, beside the comments about them. */
function renameConfig(profile: Mapping, plugin: string): void {
  const configs = listAt(profile, ['pluginConfig']);
  const config = entryNamed(configs, plugin);
  if (config && !entryNamed(configs, FIT)) Object.assign(config, { name: FIT, args: {} });
}

function toLegacy(profile: Mapping): string {
  const strategy = mappingAt(writtenArgs(profile, FIT), ['scoringStrategy']);
  const type = textAt(strategy, ['type']) || 'LeastAllocated';
  const plugin = LEGACY_NAMES.find((name) => LEGACY_SCORERS.get(name) === type) ?? RATIO;
  // Before 1.22 a resource's weight has no default.
  const resources = listAt(strategy, ['resources']).map((resource) => ({
    ...mappingAt(resource, []),
    weight: valueAt(resource, ['weight']) || 1,
  }));
  if (resources.length > 0) ensureArgs(profile, plugin)['resources'] = resources;
  if (plugin === RATIO) ensureArgs(profile, plugin)['shape'] = listAt(strategy, ['requestedToCapacityRatio', 'shape']);
  delete writtenArgs(profile, FIT)['scoringStrategy'];
  return plugin;
}
