// The actions and plugins of the stock binary, with their arguments.
import { inReleases, type Release, type Releases } from '../../kube/release.ts';
import {
  atLeast,
  bool,
  duration,
  each,
  float,
  int,
  mapping,
  mappings,
  structure,
  text,
  texts,
  type ArgumentTable,
} from './argument-types.ts';
import type { SwitchName } from './switches.ts';

export interface Registered extends Releases {
  arguments?: ArgumentTable;
  /** For a plugin: the batch engine runs it, in all releases or in these. */
  modelled?: true | Releases;
  /** The steps in which it answers for its whole tier, so that later tiers go unheard. */
  decides?: readonly SwitchName[];
  /** When it does so in reclaim too. */
  reclaims?: Releases & { needs?: SwitchName };
}

export type Registry = Readonly<Record<string, Registered>>;

export function isModelled(plugin: Registered | undefined, release: Release): boolean {
  return plugin?.modelled === true || (plugin?.modelled !== undefined && inReleases(release, plugin.modelled));
}

const errorCache = { predicateErrorCacheEnable: bool(true, { since: 10 }) };
const gangEviction = { since: 15, arguments: { maxDomains: int(8), allowWholeBundle: bool(true) } };

export const ACTIONS: Registry = {
  enqueue: {},
  allocate: { arguments: errorCache },
  backfill: { arguments: errorCache },
  preempt: {
    arguments: {
      ...errorCache,
      enableTopologyAwarePreemption: bool(false, { since: 13 }),
      topologyAwarePreemptWorkerNum: int(16, { since: 13 }),
      minCandidateNodesPercentage: int(10, { since: 13 }),
      minCandidateNodesAbsolute: int(1, { since: 13 }),
      maxCandidateNodesAbsolute: int(100, { since: 13 }),
    },
  },
  reclaim: { arguments: errorCache },
  shuffle: {},
  gangpreempt: gangEviction,
  gangreclaim: gangEviction,
};

const FILTERS = 'NodeAffinity NodePorts TaintToleration PodAffinity NodeVolumeLimits VolumeZone PodTopologySpread';

const predicates: ArgumentTable = {
  ...each(FILTERS, (name) => `predicate.${name}Enable`, bool(true)),
  'predicate.CacheEnable': bool(false),
  'predicate.ProportionalEnable': bool(false, { until: 12 }),
  'predicate.resources': text(undefined, { until: 12 }),
  ...each(
    'cpu memory',
    (name) => `predicate.resources.*.${name}`,
    float(1, { until: 12, listedIn: 'predicate.resources', ...atLeast(0) }),
  ),
  'predicate.VolumeBindingEnable': bool(true, { since: 12 }),
  'predicate.DynamicResourceAllocationEnable': bool(undefined, { since: 12 }),
  'volumebinding.weight': float(1, { since: 12, fatal: true }),
  'volumebinding.bindTimeoutSeconds': float(600, { since: 12, fatal: true }),
  'volumebinding.shape': mappings(undefined, { since: 12, fatal: true }),
  'dynamicresources.filterTimeoutSeconds': float(10, { since: 14, fatal: true }),
};

const nodeorder: ArgumentTable = {
  'leastrequested.weight': int(1),
  'mostrequested.weight': int(0),
  'balancedresource.weight': int(1),
  'nodeaffinity.weight': int(2),
  'podaffinity.weight': int(2),
  'tainttoleration.weight': int(3),
  'imagelocality.weight': int(1),
  'podtopologyspread.weight': int(2),
};

const packing = (prefix: string, releases: Releases = {}): ArgumentTable => ({
  [`${prefix}.cpu`]: int(1, { ...releases, ...atLeast(0) }),
  [`${prefix}.memory`]: int(1, { ...releases, ...atLeast(0) }),
  [`${prefix}.resources`]: text(undefined, releases),
  [`${prefix}.resources.*`]: int(1, { ...releases, ...atLeast(0), listedIn: `${prefix}.resources` }),
});

const verb = (name: string): string => `extender.${name}Verb`;
const VERBS =
  'onSessionOpen onSessionClose predicate prioritize preemptable reclaimable queueOverused jobEnqueueable jobReady';

const extender: ArgumentTable = {
  'extender.urlPrefix': text(),
  'extender.httpTimeout': duration('1s'),
  'extender.ignorable': bool(false),
  ...each(VERBS, verb, text()),
  ...each('allocateFunc deallocateFunc', verb, text(undefined, { since: 13 })),
  'extender.jobEnqueuedVerb': text(undefined, { since: 16 }),
  'extender.managedResources': texts(undefined, { since: 13, fatal: true }),
};

const device = (name: string): string => `deviceshare.${name}`;

