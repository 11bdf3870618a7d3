import { ownValue } from '../../../base/collections.ts';
import type { VolcanoConfig } from '../../../config/volcano/load.ts';
import { FRAGMENTATION, PLUGINS } from '../../../config/volcano/registry.ts';
import { findPlugin, namesIn, type ResolvedVolcano } from '../../../config/volcano/resolved.ts';
import { switchKey } from '../../../config/volcano/switches.ts';
import type { Mapping } from '../../../documents/document.ts';
import { ensureMapping, listAt, mappingAt, textAt } from '../../../documents/values.ts';
import { inReleases } from '../../../kube/release.ts';
import {
  ensureList,
  ensureNamed,
  findNamed,
  forEach,
  numbers,
  oneOf,
  WEIGHTS,
  type SearchContext,
  type SearchSpace,
  type Setting,
} from './setting.ts';

type ConfSetting = Omit<Setting, 'owner'>;

const OFF_OR_WEIGHTS = [0, ...WEIGHTS];
const [LEAST, MOST, BALANCED] = ['leastrequested.weight', 'mostrequested.weight', 'balancedresource.weight'];
/** They score what pods or nodes ask for, so their weights may change, but they are never turned off. */
const PREFERENCES = ['nodeaffinity', 'podaffinity', 'tainttoleration', 'imagelocality', 'podtopologyspread'];
const BINPACK = 'binpack.weight';
const [STRATEGY_FIT, STRATEGY_FIT_WEIGHT] = ['resource-strategy-fit', 'resourceStrategyFitWeight'];
const [CARD_POLICY, CARD_WEIGHT] = ['deviceshare.SchedulePolicy', 'deviceshare.ScheduleWeight'];
const WAITING_TIME = 'sla-waiting-time';
const BASIC_RESOURCES = ['cpu', 'memory'];

const packed = (resource: string): string =>
  BASIC_RESOURCES.includes(resource) ? `binpack.${resource}` : `binpack.resources.${resource}`;
const fitted = (resource: string): string => `${STRATEGY_FIT} ${resource}`;
const jobOrderOf = (plugin: string): string => `${plugin} job order`;

export function volcanoSpace({ resolved: conf }: VolcanoConfig, context: SearchContext): SearchSpace {
  const { extendedResources: extended } = context;
  const hasFragmentation = context.withFragmentation || findPlugin(conf, FRAGMENTATION);
  const settings = [
    ...nodeOrderSettings(conf),
    ...binpackSettings(conf, extended),
    ...(inReleases(conf.release, PLUGINS[STRATEGY_FIT]!) ? strategyFitSettings(conf, extended) : []),
    ...(hasFragmentation ? [{ ...pluginWeight(conf, FRAGMENTATION, 'weight'), name: FRAGMENTATION }] : []),
    ...cardSettings(conf),
    ...jobSettings(conf),
    ...actionSettings(conf),
  ];
  return { settings: settings.map((setting) => ({ ...setting, owner: '' })), starts: startsFor(extended) };
}

function startsFor(extended: readonly string[]): SearchSpace['starts'] {
  const cards = { [CARD_POLICY]: 'binpack', [CARD_WEIGHT]: 10 };
  const pack = { [BINPACK]: 10, ...forEach(extended, packed, 10) };
  const alone = { [LEAST]: 0, [BALANCED]: 0, [BINPACK]: 0, [CARD_POLICY]: 'binpack', [CARD_WEIGHT]: 0 };
  return [
    { [FRAGMENTATION]: 100 },
    { [FRAGMENTATION]: 100, ...alone },
    pack,
    { ...pack, ...cards, [LEAST]: 0, [BALANCED]: 0 },
    { ...cards, [BINPACK]: 0, [LEAST]: 5 },
    { [STRATEGY_FIT_WEIGHT]: 10, ...forEach(extended, fitted, 5), sra: 10, ...cards },
    { reclaim: true, backfill: true },
    { preempt: true, reclaim: true },
    { [jobOrderOf('drf')]: false },
    { 'overcommit-factor': 5 },
    { [LEAST]: 0, [MOST]: 1 },
    { [WAITING_TIME]: '1h' },
    { preempt: false },
    cards,
  ];
}

