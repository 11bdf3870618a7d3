import type { StrategyArgs, StrategyName } from '../../../config/descheduler/args/table.ts';
import type { Step } from '../../../config/descheduler/resolved.ts';
import { antiAffinity } from './anti-affinity.ts';
import { duplicates } from './duplicates.ts';
import { failedPods } from './failed-pods.ts';
import { highNodeUtilization } from './high-node-utilization.ts';
import { lowNodeUtilization } from './low-node-utilization.ts';
import { nodeAffinity } from './node-affinity.ts';
import { nodeTaints } from './node-taints.ts';
import { podLifeTime } from './pod-life-time.ts';
import type { EvictionCandidates, StrategyContext } from './strategy.ts';
import { tooManyRestarts } from './too-many-restarts.ts';
import { topologySpread } from './topology-spread.ts';

const STRATEGIES: {
  [Name in StrategyName]: (args: StrategyArgs[Name], context: StrategyContext) => EvictionCandidates;
} = {
  HighNodeUtilization: highNodeUtilization,
  LowNodeUtilization: lowNodeUtilization,
  PodLifeTime: podLifeTime,
  RemoveDuplicates: duplicates,
  RemoveFailedPods: failedPods,
  RemovePodsHavingTooManyRestarts: tooManyRestarts,
  RemovePodsViolatingInterPodAntiAffinity: antiAffinity,
  RemovePodsViolatingNodeAffinity: nodeAffinity,
  RemovePodsViolatingNodeTaints: nodeTaints,
  RemovePodsViolatingTopologySpreadConstraint: topologySpread,
};

export function startStrategy<Name extends StrategyName>(
  step: Step<Name>,
  context: StrategyContext,
): EvictionCandidates {
  return STRATEGIES[step.name](step.args, context);
}
