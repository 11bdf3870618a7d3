import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { totalUsage, usageOfPod, type Measurements, type Usage } from '../../engine/descheduler/measurements.ts';
import type { SimulationContext } from '../programs.ts';

/** The NodeMetrics and PodMetrics among a cluster's objects. */
export function recordedUsage({ objects }: Cluster): Measurements {
  return {
    nodeUsage(name) {
      const metrics = objects.get('NodeMetrics', name);
      return metrics && totalUsage([metrics.usage]);
    },
    podUsage: ({ key }) => usageOfPod(objects.get('PodMetrics', key)),
    queryResult: () =>
      'a snapshot holds no Prometheus data; to see what it would evict, use "stowage run descheduler --dry-run --policy-config-file FILE" where Prometheus can be reached',
  };
}

/** Keeps recorded usage in step with a simulation: a replacement is taken to use what the evicted pod did. */
export class UsageFollower {
  private readonly context: SimulationContext;
  private readonly landings: { pod: Pod; node: string; predecessor: string }[] = [];
  private seenEvictions = 0;

  constructor(context: SimulationContext) {
    this.context = context;
  }

  noteLanding(pod: Pod, node: string, predecessor: string): void {
    this.landings.push({ pod, node, predecessor });
  }

  roundEnded(): void {
    const { cluster, api, log } = this.context;
    for (const { pod, node, predecessor } of this.landings.splice(0)) {
      const metrics = cluster.objects.get('PodMetrics', predecessor);
      if (!metrics) continue;
      api.apply({ ...metrics, metadata: { name: pod.name, namespace: pod.namespace } });
      this.shift(node, usageOfPod(metrics), 1);
    }
    for (const { pod, node } of log.evictions.slice(this.seenEvictions)) {
      this.shift(node, usageOfPod(cluster.objects.get('PodMetrics', pod)), -1);
    }
    this.seenEvictions = log.evictions.length;
  }

  private shift(node: string, change: Usage | undefined, sign: 1 | -1): void {
    const { cluster, api } = this.context;
    const metrics = cluster.objects.get('NodeMetrics', node);
    if (!metrics || !change) return;
    const before = totalUsage([metrics.usage]);
    const after = (name: keyof Usage): number => Math.max(0, before[name] + sign * change[name]);
    api.apply({ ...metrics, usage: { cpu: `${after('cpu')}m`, memory: String(after('memory')) } });
  }
}
