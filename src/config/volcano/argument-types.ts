import { isMapping, type Value } from '../../documents/document.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import type { Releases } from '../../kube/release.ts';

export interface Argument extends Releases {
  /** Completes "must be". */
  expected: string;
  /** `isFloat`: the value is written with a point or an exponent, which makes it no integer to Go. */
  accepts(value: Value, isFloat: boolean): boolean;
  default?: Value;
  /** A value of the wrong type stops vc-scheduler, where most are passed over. */
  fatal?: boolean;
  /** What a value of the right type must also be, or else the default stays. */
  range?: { expected: string; holds(value: Value): boolean };
  /** The argument that lists the names which this one's `*` may stand for. */
  listedIn?: string;
}

/** By key. A `*` in a key stands for any name. */
export type ArgumentTable = Readonly<Record<string, Argument>>;

type Extras = Omit<Argument, 'expected' | 'accepts' | 'default'>;

const type =
  (expected: string, accepts: Argument['accepts']) =>
  (fallback?: Value, extras: Extras = {}): Argument => ({ expected, accepts, default: fallback, ...extras });

const isText = (value: Value): value is string => typeof value === 'string';

export const BOOLEAN = 'true or false';

export const int = type('a whole number', (value, isFloat) => Number.isInteger(value) && !isFloat);
export const float = type('a number', (value) => typeof value === 'number');
export const bool = type(BOOLEAN, (value) => typeof value === 'boolean');
export const text = type('text', isText);
export const mapping = type('a mapping', isMapping);
export const mappings = type('a list of mappings', (value) => Array.isArray(value) && value.every(isMapping));
export const texts = type('a list of text', (value) => Array.isArray(value) && value.every(isText));

/** A mapping in which each value that `kinds` names, at any depth, is of that JavaScript type. */
export function structure(expected: string, kinds: Record<string, string>, extras: Extras): Argument {
  const fits = (value: Value): boolean =>
    typeof value !== 'object' ||
    Object.entries(value ?? {}).every(([key, each]) =>
      each !== null && Object.hasOwn(kinds, key) ? typeof each === kinds[key] : fits(each),
    );
  return { expected, accepts: (value) => isMapping(value) && fits(value), ...extras };
}

export function duration(fallback?: string, extras: Extras = {}): Argument {
  const expected = 'a duration above zero in ns, us, ms, s, m or h, such as 1h30m';
  const holds = (value: Value): boolean => isText(value) && (parseDurationMs(value) ?? 0) > 0;
  return { ...text(fallback, extras), expected, range: { expected, holds } };
}

export function atLeast(least: number): Extras {
  return { range: { expected: `at least ${least}`, holds: (value) => Number(value) >= least } };
}

/** The same argument under several keys. */
export function each(keys: string, spell: (key: string) => string, argument: Argument): ArgumentTable {
  return Object.fromEntries(keys.split(' ').map((key) => [spell(key), argument]));
}
