// What a simulation leaves undone, and how much of that a change is to blame for.
import { compareText, getOrCreate, sumOf, tally } from '../../base/collections.ts';
import type { Refusal } from '../../apiserver/refusal.ts';
import type { Pod } from '../../cluster/pod.ts';
import { bySequence } from '../../cluster/pod-registry.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';
import type { BlockedPod, DrainRefusal } from '../outcome.ts';
import { describePending } from '../results.ts';
import type { Simulation } from '../simulation.ts';
import { timelineOf, type Timeline } from '../trace/timeline.ts';
import { judgeWait, scopeOf, type WaitLimit } from '../trace/wait-limits.ts';
import { missingPodsOf } from '../workloads/outcome.ts';
import { refusalsOf, workloadsOf } from '../workloads/workloads.ts';
import { isSafeToEvict } from './protections.ts';

export interface Shortfall {
  /** As in a summary. */
  pending: number;
  workloads: ShortWorkload[];
  blocked: BlockedPod[];
  /** The first for each flag. */
  drainRefusals: DrainRefusal[];
  evicted: number;
  preempted: number;
  /** Whether a pod was placed on a cordoned node, as one that tolerates the cordon may be. */
  usesCordoned: boolean;
  /** Pods bound or left pending. */
  decisions: number;
  /** How many batches of nodes were drained and came back. */
  batches: number;
  /** Whether the next could not. */
  isHalted: boolean;
  /** With a trace. */
  waits: Pick<Timeline, 'wait' | 'neverStarted' | 'queues'> | undefined;
  settled: boolean;
  /** False if every seed gives this result. */
  isRandom: boolean;
  /** When it ended, in epoch milliseconds. */
  now: number;
}

interface ShortWorkload {
  workload: string;
  pending: string[];
  refused: number;
  /** The pods that a StatefulSet has yet to make, as it waits for a pending one. */
  unmade: number;
  /** Those left on unreachable nodes from which Kubernetes evicts nothing. */
  stranded: number;
  /** Available pods that it has lost or, if it was applied, did not get. */
  unavailable: number;
  desired: number | null;
  available: number | null;
  /** The main cause, in a few words. */
  reason: string;
  message: string;
  /** The nodes that its pods left without getting another. */
  nodes: string[];
}

/** A workload that ends with fewer pods than it would have had. These keys are in the JSON of `capacity`. */
export interface HarmedWorkload {
  workload: string;
  missing: number;
  /** Null for one that has lost no pod, and only waits for more. */
  desired: number | null;
  available: number | null;
  reason: string;
  message: string;
}

/** Of a simulation that has run. */
export function shortfallOf(simulation: Simulation): Shortfall {
  const { cluster, log, drain, additions, random, events } = simulation;
  const short = new Map<string, ShortWorkload>();
  const entryOf = (workload: string, reason: string, message = reason): ShortWorkload =>
    getOrCreate(short, workload, () => {
      const figures = { refused: 0, unmade: 0, stranded: 0, unavailable: 0, desired: null, available: null };
      return { workload, pending: [], ...figures, reason, message, nodes: [] };
    });

  for (const [workload, all] of refusalsOf(simulation)) {
    const { refusal } = all[0]!;
    entryOf(workload, reasonOf(refusal), refusal.message).refused = sumOf(all, ({ pods }) => pods.length);
  }
  for (const [workload, { refusal }] of additions.workloads)
    if (refusal) entryOf(workload, reasonOf(refusal), refusal.message).refused ||= 1;
  for (const { pod, workload, reason } of describePending(simulation, pendingToList(simulation)))
    entryOf(workload, reason).pending.push(pod.key);
  for (const entry of short.values()) {
    const status =
      entry.workload.startsWith('StatefulSet ') && simulation.controllers.running.get(entry.workload)?.status();
    if (status) entry.unmade = Math.max(0, status.desired - status.pods.length - entry.refused);
  }

  const [expendable, deleted] = [new Map<string, number>(), new Map<string, number>()];
  for (const [pod, { by, workload }] of log.evicted)
    if (by === 'drain' && !pod.controller) tally(isSafeToEvict(pod) ? expendable : deleted, workload, 1);
  const gains = simulation.availability.byWorkload();
  // A DaemonSet wants no pod on a node that is gone.
  const mayBeShort = (name: string): boolean =>
    !name.startsWith('DaemonSet ') && ((gains.get(name) ?? 0) < 0 || additions.workloads.has(name) || short.has(name));
  for (const outcome of workloadsOf(simulation, mayBeShort)) {
    const { workload, status, desired, available, message } = outcome;
    const unavailable = Math.max(0, missingPodsOf(outcome) - (expendable.get(workload) ?? 0));
    if (status === 'stuck' && (unavailable > 0 || short.has(workload)))
      Object.assign(entryOf(workload, message), { unavailable, desired, available, message });
  }
  // A status misses a bare pod that was not available at the start.
  for (const [workload, count] of deleted) {
    const entry = entryOf(workload, 'the drain deletes a pod that has no controller to replace it');
    entry.unavailable = Math.max(entry.unavailable, count);
  }
  for (const pod of [...simulation.outage.withoutEviction].flatMap(({ pods }) => pods)) {
    const entry = pod.controller && !belongsToNode(pod) && short.get(workloadOf(cluster.objects, pod));
    if (entry) entry.stranded++;
  }
  for (const { workload, node, landedOn, by } of log.evictions)
    if (landedOn === null && by === 'drain') short.get(workload)?.nodes.push(node);

  const timeline = timelineOf(simulation);
  return {
    waits: timeline && { wait: timeline.wait, neverStarted: timeline.neverStarted, queues: timeline.queues },
    pending: cluster.pendingCount,
    workloads: [...short.values()],
    blocked: drain.blocked,
    drainRefusals: [...new Map(drain.refusals.toReversed().map((each) => [each.flag, each])).values()],
    evicted: log.evictions.length,
    preempted: log.evictions.filter(({ by }) => by === 'scheduler').length,
    usesCordoned: log.bindings.some(({ node }) => cluster.node(node)?.unschedulable),
    decisions: log.bindings.length + cluster.pendingCount,
    batches: simulation.batches.done,
    isHalted: simulation.batches.isHalted,
    settled: simulation.isSettled,
    isRandom: random.draws > 0,
    now: events.now,
  };
}

