// Matches pkg/framework/plugins/removepodsviolatingnodetaints/node_taint.go in the descheduler.
import type { StrategyArgs } from '../../../config/descheduler/args/table.ts';
import type { Taint } from '../../../kube/objects/node.ts';
import { formatTaint } from '../../../kube/taints.ts';
import { isInScope, type EvictionCandidates, type StrategyContext } from './strategy.ts';

type Args = StrategyArgs['RemovePodsViolatingNodeTaints'];

export function* nodeTaints(args: Args, { view }: StrategyContext): EvictionCandidates {
  for (const node of view.nodes) {
    const taints = node.taints.filter((taint) => counts(taint, args));
    for (const pod of view.behaviours.taintsEvictFinishedPods ? view.allPodsOn(node) : view.podsOn(node)) {
      const violated = taints.find((taint) => !view.tolerates(pod, taint));
      if (violated && isInScope(pod, args))
        yield { pod, reason: `it does not tolerate the taint ${formatTaint(violated)}` };
    }
  }
}

/** NoExecute is left to Kubernetes itself. An empty `includedTaints` includes nothing. */
function counts(
  { key, value, effect }: Taint,
  { includePreferNoSchedule, includedTaints, excludedTaints }: Args,
): boolean {
  const isNamed = (name: string): boolean => name === key || (Boolean(value) && name === `${key}=${value}`);
  const hasEffect = effect === 'NoSchedule' || (effect === 'PreferNoSchedule' && includePreferNoSchedule === true);
  return hasEffect && (includedTaints?.some(isNamed) ?? true) && !excludedTaints?.some(isNamed);
}
