import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { sourceOf } from '../../documents/source.ts';

/** What git leaves out of one folder. All paths are absolute. */
export interface IgnoreRules {
  /** The patterns of each ignore file, outermost first. They speak of the paths under `folder`. */
  files: readonly { folder: string; patterns: Ignore }[];
  /** Whether git tracks this file, or one under this folder. Undefined when git cannot be asked. */
  isTracked: (file: string) => boolean | undefined;
}

const NO_RULES: IgnoreRules = { files: [], isTracked: () => false };

/** The rules that hold in a folder at which a search starts. */
export function rulesAt(folder: string): IgnoreRules {
  const above: string[] = [];
  for (let at = folder; !isRepository(at); above.unshift((at = path.dirname(at)))) {
    if (at === path.dirname(at)) return rulesInside(folder, NO_RULES);
  }
  const inherited = above.reduce((rules, each) => rulesInside(each, rules), NO_RULES);
  // Whoever names an ignored folder, such as one of rendered files, wants it read.
  return rulesInside(folder, matches(folder, true, inherited) ? { ...inherited, files: [] } : inherited);
}

/** The rules that hold in a folder, given those of its parent. A repository inherits none. */
export function rulesInside(folder: string, parent: IgnoreRules): IgnoreRules {
  const { files, isTracked } = isRepository(folder)
    ? { files: patternsIn(folder, '.git/info/exclude'), isTracked: trackedIn(folder) }
    : parent;
  return { files: [...files, ...patternsIn(folder, '.gitignore')], isTracked };
}

/** As in git, a pattern never hides a tracked file. When git cannot say which those are, nothing is hidden. */
export function isIgnored(file: string, isFolder: boolean, rules: IgnoreRules): boolean {
  return matches(file, isFolder, rules) && rules.isTracked(file) === false;
}

/** The deepest ignore file that has a say decides. */
function matches(file: string, isFolder: boolean, { files }: IgnoreRules): boolean {
  const verdicts = files.map(({ folder, patterns }) =>
    patterns.test(path.relative(folder, file).replaceAll(path.sep, '/') + (isFolder ? '/' : '')),
  );
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

function isRepository(folder: string): boolean {
  return existsSync(path.join(folder, '.git'));
}

function patternsIn(folder: string, name: string): IgnoreRules['files'] {
  try {
    const { text } = sourceOf(name, readFileSync(path.join(folder, name)));
    return [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
  } catch {
    // Without its patterns, more is searched and never less.
    return [];
  }
}

/** Runs git once, and only when first asked. */
function trackedIn(repository: string): IgnoreRules['isTracked'] {
  let answer: { paths: Set<string> | undefined } | undefined;
  return (file) => (answer ??= { paths: listTracked(repository) }).paths?.has(file);
}

/** The tracked files, and the folders that hold them. */
function listTracked(repository: string): Set<string> | undefined {
  const paths = new Set<string>();
  // Nothing was ever added. In a submodule or a linked worktree, `.git` is a file that points elsewhere.
  if (existsSync(`${repository}/.git/`) && !existsSync(`${repository}/.git/index`)) return paths;
  let listing: string;
  try {
    // A repository's own config may name a monitor, which is a program to run.
    listing = execFileSync('git', ['-c', 'core.fsmonitor=', 'ls-files', '-z'], {
      cwd: repository,
      // A hook is given these for its own repository, which need not be this one.
      env: { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined },
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
  } catch {
    return undefined;
  }
  for (const name of listing.split('\0')) {
    for (let at = path.join(repository, name); at !== repository && !paths.has(at); at = path.dirname(at))
      paths.add(at);
  }
  return paths;
}
