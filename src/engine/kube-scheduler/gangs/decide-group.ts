// Matches pkg/scheduler/schedule_one_podgroup.go in Kubernetes.
import type { Pod } from '../../../cluster/pod.ts';
import { PREEMPTION } from '../../plugins/preemption/candidates.ts';
import { isLeavingAsVictim } from '../../plugins/preemption/default-preemption.ts';
import { byQueueOrder } from '../../plugins/priority-sort.ts';
import type { Decision, Scheduler } from '../scheduler.ts';
import { GANG_SCHEDULING, podGroupOf, policyOf, priorityOfGroup } from './group.ts';
import { preemptForGroup } from './group-preemption.ts';
import { tryGroup, type Group, type MemberResult, type Trial } from './place-group.ts';

const UNSCHEDULABLE = 'pod group is unschedulable';
const TOO_FEW_PODS = 'waiting for minCount pods from a gang to appear in scheduling queue';
const TOO_FEW_PLACED = 'waiting for minCount pods from a gang to be scheduled';
const NO_PERMIT = `${TOO_FEW_PLACED}, one or more plugins asked to wait and no plugin rejected pod`;

type Results = Map<Pod, MemberResult>;

/**
 * One attempt for the pending pods among a group's `members`, of which `first` is one. Gated pods are left out.
 * It changes nothing.
 */
export function decideGroup(
  scheduler: Scheduler,
  first: Pod,
  members: readonly Pod[],
  decide: (pod: Pod) => Decision,
): Results {
  const { features, profile } = scheduler.frameworkFor(first);
  const waiting = members.filter((pod) => pod.isPending && !pod.spec.schedulingGates?.length).sort(byQueueOrder);
  const pending = waiting.filter(({ schedulerName }) => schedulerName === first.schedulerName);
  const failAll = (message: string): Results =>
    new Map(pending.map((pod) => [pod, { failure: { message, reason: message } }]));

  const policy = profile.plugins.preEnqueue.includes(GANG_SCHEDULING) ? policyOf(scheduler.cluster, first) : {};
  if (typeof policy === 'string') return failAll(policy);
  const minCount = policy.gang?.minCount ?? 1;
  if (members.length < minCount) return failAll(TOO_FEW_PODS);
  const bound = members.filter(({ node }) => node);
  const mismatch = features.preemptsForPodGroups && mismatchIn(scheduler, first, [...waiting, ...bound]);
  if (mismatch) return failAll(mismatch);

  const group = { pending, minCount, needed: minCount - bound.length };
  const trial = tryGroup(scheduler, group, decide);
  if (!features.preemptsForPodGroups) return afterPreemptionByPods(group, trial, features.schedulesPodGroupsTogether);
  return succeeds(group, trial) ? trial.results : afterGroupPreemption(scheduler, group, trial, decide);
}

const succeeds = ({ needed }: Group, { placed }: Trial): boolean => placed >= Math.max(needed, 1);

function mismatchIn({ cluster }: Scheduler, first: Pod, pods: readonly Pod[]): string | undefined {
  const podGroup = podGroupOf(cluster, first);
  const priority = podGroup ? priorityOfGroup(cluster, podGroup) : first.priority;
  const policyFor = ({ spec }: Pod): string => spec.preemptionPolicy ?? 'PreemptLowerPriority';
  const same = 'all pods in a single pod group should have the same';
  for (const pod of pods) {
    if (pod.schedulerName !== first.schedulerName)
      return `${same} .spec.schedulerName set, got: "${pod.schedulerName}" and "${first.schedulerName}"`;
    if (pod.priority !== priority)
      return `${same} priority as the pod group's priority, got ${pod.priority} and ${priority}`;
    if (policyFor(pod) !== policyFor(first))
      return `${same} preemption policy, got ${policyFor(pod)} and ${policyFor(first)}`;
  }
  return undefined;
}

/** Up to 1.36 each pod evicts its own victims, even if the group then turns out not to fit. */
function afterPreemptionByPods(group: Group, trial: Trial, isTriedTogether: boolean): Results {
  const { results } = trial;
  const fits = succeeds(group, trial);
  if (fits && ![...results.values()].some(({ victims }) => victims)) return results;
  const reason = fits ? 'pod group is waiting for preemption to complete' : shortfall(group, trial);
  const message = isTriedTogether ? `${UNSCHEDULABLE}, ${fits ? reason : NO_PERMIT}` : TOO_FEW_PLACED;
  for (const [pod, { node, failure, victims }] of results) {
    if (fits) results.set(pod, { node, victims, failure: failure ?? { message, reason } });
    else if (node && (isTriedTogether || !victims)) results.set(pod, { victims, failure: { message, reason } });
  }
  return results;
}

function afterGroupPreemption(
  scheduler: Scheduler,
  group: Group,
  trial: Trial,
  decide: (pod: Pod) => Decision,
): Results {
  const { text, nodes, victims } = lookForVictims(scheduler, group, decide);
  const status = [statusOf(group, trial), text && `pod group preemption: ${text}`].filter(Boolean).join(', ');
  const reason = shortfall(group, trial);
  return new Map(
    group.pending.map((pod, index): [Pod, MemberResult] => {
      const tried = trial.results.get(pod);
      const message = !tried ? statusOf(group, trial) : nodes ? status : `${UNSCHEDULABLE}, ${status}`;
      const failure = tried?.failure ?? { message, reason };
      return [pod, { failure, node: nodes?.get(pod), victims: index === 0 ? victims : undefined }];
    }),
  );
}

function lookForVictims(
  scheduler: Scheduler,
  group: Group,
  decide: (pod: Pod) => Decision,
): { text?: string; nodes?: ReadonlyMap<Pod, MemberResult['node']>; victims?: Pod[] } {
  const first = group.pending[0]!;
  if (!scheduler.frameworkFor(first).profile.plugins.postFilter.includes(PREEMPTION)) return {};
  if (first.spec.preemptionPolicy === 'Never') return { text: 'not eligible due to preemptionPolicy=Never.' };
  const isAwaited = (other: Pod): boolean => other.priority < first.priority && isLeavingAsVictim(other);
  if (group.pending.some(({ nominatedNode }) => nominatedNode?.pods.some(isAwaited))) {
    const nodes = new Map(group.pending.map((pod) => [pod, pod.nominatedNode]));
    return { text: 'ongoing preemption on nominated nodes', nodes };
  }
  let text = 'No preemption victims found for incoming preemptor';
  const found = preemptForGroup(scheduler, first.priority, () => {
    const trial = tryGroup(scheduler, group, decide);
    text = statusOf(group, trial);
    return succeeds(group, trial) ? trial.results : undefined;
  });
  return found
    ? { ...found, text: `found a placement for podgroup, preempting ${found.victims.length} victims` }
    : { text };
}

/** kube-scheduler's words for a trial that failed. */
function statusOf({ pending, needed, minCount }: Group, { placed, results }: Trial): string {
  if (needed <= 0) return UNSCHEDULABLE;
  const counts = `${minCount - needed + placed} scheduled, ${pending.length - results.size} remaining`;
  return `${results.size === 0 ? `${UNSCHEDULABLE}, ` : ''}minCount (${minCount}) cannot be satisfied: ${counts}`;
}

function shortfall({ minCount }: Group, { results }: Trial): string {
  const cause = [...results.values()].find(({ node }) => !node)?.failure?.reason ?? 'the others have scheduling gates';
  return `fewer than ${minCount} pods of its gang fit: ${cause}`;
}
