import { ownValue } from '../../base/collections.ts';
import { inReleases, type Release, type Releases } from '../../kube/release.ts';
import type { ApiVersion } from './releases.ts';

/** With the releases that have each. */
export const EXTENSION_POINTS = {
  preEnqueue: { since: 26 },
  queueSort: {},
  preFilter: {},
  filter: {},
  postFilter: {},
  preScore: {},
  score: {},
  reserve: {},
  permit: {},
  preBind: {},
  bind: {},
  postBind: {},
  placementGenerate: { since: 36 },
  placementScore: { since: 36 },
  podGroupPostFilter: { since: 37 },
} satisfies Record<string, Releases>;

export type Point = keyof typeof EXTENSION_POINTS;
export const POINTS = Object.keys(EXTENSION_POINTS) as Point[];

export interface InTreePlugin extends Releases {
  /** The extension points that it implements, and in which releases. */
  points: Partial<Record<Point, Releases>>;
  /** Points that fail for every pod unless the plugin also runs at their preFilter or preScore. */
  needsPreStep?: { filter?: Releases; score?: Releases };
  /** Where validation refuses the name though the binary may still hold it. It overlooks multiPoint. */
  refused?: Releases & { apiVersions: readonly ApiVersion[] };
  /** What to do once it is gone. */
  instead?: string;
}

const all: Releases = {};

const v1beta1Only = (points: InTreePlugin['points'], instead: string): InTreePlugin => ({
  until: 22,
  points,
  refused: { until: 22, apiVersions: ['v1beta2'] },
  instead,
});

const scoringStrategy = (type: string): InTreePlugin =>
  v1beta1Only({ score: all }, `Set scoringStrategy.type to ${type} in the args of NodeResourcesFit.`);

const cloudVolumeLimits: InTreePlugin = {
  until: 31,
  points: { preFilter: { since: 28 }, filter: all },
  refused: { since: 31, apiVersions: ['v1'] },
  instead: 'Remove it: NodeVolumeLimits counts these volumes.',
};

const PLUGINS: Record<string, InTreePlugin> = {
  AzureDiskLimits: cloudVolumeLimits,
  CinderLimits: cloudVolumeLimits,
  DefaultBinder: { points: { bind: all } },
  DefaultPreemption: { points: { preEnqueue: { since: 32 }, postFilter: all, podGroupPostFilter: all } },
  DeferredPodScheduling: { since: 37, points: { preFilter: all, filter: all, permit: all } },
  DynamicResources: {
    since: 26,
    points: {
      preEnqueue: { since: 28 },
      preFilter: all,
      filter: all,
      postFilter: all,
      preScore: { until: 31 },
      score: { since: 35 },
      reserve: all,
      preBind: { since: 30 },
      podGroupPostFilter: all,
      postBind: { until: 31 },
    },
    needsPreStep: { filter: { since: 34 } },
  },
  EBSLimits: cloudVolumeLimits,
  GangScheduling: { since: 35, points: { preEnqueue: all, reserve: { until: 35 }, permit: all } },
  GCEPDLimits: cloudVolumeLimits,
  ImageLocality: { points: { score: all } },
  InterPodAffinity: {
    points: { preFilter: all, filter: all, preScore: all, score: all },
    needsPreStep: { filter: all, score: all },
  },
  NodeAffinity: { points: { preFilter: { since: 21 }, filter: all, preScore: { since: 21 }, score: all } },
  NodeDeclaredFeatures: { since: 35, points: { preFilter: all, filter: all }, needsPreStep: { filter: all } },
  NodeLabel: v1beta1Only({ filter: all, score: all }, 'Use addedAffinity in the args of NodeAffinity.'),
  NodeName: { points: { preFilter: { since: 37 }, filter: all } },
  NodePorts: { points: { preFilter: all, filter: all }, needsPreStep: { filter: all } },
  NodePreferAvoidPods: v1beta1Only({ score: all }, 'Remove it, and taint the nodes with PreferNoSchedule.'),
  NodeResourcesBalancedAllocation: { points: { preScore: { since: 27 }, score: all } },
  NodeResourcesFit: {
    points: { preFilter: all, filter: all, preScore: { since: 27 }, score: { since: 22 }, placementScore: all },
    needsPreStep: { filter: all },
  },
  NodeResourcesLeastAllocated: scoringStrategy('LeastAllocated'),
  NodeResourcesMostAllocated: scoringStrategy('MostAllocated'),
  NodeUnschedulable: { points: { preFilter: { since: 37 }, filter: all } },
  NodeVolumeLimits: { points: { preFilter: { since: 28 }, filter: all } },
  PodGroupPodsCount: { since: 36, points: { placementScore: all } },
  PodTopologySpread: {
    points: { preFilter: all, filter: all, preScore: all, score: all },
    needsPreStep: { filter: all, score: all },
  },
  PrioritySort: { points: { queueSort: all } },
  RequestedToCapacityRatio: scoringStrategy('RequestedToCapacityRatio'),
  SchedulingGates: { since: 26, points: { preEnqueue: all } },
  SelectorSpread: {
    until: 28,
    points: { preScore: all, score: all },
    needsPreStep: { score: all },
    refused: { until: 28, apiVersions: ['v1'] },
    instead: "Remove it: PodTopologySpread's default constraints spread the same pods.",
  },
  ServiceAffinity: v1beta1Only({ preFilter: all, filter: all, score: all }, 'Use pod affinity on the pods.'),
  TaintToleration: {
    points: { preFilter: { since: 37 }, filter: all, preScore: all, score: all },
    needsPreStep: { score: all },
  },
  TopologyPlacementGenerator: { since: 36, points: { placementGenerate: all } },
  VolumeBinding: {
    points: { preFilter: all, filter: all, preScore: { since: 30 }, score: { since: 21 }, reserve: all, preBind: all },
    needsPreStep: { filter: all },
  },
  VolumeRestrictions: { points: { preFilter: { since: 22 }, filter: all }, needsPreStep: { filter: { since: 27 } } },
  VolumeZone: { points: { preFilter: { since: 27 }, filter: all } },
};

/** The plugin of that name in any release. */
export function knownPlugin(name: string): InTreePlugin | undefined {
  return ownValue(PLUGINS, name);
}

export function isInTree(name: string, release: Release): boolean {
  const plugin = knownPlugin(name);
  return plugin !== undefined && inReleases(release, plugin);
}

export function inTreeNames(release: Release): string[] {
  return Object.keys(PLUGINS).filter((name) => isInTree(name, release));
}

export function implementsPoint(name: string, point: Point, release: Release): boolean {
  const releases = knownPlugin(name)?.points[point];
  return (
    releases !== undefined &&
    inReleases(release, releases) &&
    inReleases(release, EXTENSION_POINTS[point]) &&
    isInTree(name, release)
  );
}

export function pointsOf(name: string, release: Release): Point[] {
  return POINTS.filter((point) => implementsPoint(name, point, release));
}

/** Whether the plugin fails at `step` unless it also runs at that step's preFilter or preScore. */
export function needsPreStep(name: string, step: 'filter' | 'score', release: Release): boolean {
  const releases = knownPlugin(name)?.needsPreStep?.[step];
  return releases !== undefined && inReleases(release, releases);
}
