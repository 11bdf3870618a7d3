// Matches pkg/framework/plugins/podlifetime/pod_lifetime.go in the descheduler.
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { compareTimes, timeOf } from '../../../kube/time.ts';
import {
  containerStatuses,
  exitCodes,
  formatSeconds,
  matchAll,
  matchAny,
  secondsSince,
  stateReasons,
  type Match,
} from './pod-state.ts';
import { hasOwnerIn, isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

type Args = StrategyArgs['PodLifeTime'];

/** Pods that meet every criterion, oldest first across the cluster. */
export function* podLifeTime(args: Args, { view, now }: StrategyContext): EvictionCandidates {
  const pods = view.nodes
    .flatMap((node) => view.allPodsOn(node))
    .filter((pod) => isInScope(pod, args) && hasOwnerIn(pod, args.ownerKinds))
    .sort((a, b) => compareTimes(a.created, b.created));
  for (const pod of pods) {
    const reason = matchAll(
      matchAge(pod, args, now, view.behaviours.ageWrapsAround),
      matchAny(
        args.states,
        () => statesOf(pod, args),
        (state) => `it is in the state ${state}`,
      ),
      matchConditions(pod, args, now),
      matchAny(
        args.exitCodes,
        () => exitCodes(containerStatuses(pod, args.includingInitContainers)),
        (code) => `a container exited with ${code}`,
      ),
    );
    if (reason) yield { pod, reason };
  }
}

function matchAge(pod: Pod, { maxPodLifeTimeSeconds: max }: Args, now: number, wrapsAround: boolean): Match {
  const age = secondsSince(pod.created, now);
  return max === undefined || ((age > max || (wrapsAround && age < 0)) && `it is over ${formatSeconds(max)} old`);
}

function statesOf(pod: Pod, args: Args): (string | undefined)[] {
  const { phase, reason, ephemeralContainerStatuses = [] } = pod.status;
  const statuses = [
    ...containerStatuses(pod, args.includingInitContainers),
    ...(args.includingEphemeralContainers ? ephemeralContainerStatuses : []),
  ];
  return [phase, reason, ...stateReasons(statuses)];
}

function matchConditions(pod: Pod, { conditions }: Args, now: number): Match {
  if (!conditions?.length) return true;
  const found = pod.status.conditions?.find((condition) =>
    conditions.some(
      ({ minTimeSinceLastTransitionSeconds: min = -Infinity, ...wanted }) =>
        (['type', 'status', 'reason'] as const).every(
          (field) => !wanted[field] || wanted[field] === condition[field],
        ) && secondsSince(timeOf(condition.lastTransitionTime), now) >= min,
    ),
  );
  return found !== undefined && `its condition ${found.type} is ${found.status}`;
}
