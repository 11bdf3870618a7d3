import type { LoadedConfig } from '../../../config/programs.ts';
import type { Mapping } from '../../../documents/document.ts';
import { copyOf, mappingAt } from '../../../documents/values.ts';
import { deschedulerSpace } from './descheduler.ts';
import { kubeSchedulerSpace } from './kube-scheduler.ts';
import type { Choice, SearchContext, SearchSpace, Setting } from './setting.ts';
import { volcanoSpace } from './volcano.ts';

/** The settings that differ from the present config. */
export type Changes = ReadonlyMap<Setting, Choice>;

/** It has no settings for a program that is not tuned. */
export function spaceOf(config: LoadedConfig, context: SearchContext): SearchSpace {
  if (config.kind === 'kube-scheduler') return kubeSchedulerSpace(config, context);
  if (config.kind === 'volcano') return volcanoSpace(config, context);
  return config.kind === 'descheduler' ? deschedulerSpace(config) : { settings: [], starts: [] };
}

/** Keeps the choices that change something, in the order of the settings. */
export function changesOf(settings: readonly Setting[], choose: (setting: Setting) => Choice | undefined): Changes {
  const choices = new Map(settings.map((setting) => [setting, choose(setting) ?? setting.current]));
  const isOff = (owner: string, name: string | undefined): boolean =>
    settings.some((other) => other.name === name && other.owner === owner && choices.get(other) === 0);
  return new Map(
    [...choices].filter(([{ current, owner, needs }, choice]) => choice !== current && !isOff(owner, needs)),
  );
}

/** The config's value with those of the changes that are its own. */
export function valueWith({ document }: LoadedConfig, { settings }: SearchSpace, changes: Changes): Mapping {
  const value = copyOf(mappingAt(document.value, []));
  for (const setting of settings) if (changes.has(setting)) setting.write(value, changes.get(setting)!);
  return value;
}
