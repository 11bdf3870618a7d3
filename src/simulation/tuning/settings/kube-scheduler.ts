import type { SchedulerConfig } from '../../../config/kube-scheduler/load.ts';
import type { ResolvedProfile, ResourceWeight, ScoringStrategy } from '../../../config/kube-scheduler/resolved.ts';
import type { Mapping } from '../../../documents/document.ts';
import { ensureMapping, listAt, mappingAt, textAt } from '../../../documents/values.ts';
import { nodesToFind } from '../../../engine/framework/sampler.ts';
import { DEFAULT_SCHEDULER_NAME } from '../../../kube/objects/pod.ts';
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

const FIT = 'NodeResourcesFit';
const BALANCED = 'NodeResourcesBalancedAllocation';
/** They score what pods or nodes ask for, so their weights may change, but they are never turned off. */
const PREFERENCES = ['TaintToleration', 'NodeAffinity', 'PodTopologySpread', 'InterPodAffinity', 'ImageLocality'];
const PERCENTAGE = 'percentageOfNodesToScore';
const BASIC_RESOURCES = ['cpu', 'memory'];

/** From spreading to packing. A shape is written as its `utilization:score` points. */
const STRATEGIES = [
  '0:10 50:2 100:0',
  'LeastAllocated',
  '0:10 60:8 100:0',
  '0:0 50:10 100:0',
  '0:0 70:10 100:0',
  '0:0 85:10 100:0',
  '0:0 80:10 100:7',
  '0:0 30:8 100:10',
  '0:0 100:10',
  'MostAllocated',
  '0:0 70:3 100:10',
  '0:5 80:0 100:10',
  '0:10 90:0 100:10',
];

/** A setting that is written into one profile. */
type ProfileSetting = Omit<Setting, 'owner'>;

const weighed = (resource: string): string => `${FIT} ${resource}`;
const balanced = (resource: string): string => `${BALANCED} ${resource}`;

export function kubeSchedulerSpace({ resolved }: SchedulerConfig, context: SearchContext): SearchSpace {
  const { profiles } = resolved;
  const settings = profiles.flatMap((profile, index): Setting[] => {
    const owner = profile.schedulerName;
    const own = [...resourceSettings(profile, context), ...weightSettings(profile)].map((setting): Setting => ({
      ...setting,
      owner,
      write: (config, choice) => setting.write(ensureProfile(config, index), choice),
    }));
    if (nodesToFind(context.nodes, 0) >= context.nodes) return own;
    const sampling: Setting = {
      owner,
      name: PERCENTAGE,
      ...numbers(profile.percentageOfNodesToScore, [5, 10, 25, 50, 100]),
      write(config, choice) {
        const isOwn = profiles.length > 1 || PERCENTAGE in mappingAt(config, ['profiles', index]);
        (isOwn ? ensureProfile(config, index) : config)[PERCENTAGE] = choice;
      },
    };
    return [...own, sampling];
  });
  return { settings, starts: startsFor(context.extendedResources) };
}

function startsFor(extended: readonly string[]): SearchSpace['starts'] {
  const [pack, spread] = [{ strategy: 'MostAllocated' }, { strategy: 'LeastAllocated' }];
  const devicesFirst = forEach(extended, weighed, 10);
  const devicesAlone = { ...forEach(BASIC_RESOURCES, weighed, 0), ...forEach(extended, weighed, 1) };
  const inBalance = forEach(extended, balanced, 1);
  return [
    pack,
    { ...pack, [FIT]: 10, ...devicesFirst },
    { ...pack, [FIT]: 10, ...devicesFirst, [BALANCED]: 0, [PERCENTAGE]: 100 },
    spread,
    { [BALANCED]: 5, ...inBalance },
    { ...pack, [BALANCED]: 5, ...inBalance, ...devicesFirst },
    { ...spread, [FIT]: 5, ...devicesFirst },
    { [PERCENTAGE]: 100 },
    { ...pack, [FIT]: 100, ...devicesAlone },
    { ...spread, [FIT]: 100 },
    { ...pack, [FIT]: 100, [weighed('memory')]: 0 },
    { ...pack, [FIT]: 100, [weighed('cpu')]: 0 },
    { strategy: '0:0 85:10 100:0', [FIT]: 10, ...devicesFirst },
  ];
}

