import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../../base/errors.ts';
import { unreadable } from '../../documents/source.ts';
import type { CustomPlugin } from '../../engine/volcano/custom-plugin.ts';

const HINT = 'A plugin is an ES module (.mjs or .js) whose default export is { name, open }.';

/** Imports every module of a folder, in order of name. A plugin runs only once the conf names it. */
export async function loadPlugins(folder: string): Promise<CustomPlugin[]> {
  const names = await readdir(folder).catch((error: unknown) => Promise.reject(unreadable(folder, error)));
  const library = names.find((name) => name.endsWith('.so'));
  if (library)
    throw new InputError(`${path.join(folder, library)} is a Go plugin, which cannot run here`, { hint: HINT });

  const plugins: CustomPlugin[] = [];
  for (const name of names.filter((each) => /^[^.].*\.m?js$/.test(each)).sort()) {
    const file = path.join(folder, name);
    const plugin = await importPlugin(file);
    if (plugins.some((other) => other.name === plugin.name))
      throw new InputError(`${file} is a second plugin named ${plugin.name}`, { hint: 'Rename or remove one.' });
    plugins.push(plugin);
  }
  return plugins;
}

async function importPlugin(file: string): Promise<CustomPlugin> {
  let plugin: Partial<CustomPlugin> | undefined;
  try {
    plugin = ((await import(pathToFileURL(file).href)) as { default?: Partial<CustomPlugin> }).default;
  } catch (cause) {
    throw new InputError(`cannot load ${file}: ${messageOf(cause)}`, { hint: HINT, cause });
  }
  if (typeof plugin?.name === 'string' && plugin.name && typeof plugin.open === 'function')
    return plugin as CustomPlugin;
  throw new InputError(`${file} is not a plugin`, { hint: HINT });
}
