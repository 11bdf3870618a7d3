import { groupBy } from '../../base/collections.ts';
import { nodesToFind } from '../../engine/framework/sampler.ts';
import { loopingIn } from '../descheduler/loops.ts';
import type { BlockedPod, DrainRefusal, NotModelled, Summary } from '../outcome.ts';
import { describePending, gapsOf, summaryOf } from '../results.ts';
import type { Simulation } from '../simulation.ts';
import { timelineOf, type Timeline } from '../trace/timeline.ts';
import type { RefusedPod, WorkloadOutcome } from '../workloads/outcome.ts';
import { refusedPodsOf, workloadsOf } from '../workloads/workloads.ts';
import type { PendingCounts } from './losses.ts';
import { measureSpreads, type Spreads } from './spread.ts';

export const MOST_RUNS = 9;
/** Nodes scored, over all the runs of one side: a few tenths of a second. It is not a time, so that results repeat. */
const WORK_FOR_RUNS = 16_000_000;
/** A trace's jobs, likewise. Waits swing widely with ties, so they get some seconds. */
const JOBS_FOR_RUNS = 6000;

/** What a comparison keeps of one simulation. */
export interface Run {
  summary: Summary;
  timeline: Timeline | undefined;
  spreads: Spreads;
  workloads: WorkloadOutcome[];
  refused: RefusedPod[];
  blocked: BlockedPod[];
  drainRefusals: DrainRefusal[];
  lost: string[];
  pending: PendingCounts;
  notModelled: NotModelled[];
  settled: boolean;
  rounds: number;
  /** How many workloads loop. */
  looping: number;
  /** Pods bound or left pending. */
  decisions: number;
  /** False if no tie was broken, so that every seed gives this result. */
  isRandom: boolean;
}

/** Of a simulation that has run. */
export function runOf(simulation: Simulation): Run {
  const { cluster, random } = simulation;
  const { bindings, evicted } = simulation.log;
  const waiting = describePending(simulation);
  const summary = summaryOf(simulation, waiting);
  const alike = groupBy(waiting, ({ pod, workload }) => (pod.controller ? workload : pod.key));
  return {
    summary,
    timeline: timelineOf(simulation),
    pending: new Map(Array.from(alike, ([key, pods]) => [key, pods.length])),
    spreads: measureSpreads(cluster),
    workloads: workloadsOf(simulation).filter(({ change, status }) => change !== 'restarted' || status === 'stuck'),
    refused: refusedPodsOf(simulation),
    blocked: simulation.drain.blocked,
    drainRefusals: simulation.drain.refusals,
    lost: [...evicted].flatMap(([pod, { by }]) => (by === 'drain' && !pod.controller ? pod.key : [])),
    notModelled: gapsOf(simulation),
    settled: simulation.isSettled,
    rounds: simulation.events.round,
    decisions: bindings.length + summary.pending,
    isRandom: random.draws > 0,
    looping: new Set(loopingIn(simulation).map(({ workload }) => workload)).size,
  };
}

/** How many runs of this size there is time for. */
export function affordableRuns(decisions: number, nodes: number, traceJobs = 0): number {
  const work = Math.max(1, decisions * nodesToFind(nodes, 0));
  return Math.max(1, Math.min(MOST_RUNS, Math.floor(WORK_FOR_RUNS / work), Math.floor(JOBS_FOR_RUNS / traceJobs)));
}
