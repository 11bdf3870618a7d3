import { compareText, getOrCreate, groupBy } from '../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../base/memory.ts';
import type { Pod } from '../cluster/pod.ts';
import type { PodSignature } from '../cluster/pod-signature.ts';
import { workloadOf } from '../cluster/workloads.ts';
import type { IdleStrategy } from '../engine/descheduler/idle.ts';
import { countOccupied, measureCapacity } from './totals.ts';
import { loopsOf } from './descheduler/loops.ts';
import type { Loop, SparedPod } from './descheduler/outcome.ts';
import { gapsInAdditions } from './gaps/additions.ts';
import { judgeGaps } from './gaps/gap.ts';
import { gapsInInputs } from './gaps/inputs.ts';
import { judgedPodsOf } from './gaps/judged-pods.ts';
import { gapsInCluster, gapsInWorkloads } from './gaps/cluster.ts';
import { gapsInRelease } from './gaps/releases.ts';
import type { Binding, BlockedPod, DrainRefusal, Eviction, NotModelled, PendingPod, Summary } from './outcome.ts';
import type { Simulation } from './simulation.ts';
import { volcanoSummary, groupOutcomes, type GroupOutcome } from './volcano/outcome.ts';
import type { RefusedPod, WorkloadOutcome } from './workloads/outcome.ts';
import { refusedPodsOf, workloadsOf } from './workloads/workloads.ts';

export interface Outcome {
  /** Those that the scenario changed or hurt, the worst first. */
  workloads: WorkloadOutcome[];
  refused: RefusedPod[];
  bindings: Binding[];
  evictions: Eviction[];
  pending: PendingPod[];
  /** Empty without a Volcano conf. */
  podGroups: GroupOutcome[];
  /** Pods that a drain cannot get off their node. */
  blocked: BlockedPod[];
  drainRefusals: DrainRefusal[];
  /** The heaviest first. */
  loops: Loop[];
  spared: SparedPod[];
  idleStrategies: IdleStrategy[];
  notModelled: NotModelled[];
  rounds: number;
  /** False if the rounds ran out while pods were still moving. */
  settled: boolean;
  summary: Summary;
}

/** Everything about a finished simulation. */
export function outcomeOf(simulation: Simulation): Outcome {
  const { bindings, evictions } = simulation.log;
  const pending = describePending(simulation).map(({ pod, workload, reason }) => {
    checkHeap(ENTRY_BYTES);
    return { pod: pod.key, message: simulation.schedulerFor(pod)?.messageFor(pod) ?? reason, workload, reason };
  });
  const { isSettled: settled, drain } = simulation;
  return {
    workloads: workloadsOf(simulation),
    refused: refusedPodsOf(simulation),
    bindings,
    evictions,
    pending,
    podGroups: simulation.volcano ? groupOutcomes(simulation.volcano.result) : [],
    blocked: drain.blocked,
    drainRefusals: drain.refusals,
    notModelled: gapsOf(simulation),
    rounds: simulation.events.round,
    settled,
    summary: summaryOf(simulation),
    spared: simulation.descheduler?.spared ?? [],
    idleStrategies: idleStrategiesOf(simulation),
    loops: loopsOf(simulation),
  };
}

export function idleStrategiesOf({ descheduler }: Simulation): IdleStrategy[] {
  return descheduler?.idleStrategies ?? [];
}

export function summaryOf(simulation: Simulation, pending = describePending(simulation)): Summary {
  const { cluster } = simulation;
  const { evictions } = simulation.log;
  const groups = [...groupBy(pending, ({ workload, reason }) => `${workload}\n${reason}`).values()];
  return {
    nodes: cluster.nodeCount,
    ...countOccupied(cluster),
    pending: pending.length,
    evicted: evictions.length,
    preempted: evictions.filter(({ by }) => by === 'scheduler').length,
    ...measureCapacity(cluster),
    pendingByWorkload: groups
      .map((group) => ({ workload: group[0]!.workload, reason: group[0]!.reason, pods: group.length }))
      .sort((a, b) => b.pods - a.pods || compareText(a.workload, b.workload)),
    ...(simulation.volcano && volcanoSummary(simulation.volcano.result)),
  };
}

export function gapsOf(simulation: Simulation, judge = judgedPodsOf): NotModelled[] {
  return simulation.player?.withEveryShape(() => findGaps(simulation, judge)) ?? findGaps(simulation, judge);
}

function findGaps(simulation: Simulation, judge: typeof judgedPodsOf): NotModelled[] {
  const { schedulers, descheduler, cluster, log } = simulation;
  const { setup, scenario } = simulation.inputs;
  const { omissions, add = [], drain = [], hpaMax } = scenario;
  const evicts =
    drain.length > 0 ||
    !!scenario.drainBatches?.length ||
    log.evictions.some(({ by }) => by !== 'taint' && by !== 'controller');
  const gaps = [
    ...(omissions ? gapsInInputs(omissions, { cluster, setup, add, evicts, hpaMax }) : []),
    ...(descheduler?.gaps ?? []),
    ...schedulers.flatMap((scheduler) => scheduler.notModelled()),
    ...gapsInRelease(cluster, setup, add),
    ...gapsInCluster(cluster, setup),
    ...gapsInWorkloads(cluster, add),
    ...gapsInAdditions(simulation),
  ];
  return gaps.length > 0 ? judgeGaps(cluster, gaps, judge(simulation)) : [];
}

export function describePending(
  simulation: Simulation,
  pods = simulation.cluster.pendingPods(),
): { pod: Pod; workload: string; reason: string }[] {
  const workloads = new Map<PodSignature | Pod, string>();
  // Annotations, which name a pod's group, are no part of its signature.
  const keyOf = (pod: Pod): PodSignature | Pod => (pod.controller || !pod.annotations ? pod.signature : pod);
  return pods.map((pod) => {
    checkHeap(ENTRY_BYTES);
    const workload = getOrCreate(workloads, keyOf(pod), () => workloadOf(simulation.cluster.objects, pod));
    return { pod, workload, reason: simulation.reasonFor(pod) };
  });
}