/** The number that a plugin has for an argument, or would have once it is added. */
function numberOf(conf: ResolvedVolcano, plugin: string, key: string): number {
  return Number(findPlugin(conf, plugin)?.arguments[key] ?? ownValue(PLUGINS[plugin]!.arguments!, key)?.default ?? 0);
}

function argument(conf: ResolvedVolcano, plugin: string, key: string, usual: readonly number[]): ConfSetting {
  return {
    name: key,
    ...numbers(numberOf(conf, plugin, key), usual),
    write: (config, choice) => void (ensureArguments(config, plugin)[key] = choice),
  };
}

/** The weight of a whole plugin, which is 0 if the conf lacks it. */
function pluginWeight(conf: ResolvedVolcano, plugin: string, key: string): ConfSetting {
  const setting = argument(conf, plugin, key, OFF_OR_WEIGHTS);
  return findPlugin(conf, plugin) ? setting : { ...setting, current: 0 };
}

function nodeOrderSettings(conf: ResolvedVolcano): ConfSetting[] {
  if (!findPlugin(conf, 'nodeorder')) return [];
  return [
    ...[LEAST, MOST, BALANCED].map((key) => argument(conf, 'nodeorder', key, OFF_OR_WEIGHTS)),
    ...PREFERENCES.map((name) => ({ ...argument(conf, 'nodeorder', `${name}.weight`, WEIGHTS), isMinor: true })),
  ];
}

function binpackSettings(conf: ResolvedVolcano, extended: readonly string[]): ConfSetting[] {
  const listed = namesIn(findPlugin(conf, 'binpack')?.arguments['binpack.resources']);
  const weights = [...new Set([...BASIC_RESOURCES, ...extended, ...listed])].map((resource): ConfSetting => {
    const setting = { ...argument(conf, 'binpack', packed(resource), OFF_OR_WEIGHTS), needs: BINPACK };
    if (BASIC_RESOURCES.includes(resource) || listed.includes(resource)) return setting;
    return {
      ...setting,
      write(config, choice) {
        const args = ensureArguments(config, 'binpack');
        args['binpack.resources'] = [...namesIn(args['binpack.resources']), resource].join(', ');
        setting.write(config, choice);
      },
    };
  });
  return [pluginWeight(conf, 'binpack', BINPACK), ...weights];
}

/** A resource's choice is its weight: above 0 to pack it, below 0 to spread it. */
function strategyFitSettings(conf: ResolvedVolcano, extended: readonly string[]): ConfSetting[] {
  const args = findPlugin(conf, STRATEGY_FIT)?.arguments;
  const spread = { type: 'LeastAllocated', weight: 1 };
  const tableIn = (from: Mapping | undefined): Mapping =>
    Object.keys(mappingAt(from, ['resources'])).length > 0
      ? mappingAt(from, ['resources'])
      : { cpu: { ...spread }, memory: { ...spread } };
  const weights = [...BASIC_RESOURCES, ...extended].map((resource): ConfSetting => {
    const entry = ownValue(tableIn(args), resource);
    const size = entry === undefined ? 0 : Number(mappingAt(entry, [])['weight']) || 1;
    return {
      name: fitted(resource),
      ...numbers(textAt(entry, ['type']) === 'MostAllocated' ? size : 0 - size, [-10, -5, -2, -1, 0, 1, 2, 5, 10]),
      needs: STRATEGY_FIT_WEIGHT,
      write(config, choice) {
        const written = ensureArguments(config, STRATEGY_FIT);
        const [table, weight] = [(written['resources'] = tableIn(written)), Number(choice)];
        if (weight === 0) delete table[resource];
        else table[resource] = { type: weight > 0 ? 'MostAllocated' : 'LeastAllocated', weight: Math.abs(weight) };
      },
    };
  });
  const sra = mappingAt(args, ['sra']);
  const avoidance: ConfSetting = {
    name: 'sra',
    ...numbers(sra['enable'] === true ? Number(sra['weight'] ?? 0) : 0, extended.length > 0 ? OFF_OR_WEIGHTS : []),
    needs: STRATEGY_FIT_WEIGHT,
    write(config, weight) {
      const written = ensureMapping(ensureArguments(config, STRATEGY_FIT), 'sra');
      Object.assign(written, { enable: true, resources: written['resources'] ?? extended.join(', '), weight });
    },
  };
  return [pluginWeight(conf, STRATEGY_FIT, STRATEGY_FIT_WEIGHT), ...weights, avoidance];
}

