import type { Pod } from '../../cluster/pod.ts';
import type { ResourceList } from '../../kube/objects/meta.ts';
import type { PodMetrics } from '../../kube/objects/metrics.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';

/** Millicores and bytes. */
export interface Usage {
  cpu: number;
  memory: number;
}

/** The metrics that were read before the cycle began. A method returns undefined if there is no value. */
export interface Measurements {
  nodeUsage(name: string): Usage | undefined;
  podUsage(pod: Pod): Usage | undefined;
  /** A Prometheus query's values by node name, each from 0 to 1. If the query failed, the error message. */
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

/** Undefined unless every container reports both cpu and memory. */
export function usageOfPod(metrics: PodMetrics | undefined): Usage | undefined {
  const lists = metrics?.containers?.map(({ usage }) => usage) ?? [];
  const isWhole =
    lists.length > 0 && lists.every((list) => list?.['cpu'] !== undefined && list['memory'] !== undefined);
  return isWhole ? totalUsage(lists) : undefined;
}
