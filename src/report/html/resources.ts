import { compareText, tally } from '../../base/collections.ts';
import type { NodeUsageSnapshot } from '../../simulation/node-usage.ts';

/**
 * The resources that pods use or wait for, the scarcest first, and slots for pods last. There is always cpu, and each
 * device class, as a pod's requests do not show its claims.
 */
export function resourcesOf(usages: readonly NodeUsageSnapshot[]): string[] {
  const shares = new Map([['cpu', 0]]);
  for (const usage of usages) {
    const demand = demandIn(usage);
    for (const [name, allocatable] of Object.entries(usage.allocatable)) {
      if (allocatable > 0 && (demand.has(name) || name.startsWith('deviceclass/')))
        shares.set(name, Math.max(shares.get(name) ?? 0, (demand.get(name) ?? 0) / allocatable));
    }
  }
  const rank = (name: string): number => (name === 'pods' ? -1 : shares.get(name)!);
  return [...shares.keys()].sort((a, b) => rank(b) - rank(a) || compareText(a, b));
}

/** What all pods ask for, placed or pending, in a summary's units. */
function demandIn({ requested, pending }: NodeUsageSnapshot): Map<string, number> {
  const demand = new Map<string, number>();
  for (const [name, amount] of Object.entries(requested)) tally(demand, name, amount);
  for (const { template } of pending) {
    for (const [name, amount] of template.requests) tally(demand, name, name === 'cpu' ? amount / 1000 : amount);
  }
  return demand;
}
