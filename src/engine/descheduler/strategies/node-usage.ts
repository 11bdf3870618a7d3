import { sumOf } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf } from '../../../cluster/resources.ts';
import { BASIC_RESOURCES, METRIC_RESOURCE, type Thresholds } from '../../../config/descheduler/args/utilization.ts';
import type { Usage } from '../measurements.ts';
import type { View } from '../view.ts';
import type { StrategyContext } from './strategy.ts';

/** Resource name to millicores, bytes or a count. */
export type Amounts = Map<string, number>;

/** Where utilization comes from. */
export interface UsageSource {
  /** Says what is missing if there is no figure. */
  ofNode(node: Node): Amounts | string;
  /** Undefined for a pod that was not measured. Absent if the source knows nothing of pods. */
  ofPod?(pod: Pod): Amounts | undefined;
}

export function requestedUsage(view: View, thresholds: Thresholds): UsageSource {
  const resources = [...new Set([...Object.keys(thresholds), ...BASIC_RESOURCES])].map((name) =>
    view.cluster.resources.get(name),
  );
  return {
    ofNode: (node) => new Map(resources.map((each) => [each.name, view.requested(each)[node.index]!])),
    ofPod: ({ signature }) =>
      new Map(resources.map((each) => [each.name, amountOf(signature.specInfo.requests, each)])),
  };
}

export function measuredUsage({ view, measurements }: StrategyContext): UsageSource {
  const amounts = (usage: Usage | undefined, pods: number): Amounts | undefined =>
    usage && new Map(Object.entries({ ...usage, pods }));
  return {
    ofNode: (node) =>
      amounts(measurements.nodeUsage(node.name), view.podsOn(node).length) ??
      `there are no NodeMetrics for ${node.name}; "kubectl top nodes" shows whether the metrics API has them`,
    ofPod: (pod) => amounts(measurements.podUsage(pod), 1),
  };
}

export function queriedUsage({ measurements }: StrategyContext, query: string): UsageSource {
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
  readonly used: Amounts;
  private readonly view: View;

  constructor(node: Node, used: Amounts, view: View) {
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
    return Object.entries(thresholds).some(([name, threshold]) => this.percent(name) > threshold);
  }

  /** The amount at which the node reaches its threshold; its whole capacity if there is none. Rounded as upstream does. */
  ceiling(name: string, thresholds: Thresholds): number {
    const capacity = this.capacity(name) ?? 0;
    return Object.hasOwn(thresholds, name) ? Math.trunc(thresholds[name]! * 0.01 * capacity) : capacity;
  }

  /** Upstream ranks nodes by adding millicores to bytes, so memory decides. */
  get rawSum(): number {
    return sumOf(this.used.values(), (amount) => amount);
  }
}

/** Every node's usage, or why one of them has none. */
export function measureNodes(view: View, source: UsageSource): NodeUsage[] | string {
  const usages: NodeUsage[] = [];
  for (const node of view.nodes) {
    const used = source.ofNode(node);
    if (typeof used === 'string') return used;
    usages.push(new NodeUsage(node, used, view));
  }
  return usages;
}

export function formatPercent(percent: number): string {
  return `${Number(percent.toFixed(1))}%`;
}