const deviceshare: ArgumentTable = {
  ...each('GPUSharingEnable GPUNumberEnable VGPUEnable NodeLockEnable', device, bool(false)),
  'deviceshare.SchedulePolicy': text(),
  'deviceshare.ScheduleWeight': int(0),
  'deviceshare.KnownGeometriesCMName': text('volcano-vgpu-device-config', { since: 12 }),
  'deviceshare.KnownGeometriesCMNamespace': text('kube-system', { since: 12 }),
  ...each('AscendMindClusterVNPUEnable AscendHAMiVNPUEnable', device, bool(false, { since: 14 })),
  'deviceshare.GPUExclusiveRules': mappings(undefined, { since: 15 }),
};

const strategyFit: ArgumentTable = {
  resourceStrategyFitWeight: float(10, { fatal: true }),
  resources: structure(
    'a mapping of resources to a type (text) and a weight (a number)',
    { type: 'string', weight: 'number' },
    { fatal: true },
  ),
  sra: structure(
    'a mapping with enable (true or false), resources (text) and weight (a number)',
    { enable: 'boolean', resources: 'string', weight: 'number' },
    { fatal: true },
  ),
  proportional: structure(
    'a mapping with enable (true or false) and resources (text)',
    { enable: 'boolean', resources: 'string' },
    { fatal: true },
  ),
};

const VICTIMS = ['preemptable', 'reclaimable'] as const;

/** The one plugin that is Stowage's own. vc-scheduler skips it. */
export const FRAGMENTATION = 'stowage-fragmentation';

export const PLUGINS: Registry = {
  priority: { modelled: true, decides: ['preemptable'] },
  gang: { modelled: true, decides: VICTIMS },
  conformance: { modelled: true, decides: VICTIMS },
  drf: { modelled: true, decides: ['preemptable'], reclaims: { needs: 'hierarchy' } },
  proportion: { modelled: true, decides: ['reclaimable', 'jobEnqueued'] },
  capacity: {
    modelled: true,
    decides: ['reclaimable', 'jobEnqueued'],
    arguments: {
      ancestorReclaimLevel: int(0, { since: 15, ...atLeast(0) }),
      'capacity.DynamicResourceAllocationEnable': bool(undefined, { since: 15 }),
      'capacity.DRAConsumableCapacityEnable': bool(undefined, { since: 15 }),
    },
  },
  overcommit: { modelled: true, decides: ['jobEnqueued'], arguments: { 'overcommit-factor': float(1.2, atLeast(1)) } },
  predicates: { modelled: true, arguments: predicates },
  nodeorder: { modelled: true, arguments: nodeorder },
  binpack: { modelled: true, arguments: { 'binpack.weight': int(1), ...packing('binpack') } },
  sla: { modelled: true, arguments: { 'sla-waiting-time': duration() } },
  pdb: { modelled: true, decides: VICTIMS },
  cdp: { modelled: true, decides: ['preemptable'], reclaims: { since: 12 } },
  nodegroup: {
    modelled: true,
    arguments: { strict: bool(true, { since: 13 }), enablePreferredOrder: bool(false, { since: 15 }) },
  },
  resourcequota: { modelled: true, decides: ['jobEnqueued'] },
  tdm: {
    modelled: true,
    arguments: {
      'tdm.revocable-zone.*': text(undefined, {
        fatal: true,
        range: {
          expected: 'a span of the day such as 10:00-21:00',
          holds: (value) => /^\s*\d\d?:\d\d-\d\d?:\d\d\s*$/.test(value as string),
        },
      }),
      'tdm.evict.period': duration('1m', { fatal: true }),
    },
  },
  'task-topology': { modelled: true, arguments: { 'task-topology.weight': int(1) } },
  'numa-aware': { modelled: true, arguments: { weight: int(1) } },
  extender: { modelled: true, arguments: extender },
  rescheduling: {
    modelled: true,
    arguments: {
      interval: duration('5m', { fatal: true }),
      metricsPeriod: text('5m', { fatal: true }),
      strategies: mappings(),
    },
  },
  usage: {
    modelled: true,
    arguments: {
      'usage.weight': int(5),
      'cpu.weight': int(1),
      'memory.weight': int(1),
      thresholds: mapping({ cpu: 80, mem: 80 }),
      estimator: mapping(undefined, { since: 16 }),
    },
  },
  deviceshare: { modelled: { since: 15 }, arguments: deviceshare },
  'network-topology-aware': {
    since: 12,
    modelled: { since: 15 },
    arguments: {
      weight: int(1, atLeast(0)),
      ...packing('hypernode.binpack', { since: 14 }),
      'hypernode.binpack.normal-pod.enable': bool(true, { since: 14 }),
      'hypernode.binpack.normal-pod.fading': float(0.8, { since: 14, ...atLeast(0) }),
      'hypernode.gradient.evict.max-hypernodes': int(8, { since: 15, ...atLeast(1) }),
    },
  },
  'resource-strategy-fit': { since: 13, modelled: true, arguments: strategyFit },
  [FRAGMENTATION]: { modelled: true, arguments: { weight: int(10, atLeast(0)), resource: text('nvidia.com/gpu') } },
};
