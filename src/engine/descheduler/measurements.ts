import type { Pod } from '../../cluster/pod.ts';
import type { ResourceList } from '../../kube/objects/meta.ts';
import type { PodMetrics } from '../../kube/objects/metrics.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';

/** Millicores and bytes. */
export interface Usage {
  cpu: number;
  memory: number;
}

/** What was measured before a cycle began. Undefined where there is no figure. */
export interface Measurements {
  nodeUsage(name: string): Usage | undefined;
  podUsage(pod: Pod): Usage | undefined;
  /** A Prometheus query's values, from 0 to 1, by node; or why there are none. */
  queryResult(query: string): ReadonlyMap<string, number> | string;
}

export function totalUsage(lists: readonly (ResourceList | undefined)[]): Usage {
  const total = (name: string): number =>
    Number(
      schedulerAmount(
        name,
        lists.reduce((sum, list) => sum + nanosOf(list?.[name]), 0n),
      ),
    );
  return { cpu: total('cpu'), memory: total('memory') };
}

/** Undefined unless every container has both figures. */
export function usageOfPod(metrics: PodMetrics | undefined): Usage | undefined {
  const lists = metrics?.containers?.map(({ usage }) => usage) ?? [];
  const isWhole =
    lists.length > 0 && lists.every((list) => list?.['cpu'] !== undefined && list['memory'] !== undefined);
  return isWhole ? totalUsage(lists) : undefined;
}
