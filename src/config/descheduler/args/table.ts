import { ANTI_AFFINITY } from './anti-affinity.ts';
import type { ArgsType } from './args-type.ts';
import { DEFAULT_EVICTOR } from './default-evictor.ts';
import { DUPLICATES } from './duplicates.ts';
import { FAILED_PODS } from './failed-pods.ts';
import { HIGH_NODE_UTILIZATION } from './high-node-utilization.ts';
import { LOW_NODE_UTILIZATION } from './low-node-utilization.ts';
import { NODE_AFFINITY } from './node-affinity.ts';
import { NODE_TAINTS } from './node-taints.ts';
import { POD_LIFE_TIME } from './pod-life-time.ts';
import { TOO_MANY_RESTARTS } from './too-many-restarts.ts';
import { TOPOLOGY_SPREAD } from './topology-spread.ts';

export const EVICTOR = 'DefaultEvictor';

const STRATEGIES = {
  HighNodeUtilization: HIGH_NODE_UTILIZATION,
  LowNodeUtilization: LOW_NODE_UTILIZATION,
  PodLifeTime: POD_LIFE_TIME,
  RemoveDuplicates: DUPLICATES,
  RemoveFailedPods: FAILED_PODS,
  RemovePodsHavingTooManyRestarts: TOO_MANY_RESTARTS,
  RemovePodsViolatingInterPodAntiAffinity: ANTI_AFFINITY,
  RemovePodsViolatingNodeAffinity: NODE_AFFINITY,
  RemovePodsViolatingNodeTaints: NODE_TAINTS,
  RemovePodsViolatingTopologySpreadConstraint: TOPOLOGY_SPREAD,
};

export type StrategyName = keyof typeof STRATEGIES;
export type StrategyArgs = { [Name in StrategyName]: ReturnType<(typeof STRATEGIES)[Name]['read']> };

/** The registry, which is the same in every release. */
export const PLUGINS: ReadonlyMap<string, ArgsType> = new Map(
  Object.entries({ [EVICTOR]: DEFAULT_EVICTOR, ...STRATEGIES }),
);
