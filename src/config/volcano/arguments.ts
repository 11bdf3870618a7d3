import { didYouMean } from '../../base/suggest.ts';
import { spanAt, type Document, type Mapping, type Path, type Value } from '../../documents/document.ts';
import { resolvePlainScalar } from '../../documents/scalars.ts';
import { parseGoBool } from '../../kube/flag-types.ts';
import { formatRelease, formatReleases, inReleases, type Release } from '../../kube/release.ts';
import { BOOLEAN, type Argument, type ArgumentTable } from './argument-types.ts';
import { PLUGINS } from './registry.ts';
import { namesIn } from './resolved.ts';
import type { Context } from './rules.ts';
import { ALL_SWITCHES } from './switches.ts';

const QUOTED_BOOLEANS_SINCE: Release = 16;

/** These neither filter nodes nor choose victims, so a daemon may run with a default in place of what was meant. */
const HARMLESS_OWNERS = ['enqueue', 'allocate', 'backfill', 'overcommit', 'nodeorder', 'binpack'];

interface Owner {
  name: string;
  table: ArgumentTable;
  /** Of its `arguments`. */
  path: Path;
}

/** The arguments that take effect, over the defaults. Reports each one that does not. */
export function resolveArguments(written: Mapping, owner: Owner, context: Context): Mapping {
  const values: Mapping = {};
  const known = Object.entries(owner.table).filter(([, argument]) => inReleases(context.release, argument));
  for (const [key, { default: fallback, listedIn }] of known) {
    const keys = listedIn ? namesIn(written[listedIn]).map((name) => key.split('*').join(name)) : [key];
    if (fallback !== undefined) for (const each of keys) values[each] = fallback;
  }
  for (const [key, value] of Object.entries(written)) {
    const argument = find(owner.table, key);
    const path = [...owner.path, key];
    const harmless =
      !isSwitch(key) && [owner.name, readerOf(key) ?? owner.name].every((name) => HARMLESS_OWNERS.includes(name));
    if (argument === undefined || !inReleases(context.release, argument)) {
      const hint = unknownHint(
        key,
        argument,
        known.map(([name]) => name),
        context.release,
      );
      context.findings.report('unknown-argument', {
        path,
        at: 'key',
        message: `${owner.name} does not read the argument "${key}"`,
        hint,
        harmless,
      });
    } else if (argument.listedIn && !Object.hasOwn(values, key)) {
      const message = `${key} has no effect, as ${argument.listedIn} does not list that resource`;
      context.findings.report('no-effect', {
        path,
        at: 'key',
        message,
        hint: `Add the resource to ${argument.listedIn}, with commas between the names.`,
        harmless,
      });
    } else {
      const read = readValue(value, argument, { path, harmless }, context);
      if (read !== undefined) values[key] = read;
    }
  }
  return values;
}

function find(table: ArgumentTable, key: string): Argument | undefined {
  if (Object.hasOwn(table, key)) return table[key];
  return Object.entries(table).find(([pattern]) => {
    const [before = '', after] = pattern.split('*');
    return after !== undefined && key.length >= pattern.length && key.startsWith(before) && key.endsWith(after);
  })?.[1];
}

function isSwitch(key: string): boolean {
  return ALL_SWITCHES.some(([, each]) => each.key === key);
}

/** The plugin that has this argument. */
function readerOf(key: string): string | undefined {
  return Object.entries(PLUGINS).find(([, plugin]) => find(plugin.arguments ?? {}, key))?.[0];
}

function unknownHint(key: string, argument: Argument | undefined, names: string[], release: Release): string {
  if (argument) return `Remove it: it exists ${formatReleases(argument)}, and this is ${formatRelease(release)}.`;
  if (isSwitch(key)) return 'It is a switch: put it beside "name", not under "arguments".';
  const meant = didYouMean(key, names);
  if (meant) return meant;
  const reader = readerOf(key);
  if (reader) return `Move it to the ${reader} plugin, which reads it.`;
  const heir = `deviceshare.${key.replace(/^predicate\./, '')}`;
  if (PLUGINS['deviceshare']?.arguments?.[heir]) return `It is now ${heir}, of the deviceshare plugin.`;
  return names.length > 0
    ? `Remove it. The arguments here are ${names.join(', ')}.`
    : 'Remove it: there are no arguments here.';
}

function readValue(
  value: Value,
  argument: Argument,
  { path, harmless }: { path: Path; harmless: boolean },
  { findings, release }: Context,
): Value | undefined {
  const key = String(path.at(-1));
  const fallback =
    argument.default === undefined ? 'it stays unset' : `the default of ${JSON.stringify(argument.default)} stays`;
  if (argument.expected === BOOLEAN && typeof value === 'string' && release >= QUOTED_BOOLEANS_SINCE) {
    value = parseGoBool(value) ?? value;
  }
  if (!argument.accepts(value, isFloat(findings.document, path))) {
    const isQuoted = typeof value === 'string' && argument.accepts(resolvePlainScalar(value), false);
    const hint = isQuoted ? 'Remove the quotes.' : `Write ${argument.expected}.`;
    const problem = `${key} must be ${argument.expected}`;
    if (argument.fatal)
      findings.add(
        'fatal-argument',
        path,
        `${problem}: the file loads, and then vc-scheduler crashes in its first cycle`,
        hint,
      );
    else findings.add('ignored-argument', path, `${problem}, so it is ignored and ${fallback}`, hint, { harmless });
    return undefined;
  }
  if (argument.range?.holds(value) ?? true) return value;
  const expected = argument.range?.expected;
  findings.add(
    'ignored-argument',
    path,
    `${key} must be ${expected}, so it is ignored and ${fallback}`,
    `Give it a value that is ${expected}.`,
    { harmless },
  );
  return undefined;
}

function isFloat(document: Document, path: Path): boolean {
  const span = spanAt(document, path);
  return span !== undefined && /^[-+]?[\d_]*(\.|e[-+]?\d)/i.test(document.source.text.slice(span.start, span.end));
}
