import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { NodeUsage } from '../../engine/volcano/options.ts';
import { nanosOf } from '../../kube/quantity.ts';

/** The node's NodeMetrics, as percentages of its capacity. */
export function recordedUsageOf({ objects }: Cluster, { name, object }: Node): NodeUsage | undefined {
  const usage = objects.get('NodeMetrics', name)?.usage;
  const whole = object?.status?.capacity ?? object?.status?.allocatable;
  const percentOf = (resource: string): number =>
    (100 * Number(nanosOf(usage?.[resource]))) / Number(nanosOf(whole?.[resource])) || 0;
  return usage && { cpu: percentOf('cpu'), memory: percentOf('memory') };
}
