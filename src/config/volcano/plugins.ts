import { ownValue } from '../../base/collections.ts';
import { closest } from '../../base/suggest.ts';
import type { Mapping, Path } from '../../documents/document.ts';
import { formatRelease, inReleases } from '../../kube/release.ts';
import { nameHint } from './actions.ts';
import { resolveArguments } from './arguments.ts';
import { FRAGMENTATION, isModelled, PLUGINS } from './registry.ts';
import type { ResolvedPlugin } from './resolved.ts';
import type { Context } from './rules.ts';
import type { WrittenConf, WrittenPlugin } from './schema.ts';
import { switchesOf } from './switches.ts';

export function resolveTiers({ tiers = [] }: WrittenConf, context: Context): ResolvedPlugin[][] {
  const resolved = tiers.map(({ plugins = [] }, tier) =>
    plugins.flatMap((plugin, index) => resolvePlugin(plugin, ['tiers', tier, 'plugins', index], context) ?? []),
  );
  // A session keeps one instance of each plugin: the last that it made.
  const last = new Map(resolved.flat().map((plugin) => [plugin.name, plugin]));
  return resolved.map((tier) =>
    tier.map((plugin) => {
      const kept = last.get(plugin.name)!;
      if (kept === plugin) return plugin;
      const message = `${plugin.name} is listed twice; both entries run, with the arguments of the last`;
      context.findings.add(
        'duplicate-plugin',
        [...kept.path, 'name'],
        message,
        'Keep one entry, unless each has its own switches.',
      );
      return { ...plugin, arguments: kept.arguments };
    }),
  );
}

function resolvePlugin(written: WrittenPlugin, path: Path, context: Context): ResolvedPlugin | undefined {
  const { findings, release } = context;
  const { name = '' } = written;
  const given = written.arguments ?? {};
  const switches: Readonly<Record<string, unknown>> = written;
  const enabled = new Set(
    switchesOf(release).flatMap(([step, { key, off }]) => ((switches[key] ?? !off) ? [step] : [])),
  );
  if (context.extraPlugins.includes(name)) return { name, enabled, path, arguments: given as Mapping };

  const plugin = ownValue(PLUGINS, name);
  if (plugin === undefined && context.hasPluginsDir && !closest(name, Object.keys(PLUGINS))) {
    const message = `${name} is taken to come from --plugins-dir, and is not modelled`;
    findings.add(
      'not-modelled',
      [...path, 'name'],
      message,
      'Its arguments are not checked, and simulations leave it out.',
    );
    return undefined;
  }
  if (plugin === undefined || !inReleases(release, plugin)) {
    const message = `Volcano ${formatRelease(release)} has no plugin "${name}", so it runs without it, unless --plugins-dir supplies one`;
    findings.add('unknown-plugin', [...path, 'name'], message, nameHint(name, PLUGINS, release));
    return undefined;
  }
  if (name === FRAGMENTATION) {
    const message = `only "stowage run scheduler" has ${name}: vc-scheduler runs without it`;
    const hint = 'Remove it from a conf for vc-scheduler.';
    findings.add(context.isVcScheduler ? 'unknown-plugin' : 'stowage-only', [...path, 'name'], message, hint);
    if (context.isVcScheduler) return undefined;
  }
  if (!isModelled(plugin, release)) {
    const message = `Stowage checks the ${name} plugin, but does not simulate or run it${plugin.modelled ? ` as Volcano ${formatRelease(release)} has it` : ''}`;
    findings.add('not-modelled', [...path, 'name'], message, 'Simulations leave it out, and say so.');
  }
  const owner = { name, table: plugin.arguments ?? {}, path: [...path, 'arguments'] };
  return { name, enabled, path, arguments: resolveArguments(given, owner, context) };
}
