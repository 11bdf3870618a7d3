import type { Pod } from '../../cluster/pod.ts';
import type { Rejection } from '../plugins/plugin.ts';
import { FitFilter } from '../plugins/resources/fit-filter.ts';
import { Feasibility } from './feasibility.ts';
import { noNodeMessage, unschedulableMessage } from './messages.ts';
import { noCandidateMessage, whyIneligible } from './preemption.ts';
import type { Decision, Scheduler } from './scheduler.ts';
import { PREEMPTION } from './victims.ts';

export interface Diagnosis {
  /** Each node's first rejection, by index. */
  verdicts: readonly (Rejection | undefined)[];
  /** What kube-scheduler would write on the pod; null for one that it binds. */
  message: string | null;
}

/** Puts a decision into words. Deciding keeps no reasons, so this runs the filters again, on the same state. */
export function diagnose(scheduler: Scheduler, pod: Pod, decision: Decision): Diagnosis {
  if (decision.action === 'fail') return { verdicts: [], message: decision.message };
  const { cluster } = scheduler;
  const framework = scheduler.frameworkFor(pod);
  const prepared = framework.prepare(pod);
  const { refusal } = prepared;
  const feasibility = refusal ? undefined : new Feasibility(cluster, pod, prepared);
  const verdicts = feasibility?.checkAll() ?? cluster.slots.map((node) => node && refusal);
  decision.consultation?.amend(verdicts);
  if (decision.action === 'bind') return { verdicts, message: null };

  const head = refusal ? noNodeMessage(cluster.nodeCount, refusal.reasons.join()) : unschedulableMessage(cluster.nodeCount, verdicts);
  if (decision.action === 'preempt') return { verdicts, message: head };

  // An error in preemption ends the postFilter phase, and replaces what its plugins would have said.
  const isPreempting = framework.profile.plugins.postFilter.includes(PREEMPTION) && !whyIneligible(pod, feasibility);
  const error = isPreempting && decision.consultation?.preemptionError(cluster);
  if (error) return { verdicts, message: `${head} preemption: ${error}` };

  const tail: string[] = [];
  for (const plugin of framework.profile.plugins.postFilter) {
    // After an earlier preFilter has refused, this plugin finds no state of its own and ends the phase.
    if (plugin === 'DynamicResources' && refusal) return { verdicts, message: `${head} not found` };
    if (plugin === 'DynamicResources') tail.push('no new claims to deallocate');
    if (plugin === PREEMPTION)
      tail.push(`preemption: ${whyIneligible(pod, feasibility) ?? noCandidateMessage(cluster, feasibility, verdicts)}`);
  }
  return { verdicts, message: `${head} ${tail.join(', ')}`.trimEnd() };
}

/** The same object for pending pods that fail for the same reasons in the same state. */
export function likenessOf(scheduler: Scheduler, pod: Pod): object {
  const { template } = pod;
  if (pod.nominatedNode || template.shape.storage.length > 0) return pod;
  // The pods of an indexed Job differ only in their labels, which these filters do not read.
  const filters = scheduler.frameworkFor(pod).prepare(pod).activeFilters();
  return filters.every((filter) => !filter.dependsOnPods || filter instanceof FitFilter) ? template.shape : template;
}
