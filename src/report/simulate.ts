import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { SimulateResult } from '../operations/simulate.ts';
import type { Eviction, Summary } from '../simulation/outcome.ts';
import { formatShare, formatTotal } from './amounts.ts';
import { formatGangs, formatQueues } from './volcano.ts';
import { formatIdleStrategies, formatLoops, formatSpared } from './descheduler.ts';
import { caveatOf, firstFew, formatNotModelled, joinBlocks, podsThat, section, someNames } from './lines.ts';
import { formatTimeline, timelineHeadline } from './timeline.ts';
import { paint, table } from './style.ts';
import { formatDrainFlags, formatWorkloads } from './workloads.ts';

const ROWS = 8;
const FUTILE_ROUNDS = 3;

export function formatSimulation(result: SimulateResult): string {
  const { summary, timings, timeline } = result;
  return joinBlocks(
    formatWorkloads(result.workloads),
    formatLoops(result.loops),
    headline(result),
    formatBlocked(result),
    formatDrainFlags(result.drainRefusals),
    formatRefused(result),
    ...(timeline ? formatTimeline(timeline) : [formatGangs(summary)]),
    section(
      'Left pending',
      firstFew(pendingBesideTrace(result), ROWS, (shown) =>
        table(
          shown.map(({ pods, workload, reason }) => [formatCount(pods), printable(workload), printable(reason)]),
          'r',
        ),
      ),
    ),
    section(
      'Evicted',
      firstFew(evictionRows(result.evictions), ROWS, (shown) => table(shown, 'r')),
    ),
    formatSpared(result.spared),
    formatIdleStrategies(result.idleStrategies),
    ...(timeline
      ? []
      : [
          section('Placed', placements(result)),
          formatQueues(summary.queues ?? []),
          section('Capacity', capacity(summary)),
        ]),
    formatNotModelled(result.notModelled),
    timings
      ? [
          `Loaded in ${formatCount(Math.round(timings.loadMs))} ms, decided in ${formatCount(Math.round(timings.decideMs))} ms.`,
        ]
      : [],
  );
}

/** The jobs of a trace have a table of their own. */
export function pendingBesideTrace({ summary, timeline }: SimulateResult): Summary['pendingByWorkload'] {
  const jobs = new Set(timeline?.jobs.map(({ namespace, name }) => `${namespace}/${name}`));
  return summary.pendingByWorkload.filter(({ workload }) => !jobs.has(workload.replace(/^(Volcano)?Job /, '')));
}

/** What a simulation, or a plan's effects, say of a drain. */
export type DrainOutcome = Pick<SimulateResult, 'blocked' | 'settled'>;

/** In a run that was cut short, the pods left on the node may only be waiting their turn. */
export function blockedTitle(settled: boolean): string {
  return settled ? 'The drain cannot finish' : 'The drain had not finished when the run stopped';
}

export function formatBlocked({ blocked, settled }: DrainOutcome): string[] {
  const groups = [...groupBy(blocked, ({ reason }) => reason)];
  return section(
    blockedTitle(settled),
    firstFew(groups, ROWS, (shown) =>
      shown.map(([reason, pods]) => `${someNames(pods.map(({ pod }) => pod))}: ${printable(reason)}`),
    ),
  );
}

export function headline({
  bindings,
  evictions,
  refused,
  workloads,
  summary,
  settled,
  rounds,
  notModelled,
  timeline,
}: SimulateResult): string[] {
  if (timeline) {
    const loop = paint(['bold', 'yellow'], 'Pods are evicted again and again, so the cluster does not settle.');
    return [...(settled ? [] : [loop]), ...timelineHeadline(timeline), ...caveatOf(notModelled)];
  }
  const { pending, evicted, nodesUsed, nodes, unreachable } = summary;
  const isRepeated = replicasIn(evictions) < evicted;
  const headlines = [
    ...(refused.length ? [paint(['bold', 'red'], podsThat(refused.length, 'is refused', 'are refused'))] : []),
    ...(pending ? [paint(['bold', 'red'], podsThat(pending, 'stays pending', 'stay pending'))] : []),
    ...(evicted ? [paint(['bold', 'yellow'], describeEvictions(evictions))] : []),
    paint(
      'bold',
      isRepeated
        ? `with ${plural(bindings.length, 'placement')}`
        : podsThat(bindings.length, 'is placed', 'are placed'),
    ),
  ];
  return [
    ...(settled
      ? []
      : [
          paint(['bold', 'yellow'], `Pods are still moving after ${plural(rounds, 'round')}.`),
          ...futileEvictions(evictions),
        ]),
    `${headlines.join(', ')}. ${formatCount(nodesUsed)} of ${plural(nodes, 'node')} in use${unreachable ? `, ${formatCount(unreachable)} unreachable` : ''}.`,
    ...(bindings.length + pending + evicted + refused.length + workloads.length === 0
      ? ['No pod is pending, and no workload changes. --add, --drain, --fail and --replay give the schedulers work.']
      : []),
    ...caveatOf(notModelled),
  ];
}

