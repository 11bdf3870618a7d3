// The forms in which tools take kube-scheduler's flags, each read as the arguments that the tool would pass.
import { isMapping, type Path, type Value } from '../document.ts';
import { listAt, mappingAt, textAt, valueAt } from '../values.ts';
import type { Argument, Place } from './wrapper.ts';

/** A mapping of names to values, or a list of `name` and `value`. A name may have a list of values. */
export function extraArgsAt({ value, path }: Place, at: Path): Argument[] {
  const flagOf = (name: string, given: Value | undefined, inner: Path, entry = inner): Argument[] =>
    isScalar(given) && !name.startsWith('$')
      ? [{ text: `--${name}=${String(given)}`, path: [...path, ...inner], entry: [...path, ...entry] }]
      : [];
  const listed = listAt(value, at).flatMap((flag, index) =>
    flagOf(textAt(flag, ['name']), valueAt(flag, ['value']) ?? '', [...at, index, 'value'], [...at, index]),
  );
  const mapped = Object.entries(mappingAt(value, at)).flatMap(([name, given]) =>
    Array.isArray(given)
      ? given.flatMap((each, index) => flagOf(name, each, [...at, name, index]))
      : flagOf(name, given, [...at, name]),
  );
  return [...listed, ...mapped];
}

/** One `name=value`, or a list of them, as k3s has. The dashes are optional, and a name alone is a switch. */
export function flagListAt({ value, path }: Place, at: Path): Argument[] {
  const written = valueAt(value, at);
  return [written].flat().flatMap((text, index) => {
    if (typeof text !== 'string') return [];
    // k3s reads `name+=value` and `name-=value` as adding to a flag that it sets itself.
    const flag = `--${text.replace(/^-+/, '').replace(/^([^=]*?)[-+]=/, '$1=')}`;
    return {
      text: flag.includes('=') ? flag : `${flag}=true`,
      path: [...path, ...at, ...(Array.isArray(written) ? [index] : [])],
    };
  });
}

/** A mapping of gates to true or false, or a list of `NAME=true`. */
export function gatesAt({ value, path }: Place, at: Path): Argument[] {
  const written = valueAt(value, at);
  const settings: [string | number, Value][] = isMapping(written)
    ? Object.entries(written).map(([name, isOn]) => [name, isScalar(isOn) && `${name}=${String(isOn)}`])
    : [...listAt(value, at).entries()];
  return settings.flatMap(([key, text]) =>
    typeof text === 'string' ? { text: `--feature-gates=${text}`, path: [...path, ...at, key] } : [],
  );
}

function isScalar(value: Value | undefined): value is string | number | boolean {
  return value !== undefined && typeof value !== 'object';
}
