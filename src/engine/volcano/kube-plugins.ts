// Volcano runs kube-scheduler's own filters and scores, with arguments of its choosing.
import type { Cluster } from '../../cluster/cluster.ts';
import { defaultSchedulerConfig } from '../../config/kube-scheduler/load.ts';
import type { ResolvedArgs, ResolvedProfile, ScoringStrategy } from '../../config/kube-scheduler/resolved.ts';
import type { Features } from '../../kube/features.ts';
import type { Framework } from '../framework/framework.ts';
import type { NodeFilter } from '../framework/node-filter.ts';
import type { PreparedPod } from '../framework/prepared-pod.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import { newFramework } from '../plugins/registry.ts';

/** The Kubernetes release whose default profile gives the args that Volcano leaves alone. */
const PLUGIN_RELEASE = 34;

let defaults: ResolvedProfile | undefined;

const equallyWeighted = (...names: string[]): ScoringStrategy['resources'] =>
  names.map((name) => ({ name, weight: 1 }));
const strategy = (type: ScoringStrategy['type']): ScoringStrategy => ({
  type,
  resources: equallyWeighted('cpu', 'memory'),
  shape: [],
});

const ARGS: Partial<ResolvedArgs> = {
  NodeResourcesBalancedAllocation: { resources: equallyWeighted('cpu', 'memory', 'nvidia.com/gpu') },
  InterPodAffinity: { hardPodAffinityWeight: 0, ignorePreferredTermsOfExistingPods: false },
  legacyScoring: {
    NodeResourcesLeastAllocated: strategy('LeastAllocated'),
    NodeResourcesMostAllocated: strategy('MostAllocated'),
  },
};

export function frameworkOf(
  cluster: Cluster,
  features: Features,
  filter: string[],
  score: ResolvedProfile['plugins']['score'] = [],
): Framework {
  defaults ??= defaultSchedulerConfig(PLUGIN_RELEASE).resolved.profiles[0]!;
  const plugins = {
    ...defaults.plugins,
    preFilter: filter,
    filter,
    reserve: filter,
    preScore: score.map(({ name }) => name),
    score,
  };
  return newFramework(cluster, { ...defaults, plugins, args: { ...defaults.args, ...ARGS } }, features);
}

/** If a preFilter rejected the pod, this returns one filter that rejects every node for that reason. */
export function filtersOf(cluster: Cluster, prepared: PreparedPod): NodeFilter[] {
  const { refusal } = prepared;
  if (!refusal) return prepared.activeFilters();
  const obstacles = [{ problem: refusal.reasons.join(), change: refusal.change, size: 1 }];
  return [new StaticFilter(cluster, { passes: () => false, rejection: () => refusal, obstacles: () => obstacles })];
}
