// Matches pkg/framework/plugins/removepodshavingtoomanyrestarts/toomanyrestarts.go in the descheduler.
import { sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import { containerStatuses, matchAll, matchAny } from './pod-state.ts';
import { isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

/** From 0.34, on each node, the pods that restarted most go first. */
export function* tooManyRestarts(
  args: StrategyArgs['RemovePodsHavingTooManyRestarts'],
  { view }: StrategyContext,
): EvictionCandidates {
  const { evictsMostRestartedFirst, matchesInitContainerStates } = view.behaviours;
  for (const node of view.nodes) {
    const candidates = view
      .allPodsOn(node)
      .filter((pod) => isInScope(pod, args))
      .map((pod) => {
        const statuses = containerStatuses(pod, args.includingInitContainers);
        return { pod, statuses, restarts: sumOf(statuses, ({ restartCount = 0 }) => restartCount) };
      })
      .filter(({ restarts }) => restarts >= args.podRestartThreshold)
      .sort((a, b) => (evictsMostRestartedFirst ? b.restarts - a.restarts : 0));
    for (const { pod, statuses, restarts } of candidates) {
      const states = (): (string | undefined)[] => [
        pod.status.phase,
        ...(matchesInitContainerStates ? statuses : containerStatuses(pod, false)).map(
          ({ state }) => state?.waiting?.reason,
        ),
      ];
      const reason = matchAll(
        `it has restarted ${plural(restarts, 'time')}`,
        matchAny(args.states, states, (state) => `is in the state ${state}`),
      );
      if (reason) yield { pod, reason };
    }
  }
}
