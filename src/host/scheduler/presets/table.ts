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
