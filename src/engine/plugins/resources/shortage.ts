import type { Node } from '../../../cluster/node.ts';
import type { Request } from '../../../cluster/resources.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import type { Obstacle } from '../../framework/node-filter.ts';

/** Puts into words a request that the node has too little free for. */
export function shortage({ resource, amount }: Request, { name, index }: Node): Obstacle {
  const allocatable = resource.allocatable[index]!;
  if (resource.name === 'pods' && allocatable === 0) {
    return { problem: `${name} has no room for any pod`, change: `set status.allocatable.pods of ${name}`, size: 0.3 };
  }
  if (resource.name === 'pods') {
    return {
      problem: `${name} is at its limit of ${allocatable} pods`,
      change: `move a pod off ${name}, or raise its maxPods`,
      size: 0.3,
    };
  }
  const free = Math.max(0, allocatable - resource.requested[index]!);
  const of = (quantity: number): string => formatAmount(resource.name, quantity);
  const wants = `wants ${of(amount)} ${resource.name}`;
  if (allocatable === 0) {
    return { problem: `${wants}; ${name} has none`, change: `add a node that offers ${resource.name}`, size: 2 };
  }
  const options = [
    free > 0 && `request at most ${formatAmount(resource.name, free, 'down')} ${resource.name}`,
    amount <= allocatable
      ? `free ${formatAmount(resource.name, amount - free, 'up')} ${resource.name} on ${name}`
      : 'add a larger node',
  ];
  return {
    problem: `${wants}; ${name} has ${formatAmount(resource.name, free, 'down')} free of ${of(allocatable)}`,
    change: options.filter(Boolean).join(', or '),
    size: (amount - free) / amount,
  };
}
