import { isDeepStrictEqual } from 'node:util';
import { getOrCreate } from '../../base/collections.ts';
import { hideSecretsInData } from '../../base/secrets.ts';
import type { DeschedulerConfig } from '../../config/descheduler/load.ts';
import type { SchedulerConfig } from '../../config/kube-scheduler/load.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { tasPolicyView } from '../../config/tas/view.ts';
import type { VolcanoConfig } from '../../config/volcano/load.ts';
import { switchesOf } from '../../config/volcano/switches.ts';
import { isMapping } from '../../documents/document.ts';
import { replaces, type Setup } from '../../simulation/setup.ts';

/** One setting that differs once defaults are filled in. An absent value is null. */
export interface ConfigChange {
  program: LoadedConfig['kind'];
  path: string[];
  before: unknown;
  after: unknown;
}

export function configChanges(before: Setup, after: Setup): ConfigChange[] {
  return after.flatMap((config) => {
    const old = before.find((each) => replaces(config, each));
    const changes = differences(old ? comparable(old) : {}, comparable(config), []);
    return changes.map((change) => ({ program: config.kind, ...withoutSecrets(change) }));
  });
}

/** The config as plain data, in which two spellings of one setting are equal. */
export function comparable(config: LoadedConfig): unknown {
  return JSON.parse(JSON.stringify(viewOf(config)));
}

/** Secrets are hidden after the comparison, so that a change to one still counts as a change. */
export function withoutSecrets({ path, before, after }: Omit<ConfigChange, 'program'>): Omit<ConfigChange, 'program'> {
  return { path, before: hideSecretsInData(before, path), after: hideSecretsInData(after, path) };
}

function viewOf(config: LoadedConfig): object {
  if (config.kind === 'kube-scheduler') return schedulerView(config);
  if (config.kind === 'descheduler') return policyView(config);
  if (config.kind === 'tas') return tasPolicyView(config.resolved);
  return config.kind === 'volcano' ? confView(config) : config.effective;
}

/** By profile and plugin, after multiPoint expansion, so that two spellings of one pipeline do not differ. */
function schedulerView({ effective, resolved }: SchedulerConfig): object {
  const profiles = resolved.profiles.map(
    ({ schedulerName, percentageOfNodesToScore, plugins }, index): [string, object] => {
      const { score, ...otherPoints } = plugins;
      const points = new Map<string, string[]>();
      for (const [point, names] of Object.entries({ ...otherPoints, score: score.map(({ name }) => name) })) {
        for (const name of names) getOrCreate(points, name, () => []).push(point);
      }
      const views = [...points].map(([name, runsAt]): [string, object] => {
        const args = effective.profiles[index]?.pluginConfig?.find((entry) => entry.name === name)?.args;
        const weight = score.find((entry) => entry.name === name)?.weight;
        return [name, { runsAt, weight, ...(isMapping(args) && args), apiVersion: undefined, kind: undefined }];
      });
      return [schedulerName, { percentageOfNodesToScore, ...Object.fromEntries(views) }];
    },
  );
  return { ...effective, percentageOfNodesToScore: undefined, profiles: Object.fromEntries(profiles) };
}

/** What runs, a plugin at a time, so that entries which do nothing do not differ. */
function policyView({ resolved: { settings, profiles, steps } }: DeschedulerConfig): object {
  const labelOf = (profile: (typeof profiles)[number], plugin: string): string => {
    const isNamed = profile.name && profiles.filter(({ name }) => name === profile.name).length === 1;
    return `${isNamed ? profile.name : `profiles[${profiles.indexOf(profile)}]`}.${plugin}`;
  };
  const plugins: [string, object][] = [
    ...profiles.map((profile): [string, object] => [labelOf(profile, 'DefaultEvictor'), profile.evictor]),
    ...steps.map(({ profile, name, args }): [string, object] => [labelOf(profile, name), args]),
  ];
  return { ...settings, 'running order': steps.map(({ name }) => name), ...Object.fromEntries(plugins) };
}

/** The tiers as names, and then each plugin with its arguments and the switches that are off. */
function confView({ effective, resolved: { release, tiers } }: VolcanoConfig): object {
  const all = tiers.flat();
  const plugins = all.map(({ name, enabled, arguments: args }, index): [string, object] => {
    const isFirst = all.findIndex((other) => other.name === name) === index;
    const turned = switchesOf(release).filter(([step, { off = false }]) => enabled.has(step) === off);
    const switches = Object.fromEntries(turned.map(([step, { key }]) => [key, enabled.has(step)]));
    return [isFirst ? name : `${name} (entry ${index + 1})`, { ...args, ...switches }];
  });
  return {
    ...effective,
    tiers: Object.fromEntries(tiers.map((tier, index) => [index + 1, tier.map(({ name }) => name).join(', ')])),
    plugins: Object.fromEntries(plugins.filter(([, settings]) => Object.keys(settings).length > 0)),
  };
}

export function differences(before: unknown, after: unknown, path: string[]): Omit<ConfigChange, 'program'>[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [from, to] = [byKey(before), byKey(after)];
  const inside =
    from && to
      ? [...new Set([...to.keys(), ...from.keys()])].flatMap((key) =>
          differences(from.get(key), to.get(key), [...path, key]),
        )
      : [];
  // Lists that differ only in order have no differing entry.
  return inside.length ? inside : [{ path, before: before ?? null, after: after ?? null }];
}

/** A mapping's entries, or a list's if each has a name of its own. */
function byKey(value: unknown): Map<string, unknown> | undefined {
  if (isMapping(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value)) return undefined;
  const entries = new Map<string, unknown>();
  for (const item of value) {
    const { name, ...rest } = isMapping(item) ? item : { name: undefined };
    if (typeof name !== 'string' || entries.has(name)) return undefined;
    entries.set(name, rest);
  }
  return entries;
}
