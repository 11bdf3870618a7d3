import type { Pod } from '../../../cluster/pod.ts';
import { attempt, emptyAttempt, type Attempt } from '../attempt.ts';
import type { Decision, Scheduler } from '../scheduler.ts';
import { decideGroup } from './decide-group.ts';

/** A pod's part in its group's attempt. The working is that of its turn, with the pods before it in their places. */
export function attemptInGroup(scheduler: Scheduler, pod: Pod, members: readonly Pod[]): Attempt {
  let working: Attempt | undefined;
  const results = decideGroup(scheduler, pod, members, (each) => {
    if (each !== pod || working) return scheduler.decide(each);
    let decision!: Decision;
    working = attempt(scheduler, pod, (decided) => (decision = decided));
    return decision;
  });
  const { node, failure } = results.get(pod)!;
  if (!failure) return working!;
  const victims = new Set([...results.values()].flatMap((result) => result.victims ?? []).map(({ key }) => key));
  return {
    ...emptyAttempt(failure.message),
    ...(working?.node === null && { rejected: working.rejected, nearMisses: working.nearMisses }),
    nominated: node?.name ?? null,
    victims: [...victims].sort(),
  };
}
