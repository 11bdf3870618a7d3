import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { DrainRefusal } from '../simulation/outcome.ts';
import type { WorkloadOutcome } from '../simulation/workloads/outcome.ts';
import { firstFew, section, someNames } from './lines.ts';
import { paint } from './style.ts';

const ROWS = 12;
const COLOURS = { stuck: 'red', paused: 'yellow', complete: 'green' } as const;

export const DRAIN_FLAGS_TITLE = 'kubectl drain would refuse without these flags';

/** Those worth a line of their own. A workload that loses a pod and recovers shows among the evictions. */
export function notable<T extends WorkloadOutcome>(workloads: readonly T[]): T[] {
  return workloads.filter(({ status, change }) => change === 'applied' || status !== 'complete');
}

/** Such as "stuck at 1 of 3 updated, 3 available". */
export function stateOf({ status, change, desired, updated, available, autoscaler }: WorkloadOutcome): string {
  const of = (count: number): string => `${formatCount(count)} of ${formatCount(desired)}`;
  const bounds = autoscaler ? ` (its autoscaler allows ${autoscaler.minReplicas} to ${autoscaler.maxReplicas})` : '';
  if (status === 'complete') return `complete, ${of(available)} available${bounds}`;
  if (desired === 0) return status;
  return `${status} at ${updated < desired && change !== 'disrupted' ? `${of(updated)} updated, ${formatCount(available)}` : of(available)} available${bounds}`;
}

export function whyOf({ message }: WorkloadOutcome): string {
  return message && `${message[0]!.toUpperCase()}${message.slice(1)}.`;
}

export function remedyOf({ remedy }: WorkloadOutcome): string {
  return remedy ? `It completes if you ${remedy.change}.` : '';
}

export function formatWorkloads(workloads: readonly WorkloadOutcome[]): string[] {
  return firstFew(notable(workloads), ROWS, (shown) =>
    shown.flatMap((each) => [
      `${paint('bold', printable(each.workload))}: ${paint(COLOURS[each.status], stateOf(each))}`,
      ...[whyOf(each), remedyOf(each)].filter(Boolean).map((line) => `  ${printable(line)}`),
    ]),
  );
}

/** A heading for a report in which a workload is stuck. */
export function stuckTitle(workloads: readonly WorkloadOutcome[]): string | undefined {
  const stuck = workloads.filter(({ status }) => status === 'stuck');
  if (stuck.length === 0) return undefined;
  return stuck.length > 1
    ? `${plural(stuck.length, 'workload')} are stuck`
    : printable(`${stuck[0]!.workload}: ${stateOf(stuck[0]!)}`);
}

/** One line for each flag. */
export function drainFlagLines(refusals: readonly DrainRefusal[]): string[] {
  return Array.from(
    groupBy(refusals, ({ flag }) => flag),
    ([flag, pods]) => `${flag} for ${someNames(pods.map(({ pod }) => pod))}: ${pods[0]!.reason}`,
  );
}

export function formatDrainFlags(refusals: readonly DrainRefusal[]): string[] {
  return section(DRAIN_FLAGS_TITLE, drainFlagLines(refusals));
}
