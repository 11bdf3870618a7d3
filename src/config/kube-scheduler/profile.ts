import { isMapping, type Path, type Value } from '../../documents/document.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../kube/objects/pod.ts';
import type { ArgsType } from './args/args-type.ts';
import { NODE_RESOURCES_FIT } from './args/node-resources-fit.ts';
import { argsTypesOf } from './args/table.ts';
import { decodeStrictly } from './decode.ts';
import {
  enabledNames,
  expandSets,
  isDropped,
  mergePluginSets,
  SET_NAMES,
  type PluginSets,
  type Running,
} from './plugin-sets.ts';
import { API_GROUP } from './releases.ts';
import type { Context } from './rules.ts';
import type { WrittenConfig, WrittenExtender, WrittenProfile } from './schema.ts';

/** An item of `pluginConfig`, from the file or by default. */
export interface PluginConfig {
  name: string;
  path: Path;
  isDefault: boolean;
  /** As the file has them. */
  raw: Value | undefined;
  /** Absent for a plugin whose args the stock binary does not decode. */
  typed?: { type: ArgsType; written: object; filled: object };
}

/** A profile with its defaults, which still knows where the file wrote each part. */
export interface Profile {
  path: Path;
  written: WrittenProfile;
  schedulerName: string;
  sets: PluginSets;
  enabled: ReadonlySet<string>;
  running: Running;
  pluginConfig: PluginConfig[];
}

export function readProfiles({ profiles = [], extenders = [] }: WrittenConfig, context: Context): Profile[] {
  // Only a lone profile may leave its name out.
  const named = profiles.length > 1 ? profiles : [{ schedulerName: DEFAULT_SCHEDULER_NAME, ...profiles[0] }];
  const read = named.map((profile, index) => readProfile(profile, ['profiles', index], context));
  const ignoredResources = ignoredByScheduler(extenders);
  for (const { typed } of ignoredResources.length > 0 ? read.flatMap(({ pluginConfig }) => pluginConfig) : []) {
    if (typed?.type === NODE_RESOURCES_FIT) typed.filled = { ...typed.filled, ignoredResources };
  }
  return read;
}

/** The resources that extenders take over. They replace NodeResourcesFit's `ignoredResources` in every profile. */
export function ignoredByScheduler(extenders: WrittenExtender[]): string[] {
  return extenders.flatMap(({ managedResources = [] }) =>
    managedResources.filter((resource) => resource.ignoredByScheduler).map(({ name }) => name),
  );
}

function readProfile(written: WrittenProfile, path: Path, context: Context): Profile {
  const sets = mergePluginSets(written.plugins, [...path, 'plugins'], context);
  for (const name of SET_NAMES.filter((each) => isDropped(each, context))) {
    const { enabled = [], disabled = [] } = written.plugins?.[name] ?? {};
    if (enabled.length + disabled.length === 0) continue;
    context.findings.add(
      'no-effect',
      [...path, 'plugins', name],
      `${context.apiVersion} accepts ${name} and then ignores it`,
      'Use a newer apiVersion.',
    );
  }
  const enabled = enabledNames(sets);
  const types = argsTypesOf(context);

  const given = (written.pluginConfig ?? []).map(({ name, args }, index): PluginConfig => {
    const at = [...path, 'pluginConfig', index];
    const type = types.find(({ plugin }) => plugin === name);
    return {
      name,
      path: at,
      isDefault: false,
      raw: args,
      typed: type && readArgs(type, args, [...at, 'args'], context),
    };
  });
  const defaults = types
    .filter(({ plugin }) => enabled.has(plugin) && !given.some(({ name }) => name === plugin))
    .map((type): PluginConfig => {
      const typed = readArgs(type, undefined, path, context);
      return {
        name: type.plugin,
        path: [...path, 'pluginConfig', type.plugin],
        isDefault: true,
        raw: undefined,
        typed,
      };
    });

  return {
    path,
    schedulerName: written.schedulerName ?? '',
    written,
    sets,
    enabled,
    running: expandSets(sets, context.release),
    pluginConfig: [...given, ...defaults],
  };
}

function readArgs(type: ArgsType, raw: Value | undefined, path: Path, context: Context): PluginConfig['typed'] {
  let fields = raw ?? null;
  if (isMapping(fields)) {
    const { apiVersion, kind, ...rest } = fields;
    checkTypeField(apiVersion, `${API_GROUP}/${context.apiVersion}`, [...path, 'apiVersion'], context);
    checkTypeField(kind, `${type.plugin}Args`, [...path, 'kind'], context);
    fields = rest;
  }
  const written = decodeStrictly(type.schema, fields, path, context);
  return { type, written, filled: type.fill(written, context) };
}

function checkTypeField(value: Value | undefined, expected: string, path: Path, { findings }: Context): void {
  // An apiVersion may stop after its group.
  if ([undefined, null, '', expected, expected.replace(/[^/]*$/, '')].some((allowed) => allowed === value)) return;
  findings.add(
    'invalid-args',
    path,
    `the ${path.at(-1)} of these args must be ${expected}`,
    'Remove it: it is optional.',
  );
}

/** A plugin's args with their defaults, even if the plugin is off. */
export function argsOf<Written extends object, Filled extends object>(
  type: ArgsType<Written, Filled>,
  profile: Profile,
  context: Context,
): Filled {
  const typed = profile.pluginConfig.find((config) => config.typed?.type === type)?.typed;
  return (typed?.filled as Filled | undefined) ?? type.fill(type.schema.zero(), context);
}
