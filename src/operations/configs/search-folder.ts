import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { compareText } from '../../base/collections.ts';
import { messageOf, StowageError, systemReason } from '../../base/errors.ts';
import { MAX_BUNDLE_BYTES, MAX_SOURCE_BYTES, sourceOf, unreadable, type Source } from '../../documents/source.ts';
import { withoutComments } from '../../documents/template.ts';
import type { Search } from './found.ts';
import { isIgnored, rulesAt, rulesInside, type IgnoreRules } from './git-ignore.ts';

const CONFIG_NAME = /\.(ya?ml|json|conf|config|cfg)(\.(tpl|tmpl|gotmpl|tftpl|j2|jinja2?|erb|in|template))?$/i;
/** Other names that are worth a look inside, such as scheduler.yaml.prod. Opening every source file would be slow. */
const LIKELY_NAME = /ya?ml|json|conf|cfg|sched|policy|volcano|\.txt$/i;
/** What editors and merges leave behind, which no program is given. */
const BACKUP_NAME = /(\.(bak|old|orig|rej|swp)|~)$/i;
/** How a config or a manifest starts. */
const CONFIG_OPENING = /^\s*(---\s+)?(\{\s*"(apiVersion|kind)"|(apiVersion|kind|actions|tiers):)/;
/** With no extension, the keys may come in any order. A Makefile's first line is no setting, and a recipe is indented. */
const BARE_OPENING = /^\s*(---\s|\{\s*"|[a-z]\w*:(?![^\n]*\n\t)[^]*\n(apiVersion|kind|actions|tiers):)/;
const OPENING_BYTES = 16 * 1024;
/** In a folder with more, such as a home folder, being beside a file means nothing. */
const MAX_NEIGHBOURS = 200;

/** What could hold a config under a folder, less what git ignores. */
export function* sourcesUnder(root: string, search: Search): Generator<Source> {
  try {
    entriesOf(root);
  } catch (error) {
    throw unreadable(root, error);
  }
  /** The real paths of the root, and of the folders that links have led to. */
  const trees = [realpathSync(root)];

  /** Not if it would loop, or lead to files that are searched anyway. */
  const follows = (link: string): boolean => {
    const target = realpathSync(link);
    if (trees.some((tree) => isWithin(target, tree)) || isWithin(trees[0]!, target)) return false;
    trees.push(target);
    return true;
  };

  function* walk(folder: string, rules: IgnoreRules): Generator<Source> {
    for (const entry of attempt(folder, search.unread, entriesOf) ?? []) {
      const { name } = entry;
      const [file, absolute] = [path.join(folder, name), path.resolve(folder, name)];
      const leadsToFolder = entry.isSymbolicLink() && statsOf(file)?.isDirectory();
      const isFolder = entry.isDirectory() || leadsToFolder;
      if (name === '.git' || (name === 'node_modules' && !rules.isTracked(absolute))) continue;
      if (!isFolder && !mayHoldConfig(file)) continue;
      if (isIgnored(absolute, entry.isDirectory(), rules)) search.ignored.push(file);
      else if (!isFolder) yield* attempt(file, search.unread, read) ?? [];
      else if (!leadsToFolder || follows(file)) yield* walk(file, rulesInside(absolute, rules));
    }
  }
  yield* walk(root, rulesAt(path.resolve(root)));
}

/** The files of a config's size, directly in a folder, that could hold a config. */
export function sourcesIn(folder: string): Source[] {
  const names = (attempt(folder, [], entriesOf) ?? []).filter(({ name }) => CONFIG_NAME.test(name));
  if (names.length > MAX_NEIGHBOURS) return [];
  return names.flatMap(
    ({ name }) => attempt(path.join(folder, name), [], (file) => read(file, MAX_SOURCE_BYTES)) ?? [],
  );
}

/** Undefined if there is no such file, or if it cannot be read, which `unread` then tells. */
export function sourceAt(file: string, unread: Search['unread'], limit?: number): Source | undefined {
  return statsOf(file) && attempt(file, unread, () => read(file, limit))?.[0];
}

function statsOf(file: string): Stats | undefined {
  return attempt(file, [], () => statSync(file));
}

function isWithin(inner: string, outer: string): boolean {
  return path.join(inner, path.sep).startsWith(path.join(outer, path.sep));
}

function mayHoldConfig(file: string): boolean {
  if (CONFIG_NAME.test(file)) return true;
  const isBare = path.extname(file) === '';
  if (BACKUP_NAME.test(file) || !(isBare || LIKELY_NAME.test(path.basename(file)))) return false;
  const opening = withoutComments(attempt(file, [], openingOf) ?? '');
  return CONFIG_OPENING.test(opening) || (isBare && BARE_OPENING.test(opening));
}

function openingOf(file: string): string {
  if (!statSync(file).isFile()) return '';
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(OPENING_BYTES)];
  try {
    return sourceOf(file, bytes.subarray(0, readSync(descriptor, bytes))).text;
  } finally {
    closeSync(descriptor);
  }
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
}

function read(file: string, limit = MAX_BUNDLE_BYTES): Source[] {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return [];
  if (stats.size > limit) throw new Error(`it is over the limit of ${limit / 2 ** 20} MiB`);
  return [sourceOf(file, readFileSync(file))];
}

function attempt<T>(file: string, unread: Search['unread'], action: (file: string) => T): T | undefined {
  try {
    return action(file);
  } catch (error) {
    // A full heap is no fault of this file, and has its own remedy.
    if (error instanceof StowageError) throw error;
    unread.push({ file, reason: systemReason(error) ?? messageOf(error) });
    return undefined;
  }
}
