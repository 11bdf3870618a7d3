import path from 'node:path';
import { InputError } from '../../../base/errors.ts';
import type { Mapping, Path, Value } from '../../../documents/document.ts';
import type { Editor } from '../../../documents/edit/editor.ts';
import type { ConfigPlace } from '../config-file.ts';
import { extendersOf, type Extender } from '../extenders.ts';
import type { SchedulerEdit } from '../edit-context.ts';

/** A known extender, for `--with` and `--without`. */
export interface Preset<Options> {
  /** The extender that manages one of these is this preset's, whoever wrote it. */
  resources: readonly string[];
  /** Where a config goes when the scheduler has none. With `isChosen`, also when it has one. */
  place?(options: Options): ConfigPlace & { isChosen: boolean };
  /** Adds the extender, or brings the one that is there up to the options. */
  add(edit: SchedulerEdit, options: Options): void | Promise<void>;
  /** Removes the files that `add` made for an extender that is now gone from the config. */
  cleanUp?(edit: SchedulerEdit, removed: Extender): void;
}

export function findExtender(config: Value | undefined, resources: readonly string[]): Extender | undefined {
  return extendersOf(config).find((extender) => extender.resources.some((name) => resources.includes(name)));
}

/** Appends `entry` unless its extender is there, then sets the URL if one is given. Gives the extender's path. */
export function mergeExtender(
  config: Editor,
  resources: readonly string[],
  entry: Mapping,
  url: string | undefined,
): Path {
  if (url !== undefined && !(/^https?:\/\//.test(url) && URL.canParse(url))) {
    throw new InputError(`"${url}" is not an http or https URL`, { hint: 'Write it like http://127.0.0.1:9251.' });
  }
  const at = findExtender(config.get(), resources)?.at ?? ['extenders', extendersOf(config.get()).length];
  if (config.get(at) === undefined) config.append(['extenders'], { ...entry, ...(url && { urlPrefix: url }) });
  else if (url !== undefined) config.set([...at, 'urlPrefix'], url);
  return at;
}

/** A path on the host, as an option gave it. */
export function hostPathOption(file: string, what: string): string {
  if (file.startsWith('/')) return path.posix.resolve(file);
  throw new InputError(`${what} must be an absolute path on the host, not "${file}"`, {
    hint: 'Start it with a slash, and leave the --root folder out.',
  });
}
