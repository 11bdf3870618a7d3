// Matches pkg/framework/plugins/nodeutilization/usageclients.go in the descheduler.
import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf } from '../../../cluster/resources.ts';
import { BASIC_RESOURCES, METRIC_RESOURCE, type Thresholds } from '../../../config/descheduler/args/utilization.ts';
import type { ClusterView } from '../cluster-view.ts';
import type { Usage } from '../measurements.ts';
import type { StrategyContext } from './strategy.ts';

/** Resource name to millicores, bytes or a count. */
export type UsageByResource = Map<string, number>;

/** Where utilization comes from. */
export interface UsageClient {
  /** The node's usage, or a message that says which metric is missing. */
  ofNode(node: Node): UsageByResource | string;
  /** Returns undefined for a pod without metrics. Absent if the client has no per-pod usage, as with Prometheus. */
  ofPod?(pod: Pod): UsageByResource | undefined;
}

export function requestedUsageClient(view: ClusterView, thresholds: Thresholds): UsageClient {
  const resources = [...new Set([...Object.keys(thresholds), ...BASIC_RESOURCES])].map((name) =>
    view.cluster.resources.get(name),
  );
  return {
    ofNode: (node) => new Map(resources.map((each) => [each.name, view.requested(each)[node.index]!])),
    ofPod: (pod) => new Map(resources.map((each) => [each.name, amountOf(view.requestsOf(pod), each)])),
  };
}

export function actualUsageClient({ view, measurements }: StrategyContext): UsageClient {
  const amounts = (usage: Usage | undefined, pods: number): UsageByResource | undefined =>
    usage && new Map(Object.entries({ ...usage, pods }));
  return {
    ofNode: (node) =>
      amounts(measurements.nodeUsage(node.name), view.podsOn(node).length) ??
      `there are no NodeMetrics for ${node.name}; "kubectl top nodes" shows whether the metrics API has them`,
    ofPod: (pod) => amounts(measurements.podUsage(pod), 1),
  };
}

export function prometheusUsageClient({ measurements }: StrategyContext, query: string): UsageClient {
  const result = measurements.queryResult(query);
  return {
    ofNode({ name }) {
      if (typeof result === 'string') return result;
      const value = result.get(name);
      if (value === undefined) return `the Prometheus query has no sample whose instance is ${name}`;
      return new Map([[METRIC_RESOURCE, Math.trunc(value * 100)]]);
    },
  };
}

/** A node's usage, which falls as its pods are evicted. */
export class NodeUsage {
  readonly node: Node;
  readonly used: UsageByResource;
  private readonly view: ClusterView;

  constructor(node: Node, used: UsageByResource, view: ClusterView) {
    this.node = node;
    this.used = used;
    this.view = view;
  }

  /** Undefined for a resource that the node does not have. */
  capacity(name: string): number | undefined {
    if (name === METRIC_RESOURCE) return 100;
    const hasIt = Object.hasOwn(this.node.object?.status?.allocatable ?? {}, name);
    return hasIt ? this.view.cluster.resources.get(name).allocatable[this.node.index] : undefined;
  }

  percent(name: string, added = 0): number {
    const capacity = this.capacity(name);
    return capacity ? (((this.used.get(name) ?? 0) + added) / capacity) * 100 : 0;
  }

  isAbove(thresholds: Thresholds): boolean {
    if (!this.view.behaviours.classifiesByPercent)
      return [...this.used].some(([name, amount]) => amount > this.thresholdAmount(name, thresholds));
    return Object.entries(thresholds).some(([name, threshold]) => this.percent(name) > threshold);
  }

  /** The threshold as an amount, rounded down as upstream does. Without a threshold, the node's whole capacity. */
  thresholdAmount(name: string, thresholds: Thresholds): number {
    const capacity = this.capacity(name) ?? 0;
    return Object.hasOwn(thresholds, name) ? Math.trunc(thresholds[name]! * 0.01 * capacity) : capacity;
  }

  /** The descheduler sorts nodes by this sum. It adds millicores to bytes, so in practice memory decides. */
  get rawSum(): number {
    return sumOf(this.used.values(), (amount) => amount);
  }
}

/** Every node's usage, or why one of them has none. */
export function measureNodes(view: ClusterView, client: UsageClient): NodeUsage[] | string {
  const usages: NodeUsage[] = [];
  for (const node of view.nodes) {
    const used = client.ofNode(node);
    if (typeof used === 'string') return used;
    usages.push(new NodeUsage(node, used, view));
  }
  return usages;
}

export function formatPercent(percent: number): string {
  return `${Number(percent.toFixed(1))}%`;
}
