import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../base/errors.ts';
import type { GateOptions } from '../config/kube-scheduler/image.ts';
import { defaultSchedulerConfig } from '../config/kube-scheduler/load.ts';
import type { ResolvedScheduler } from '../config/kube-scheduler/resolved.ts';
import type { LoadedConfig } from '../config/programs.ts';
import { defaultVolcanoConfig } from '../config/volcano/load.ts';
import { DEFAULT_OPTIONS } from '../engine/volcano/options.ts';
import { objectKey } from '../kube/objects/meta.ts';
import { DEFAULT_SCHEDULER_NAME } from '../kube/objects/pod.ts';
import type { Release } from '../kube/release.ts';

/** The configs of all the programs that run in a simulated cluster. */
export type Setup = readonly LoadedConfig[];

/** The values of `spec.schedulerName` that a config serves. */
export function schedulerNamesOf(config: LoadedConfig): string[] {
  if (config.kind === 'volcano') return [...DEFAULT_OPTIONS.schedulerNames];
  return config.kind === 'kube-scheduler' ? config.resolved.profiles.map(({ schedulerName }) => schedulerName) : [];
}

export function servesDefault(config: LoadedConfig): boolean {
  return schedulerNamesOf(config).includes(DEFAULT_SCHEDULER_NAME);
}

/** The kube-scheduler whose release and gates the API server is taken to have too. */
export function mainSchedulerOf(setup: Setup): ResolvedScheduler | undefined {
  const schedulers = setup.filter((config) => config.kind === 'kube-scheduler');
  return (schedulers.find(servesDefault) ?? schedulers[0])?.resolved;
}

/** Adds upstream's defaults for `default-scheduler`, unless a config names it. */
export function completeSetup(
  configs: readonly LoadedConfig[],
  release: Release | undefined,
  gates?: GateOptions,
): Setup {
  const owners = new Map<string, string>();
  for (const config of configs) {
    for (const name of schedulerNamesOf(config)) {
      const other = owners.get(name);
      if (other !== undefined) {
        throw new InputError(`both ${other} and ${config.file} configure the scheduler ${name}`, {
          hint: 'Give one of them. To compare the two, run "stowage plan NEW --baseline OLD".',
        });
      }
      owners.set(name, config.file);
    }
  }
  return owners.has(DEFAULT_SCHEDULER_NAME) ? configs : [...configs, defaultSchedulerConfig(release, gates)];
}

/** The baseline with `proposed` in place of the configs that it competes with. */
export function overlay(baseline: readonly LoadedConfig[], proposed: readonly LoadedConfig[]): LoadedConfig[] {
  return [...proposed, ...baseline.filter((old) => !proposed.some((config) => replaces(config, old)))];
}

/** What stands in for a missing baseline: upstream's defaults, under each name that `proposed` serves. */
export function defaultsFor(proposed: readonly LoadedConfig[]): LoadedConfig[] {
  return proposed.flatMap((config): LoadedConfig | LoadedConfig[] => {
    if (config.kind === 'volcano') return defaultVolcanoConfig(config.resolved.release, config.resolved.featureGates);
    if (config.kind !== 'kube-scheduler') return [];
    const defaults = defaultSchedulerConfig(config.resolved.release, { fallbackGates: config.resolved.featureGates });
    const renamed = <T>([profile]: readonly T[]): (T & { schedulerName: string })[] =>
      schedulerNamesOf(config).map((schedulerName) => ({ ...profile!, schedulerName }));
    return {
      ...defaults,
      effective: { ...defaults.effective, profiles: renamed(defaults.effective.profiles) },
      resolved: { ...defaults.resolved, profiles: renamed(defaults.resolved.profiles) },
    };
  });
}

/** The scheduler names whose pods both setups place by the same rules. */
export function unchangedSchedulers(before: Setup, after: Setup): Set<string> {
  const rulesFor = (setup: Setup, name: string): unknown[] =>
    setup.flatMap((config): unknown[] => {
      if (config.kind === 'tas' || config.kind === 'topolvm') return [config.resolved];
      if (!schedulerNamesOf(config).includes(name)) return [];
      if (config.kind !== 'kube-scheduler') return config.kind === 'volcano' ? [config.resolved] : [];
      return [{ ...config.resolved, profiles: config.resolved.profiles.filter((each) => each.schedulerName === name) }];
    });
  const names = before.flatMap(schedulerNamesOf);
  return new Set(names.filter((name) => isDeepStrictEqual(rulesFor(before, name), rulesFor(after, name))));
}

export function replaces(config: LoadedConfig, old: LoadedConfig): boolean {
  if (config.kind !== old.kind) return false;
  if (config.kind === 'tas' && old.kind === 'tas')
    return objectKey(config.resolved.metadata) === objectKey(old.resolved.metadata);
  const names = schedulerNamesOf(old);
  return names.length === 0 || schedulerNamesOf(config).some((name) => names.includes(name));
}
