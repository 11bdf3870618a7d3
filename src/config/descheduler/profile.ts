import { didYouMean } from '../../base/suggest.ts';
import type { Path } from '../../documents/document.ts';
import { HARMLESS } from '../../documents/findings.ts';
import type { ArgsContext, ArgsType, ExtensionPoint } from './args/args-type.ts';
import type { EvictorArgs } from './args/default-evictor.ts';
import { EVICTOR, PLUGINS } from './args/table.ts';
import type { Step } from './resolved.ts';
import type { Context } from './rules.ts';
import type { WrittenProfile } from './schema.ts';

type Plugins = NonNullable<WrittenProfile['plugins']>;
type PolicyContext = Omit<ArgsContext, 'path' | 'isUsed'>;

const POINTS = ['deschedule', 'balance', 'filter', 'preevictionfilter'] as const;

export interface Profile {
  /** In upstream's shape, with DefaultEvictor put in and every default. */
  effective: { name: string; pluginConfig: { name: string; args: object }[]; plugins: Plugins };
  evictor: EvictorArgs;
  enabled: (Omit<Step, 'profile'> & { point: 'deschedule' | 'balance' })[];
}

export function readProfile(written: WrittenProfile, path: Path, context: PolicyContext): Profile {
  const { plugins = {} } = written;
  const pluginConfig = readPluginConfig(written, path, context);
  if (!pluginConfig.some(({ name }) => name === EVICTOR)) {
    pluginConfig.unshift({ name: EVICTOR, args: PLUGINS.get(EVICTOR)!.read(null, { ...context, path, isUsed: true }) });
  }
  const argsOf = (plugin: string): object | undefined => pluginConfig.find(({ name }) => name === plugin)?.args;

  const enabled: Profile['enabled'] = [];
  for (const point of POINTS) {
    const names = plugins[point]?.enabled ?? [];
    for (const [index, name] of names.entries()) {
      const at = [...path, 'plugins', point, 'enabled', index];
      const args = argsOf(name);
      if (!canRun(name, point, args, at, context)) continue;
      if (names.indexOf(name) < index) {
        context.findings.add('odd-value', at, `${name} is enabled twice, and runs twice in each cycle`, 'Keep one.');
      }
      if (point === 'deschedule' || point === 'balance')
        enabled.push({ name, args, path: at, point } as Profile['enabled'][number]);
    }
  }
  checkUnusedLists(plugins, [...path, 'plugins'], context);

  const withEvictor = ({ enabled = [], ...rest }: Plugins['filter'] = {}): Plugins['filter'] => ({
    enabled: enabled.includes(EVICTOR) ? enabled : [EVICTOR, ...enabled],
    ...rest,
  });
  const filters = { filter: withEvictor(plugins.filter), preevictionfilter: withEvictor(plugins.preevictionfilter) };
  return {
    effective: { name: written.name ?? '', pluginConfig, plugins: { ...plugins, ...filters } },
    evictor: argsOf(EVICTOR) as EvictorArgs,
    enabled,
  };
}

/** Upstream validates every entry, but uses only the first of a name, and only if the plugin is enabled. */
function readPluginConfig(
  written: WrittenProfile,
  profilePath: Path,
  context: PolicyContext,
): Profile['effective']['pluginConfig'] {
  const { findings } = context;
  const seen = new Set<string>();
  return (written.pluginConfig ?? []).flatMap(({ name, args }, index) => {
    const path = [...profilePath, 'pluginConfig', index];
    const at = [...path, 'name'];
    const type = registered(name, at, context);
    if (!type) return [];
    const isEnabled = name === EVICTOR || POINTS.some((point) => written.plugins?.[point]?.enabled?.includes(name));
    const isFirst = !seen.has(name);
    seen.add(name);
    if (!isFirst)
      findings.add(
        'no-effect',
        at,
        `only the first entry for ${name} is used`,
        'Merge the two, or move this one to a profile of its own.',
      );
    else if (!isEnabled)
      findings.add(
        'no-effect',
        at,
        `${name} is configured but not enabled`,
        `Add it to plugins.${type.points[0]}.enabled.`,
        HARMLESS,
      );
    return {
      name,
      args: type.read(args ?? null, { ...context, path: [...path, 'args'], isUsed: isEnabled && isFirst }),
    };
  });
}

function registered(name: string, path: Path, { findings }: Context): ArgsType | undefined {
  const type = PLUGINS.get(name);
  if (type) return type;
  const hint = didYouMean(name, PLUGINS.keys()) ?? `The plugins are ${[...PLUGINS.keys()].join(', ')}.`;
  findings.add('unknown-plugin', path, name ? `"${name}" is not a descheduler plugin` : 'the plugin has no name', hint);
  return undefined;
}

function canRun(name: string, point: ExtensionPoint, args: object | undefined, path: Path, context: Context): boolean {
  const { findings } = context;
  const type = registered(name, path, context);
  if (!type) return false;
  if (!type.points.includes(point)) {
    findings.add(
      'wrong-extension-point',
      path,
      `${name} is not a ${point} plugin`,
      `Move it to plugins.${type.points[0]}.enabled.`,
    );
    return false;
  }
  if (!args) {
    const hint = `Add "- name: ${name}" under pluginConfig, even if it needs no args.`;
    findings.add('missing-plugin-config', path, `${name} is enabled but has no pluginConfig entry`, hint);
  }
  return args !== undefined;
}

function checkUnusedLists(plugins: Plugins, path: Path, { findings }: Context): void {
  for (const [point, { enabled, disabled }] of Object.entries(plugins)) {
    if (disabled?.length) {
      const hint = disabled.includes(EVICTOR)
        ? 'DefaultEvictor always runs. Lift its protections with podProtections.defaultDisabled.'
        : 'Remove it: a strategy runs only if it is under enabled.';
      // A strategy that is both enabled and disabled runs, which is not what "disabled" promises.
      const harmless = !disabled.some(
        (name) => name !== EVICTOR && enabled?.some((each) => name === each || name === '*'),
      );
      findings.add('no-effect', [...path, point, 'disabled'], 'the descheduler never reads a disabled list', hint, {
        harmless,
      });
    }
    if (enabled?.length && (point === 'presort' || point === 'sort')) {
      findings.add(
        'no-effect',
        [...path, point, 'enabled'],
        `the descheduler never runs ${point} plugins`,
        'Remove it.',
        HARMLESS,
      );
    }
  }
}
