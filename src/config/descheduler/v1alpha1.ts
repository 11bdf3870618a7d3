import { map, struct } from '../schema/collections.ts';
import { boolean, int32, int64, raw, string } from '../schema/scalars.ts';
import { nameFilter } from './args/scope.ts';
import type { StrategyName } from './args/table.ts';
import { thresholds } from './args/utilization.ts';
import { OLD_EVICTOR_FLAGS, SETTINGS, strings, uint } from './schema.ts';

const PARAMS = struct({
  nodeResourceUtilizationThresholds: struct({
    useDeviationThresholds: boolean,
    thresholds,
    targetThresholds: thresholds,
    numberOfNodes: int64,
  }),
  nodeAffinityType: strings,
  podsHavingTooManyRestarts: struct({ podRestartThreshold: int32, includingInitContainers: boolean }),
  podLifeTime: struct({ maxPodLifeTimeSeconds: uint, states: strings, podStatusPhases: strings }),
  removeDuplicates: struct({ excludeOwnerKinds: strings }),
  failedPods: struct({
    excludeOwnerKinds: strings,
    minPodLifetimeSeconds: uint,
    reasons: strings,
    includingInitContainers: boolean,
  }),
  includeSoftConstraints: boolean,
  namespaces: nameFilter,
  thresholdPriority: int32,
  thresholdPriorityClassName: string,
  labelSelector: raw,
  nodeFit: boolean,
  includePreferNoSchedule: boolean,
  excludedTaints: strings,
  includedTaints: strings,
});

/** The policy as descheduler 0.30 read it, the last release that did. */
export const OLD_POLICY = struct({
  apiVersion: string,
  kind: string,
  strategies: map(struct({ enabled: boolean, weight: int64, params: PARAMS })),
  nodeSelector: SETTINGS.nodeSelector,
  maxNoOfPodsToEvictPerNode: uint,
  maxNoOfPodsToEvictPerNamespace: uint,
  ...(Object.fromEntries(OLD_EVICTOR_FLAGS.map((flag) => [flag, boolean])) as Record<
    (typeof OLD_EVICTOR_FLAGS)[number],
    typeof boolean
  >),
});

const SCOPE = { namespaces: 'namespaces', labelSelector: 'labelSelector' };
const inside = (group: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`${group}.${name}`, name]));
const UTILIZATION = {
  namespaces: 'evictableNamespaces',
  ...inside('nodeResourceUtilizationThresholds', 'thresholds', 'numberOfNodes'),
};

/** For each strategy, the params that it read and the args that they become. It ignored all others. */
export const PARAMS_TO_ARGS: Record<StrategyName, Record<string, string>> = {
  HighNodeUtilization: UTILIZATION,
  LowNodeUtilization: {
    ...UTILIZATION,
    ...inside('nodeResourceUtilizationThresholds', 'targetThresholds', 'useDeviationThresholds'),
  },
  PodLifeTime: {
    ...SCOPE,
    ...inside('podLifeTime', 'maxPodLifeTimeSeconds', 'states'),
    'podLifeTime.podStatusPhases': 'states',
  },
  RemoveDuplicates: { namespaces: 'namespaces', ...inside('removeDuplicates', 'excludeOwnerKinds') },
  RemoveFailedPods: {
    ...SCOPE,
    ...inside('failedPods', 'excludeOwnerKinds', 'minPodLifetimeSeconds', 'reasons', 'includingInitContainers'),
  },
  RemovePodsHavingTooManyRestarts: {
    ...SCOPE,
    ...inside('podsHavingTooManyRestarts', 'podRestartThreshold', 'includingInitContainers'),
  },
  RemovePodsViolatingInterPodAntiAffinity: SCOPE,
  RemovePodsViolatingNodeAffinity: { ...SCOPE, nodeAffinityType: 'nodeAffinityType' },
  RemovePodsViolatingNodeTaints: {
    ...SCOPE,
    includePreferNoSchedule: 'includePreferNoSchedule',
    excludedTaints: 'excludedTaints',
  },
  RemovePodsViolatingTopologySpreadConstraint: { ...SCOPE, includeSoftConstraints: 'constraints' },
};
