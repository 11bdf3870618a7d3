// Matches pkg/scheduler/schedule_one_podgroup.go in Kubernetes.
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { assumePod, NO_RESERVATIONS, type Reservation } from '../../../cluster/reservation.ts';
import { diagnose } from '../diagnosis.ts';
import { principalReason } from '../principal-reason.ts';
import type { Decision, Scheduler } from '../scheduler.ts';

/** What a group's attempt comes to for one pod. */
export interface MemberResult {
  /** Where it is bound if it has no `failure`, and otherwise where it is nominated. */
  node?: Node;
  reservations?: readonly Reservation[];
  /** What kube-scheduler writes on the pod, and the main cause in a few words. */
  failure?: { message: string; reason: string };
  victims?: readonly Pod[];
}

export interface Group {
  /** In the queue's order. */
  pending: readonly Pod[];
  /** How many more pods must find a node before any is bound. */
  needed: number;
  minCount: number;
}

export interface Trial {
  /** For the pods that were tried. */
  results: Map<Pod, MemberResult>;
  placed: number;
}

/** Tries the pods in turn, each as if those before it were bound. It changes nothing. */
export function tryGroup(scheduler: Scheduler, { pending, needed }: Group, decide: (pod: Pod) => Decision): Trial {
  const { cluster } = scheduler;
  const { preemptsForPodGroups } = scheduler.frameworkFor(pending[0]!).features;
  const results = new Map<Pod, MemberResult>();
  let placed = 0;
  cluster.journal.whatIf(() => {
    for (const pod of pending) {
      if (preemptsForPodGroups && placed + pending.length - results.size < needed) break;
      const result = resultOf(scheduler, pod, decide(pod), !preemptsForPodGroups);
      results.set(pod, result);
      if (!result.node) continue;
      assumePod(cluster, pod, result.node, result.reservations ?? NO_RESERVATIONS);
      placed++;
    }
  });
  return { results, placed };
}

function resultOf(scheduler: Scheduler, pod: Pod, decision: Decision, runsPostFilters: boolean): MemberResult {
  if (decision.action === 'bind') return { node: decision.node, reservations: decision.reservations };
  const message = diagnose(scheduler, pod, decision, runsPostFilters).message!;
  const reason =
    decision.action === 'fail'
      ? message
      : (decision.extenderCalls?.principalReason() ?? principalReason(scheduler, pod));
  const failure = { message, reason };
  return decision.action === 'preempt' && runsPostFilters
    ? { failure, node: decision.node, victims: decision.victims }
    : { failure };
}
