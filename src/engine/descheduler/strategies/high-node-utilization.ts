// Matches pkg/framework/plugins/nodeutilization/highnodeutilization.go in the descheduler.
import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { measureNodes, requestedUsageClient } from './node-usage.ts';
import { evictPodsFromSourceNodes, formatThresholds, tooFewUnderutilized } from './node-utilization.ts';
import { isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

/** Evicts the pods of underutilized nodes, emptiest first, so that the scheduler can pack them onto the other nodes. */
export function* highNodeUtilization(
  args: StrategyArgs['HighNodeUtilization'],
  context: StrategyContext,
): EvictionCandidates {
  const { view } = context;
  const { thresholds } = args;
  const usage = requestedUsageClient(view, thresholds);
  const nodes = measureNodes(view, usage);
  if (typeof nodes === 'string') return nodes;

  const underutilized = nodes.filter((each) => !each.isAbove(thresholds));
  const destinations = nodes.filter((each) => each.isAbove(thresholds) && !each.node.unschedulable);
  if (underutilized.length <= (args.numberOfNodes ?? 0))
    return context.holdBack(() => tooFewUnderutilized(nodes, underutilized.length, thresholds, args.numberOfNodes));
  if (destinations.length === 0) {
    const others = underutilized.length < nodes.length ? ' or cordoned' : '';
    return context.holdBack(
      () => `every node is underutilized (${formatThresholds(thresholds)})${others}, so none can take the others' pods`,
    );
  }

  const names = Object.keys(thresholds);
  const onlyThresholdingResources = args.evictionModes?.includes('OnlyThresholdingResources');
  const reason = `its node is ${formatThresholds(thresholds)}`;
  yield* evictPodsFromSourceNodes(context, {
    sources: underutilized.sort((a, b) => a.rawSum - b.rawSum),
    destinations,
    destinationThresholds: {},
    usage,
    isCandidate: (pod) =>
      isInScope(pod, { namespaces: args.evictableNamespaces }) &&
      (!onlyThresholdingResources || requestsAny(pod, names)),
    reasonToContinue: () => reason,
  });
}

function requestsAny({ spec: { containers, initContainers = [] } }: Pod, names: readonly string[]): boolean {
  return [...containers, ...initContainers].some(({ resources }) =>
    names.some((name) => Object.hasOwn(resources?.requests ?? {}, name)),
  );
}
