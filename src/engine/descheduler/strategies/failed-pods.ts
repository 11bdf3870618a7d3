// Matches pkg/framework/plugins/removefailedpods/failedpods.go in the descheduler.
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { containerStatuses, exitCodes, matchAll, matchAny, secondsSince, stateReasons } from './pod-state.ts';
import { hasOwnerIn, isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

export function* failedPods(
  args: StrategyArgs['RemoveFailedPods'],
  { view, now }: StrategyContext,
): EvictionCandidates {
  for (const pod of view.nodes.flatMap((node) => view.allPodsOn(node))) {
    if (pod.status.phase !== 'Failed' || !isInScope(pod, args) || !hasOwnerIn(pod, { exclude: args.excludeOwnerKinds }))
      continue;
    const statuses = containerStatuses(pod, args.includingInitContainers);
    const reason = matchAll(
      Math.max(0, secondsSince(pod.created, now)) >= args.minPodLifetimeSeconds && 'it has failed',
      matchAny(
        args.reasons,
        () => [pod.status.reason, ...stateReasons(statuses)],
        (found) => `the reason is ${found}`,
      ),
      matchAny(
        args.exitCodes,
        () => exitCodes(statuses),
        (code) => `a container exited with ${code}`,
      ),
    );
    if (reason) yield { pod, reason };
  }
}
