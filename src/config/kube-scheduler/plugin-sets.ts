import type { Path } from '../../documents/document.ts';
import { inReleases, type Release } from '../../kube/release.ts';
import { defaultPlugins } from './default-plugins.ts';
import { EXTENSION_POINTS, implementsPoint, POINTS, type Point } from './registry.ts';
import type { Target } from './releases.ts';
import type { WrittenProfile } from './schema.ts';

export interface PluginEntry {
  name: string;
  weight?: number;
  /** Where the file names it; absent for a default. */
  path?: Path;
}

export interface PluginSet {
  /** The defaults merged with the file's. */
  enabled: PluginEntry[];
  disabled: PluginEntry[];
}

export type SetName = Point | 'multiPoint';
export type PluginSets = Record<SetName, PluginSet>;
export const SET_NAMES: SetName[] = ['multiPoint', ...POINTS];

export function hasSet(name: SetName, release: Release): boolean {
  return name === 'multiPoint' ? release >= 23 : inReleases(release, EXTENSION_POINTS[name]);
}

/** The beta versions decode these sets, and then forget to merge them. */
export function isDropped(name: SetName, { apiVersion }: Target): boolean {
  return (name === 'multiPoint' && apiVersion === 'v1beta2') || (name === 'preEnqueue' && apiVersion !== 'v1');
}

export function mergePluginSets(written: WrittenProfile['plugins'], path: Path, target: Target): PluginSets {
  const merge = (name: SetName): PluginSet => {
    const given = isDropped(name, target) ? undefined : written?.[name];
    const entries = (list: 'enabled' | 'disabled'): PluginEntry[] =>
      (given?.[list] ?? []).map((plugin, index) => ({ ...plugin, path: [...path, name, list, index] }));
    const custom = entries('enabled');
    const disabled = entries('disabled');
    const kept = defaultPlugins(name, target).filter((plugin) => !disables(disabled, plugin.name));
    // From v1beta2, naming a default replaces it where it stands.
    const replaces = target.apiVersion !== 'v1beta1';
    const merged = kept.map((plugin) => (replaces && custom.findLast((each) => each.name === plugin.name)) || plugin);
    return { enabled: [...new Set([...merged, ...custom])], disabled };
  };
  return Object.fromEntries(SET_NAMES.map((name) => [name, merge(name)])) as PluginSets;
}

function disables(disabled: readonly PluginEntry[], name: string): boolean {
  return disabled.some((entry) => entry.name === name || entry.name === '*');
}

/** The plugins that are built: those enabled anywhere, even if every point then disables them. */
export function enabledNames(sets: PluginSets): Set<string> {
  return new Set(SET_NAMES.flatMap((name) => sets[name].enabled.map((entry) => entry.name)));
}

export type Running = Record<Point, PluginEntry[]>;

/** What runs at each point, once multiPoint is expanded. */
export function expandSets(sets: PluginSets, release: Release): Running {
  return Object.fromEntries(POINTS.map((point) => [point, expand(sets, point, release)])) as Running;
}

/** What runs at a point: its entries that override multiPoint, then multiPoint's, then its other entries. */
function expand(sets: PluginSets, point: Point, release: Release): PluginEntry[] {
  const { enabled, disabled } = sets[point];
  const offered = sets.multiPoint.enabled.filter(
    ({ name }) => implementsPoint(name, point, release) && !disables(disabled, name),
  );
  const offeredNames = new Set(offered.map(({ name }) => name));
  const ownNames = new Set(enabled.map(({ name }) => name));
  // 1.23 puts all of the point's own entries first.
  const goesFirst = ({ name }: PluginEntry): boolean => release <= 23 || offeredNames.has(name);
  return [
    ...enabled.filter(goesFirst),
    ...offered.filter(({ name }) => !ownNames.has(name)),
    ...enabled.filter((entry) => !goesFirst(entry)),
  ];
}

/** A weight that is absent or 0 counts as 1. */
export function scoreWeight({ weight }: PluginEntry): number {
  return weight || 1;
}

/** Before v1beta3, `disabled` is dropped once it has been applied to the defaults. */
export function keepsDisabled({ apiVersion }: Target): boolean {
  return apiVersion === 'v1beta3' || apiVersion === 'v1';
}
