import type { Pod } from '../../../cluster/pod.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { drain } from './drain.ts';
import { formatPercent, measureNodes, requestedUsage } from './node-usage.ts';
import { isInScope, type Nominations, type StrategyContext } from './strategy.ts';

/** Empties underused nodes, emptiest first, in the hope that their pods are packed onto the others. */
export function* highNodeUtilization(
  args: StrategyArgs['HighNodeUtilization'],
  { view }: StrategyContext,
): Nominations {
  const { thresholds } = args;
  const usage = requestedUsage(view, thresholds);
  const nodes = measureNodes(view, usage);
  if (typeof nodes === 'string') return nodes;

  const underused = nodes.filter((each) => !each.isAbove(thresholds));
  const destinations = nodes.filter((each) => each.isAbove(thresholds) && !each.node.unschedulable);
  if (underused.length <= (args.numberOfNodes ?? 0) || destinations.length === 0) return;

  const names = Object.keys(thresholds);
  const isChoosy = args.evictionModes?.includes('OnlyThresholdingResources');
  const reason = `its node is at or under ${names.map((name) => `${formatPercent(thresholds[name]!)} of ${name}`).join(' and ')}`;
  yield* drain(view, {
    sources: underused.sort((a, b) => a.rawSum - b.rawSum),
    destinations,
    ceilings: {},
    usage,
    isCandidate: (pod) =>
      isInScope(pod, { namespaces: args.evictableNamespaces }) && (!isChoosy || requestsAny(pod, names)),
    reasonToGoOn: () => reason,
  });
}

function requestsAny({ spec: { containers, initContainers = [] } }: Pod, names: readonly string[]): boolean {
  return [...containers, ...initContainers].some(({ resources }) =>
    names.some((name) => Object.hasOwn(resources?.requests ?? {}, name)),
  );
}
