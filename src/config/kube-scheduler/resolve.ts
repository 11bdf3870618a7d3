import { parseDurationMs } from '../../kube/duration.ts';
import { BALANCED_ALLOCATION } from './args/balanced-allocation.ts';
import { DEFAULT_PREEMPTION } from './args/default-preemption.ts';
import { INTER_POD_AFFINITY } from './args/inter-pod-affinity.ts';
import { LEAST_ALLOCATED, MOST_ALLOCATED, REQUESTED_TO_CAPACITY_RATIO } from './args/legacy.ts';
import { NODE_AFFINITY } from './args/node-affinity.ts';
import { NODE_RESOURCES_FIT } from './args/node-resources-fit.ts';
import { POD_TOPOLOGY_SPREAD } from './args/pod-topology-spread.ts';
import { fillResources } from './args/resources.ts';
import { VOLUME_BINDING } from './args/volume-binding.ts';
import { DEFAULT_EXTENDER_TIMEOUT } from './effective.ts';
import { scoreWeight } from './plugin-sets.ts';
import { argsOf, type Profile } from './profile.ts';
import { isInTree, POINTS } from './registry.ts';
import { featuresFor } from './releases.ts';
import type {
  ResolvedArgs,
  ResolvedExtender,
  ResolvedProfile,
  ResolvedScheduler,
  ScoringStrategy,
} from './resolved.ts';
import type { Context } from './rules.ts';
import type { WrittenExtender } from './schema.ts';
import { durationOr, type Settings } from './settings.ts';

/** Only for a config that has passed its checks. */
export function resolveConfig(
  settings: Settings,
  profiles: Profile[],
  extenders: WrittenExtender[],
  context: Context,
): ResolvedScheduler {
  return {
    release: context.release,
    featureGates: context.featureGates ?? {},
    features: featuresFor(context),
    profiles: profiles.map((profile) => ({
      schedulerName: profile.schedulerName,
      percentageOfNodesToScore: profile.written.percentageOfNodesToScore ?? settings.percentageOfNodesToScore,
      plugins: resolvePlugins(profile),
      args: resolveArgs(profile, context),
      outOfTree: [...profile.enabled].filter((name) => !isInTree(name, context.release)),
    })),
    extenders: extenders.map(resolveExtender),
  };
}

function resolvePlugins({ running }: Profile): ResolvedProfile['plugins'] {
  const names = Object.fromEntries(POINTS.map((point) => [point, running[point].map(({ name }) => name)]));
  const score = running.score.map((entry) => ({ name: entry.name, weight: scoreWeight(entry) }));
  return { ...names, score } as ResolvedProfile['plugins'];
}

function resolveArgs(profile: Profile, context: Context): ResolvedArgs {
  const fit = argsOf(NODE_RESOURCES_FIT, profile, context);
  const affinity = argsOf(INTER_POD_AFFINITY, profile, context);
  const spread = argsOf(POD_TOPOLOGY_SPREAD, profile, context);
  const type = (fit.scoringStrategy?.type ?? 'LeastAllocated') as ScoringStrategy['type'];
  const shape = type === 'RequestedToCapacityRatio' ? fit.scoringStrategy?.requestedToCapacityRatio?.shape : undefined;
  return {
    NodeResourcesFit: {
      ignoredResources: fit.ignoredResources ?? [],
      ignoredResourceGroups: fit.ignoredResourceGroups ?? [],
      scoringStrategy: { type, resources: fillResources(fit.scoringStrategy?.resources), shape: shape ?? [] },
    },
    NodeResourcesBalancedAllocation: argsOf(BALANCED_ALLOCATION, profile, context),
    NodeAffinity: argsOf(NODE_AFFINITY, profile, context),
    InterPodAffinity: {
      ...affinity,
      ignorePreferredTermsOfExistingPods: affinity.ignorePreferredTermsOfExistingPods ?? false,
    },
    PodTopologySpread: {
      defaultingType: spread.defaultingType === 'System' ? 'System' : 'List',
      defaultConstraints: spread.defaultConstraints ?? [],
    },
    VolumeBinding: { shape: argsOf(VOLUME_BINDING, profile, context).shape ?? [] },
    DefaultPreemption: argsOf(DEFAULT_PREEMPTION, profile, context),
    legacyScoring: {
      [LEAST_ALLOCATED.plugin]: { type: 'LeastAllocated', shape: [], ...argsOf(LEAST_ALLOCATED, profile, context) },
      [MOST_ALLOCATED.plugin]: { type: 'MostAllocated', shape: [], ...argsOf(MOST_ALLOCATED, profile, context) },
      [REQUESTED_TO_CAPACITY_RATIO.plugin]: {
        type: 'RequestedToCapacityRatio',
        ...argsOf(REQUESTED_TO_CAPACITY_RATIO, profile, context),
      },
    },
  };
}

function resolveExtender({ httpTimeout, managedResources = [], ...written }: WrittenExtender): ResolvedExtender {
  return {
    urlPrefix: '',
    filterVerb: '',
    prioritizeVerb: '',
    preemptVerb: '',
    bindVerb: '',
    weight: 0,
    ignorable: false,
    nodeCacheCapable: false,
    enableHTTPS: false,
    ...written,
    managedResources: managedResources.map((resource) => ({ ignoredByScheduler: false, ...resource })),
    httpTimeoutMs: parseDurationMs(durationOr(httpTimeout, DEFAULT_EXTENDER_TIMEOUT)) ?? 0,
  };
}
