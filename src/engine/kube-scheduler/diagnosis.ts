import type { Pod } from '../../cluster/pod.ts';
import { Feasibility } from '../framework/feasibility.ts';
import { noNodeMessage, unschedulableMessage } from '../framework/messages.ts';
import type { Rejection } from '../framework/node-filter.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import type { Decision, Scheduler } from './scheduler.ts';

export interface Diagnosis {
  /** Each node's first rejection, by index. */
  verdicts: readonly (Rejection | undefined)[];
  /** What kube-scheduler would write on the pod; null for one that it binds. */
  message: string | null;
}

/** Puts a decision into words. Deciding keeps no reasons, so this runs the filters again, on the same state. */
export function diagnose(scheduler: Scheduler, pod: Pod, decision: Decision, runsPostFilters = true): Diagnosis {
  if (decision.action === 'fail') return { verdicts: [], message: decision.message };
  const { cluster } = scheduler;
  const framework = scheduler.frameworkFor(pod);
  const prepared = framework.prepare(pod);
  const { refusal } = prepared;
  const feasibility = refusal ? undefined : new Feasibility(cluster, pod, prepared);
  const verdicts = feasibility?.checkAll() ?? cluster.slots.map((node) => node && refusal);
  decision.extenderCalls?.addRejectionsTo(verdicts);
  if (decision.action === 'bind') return { verdicts, message: null };

  const { messageCountsRuledOutNodes, messageCountsVictims } = framework.features;
  const uncounted = messageCountsRuledOutNodes ? undefined : prepared.preFilterNodes?.others;
  const counted = uncounted ? verdicts.filter((verdict) => verdict !== uncounted) : verdicts;
  const head = refusal
    ? noNodeMessage(cluster.nodeCount, refusal.reasons.join())
    : unschedulableMessage(cluster.nodeCount, counted);
  if (!runsPostFilters) return { verdicts, message: head };
  if (decision.action === 'preempt') {
    const found = `preemption: found a potential placement for pod on node ${decision.node.name}, preempting ${decision.victims.length} victims`;
    return { verdicts, message: messageCountsVictims ? `${head} ${found}` : head };
  }

  const attempt = { feasibility, extenders: decision.extenderCalls, random: scheduler.random };
  return { verdicts, message: `${head} ${framework.postFilterMessage(pod, attempt, verdicts)}`.trimEnd() };
}

/** The same object for pending pods that fail for the same reasons in the same state, so that their message is made once. */
export function failureCacheKey(scheduler: Scheduler, pod: Pod): object {
  const { signature } = pod;
  const framework = scheduler.frameworkFor(pod);
  if (pod.nominatedNode || framework.dependsOnPod(pod)) return pod;
  // The pods of an indexed Job differ only in their labels. If no active filter reads labels, the spec alone decides.
  const filters = framework.prepare(pod).activeFilters();
  return filters.every((filter) => !filter.dependsOnPods || filter instanceof FitFilter)
    ? signature.specInfo
    : signature;
}
