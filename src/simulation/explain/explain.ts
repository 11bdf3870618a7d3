import type { Pod } from '../../cluster/pod.ts';
import type { EvictionVerdict } from '../../engine/descheduler/verdict.ts';
import { emptyAttempt, type Attempt } from '../../engine/kube-scheduler/attempt.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { gapsInAdditions } from '../gaps/additions.ts';
import { judgeGaps, type Gap } from '../gaps/gap.ts';
import { gapsInInputs } from '../gaps/inputs.ts';
import { SimulatedKubeScheduler } from '../kube-scheduler.ts';
import { gapsInCluster, gapsInWorkloads } from '../gaps/cluster.ts';
import { gapsInRelease } from '../gaps/releases.ts';
import type { NotModelled } from '../outcome.ts';
import { requeue } from '../scenarios/replay.ts';
import type { Simulation } from '../simulation.ts';
import type { RefusedPod } from '../workloads/outcome.ts';
import { refusedPodsOf } from '../workloads/workloads.ts';
import { unboundClaimCauses } from './claims.ts';
import { diagnoseFailure, NO_REMEDIES, type Failure } from './diagnosis.ts';
import { explainEviction } from './eviction.ts';
import { noSuchPod, noSuchWorkload, parseName, podNamed } from './names.ts';
import type { Remedies } from './remedies/search.ts';
import { explainInVolcano, type GroupExplanation } from './volcano.ts';
import { explainGroup, findGroup } from './volcano-group.ts';

type AllNodes = Pick<Attempt, 'scores' | 'totals'>;

export interface PodExplanation extends Attempt, Remedies {
  /** Null when a whole group is explained. */
  pod: string | null;
  /** For a PodGroup, and for a pod of Volcano's that is in one. */
  group: GroupExplanation | null;
  /** For a pod that is on a node already. The rest then says where its replacement would go. */
  currentNode: string | null;
  /** The scores of every node that fits. Null unless the scheduler stops at a sample. */
  allNodes: AllNodes | null;
  /** The names of its scheduling gates. */
  gates: string[];
  /** What the descheduler would do to it; null without a policy, or for a pod on no node. */
  eviction: EvictionVerdict | null;
  notModelled: NotModelled[];
}

type Placement = Failure & Remedies & { allNodes?: AllNodes; gaps: Gap[] };

/**
 * The first scheduling attempt for the pod, workload or PodGroup of this name, in a simulation that has not run. It runs
 * first if nodes fail or are drained, or if a controller may yet create the pod.
 */
export function explainIn(simulation: Simulation, typed: string, namespace?: string): PodExplanation {
  const { cluster, inputs } = simulation;
  const name = parseName(cluster, typed, namespace);
  const { workloadKind, key } = name;
  const { fail, drain, add } = inputs.scenario;
  const subject = workloadKind ? undefined : cluster.pod(key);
  if (fail?.length || drain?.length || (add?.length && !subject && !findGroup(cluster, key))) simulation.run();
  const replacement = subject && simulation.log.evicted.get(subject)?.replacement;
  const pod = replacement ? cluster.pod(replacement) : podNamed(cluster, name);
  const refused = refusedPodsOf(simulation).find(
    (each) => each.pod === key || each.workload.endsWith(`${workloadKind ?? ''} ${key}`),
  );
  if (refused && (workloadKind ? !pod?.isPending : !pod)) return notCreated(refused);
  if (pod) return explainSubject(simulation, pod);
  if (workloadKind) throw noSuchWorkload(cluster, name);
  const group = findGroup(cluster, key);
  if (!group) throw noSuchPod(cluster, typed);
  return explainSubject(simulation, group);
}