function cardSettings(conf: ResolvedVolcano): ConfSetting[] {
  const args = findPlugin(conf, 'deviceshare')?.arguments;
  if (args?.['deviceshare.VGPUEnable'] !== true) return [];
  const policy: ConfSetting = {
    name: CARD_POLICY,
    ...oneOf(textAt(args, [CARD_POLICY]), ['binpack', 'spread']),
    write: (config, choice) => void (ensureArguments(config, 'deviceshare')[CARD_POLICY] = choice),
  };
  return [policy, argument(conf, 'deviceshare', CARD_WEIGHT, OFF_OR_WEIGHTS)];
}

/** In which order jobs are taken, and how many are let in. The order by priority is never changed. */
function jobSettings(conf: ResolvedVolcano): ConfSetting[] {
  const orders = ['drf', 'gang'].flatMap((name): ConfSetting | [] => {
    const plugin = findPlugin(conf, name);
    if (!plugin && name !== 'drf') return [];
    return {
      name: jobOrderOf(name),
      ...oneOf(plugin?.enabled.has('jobOrder') ?? false, [false, true]),
      write(config, choice) {
        const entry = ensurePlugin(config, name);
        if (plugin) entry[switchKey('jobOrder')] = choice;
      },
    };
  });
  const sla = findPlugin(conf, 'sla');
  const deadline: ConfSetting = {
    name: WAITING_TIME,
    ...oneOf(textAt(sla?.arguments, [WAITING_TIME]), ['5m', '15m', '1h', '4h', '12h', '24h']),
    isMinor: true,
    write(config, choice) {
      // Only ahead of gang can it hold nodes for an overdue job. There it would also overrule priorities and queues.
      const entry = { name: 'sla', [switchKey('jobOrder')]: false, [switchKey('jobEnqueued')]: false };
      if (!sla) ensureList(config, 'tiers').unshift({ plugins: [entry] });
      ensureArguments(config, 'sla')[WAITING_TIME] = choice;
    },
  };
  const overcommit = argument(conf, 'overcommit', 'overcommit-factor', [1, 1.2, 1.5, 2, 3, 5]);
  return [...orders, deadline, ...(findPlugin(conf, 'overcommit') ? [overcommit] : [])];
}

/** Only preempt may go: reclaim gives a queue its share, and without backfill some pods never run. */
function actionSettings({ actions }: ResolvedVolcano): ConfSetting[] {
  return ['preempt', 'reclaim', 'backfill'].map((name) => ({
    name,
    ...oneOf(
      actions.some((action) => action.name === name),
      name === 'preempt' ? [false, true] : [true],
    ),
    write(config, isOn) {
      const written = textAt(config, ['actions']);
      const names = namesIn(written).filter((each) => each !== name);
      if (isOn) names.splice(names.includes('backfill') ? names.indexOf('backfill') : names.length, 0, name);
      config['actions'] = names.join(/,\s*/.exec(written)?.[0] ?? ', ');
    },
  }));
}

/** The entry whose arguments count. A new one goes last, where it overrules no other. */
function ensurePlugin(config: Mapping, name: string): Mapping {
  const tiers = ensureList(config, 'tiers');
  const plugins = tiers.flatMap((tier) => listAt(tier, ['plugins']));
  const lastTier = (tiers[Math.max(0, tiers.length - 1)] ??= {}) as Mapping;
  return findNamed(plugins, name) ?? ensureNamed(ensureList(lastTier, 'plugins'), name);
}

function ensureArguments(config: Mapping, plugin: string): Mapping {
  return ensureMapping(ensurePlugin(config, plugin), 'arguments');
}
