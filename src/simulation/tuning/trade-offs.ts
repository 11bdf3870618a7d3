// What gets worse under the tuned config.
import { tally } from '../../base/collections.ts';
import { nodesToFind } from '../../engine/framework/sampler.ts';
import { isExtendedResource } from '../../kube/validation.ts';
import { compareRuns } from '../comparison/compare.ts';
import { MOST_RUNS, type Run } from '../comparison/runs.ts';
import type { Setup } from '../setup.ts';
import { sizeClassOf, type Timeline } from '../trace/timeline.ts';
import { isSurelyHigher, meanOf } from './statistics.ts';

export interface TradeOff {
  /** What is counted, such as "pods pending". */
  figure: string;
  /** The workload, queue, profile or class of gangs that it is counted for; null for the whole cluster. */
  of: string | null;
  before: number;
  after: number;
}

/** A setup, and its runs on the seeds that both sides share. */
export interface Side {
  setup: Setup;
  results: readonly Run[];
}

/** Something of which more is worse, unless `isGood`. */
interface Watched extends Pick<TradeOff, 'figure' | 'of'> {
  value: number;
  isGood?: boolean;
}

export function tradeOffsOf(before: Side, after: Side): TradeOff[] {
  const runsOf = ({ results }: Side): Run[] => results.slice(0, MOST_RUNS);
  // Among thousands of workloads some would pass any test by chance, which a plan's comparison allows for.
  const { pendingByWorkload, lostSpread } = compareRuns(runsOf(before), runsOf(after), []).effects;
  const ofWorkloads = [
    ...pendingByWorkload.flatMap(({ workload, isEffect, ...means }) =>
      isEffect && means.after > means.before ? { ...means, figure: 'pods pending', of: workload } : [],
    ),
    ...lostSpread.map(({ workload, over, ...spans }) => ({ ...spans, figure: `${over}s spanned`, of: workload })),
  ];
  return [...worseTotals(before, after), ...ofWorkloads].map(({ figure, of, before: from, after: to }) => ({
    figure,
    of,
    before: from,
    after: to,
  }));
}

function worseTotals(before: Side, after: Side): TradeOff[] {
  const keyOf = ({ figure, of }: Watched): string => `${figure}\n${of}`;
  const [was, is] = [before, after].map(({ setup, results }) =>
    results.map((run) => new Map(watchedIn(setup, run).map((each) => [keyOf(each), each]))),
  ) as [Map<string, Watched>[], Map<string, Watched>[]];
  return [...new Map(is.flatMap((run) => [...run]))].flatMap(([key, { figure, of, isGood }]) => {
    const across = (runs: typeof was): number[] => runs.map((run) => run.get(key)?.value ?? 0);
    const [from, to] = [across(was), across(is)];
    const isWorse = isGood ? isSurelyHigher(from, to) : isSurelyHigher(to, from);
    return isWorse ? { figure, of, before: meanOf(from), after: meanOf(to) } : [];
  });
}

function watchedIn(setup: Setup, run: Run): Watched[] {
  const { summary, workloads, blocked, timeline } = run;
  const { requested, stranded, gangs, nodes } = summary;
  const total = (figure: string, value: number, isGood = false): Watched => ({ figure, of: null, value, isGood });
  const waiting = new Map<string, number>();
  for (const { minMember } of gangs?.waiting ?? []) tally(waiting, sizeClassOf(minMember), 1);
  return [
    total('pods pending', summary.pending),
    total('pods evicted', summary.evicted),
    total('workloads stuck', workloads.filter(({ status }) => status === 'stuck').length),
    total('pods that cannot be drained', blocked.length),
    total('nodes in use', summary.nodesUsed),
    // Stranded cpu and memory shift with every change. Devices are what a cluster pays for.
    ...Object.keys(requested)
      .filter(isExtendedResource)
      .flatMap((name) => [total(`${name} in use`, requested[name]!, true), total(`${name} stranded`, stranded[name]!)]),
    ...Array.from(waiting, ([size, value]) => ({ figure: 'gangs waiting', of: `size ${size}`, value })),
    ...(timeline ? watchedOver(timeline) : []),
    // The real scheduler's time for a pod grows with this.
    ...setup
      .flatMap((config) => (config.kind === 'kube-scheduler' ? config.resolved.profiles : []))
      .map(({ schedulerName, percentageOfNodesToScore }) => ({
        figure: 'nodes scored for a pod',
        of: schedulerName,
        value: nodesToFind(nodes, percentageOfNodesToScore),
      })),
  ];
}

function watchedOver({ wait, neverStarted, queues, gangSizes }: Timeline): Watched[] {
  const classes = [
    { of: null, wait, neverStarted },
    ...(queues.length > 1 ? queues.map((each) => ({ ...each, of: `queue ${each.name}` })) : []),
    ...(gangSizes.length > 1 ? gangSizes.map((each) => ({ ...each, of: `size ${each.name}` })) : []),
  ];
  return classes.flatMap((each) => [
    { figure: 'jobs that never start', of: each.of, value: each.neverStarted },
    ...(['mean', 'p95', 'max'] as const).map((key) => ({ figure: `wait.${key}`, of: each.of, value: each.wait[key] })),
  ]);
}
