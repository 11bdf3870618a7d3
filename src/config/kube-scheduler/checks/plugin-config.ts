import { didYouMean } from '../../../base/suggest.ts';
import { isMapping } from '../../../documents/document.ts';
import { inReleases } from '../../../kube/release.ts';
import type { PluginConfig, Profile } from '../profile.ts';
import { inTreeNames, isInTree } from '../registry.ts';
import type { Context } from '../rules.ts';
import { checkRefused, unknownNameHint } from './plugins.ts';
import { repeatedNames } from './repeats.ts';

export function checkPluginConfig(profile: Profile, context: Context): void {
  for (const { name, index } of repeatedNames(profile.pluginConfig)) {
    const path = [...profile.path, 'pluginConfig', index, 'name'];
    context.findings.add('duplicate-plugin', path, `${name} is configured twice`, 'Merge the two entries.');
  }
  for (const config of profile.pluginConfig) {
    if (checkRefused(config.name, [...config.path, 'name'], context)) continue;
    const { typed } = config;
    const offChecked = typed?.type.checkedWhenOff;
    if (typed && (profile.enabled.has(config.name) || (offChecked && inReleases(context.release, offChecked)))) {
      typed.type.check?.(typed.filled, [...config.path, 'args'], context, typed.written);
    }
    if (!typed && !isJsonValue(config.raw)) {
      context.findings.add(
        'wrong-type',
        [...config.path, 'args'],
        'args cannot hold .nan or .inf',
        'Quote it, or give a finite number.',
      );
    }
    if (!config.isDefault) checkUsed(config, profile, context);
  }
}

function isJsonValue(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isJsonValue);
}

function checkUsed({ name, path, typed, raw }: PluginConfig, profile: Profile, context: Context): void {
  const { findings, release } = context;
  const at = [...path, 'name'];
  const inTree = isInTree(name, release);
  if (name === '') {
    // Upstream takes a nameless entry for the args of the queueSort plugin, which the first profile does not have.
    const isRefused =
      release >= 23 && raw !== undefined && profile.path.at(-1) !== 0 && profile.sets.queueSort.enabled.length === 0;
    findings.add(
      isRefused ? 'queue-sort' : 'unknown-name',
      at,
      'these args name no plugin',
      'Add the name of the plugin.',
    );
  } else if (!profile.enabled.has(name)) {
    if (inTree || (context.isOutOfTree(name) && !didYouMean(name, inTreeNames(release)))) {
      findings.add(
        'no-effect',
        at,
        `${name} is not enabled, so its args do nothing`,
        'Enable it under plugins, or remove them.',
      );
    } else {
      findings.add(
        'unknown-name',
        at,
        `there is no plugin "${name}", so these args do nothing`,
        unknownNameHint(name, context),
      );
    }
  } else if (inTree && !typed && isMapping(raw) && Object.keys(raw).length > 0) {
    findings.add('no-effect', [...path, 'args'], `${name} takes no args in this release`, 'Remove the entry.');
  } else if (name === 'NodeResourcesFit' && isMapping(raw) && raw['scoringStrategy'] && release >= 22) {
    if (profile.running.score.some((entry) => entry.name === name)) return;
    const message = 'NodeResourcesFit does not run at score, so its scoringStrategy does nothing';
    findings.add('no-effect', [...path, 'args', 'scoringStrategy'], message, 'Enable it under plugins.score.');
  }
}