function resourceSettings({ args }: ResolvedProfile, { extendedResources }: SearchContext): ProfileSetting[] {
  const { scoringStrategy } = args[FIT];
  const weightsIn = (listed: readonly ResourceWeight[]): [string, number][] =>
    Array.from(new Set([...BASIC_RESOURCES, ...extendedResources, ...listed.map(({ name }) => name)]), (name) => [
      name,
      listed.find((each) => each.name === name)?.weight ?? 0,
    ]);
  return [
    {
      name: 'strategy',
      ...oneOf(nameOfStrategy(scoringStrategy), STRATEGIES),
      write: (profile, choice) => writeStrategy(ensureStrategy(profile), String(choice)),
    },
    ...weightsIn(scoringStrategy.resources).map(([resource, weight]): ProfileSetting => ({
      name: weighed(resource),
      ...numbers(weight, [0, ...WEIGHTS]),
      write: (profile, choice) => writeResource(ensureStrategy(profile), resource, Number(choice)),
    })),
    ...weightsIn(args[BALANCED].resources).map(([resource, weight]): ProfileSetting => ({
      name: balanced(resource),
      ...numbers(weight, [0, 1]),
      needs: BALANCED,
      write: (profile, choice) => writeResource(ensureArgs(profile, BALANCED), resource, Number(choice)),
    })),
  ];
}

function weightSettings({ plugins }: ResolvedProfile): ProfileSetting[] {
  return [FIT, BALANCED, ...PREFERENCES].map((name): ProfileSetting => {
    const weight = plugins.score.find((each) => each.name === name)?.weight ?? 0;
    // A score that the file turns off stays off.
    const usual = weight === 0 ? [] : name === BALANCED ? [0, ...WEIGHTS] : WEIGHTS;
    return {
      name,
      ...numbers(weight, usual),
      isMinor: PREFERENCES.includes(name),
      write: (profile, choice) => writeWeight(profile, name, Number(choice)),
    };
  });
}

function nameOfStrategy({ type, shape }: ScoringStrategy): string {
  return shape.map(({ utilization, score }) => `${utilization}:${score}`).join(' ') || type;
}

function writeStrategy(strategy: Mapping, name: string): void {
  const shape = Array.from(name.matchAll(/(\d+):(\d+)/g), ([, utilization, score]) => ({
    utilization: Number(utilization),
    score: Number(score),
  }));
  strategy['type'] = shape.length > 0 ? 'RequestedToCapacityRatio' : name;
  if (shape.length > 0) strategy['requestedToCapacityRatio'] = { shape };
  else delete strategy['requestedToCapacityRatio'];
}

/** A weight of 0 takes the resource off the list. */
function writeResource(owner: Mapping, name: string, weight: number): void {
  if (listAt(owner, ['resources']).length === 0)
    owner['resources'] = BASIC_RESOURCES.map((each) => ({ name: each, weight: 1 }));
  const resources = ensureList(owner, 'resources');
  if (weight > 0) ensureNamed(resources, name)['weight'] = weight;
  else owner['resources'] = resources.filter((each) => textAt(each, ['name']) !== name);
}

/** Where the file has the plugin already, else under `score`, which leaves its filter alone. A weight of 0 turns the score off. */
function writeWeight(profile: Mapping, name: string, weight: number): void {
  const writtenAt = (point: string): Mapping | undefined =>
    findNamed(listAt(profile, ['plugins', point, 'enabled']), name);
  const scores = (list: string): Mapping[] => ensureList(ensureMapping(profile, 'plugins', 'score'), list) as Mapping[];
  const own = writtenAt('score');
  if (weight > 0)
    return void ((own ?? writtenAt('multiPoint') ?? ensureNamed(scores('enabled'), name))['weight'] = weight);
  if (own) scores('enabled').splice(scores('enabled').indexOf(own), 1);
  ensureNamed(scores('disabled'), name);
}

function ensureProfile(config: Mapping, index: number): Mapping {
  return (ensureList(config, 'profiles')[index] ??= { schedulerName: DEFAULT_SCHEDULER_NAME }) as Mapping;
}

function ensureArgs(profile: Mapping, plugin: string): Mapping {
  return ensureMapping(ensureNamed(ensureList(profile, 'pluginConfig'), plugin), 'args');
}

function ensureStrategy(profile: Mapping): Mapping {
  const strategy = ensureMapping(ensureArgs(profile, FIT), 'scoringStrategy');
  strategy['type'] ??= 'LeastAllocated';
  return strategy;
}
