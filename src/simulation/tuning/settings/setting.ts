import { isMapping, type Mapping, type Value } from '../../../documents/document.ts';
import { listAt } from '../../../documents/values.ts';

export type Choice = number | string | boolean;

/** One thing in a config that the search may change. None takes away a filter, a limit or a protection. */
export interface Setting {
  /** Tells it from the settings of the same name, as in other profiles. */
  owner: string;
  name: string;
  current: Choice;
  /** Neighbours are alike. `current` is one of them. */
  choices: readonly Choice[];
  /** It seldom matters, and is tried less often. */
  isMinor?: boolean;
  /** The name of a setting that must not be 0 for this one to count. */
  needs?: string;
  /** Changes the config's value in place. */
  write(config: Mapping, choice: Choice): void;
}

/** What can be searched in one config. */
export interface SearchSpace {
  settings: Setting[];
  /** Tried first, in this order. Each gives choices by the names of settings. */
  starts: Record<string, Choice>[];
}

/** What the settings depend on, besides the config. */
export interface SearchContext {
  nodes: number;
  /** The extended resources that are worth a weight. */
  extendedResources: readonly string[];
  /** A Volcano conf may gain Stowage's own fragmentation score. */
  withFragmentation?: boolean;
}

export const WEIGHTS = [1, 2, 3, 5, 10, 20, 50, 100];

/** The usual numbers, and the present one in its place among them. */
export function numbers(current: number, usual: readonly number[]): Pick<Setting, 'current' | 'choices'> {
  return { current, choices: [...new Set([...usual, current])].sort((a, b) => a - b) };
}

export function oneOf(current: Choice, usual: readonly Choice[]): Pick<Setting, 'current' | 'choices'> {
  return { current, choices: [...new Set([...usual, current])] };
}

/** One choice for each resource, under the names that `nameOf` gives. */
export function forEach(
  resources: readonly string[],
  nameOf: (resource: string) => string,
  choice: Choice,
): Record<string, Choice> {
  return Object.fromEntries(resources.map((resource) => [nameOf(resource), choice]));
}

/** The list under `key`, which is made if it is not there. */
export function ensureList(parent: Mapping, key: string): Value[] {
  return (parent[key] = listAt(parent, [key]));
}

export function findNamed(list: readonly Value[], name: string): Mapping | undefined {
  return list.filter(isMapping).findLast((item) => item['name'] === name);
}

/** The item of that name, which is appended if there is none. */
export function ensureNamed(list: Value[], name: string): Mapping {
  const item = findNamed(list, name) ?? { name };
  if (!list.includes(item)) list.push(item);
  return item;
}
