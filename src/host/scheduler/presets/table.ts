import { InputError } from '../../../base/errors.ts';
import { didYouMean } from '../../../base/suggest.ts';
import type { Extender } from '../extenders.ts';
import type { Preset } from './preset.ts';
import { TAS, type TasOptions } from './tas.ts';
import { TOPOLVM, type TopolvmOptions } from './topolvm.ts';

export interface PresetOptions {
  tas?: TasOptions;
  topolvm?: TopolvmOptions;
}

export type PresetName = keyof PresetOptions;

export const PRESETS: { [Name in PresetName]-?: Preset<NonNullable<PresetOptions[Name]>> } = {
  tas: TAS,
  topolvm: TOPOLVM,
};

const NAMES = Object.keys(PRESETS) as PresetName[];

export interface PresetRequest extends PresetOptions {
  /** Known extenders to add, or to bring up to their options. */
  with?: readonly PresetName[];
  without?: readonly PresetName[];
}

interface Chosen {
  preset: Preset<object>;
  options: object;
}

/** The presets that a request names, in the table's order. Throws if it contradicts itself. */
export function choosePresets(request: PresetRequest): { added: Chosen[]; removed: Chosen[] } {
  const { with: added = [], without: removed = [] } = request;
  const unknown = [...added, ...removed].find((name) => !NAMES.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`"${unknown}" is not a preset`, {
      hint: didYouMean(unknown, NAMES) ?? `Use ${NAMES.join(' or ')}.`,
    });
  }
  for (const name of NAMES) {
    if (added.includes(name) && removed.includes(name)) {
      throw new InputError(`${name} is given to both --with and --without`, { hint: 'Keep one.' });
    }
    if (!added.includes(name) && hasOptions(request, name)) {
      throw new InputError(`the --${name}-… options have no effect on their own`, { hint: `Add --with ${name}.` });
    }
  }
  const chosen = (wanted: readonly PresetName[]): Chosen[] =>
    NAMES.filter((name) => wanted.includes(name)).map((name) => ({
      preset: PRESETS[name],
      options: request[name] ?? {},
    }));
  return { added: chosen(added), removed: chosen(removed) };
}

export function presetOf({ resources }: Extender): PresetName | undefined {
  return NAMES.find((name) => PRESETS[name].resources.some((resource) => resources.includes(resource)));
}

/** Whether a request names a preset, or an option of one. */
export function hasPresets(request: PresetRequest): boolean {
  return Boolean(request.with?.length || request.without?.length) || NAMES.some((name) => hasOptions(request, name));
}

function hasOptions(request: PresetRequest, name: PresetName): boolean {
  return Object.values(request[name] ?? {}).some((value) => value !== undefined);
}
