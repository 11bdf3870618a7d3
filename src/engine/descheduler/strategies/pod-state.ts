import type { Pod } from '../../../cluster/pod.ts';
import { formatDuration } from '../../../kube/duration.ts';
import type { ContainerStatus } from '../../../kube/objects/pod.ts';

/** Whole seconds; -Infinity where there is no time. */
export function secondsSince(time: number, now: number): number {
  return Math.floor((now - time) / 1000);
}

export function formatSeconds(seconds: number): string {
  return formatDuration(BigInt(seconds) * 1_000_000_000n);
}

export function containerStatuses({ status }: Pod, includingInit: boolean | undefined): readonly ContainerStatus[] {
  return [...(status.containerStatuses ?? []), ...((includingInit && status.initContainerStatuses) || [])];
}

export function stateReasons(statuses: readonly ContainerStatus[]): (string | undefined)[] {
  return statuses.flatMap(({ state }) => [state?.waiting?.reason, state?.terminated?.reason]);
}

export function exitCodes(statuses: readonly ContainerStatus[]): number[] {
  return statuses.flatMap(({ state }) => (state?.terminated ? (state.terminated.exitCode ?? 0) : []));
}

/** The result of one criterion: the reason if the pod meets it, false if it does not, and true if it is not set. */
export type Match = string | boolean;

export function matchAny<T>(
  wanted: readonly T[] | undefined,
  actual: () => readonly (T | undefined)[],
  describe: (found: T) => string,
): Match {
  if (!wanted?.length) return true;
  const found = actual().find((each) => each !== undefined && wanted.includes(each));
  return found !== undefined && describe(found);
}

/** Joins the reasons if the pod meets every criterion, else returns undefined. */
export function matchAll(...matches: Match[]): string | undefined {
  return matches.includes(false) ? undefined : matches.filter((match) => match !== true).join(' and ');
}