/** Explains a pod, or the PodGroup of this key. `share` is the part of the usual trials that its remedies may use. */
export function explainSubject(simulation: Simulation, subject: Pod | string, share = 1): PodExplanation {
  const { cluster, inputs } = simulation;
  const pod = typeof subject === 'string' ? undefined : subject;
  const members = pod ? [pod] : cluster.pods.values().filter((each) => groupKeyOf(each) === subject);
  const {
    gaps,
    misfit: _,
    causes,
    ...placement
  } = typeof subject === 'string'
    ? withRemedies(simulation, undefined, explainGroup(simulation, subject), share)
    : explainPlacement(simulation, subject, share);
  const { eviction, gaps: evictionGaps } = pod
    ? explainEviction(cluster, pod, inputs.setup, inputs.options)
    : { eviction: null, gaps: [] };
  const allGaps = [...gaps, ...gapsInCluster(cluster, inputs.setup, members), ...evictionGaps];
  const isStuck = pod && (pod.node ? pod.status.phase !== 'Running' && !pod.isFinished : placement.node === null);
  return {
    pod: pod?.key ?? null,
    currentNode: pod?.node?.name ?? null,
    ...placement,
    allNodes: placement.allNodes ?? null,
    causes: [...(isStuck ? unboundClaimCauses(cluster, pod) : []), ...causes],
    group: placement.group ?? null,
    gates: pod?.spec.schedulingGates?.map((gate) => gate.name) ?? [],
    eviction,
    notModelled: notModelledFor(simulation, members, allGaps, placement.victims.length > 0, eviction),
  };
}

function notCreated({ pod, message }: RefusedPod): PodExplanation {
  const attempt = { ...emptyAttempt(`the pod is not created: ${message}`), allNodes: null, ...NO_REMEDIES };
  return { pod, currentNode: null, ...attempt, group: null, gates: [], eviction: null, notModelled: [] };
}

function explainPlacement(simulation: Simulation, pod: Pod, share: number): Placement {
  const { cluster, api } = simulation;
  if (pod.isFinished || pod.isTerminating) {
    const message = `the pod ${pod.isFinished ? 'has finished' : 'is being deleted'}, so no scheduler looks at it`;
    return { ...emptyAttempt(message), ...NO_REMEDIES, gaps: [] };
  }
  return cluster.journal.whatIf(() => {
    if (pod.node) requeue(api, [pod]);
    const pending = cluster.pod(pod.key)!;
    return withRemedies(simulation, pending, attemptFor(simulation, pending), share);
  });
}

function attemptFor(simulation: Simulation, pod: Pod): Omit<Placement, keyof Remedies> {
  const scheduler = simulation.schedulerFor(pod);
  if (!scheduler) return { ...emptyAttempt(simulation.reasonFor(pod)), gaps: [] };
  if (!(scheduler instanceof SimulatedKubeScheduler))
    return simulation.cluster.journal.whatIf(() => explainInVolcano(simulation, { group: groupKeyOf(pod), pod }));
  const attempt = { ...scheduler.explain(pod), gaps: scheduler.notModelled() };
  if (attempt.notSampled.length === 0) return attempt;
  const { scores, totals } = scheduler.explainWithoutSampling(pod);
  return { ...attempt, allNodes: { scores, totals } };
}

function withRemedies(
  simulation: Simulation,
  pod: Pod | undefined,
  attempt: Omit<Placement, keyof Remedies>,
  share: number,
): Placement {
  return { ...attempt, ...diagnoseFailure(simulation, pod, attempt, share) };
}

function notModelledFor(
  simulation: Simulation,
  members: readonly Pod[],
  gaps: readonly Gap[],
  evicts: boolean,
  eviction: EvictionVerdict | null,
): NotModelled[] {
  const { cluster, log, inputs } = simulation;
  const { omissions, add = [] } = inputs.scenario;
  const evicted = eviction?.evictedBy ? members : [];
  const all = [
    ...(omissions ? gapsInInputs(omissions, { cluster, setup: inputs.setup, add, evicts }) : []),
    ...gaps,
    ...gapsInRelease(cluster, inputs.setup, add),
    ...gapsInWorkloads(cluster, add),
    ...gapsInAdditions(simulation),
  ];
  return judgeGaps(cluster, all, {
    placed: members,
    added: members.filter(({ key }) => log.created.has(key)),
    evicted,
    descheduled: evicted,
    evictable: eviction ? members : [],
  });
}
