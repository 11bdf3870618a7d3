import type { Node } from '../../cluster/node.ts';
import { allocatorFor } from './allocator.ts';
import type { Inventory } from './inventory.ts';

/** Counts the devices of a class that a node can use, and those of them that claims hold. */
export function classCounterFor(
  inventory: Inventory,
  deviceClassName: string,
): (node: Node) => { total: number; used: number } {
  const exactly = { deviceClassName, allocationMode: 'All' };
  const { requests, claims } = allocatorFor(inventory, [{ devices: { requests: [{ name: 'all', exactly }] } }]);
  const all = requests[0]!.alternatives[0]!;
  return (node) => {
    const counts = { total: 0, used: 0 };
    for (const { device, failure } of all.candidatesOn(inventory.poolsOf(node))) {
      if (failure) return { total: 0, used: 0 };
      counts.total++;
      if (claims.holdersIn(device.pool)?.has(device.spec.name)) counts.used++;
    }
    return counts;
  };
}
