import { sumOf } from '../../base/collections.ts';

/** How many pods one run leaves pending: by workload, since replicas are alike, and each pod without a controller by itself. */
export type PendingCounts = ReadonlyMap<string, number>;

/** The pods whose fate differs between two sides whatever the ties. */
export interface Differences {
  /** Pending in every run after, and in none before. */
  lost: number;
  /** The reverse. */
  gained: number;
}

/** Pods that ties decide on count for neither, however many they are. */
export function differencesOf(before: readonly PendingCounts[], after: readonly PendingCounts[]): Differences {
  return { lost: excess(after, before), gained: excess(before, after) };
}

function excess(runs: readonly PendingCounts[], others: readonly PendingCounts[]): number {
  const across = (side: readonly PendingCounts[], key: string): number[] => side.map((run) => run.get(key) ?? 0);
  return sumOf(runs[0]!.keys(), (key) =>
    Math.max(0, Math.min(...across(runs, key)) - Math.max(...across(others, key))),
  );
}

/**
 * The rise in pending pods that ties cannot explain. Pods that gain a node are set against those that lose one only
 * if `isGainCertain`: in one or two runs a gain may be luck, and luck must not hide a loss.
 */
export function certainRise(
  before: readonly PendingCounts[],
  after: readonly PendingCounts[],
  isGainCertain: boolean,
): number {
  const { lost, gained } = differencesOf(before, after);
  const [was, is] = [before, after].map((side) => side.map((run) => sumOf(run.values(), Number))) as [
    number[],
    number[],
  ];
  // The totals show a loss that falls on other pods in each run, and likewise a gain.
  const [least, most] = [Math.min(...is) - Math.max(...was), Math.max(...is) - Math.min(...was)];
  return Math.max(0, least, isGainCertain ? Math.min(lost - gained, most) : lost);
}
