// Matches pkg/framework/plugins/nodeutilization/lownodeutilization.go in the descheduler.
import { sumOf } from '../../../base/collections.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { Thresholds } from '../../../config/descheduler/args/utilization.ts';
import {
  actualUsageClient,
  formatPercent,
  measureNodes,
  prometheusUsageClient,
  requestedUsageClient,
  type NodeUsage,
  type UsageClient,
} from './node-usage.ts';
import { evictPodsFromSourceNodes, formatThresholds, tooFewUnderutilized } from './node-utilization.ts';
import { isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

type Args = StrategyArgs['LowNodeUtilization'];

/** Evicts pods from overutilized nodes, busiest first, so that the scheduler can move them to underutilized nodes. */
export function* lowNodeUtilization(args: Args, context: StrategyContext): EvictionCandidates {
  const { view } = context;
  const usage = usageClientOf(args, context);
  const nodes = measureNodes(view, usage);
  if (typeof nodes === 'string') return nodes;

  const { classifiesByPercent } = view.behaviours;
  // Before 0.33, a low deviation of 0 stands for the node's whole capacity, in both thresholds.
  const names = Object.keys(args.thresholds).filter((name) => classifiesByPercent || args.thresholds[name] !== 0);
  const around = (deviations: Thresholds, sign: 1 | -1): Thresholds =>
    args.useDeviationThresholds ? aroundMean(nodes, names, deviations, sign) : deviations;
  const [low, target] = [around(args.thresholds, -1), around(args.targetThresholds, 1)];
  // It also takes the mean over all nodes, which is no number if one lacks the resource. No node is then underutilized.
  const isLacked = (name: string): boolean => nodes.some((each) => !each.capacity(name));
  if (args.useDeviationThresholds && !classifiesByPercent && names.some(isLacked))
    return context.holdBack(
      () => `a node has no ${names.find(isLacked)}, so this release finds no mean to deviate from`,
    );
  const underutilized = nodes.filter((each) => !each.node.unschedulable && !each.isAbove(low));
  if (underutilized.length <= Math.max(0, args.numberOfNodes ?? 0)) {
    const schedulable = nodes.filter(({ node }) => !node.unschedulable);
    return context.holdBack(() => tooFewUnderutilized(schedulable, underutilized.length, low, args.numberOfNodes));
  }
  const overutilized = nodes.filter((each) => each.isAbove(target));
  if (overutilized.length === 0) {
    const measure = args.metricsUtilization ? '' : '; it goes by requests, not by actual use';
    return context.holdBack(() => `every node is within targetThresholds (${formatThresholds(target)})${measure}`);
  }

  yield* evictPodsFromSourceNodes(context, {
    sources: overutilized.sort((a, b) => b.rawSum - a.rawSum),
    destinations: underutilized,
    destinationThresholds: target,
    usage,
    maxPerNode: args.evictionLimits?.node,
    isCandidate: (pod) => isInScope(pod, { namespaces: args.evictableNamespaces }),
    overloads(node, amounts, source) {
      const destination = nodes.find((each) => each.node === node);
      return Object.entries(target).some(([name, threshold]) => {
        const after = destination?.percent(name, amounts.get(name)) ?? 0;
        return after > threshold && after >= source.percent(name);
      });
    },
    reasonToContinue(source) {
      const [name] = [...source.used].find(([each, amount]) => amount > source.thresholdAmount(each, target)) ?? [];
      return (
        name &&
        `its node is at ${formatPercent(source.percent(name))} of ${name}, over the target of ${formatPercent(target[name] ?? 100)}`
      );
    },
  });
}

function usageClientOf({ metricsUtilization: metrics, thresholds }: Args, context: StrategyContext): UsageClient {
  if (!metrics) return requestedUsageClient(context.view, thresholds);
  return metrics.source === 'Prometheus'
    ? prometheusUsageClient(context, metrics.prometheus?.query ?? '')
    : actualUsageClient(context);
}

/**
 * Turns deviations into thresholds around the mean utilization. The mean is of percentages, so a small node counts as
 * much as a large one. Nodes without the resource are left out.
 */
function aroundMean(
  nodes: readonly NodeUsage[],
  names: readonly string[],
  deviations: Thresholds,
  sign: 1 | -1,
): Thresholds {
  return Object.fromEntries(
    names.flatMap((name) => {
      const having = nodes.filter((each) => each.capacity(name) !== undefined);
      if (having.length === 0) return [];
      const mean = sumOf(having, (each) => each.percent(name)) / having.length;
      return [[name, Math.min(100, Math.max(0, mean + sign * deviations[name]!))]];
    }),
  );
}
