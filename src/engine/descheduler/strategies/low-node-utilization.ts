import { sumOf } from '../../../base/collections.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { Thresholds } from '../../../config/descheduler/args/utilization.ts';
import { drain } from './drain.ts';
import {
  formatPercent,
  measuredUsage,
  measureNodes,
  queriedUsage,
  requestedUsage,
  type NodeUsage,
  type UsageSource,
} from './node-usage.ts';
import { isInScope, type Nominations, type StrategyContext } from './strategy.ts';

type Args = StrategyArgs['LowNodeUtilization'];

/** Takes pods off overused nodes, busiest first, in the hope that they land on underused ones. */
export function* lowNodeUtilization(args: Args, context: StrategyContext): Nominations {
  const { view } = context;
  const usage = sourceOf(args, context);
  const nodes = measureNodes(view, usage);
  if (typeof nodes === 'string') return nodes;

  const low = args.useDeviationThresholds ? aroundMean(nodes, args.thresholds, -1) : args.thresholds;
  const target = args.useDeviationThresholds ? aroundMean(nodes, args.targetThresholds, 1) : args.targetThresholds;
  const underused = nodes.filter((each) => !each.node.unschedulable && !each.isAbove(low));
  if (underused.length <= Math.max(0, args.numberOfNodes ?? 0)) return;

  yield* drain(view, {
    sources: nodes.filter((each) => each.isAbove(target)).sort((a, b) => b.rawSum - a.rawSum),
    destinations: underused,
    ceilings: target,
    usage,
    mostPerNode: args.evictionLimits?.node,
    isCandidate: (pod) => isInScope(pod, { namespaces: args.evictableNamespaces }),
    overloads(node, amounts, source) {
      const destination = nodes.find((each) => each.node === node);
      return Object.entries(target).some(([name, threshold]) => {
        const after = destination?.percent(name, amounts.get(name)) ?? 0;
        return after > threshold && after >= source.percent(name);
      });
    },
    reasonToGoOn(source) {
      const [name] = [...source.used].find(([each, amount]) => amount > source.ceiling(each, target)) ?? [];
      return (
        name &&
        `its node is at ${formatPercent(source.percent(name))} of ${name}, over the target of ${formatPercent(target[name] ?? 100)}`
      );
    },
  });
}

function sourceOf({ metricsUtilization: metrics, thresholds }: Args, context: StrategyContext): UsageSource {
  if (!metrics) return requestedUsage(context.view, thresholds);
  return metrics.source === 'Prometheus'
    ? queriedUsage(context, metrics.prometheus?.query ?? '')
    : measuredUsage(context);
}

/** The mean is of percentages, so a small node weighs as much as a large one. Nodes without the resource are left out. */
function aroundMean(nodes: readonly NodeUsage[], deviations: Thresholds, sign: 1 | -1): Thresholds {
  return Object.fromEntries(
    Object.entries(deviations).flatMap(([name, deviation]) => {
      const having = nodes.filter((each) => each.capacity(name) !== undefined);
      if (having.length === 0) return [];
      const mean = sumOf(having, (each) => each.percent(name)) / having.length;
      return [[name, Math.min(100, Math.max(0, mean + sign * deviation))]];
    }),
  );
}
