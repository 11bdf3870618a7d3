// Matches pkg/scheduler/plugins/tdm/tdm.go in Volcano.
import { groupBy } from '../../../base/collections.ts';
import type { Node } from '../../../cluster/node.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { parseGoBool } from '../../../kube/flag-types.ts';
import { unresolvable, type Obstacle } from '../../framework/node-filter.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import { isPreemptable, preemptableMark } from '../actions/victims.ts';
import type { JobInfo, TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import type { VolcanoPlugin } from './plugin.ts';

const NAME = 'tdm';
const ZONE = 'volcano.sh/revocable-zone';
const ZONE_ARGUMENT = 'tdm.revocable-zone.';
const NOT_REVOCABLE = unresolvable(NAME, 'not allow to dispatch to revocable node');

/** Time-division multiplexing: nodes of a revocable zone are lent to revocable pods for a span of each day. */
export const tdm: VolcanoPlugin = ({ cluster, jobs, now, lastRuns, hasCome }, { arguments: args }) => {
  const spans = new Map(
    Object.entries(args).flatMap(([key, span]) =>
      key.startsWith(ZONE_ARGUMENT) && typeof span === 'string'
        ? [[key.slice(ZONE_ARGUMENT.length), span] as const]
        : [],
    ),
  );
  const open = new Set([...spans].flatMap(([zone, span]) => (isWithin(span, now, hasCome) ? zone : [])));
  const zoneOf = (node: Node | undefined): string => node?.label(ZONE) ?? '';
  const isPreemptableJob = ({ group }: JobInfo): boolean => preemptableMark(group.metadata) === true;
  const canGo = (task: TaskInfo): boolean => task.status === 'Running' && isPreemptable(task);

  function whyClosed(zone: string): string | undefined {
    if (open.has(zone)) return undefined;
    return spans.has(zone)
      ? `current time beyond revocable zone ${zone}:${spans.get(zone)}`
      : `revocable zone ${zone} not support`;
  }

  function obstaclesOn(node: Node, task: TaskInfo): Obstacle[] {
    const zone = zoneOf(node);
    const obstacle = (problem: string, change: string): Obstacle[] => [
      { problem: `${node.name} is in the revocable zone ${zone}, ${problem}`, change, size: 0.8 },
    ];
    if (!isRevocable(task)) return obstacle('and the pod is not revocable', `annotate the pod with ${ZONE}: "*"`);
    return spans.has(zone)
      ? obstacle(`which is open only at ${spans.get(zone)}, local time`, `open the zone ${zone} for longer`)
      : obstacle('which the conf never opens', `give tdm the argument ${ZONE_ARGUMENT}${zone}`);
  }

  return {
    predicate(task) {
      const filter = new StaticFilter(cluster, {
        key: `${NAME} ${JSON.stringify([isRevocable(task) ? [...open] : []])}`,
        passes: (node) => zoneOf(node) === '' || (open.has(zoneOf(node)) && isRevocable(task)),
        rejection: (node) => (open.has(zoneOf(node)) ? NOT_REVOCABLE : unresolvable(NAME, whyClosed(zoneOf(node))!)),
        obstacles: (node) => obstaclesOn(node, task),
      });
      return [filter];
    },
    nodeOrder: (task) =>
      isRevocable(task) ? [scorerOf(NAME, (node) => (open.has(zoneOf(cluster.nodeAt(node))) ? MAX_SCORE : 0))] : [],
    preemptable: (preemptor, candidates) =>
      isPreemptable(preemptor) || isRevocable(preemptor)
        ? []
        : withinBudgets(candidates.filter((task) => canGo(task) && zoneOf(task.node) === '')),
    victimTasks() {
      const byZone = groupBy(
        jobs.flatMap(({ tasks }) => tasks.filter(canGo)),
        ({ node }) => zoneOf(node),
      );
      const victims = [...spans.keys()].flatMap((zone) =>
        open.has(zone) ? [] : withinBudgets(byZone.get(zone) ?? []),
      );
      const due = (lastRuns.get(NAME) ?? -Infinity) + parseDurationMs(args['tdm.evict.period'] as string)!;
      if (victims.length > 0 ? !hasCome(due) : now < due) return [];
      lastRuns.set(NAME, now);
      return victims;
    },
    jobOrder: (a, b) => Number(isPreemptableJob(a)) - Number(isPreemptableJob(b)),
    jobPipelined: ({ counts, minMember }) => counts.ready + counts.bestEffort + counts.pipelined >= minMember,
    jobStarving: (job) => !isPreemptableJob(job) && job.counts.pending > 0,
  };
};

function isRevocable({ pod: { annotations } }: TaskInfo): boolean {
  const zone = annotations?.[ZONE];
  return zone === undefined ? parseGoBool(annotations?.['volcano.sh/preemptable'] ?? '') === true : zone === '*';
}

/** In local time. As in Volcano, a span that passes midnight counts only from its start on the present day. */
function isWithin(span: string, now: number, hasCome: (time: number) => boolean): boolean {
  const [start = NaN, end = NaN] = span
    .trim()
    .split('-')
    .map((time) => {
      const [hours = NaN, minutes = NaN] = time.split(':').map(Number);
      return hours < 24 && minutes < 60 ? new Date(now).setHours(hours, minutes, 0, 0) : NaN;
    });
  const isToday = !hasCome(new Date(now).setHours(24, 0, 0, 0));
  return isToday && hasCome(start) && (end <= start || !hasCome(end + 1000));
}

function withinBudgets(tasks: readonly TaskInfo[]): TaskInfo[] {
  return [...groupBy(tasks, ({ job }) => job)].flatMap(([job, own]) => own.slice(0, Math.max(0, budgetOf(job))));
}

/** How many pods the job may lose at a time: one, unless its annotations give a budget. */
function budgetOf({ group, tasks }: JobInfo): number {
  const countOf = (...statuses: string[]): number => tasks.filter(({ status }) => statuses.includes(status)).length;
  const podsIn = (text: string): number =>
    (text.endsWith('%') ? Math.ceil((Number(text.slice(0, -1)) * tasks.length) / 100) : Number(text)) || 0;
  const { 'volcano.sh/jdb-min-available': least, 'volcano.sh/jdb-max-unavailable': most } =
    group.metadata.annotations ?? {};
  if (least) return countOf('Running') >= podsIn(least) ? countOf('Running') - podsIn(least) : 1;
  return most ? podsIn(most) - (tasks.length - countOf('Running', 'Succeeded', 'Failed')) : 1;
}
