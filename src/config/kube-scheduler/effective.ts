import { compareText } from '../../base/collections.ts';
import { hasSet, keepsDisabled, SET_NAMES, type PluginSet, type SetName } from './plugin-sets.ts';
import type { PluginConfig, Profile } from './profile.ts';
import { API_GROUP, KIND, type Target } from './releases.ts';
import type { WrittenExtender } from './schema.ts';
import { durationOr, type Settings } from './settings.ts';

type EffectiveSet = Partial<Record<'enabled' | 'disabled', { name: string; weight?: number }[]>>;

/** What `kube-scheduler --write-config-to` writes, less the zero weights. multiPoint is not expanded here. */
export interface EffectiveScheduler extends Settings {
  apiVersion: string;
  kind: string;
  profiles: {
    schedulerName: string;
    percentageOfNodesToScore?: number;
    plugins: Partial<Record<SetName, EffectiveSet>>;
    pluginConfig: { name: string; args: unknown }[];
  }[];
  extenders?: WrittenExtender[];
}

export const DEFAULT_EXTENDER_TIMEOUT = '5s';

export function effectiveConfig(
  settings: Settings,
  profiles: Profile[],
  extenders: WrittenExtender[],
  target: Target,
): EffectiveScheduler {
  const filledExtenders = extenders.map((extender) => ({
    ...extender,
    httpTimeout: durationOr(extender.httpTimeout, DEFAULT_EXTENDER_TIMEOUT),
  }));
  return asJson({
    apiVersion: `${API_GROUP}/${target.apiVersion}`,
    kind: KIND,
    ...settings,
    profiles: profiles.map(({ schedulerName, written, sets, enabled, pluginConfig }) => ({
      schedulerName,
      percentageOfNodesToScore: written.percentageOfNodesToScore,
      plugins: Object.fromEntries(
        SET_NAMES.filter((name) => hasSet(name, target.release)).map((name) => [
          name,
          effectiveSet(sets[name], target),
        ]),
      ),
      pluginConfig: pluginConfig
        .filter(({ name, typed, raw }) => enabled.has(name) && (typed ?? raw) !== undefined)
        .sort((a, b) => compareText(a.name, b.name))
        .map((config) => ({ name: config.name, args: effectiveArgs(config, target) })),
    })),
    extenders: extenders.length > 0 ? filledExtenders : undefined,
  });
}

function effectiveSet({ enabled, disabled }: PluginSet, target: Target): EffectiveSet {
  return {
    enabled:
      enabled.length > 0 ? enabled.map(({ name, weight }) => ({ name, weight: weight || undefined })) : undefined,
    disabled: disabled.length > 0 && keepsDisabled(target) ? disabled.map(({ name }) => ({ name })) : undefined,
  };
}

function effectiveArgs({ name, typed, raw }: PluginConfig, { apiVersion }: Target): unknown {
  if (!typed) return raw;

  return { apiVersion: `${API_GROUP}/${apiVersion}`, kind: `${name}Args`, ...typed.filled };
}

/** A copy that shares nothing with the document and has no undefined or bigint in it. */
function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? Number(each) : each))) as T;
}
