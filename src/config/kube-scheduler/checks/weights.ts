import { defaultPlugins } from '../default-plugins.ts';
import { scoreWeight, SET_NAMES, type PluginEntry } from '../plugin-sets.ts';
import type { Profile } from '../profile.ts';
import { implementsPoint, isInTree } from '../registry.ts';
import type { Context } from '../rules.ts';

const WEIGHTED_POINTS = ['score', 'placementScore'] as const;
const RESOURCE_SCORERS = ['NodeResourcesLeastAllocated', 'NodeResourcesMostAllocated', 'RequestedToCapacityRatio'];

export function checkWeights(profile: Profile, context: Context): void {
  const overflowing = checkTotal(profile, context);
  for (const entry of profile.running.score) if (entry !== overflowing) checkWeight(entry, context);
  checkUnusedWeights(profile, context);
  checkConflicts(profile, context);
}

/** Upstream's guard against overflow itself overflows when the running total is negative and another plugin follows. */
function checkTotal({ sets }: Profile, { findings, release }: Context): PluginEntry | undefined {
  const scorers = sets.multiPoint.enabled.filter(({ name }) => implementsPoint(name, 'score', release));
  const counted = new Set<string>();
  let total = 0;
  let negative: PluginEntry | undefined;
  for (const entry of [...sets.score.enabled, ...scorers]) {
    if (counted.has(entry.name)) continue;
    if (total < 0 && negative?.path) {
      const message = `the weight of ${negative.name} takes the total below zero, which kube-scheduler reports as an overflow`;
      findings.add('weight-overflow', [...negative.path, 'weight'], message, 'Give a weight of 1 or more.');
      return negative;
    }
    counted.add(entry.name);
    total += scoreWeight(entry);
    if (scoreWeight(entry) < 0) negative = entry;
  }
  return undefined;
}

function checkWeight({ name, weight, path }: PluginEntry, context: Context): void {
  if (!path) return;
  const { findings } = context;
  const defaults = [...defaultPlugins('multiPoint', context), ...defaultPlugins('score', context)];
  const usual = defaults.find((plugin) => plugin.name === name)?.weight ?? 1;
  if (weight === undefined && usual !== 1) {
    const message = `naming ${name} without a weight drops its weight from ${usual} to 1`;
    findings.add(
      'weight-reset',
      [...path, 'name'],
      message,
      `Add weight: ${usual} to keep it, or weight: 1 if that is meant.`,
    );
  } else if (weight === 0 && (usual !== 1 || !isRendered(name, path, context))) {
    const hint = 'To turn the score off, list the plugin under score.disabled.';
    findings.add('zero-is-default', [...path, 'weight'], `a weight of 0 for ${name} counts as 1`, hint);
  } else if (weight !== undefined && weight < 0) {
    const message = `a negative weight makes the scheduler avoid the nodes that ${name} prefers`;
    findings.add('odd-weight', [...path, 'weight'], message, 'Give a weight of 1 or more.');
  }
}

/** `--write-config-to` prints a 0 for a default that has no weight. */
function isRendered(name: string, path: NonNullable<PluginEntry['path']>, context: Context): boolean {
  return (
    path.includes('multiPoint') &&
    defaultPlugins('multiPoint', context).some((each) => each.name === name && !each.weight)
  );
}

function checkUnusedWeights({ sets }: Profile, { findings, release }: Context): void {
  for (const set of SET_NAMES) {
    for (const { name, weight, path } of sets[set].enabled) {
      if (!path || !weight || WEIGHTED_POINTS.some((point) => point === set)) continue;
      const mayScore =
        !isInTree(name, release) || WEIGHTED_POINTS.some((point) => implementsPoint(name, point, release));
      if (set === 'multiPoint' && mayScore) continue;
      const message = `only scores have a weight, and ${set === 'multiPoint' ? `${name} has no score` : `this is ${set}`}`;
      findings.add('no-effect', [...path, 'weight'], message, 'Remove the weight.');
    }
  }
}

function checkConflicts({ sets }: Profile, { findings, release }: Context): void {
  const fit = sets.score.enabled.find(({ name }) => name === 'NodeResourcesFit');
  if (release !== 22 || !fit) return;
  for (const { name, path } of sets.score.enabled.filter((entry) => RESOURCE_SCORERS.includes(entry.name))) {
    const message = `NodeResourcesFit and ${name} cannot both score`;
    findings.add('conflicting-plugins', [...(path ?? fit.path ?? []), 'name'], message, `Disable ${name} under score.`);
  }
}
