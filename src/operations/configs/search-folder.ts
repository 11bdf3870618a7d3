import { existsSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { compareText } from '../../base/collections.ts';
import { messageOf, systemReason } from '../../base/errors.ts';
import { MAX_SOURCE_BYTES, sourceOf, unreadable, type Source } from '../../documents/source.ts';
import type { Search } from './find-sources.ts';

const CONFIG_NAME = /\.(ya?ml|json|conf)(\.(tpl|tmpl|gotmpl|tftpl|j2))?$/i;
const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);
/** In a folder with more, such as a home folder, being beside a file means nothing. */
const MAX_NEIGHBOURS = 200;

/** The patterns of one ignore file, which speak of the paths under `folder`. */
interface Rules {
  folder: string;
  patterns: Ignore;
}

/** What could hold a config under a folder, less what git would ignore. Needs neither git nor a repository. */
export function* sourcesUnder(folder: string, search: Search): Generator<Source> {
  let entries: Dirent[];
  try {
    entries = entriesOf(folder);
  } catch (error) {
    throw unreadable(folder, error);
  }
  // Whoever names an ignored folder, such as one of rendered files, wants it read.
  const inherited = inheritedRules(path.resolve(folder));
  yield* walk(folder, entries, isIgnored(`${path.resolve(folder)}/`, inherited) ? [] : inherited, search);
}

/** Follows links to files, as a mounted ConfigMap has, but not links to folders, which may loop. */
function* walk(
  folder: string,
  entries: readonly Dirent[],
  inherited: readonly Rules[],
  search: Search,
): Generator<Source> {
  const rules = [...inherited, ...rulesIn(path.resolve(folder), '.gitignore')];
  for (const entry of entries) {
    const file = path.join(folder, entry.name);
    const isFolder = entry.isDirectory();
    if (isFolder ? SKIPPED_FOLDERS.has(entry.name) : !CONFIG_NAME.test(entry.name)) continue;
    if (isIgnored(path.resolve(file) + (isFolder ? '/' : ''), rules)) search.ignored.push(file);
    else if (isFolder) yield* walk(file, attempt(file, search.unread, entriesOf) ?? [], rules, search);
    else yield* attempt(file, search.unread, read) ?? [];
  }
}

/** The files directly in a folder that could hold a config. */
export function sourcesIn(folder: string): Source[] {
  const names = (attempt(folder, [], entriesOf) ?? []).filter(({ name }) => CONFIG_NAME.test(name));
  return names.length > MAX_NEIGHBOURS ? [] : names.flatMap(({ name }) => sourceAt(path.join(folder, name)) ?? []);
}

/** Undefined unless it is a readable file of a config's size. */
export function sourceAt(file: string): Source | undefined {
  return attempt(file, [], read)?.[0];
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
}

function read(file: string): Source[] {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  if (stats.size > MAX_SOURCE_BYTES) throw new Error(`it is over ${MAX_SOURCE_BYTES / 2 ** 20} MiB`);
  return [sourceOf(file, readFileSync(file))];
}

function attempt<T>(file: string, unread: Search['unread'], action: (file: string) => T): T | undefined {
  try {
    return action(file);
  } catch (error) {
    unread.push({ file, reason: systemReason(error) ?? messageOf(error) });
    return undefined;
  }
}

/** Those of the folders above, up to the top of the repository. Outside one there are none. */
function inheritedRules(folder: string): Rules[] {
  const above: Rules[] = [];
  for (let at = folder; ; at = path.dirname(at)) {
    if (at !== folder) above.unshift(...rulesIn(at, '.gitignore'));
    if (existsSync(path.join(at, '.git'))) return [...rulesIn(at, '.git/info/exclude'), ...above];
    if (at === path.dirname(at)) return [];
  }
}

function rulesIn(folder: string, name: string): Rules[] {
  const source = sourceAt(path.join(folder, name));
  return source ? [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(source.text) }] : [];
}

/** The deepest file that has a say decides. A folder's path ends with a slash. */
function isIgnored(file: string, rules: readonly Rules[]): boolean {
  const verdicts = rules.map(({ folder, patterns }) => {
    const relative = path.relative(folder, file).replaceAll(path.sep, '/');
    return relative ? patterns.test(relative + (file.endsWith('/') ? '/' : '')) : undefined;
  });
  return verdicts.findLast((verdict) => verdict?.ignored || verdict?.unignored)?.ignored ?? false;
}