/** All pending pods, but for the stuck ones of workloads that are as they were. */
function pendingToList(simulation: Simulation): Pod[] {
  const { cluster, stuck, outage, log, controllers, additions } = simulation;
  const tried = cluster.pendingPods((pod) => !stuck?.pods.has(pod));
  if (!stuck) return tried;
  const touched = new Set([
    ...[...tried, ...outage.unready, ...log.evicted.keys()].map((pod) => workloadOf(cluster.objects, pod)),
    ...controllers.running.keys(),
    ...additions.workloads.keys(),
    ...refusalsOf(simulation).keys(),
  ]);
  const passedOver = [...touched].flatMap((workload) => stuck.ofWorkload(workload));
  return [...tried, ...passedOver.filter((pod) => cluster.pod(pod.key) === pod)].sort(bySequence);
}

/** Each baseline is compared with many runs. */
const byName = new WeakMap<Shortfall, ReadonlyMap<string, ShortWorkload>>();

function workloadsByName(run: Shortfall): ReadonlyMap<string, ShortWorkload> {
  return getOrCreate(byName, run, () => new Map(run.workloads.map((each) => [each.workload, each])));
}

/** The workloads that are worse off than in `baseline`, the worst first. */
export function harmOf({ workloads }: Shortfall, baseline?: Shortfall): HarmedWorkload[] {
  const before = baseline && workloadsByName(baseline);
  const harmed = workloads.flatMap((after): HarmedWorkload | [] => {
    const { workload, desired, available, reason, message } = after;
    const more = (figure: (each: ShortWorkload) => number): number =>
      figure(after) - (before?.has(workload) ? figure(before.get(workload)!) : 0);
    const missing = Math.max(
      more(({ pending, refused, unmade }) => pending.length + refused + unmade),
      more(({ unavailable }) => unavailable),
    );
    return missing > 0 ? { workload, missing, desired, available, reason, message } : [];
  });
  const isDown = ({ available }: HarmedWorkload): number => Number(available === 0);
  return harmed.sort((a, b) => isDown(b) - isDown(a) || b.missing - a.missing || compareText(a.workload, b.workload));
}

/** Why a change is not harmless, in a sentence; undefined if it is. */
export function objectionTo(run: Shortfall, baseline: Shortfall): string | undefined {
  const [harmed] = harmOf(run, baseline);
  if (harmed) return `${harmed.workload}: ${harmed.message}`;
  const [blocked] = newlyBlocked(run, baseline);
  if (blocked) return `${blocked.pod} cannot be evicted: ${blocked.reason}`;
  return baseline.settled && !run.settled ? 'the cluster does not settle' : undefined;
}

/** What breaks each of the limits that the trace's jobs do not keep. */
export function longWaitsOf({ waits }: Shortfall, limits: readonly WaitLimit[]): string[] {
  return limits.flatMap((limit) => {
    const { wait, neverStarted } = scopeOf<Pick<Timeline, 'wait' | 'neverStarted'>>(limit, waits!);
    const { passed, message } = judgeWait(limit, wait[limit.statistic], neverStarted);
    return passed ? [] : message;
  });
}

export function newlyBlocked({ blocked }: Shortfall, baseline: Shortfall): BlockedPod[] {
  const known = new Set(baseline.blocked.map(({ pod }) => pod));
  return blocked.filter(({ pod }) => !known.has(pod));
}

/** The drained nodes whose pods found no other, for each workload that is worse off. */
export function nodesLeftBy(run: Shortfall, baseline: Shortfall): { reason: string; nodes: string[] }[] {
  const harmed = new Set(harmOf(run, baseline).map(({ workload }) => workload));
  return run.workloads.filter(({ workload }) => harmed.has(workload));
}

/** The resource that a reason says there is too little of. */
export function resourceIn(reason: string): string | undefined {
  return /^(?:Insufficient |Too many (?=pods$)|over \S+ times the cluster's size \()([^\s)]+)\)?$/.exec(reason)?.[1];
}

function reasonOf({ overdrawn, message }: Refusal): string {
  return overdrawn
    ? `quota ${overdrawn.quota}: ${overdrawn.resources.map(({ resource }) => resource).join(', ')}`
    : message;
}
