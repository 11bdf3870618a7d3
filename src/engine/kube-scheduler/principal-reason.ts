import { compareText } from '../../base/collections.ts';
import type { Pod } from '../../cluster/pod.ts';
import { countReasons } from '../framework/messages.ts';
import type { Rejection } from '../framework/node-filter.ts';
import type { Scheduler } from './scheduler.ts';

/** The one reason that says most about a pod that fits nowhere: the commonest among the nodes that got furthest. */
export function principalReason(scheduler: Scheduler, pod: Pod): string {
  const prepared = scheduler.frameworkFor(pod).prepare(pod);
  if (prepared.refusal) return prepared.refusal.reasons.join();
  if (prepared.preFilterNodes?.nodes.length === 0) return prepared.preFilterNodes.others.reasons.join();

  let nodes = prepared.preFilterNodes?.nodes ?? scheduler.cluster.nodeOrder.indexes;
  for (const filter of prepared.activeFilters()) {
    const passing = nodes.slice();
    const count = filter.narrow(passing, passing.length);
    if (count === 0) {
      const verdicts: (Rejection | undefined)[] = [];
      for (let i = 0; i < nodes.length; i++) verdicts.push(filter.check(nodes[i]!));
      const reasons = [...countReasons(verdicts)];
      return reasons.sort(([a, ofA], [b, ofB]) => ofB - ofA || compareText(a, b))[0]![0];
    }
    nodes = passing.subarray(0, count);
  }
  return 'the room is held for nominated pods';
}