/** "2 pods are evicted", or "1 replica is evicted 6 times" if replacements are evicted in their turn. */
export function describeEvictions(evictions: readonly Eviction[]): string {
  const replicas = replicasIn(evictions);
  if (replicas === evictions.length) return podsThat(replicas, 'is evicted', 'are evicted');
  return `${plural(replicas, 'replica is', 'replicas are')} evicted ${plural(evictions.length, 'time')}`;
}

/** A pod and its replacements count as one. */
function replicasIn(evictions: readonly Eviction[]): number {
  const replacements = new Set<string | null>();
  let replicas = 0;
  for (const { pod, replacement } of evictions) {
    if (!replacements.has(pod)) replicas++;
    replacements.add(replacement);
  }
  return replicas;
}

/** A scheduler that keeps making room for one pod, which the victims' replacements take back. */
function futileEvictions(evictions: readonly Eviction[]): string[] {
  const last = evictions.at(-1);
  if (last?.by !== 'scheduler') return [];
  const rounds = new Set(evictions.filter(({ reason }) => reason === last.reason).map(({ round }) => round)).size;
  if (rounds < FUTILE_ROUNDS) return [];
  const what = `In ${rounds} of them pods are ${last.reason}, and their replacements take the room back.`;
  return [printable(`${what} "stowage explain" on that pod says why it does not start.`)];
}

export function formatRefused(result: Pick<SimulateResult, 'refused' | 'workloads'>): string[] {
  return section(
    'Refused',
    firstFew(refusedRows(result), ROWS, (shown) => table(shown, 'r')),
  );
}

/** The refusals that no listed workload tells of: how many pods, of what, and why. */
export function refusedRows({ refused, workloads }: Pick<SimulateResult, 'refused' | 'workloads'>): string[][] {
  const told = new Set(workloads.map(({ workload }) => workload));
  const untold = refused.filter(({ workload }) => !told.has(workload));
  return Array.from(groupBy(untold, ({ workload, message }) => `${workload}\n${message}`).values(), (pods) => [
    formatCount(pods.length),
    printable(pods.length === 1 ? pods[0]!.pod : pods[0]!.workload),
    printable(pods[0]!.message),
  ]);
}

export function fateOf({ replacement, landedOn, node }: Eviction): string {
  if (replacement === null) return 'not replaced';
  if (landedOn === null) return 'replacement stays pending';
  return landedOn === node ? 'back on the same node' : 'moved';
}

/** How many pods, of which workload, by what, and what came of it. */
export function evictionRows(all: readonly Eviction[]): string[][] {
  const groups = [
    ...groupBy(all, (eviction) => [eviction.workload, eviction.plugin, fateOf(eviction)].join('\n')).values(),
  ];
  const hasLanded = (group: readonly Eviction[]): number => Number(group[0]!.landedOn !== null);
  groups.sort((a, b) => hasLanded(a) - hasLanded(b) || b.length - a.length);
  const row = (group: readonly Eviction[]): string[] => {
    const { workload, plugin } = group[0]!;
    const fate = fateOf(group[0]!);
    const destinations =
      fate === 'moved' ? ` to ${someNames([...new Set(group.map(({ landedOn }) => landedOn!))], 2)}` : '';
    return [formatCount(group.length), printable(workload), printable(plugin), fate + destinations];
  };
  return groups.map(row);
}

/** Only a short list is worth reading. */
function placements({ bindings, evictions: evicted }: SimulateResult): string[] {
  const replacements = new Set(evicted.map(({ replacement }) => replacement));
  const placed = bindings.filter(({ pod }) => !replacements.has(pod));
  return placed.length > 2 * ROWS ? [] : table(placed.map(({ pod, node }) => [printable(pod), printable(node)]));
}

function capacity(summary: Summary): string[] {
  const rows = capacityRows(summary);
  return rows.length ? table([['', 'requested', 'of', '', 'stranded'], ...rows], 'lrrrr') : [];
}

export function capacityRows({ allocatable, requested, stranded }: Summary): string[][] {
  return Object.entries(allocatable)
    .filter(([name]) => requested[name]! > 0)
    .map(([name, total]) => [
      printable(name),
      formatTotal(name, requested[name]!),
      formatTotal(name, total),
      formatShare(requested[name]!, total),
      formatTotal(name, stranded[name]!),
    ]);
}
