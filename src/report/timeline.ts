// What a trace's jobs come to, in words and rows that every format shares.
import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import { formatSeconds } from '../kube/duration.ts';
import type { JobClass, Timeline } from '../simulation/trace/timeline.ts';
import { formatShare, formatTotal } from './amounts.ts';
import { firstFew, section, someNames } from './lines.ts';
import { paint, table } from './style.ts';

const ROWS = 12;

/** A table whose cells are plain text. */
export interface TitledTable {
  title: string;
  head: string[];
  rows: string[][];
  align: string;
}

export function timelineHeadline({ jobs, wait, neverStarted, start, end, ignoredColumns }: Timeline): string[] {
  const started = jobs.filter((job) => job.start !== null).length;
  const restarted = jobs.filter(({ restarts }) => restarts > 0).length;
  const waits = `The mean wait is ${formatSeconds(wait.mean)}, the p95 ${formatSeconds(wait.p95)} and the longest ${formatSeconds(wait.max)}.`;
  return [
    ...(neverStarted > 0
      ? [paint(['bold', 'red'], `${plural(neverStarted, 'job never starts', 'jobs never start')}.`)]
      : []),
    ...(started > 0
      ? [paint('bold', `${plural(started, 'job runs', 'jobs run')} in ${formatSeconds(end - start)}. ${waits}`)]
      : []),
    ...(restarted > 0
      ? [`${plural(restarted, 'job is evicted, and starts', 'jobs are evicted, and start')} again.`]
      : []),
    ...(ignoredColumns.length > 0 ? [`Columns that were not read: ${someNames(ignoredColumns, 8)}.`] : []),
  ];
}

export function timelineTables({ jobs, queues, gangSizes, resources }: Timeline): TitledTable[] {
  const unfinished = [...groupBy(jobs, ({ reason }) => reason)].filter(([reason]) => reason !== null);
  const tables = [
    {
      title: 'Jobs that do not get to run',
      head: ['Jobs', 'Such as', 'Why'],
      rows: unfinished
        .sort(([, a], [, b]) => b.length - a.length)
        .map(([reason, own]) => [formatCount(own.length), own[0]!.name, reason!]),
      align: 'r',
    },
    waitTable('Waits by queue', 'Queue', queues),
    waitTable('Waits by gang size', 'Pods', gangSizes),
    {
      title: 'Use over the trace',
      head: ['Resource', 'Mean', 'Of', 'Share', 'Idle while jobs wait', 'Lost to evictions'],
      rows: Object.entries(resources).map(([name, { requested, allocatable, idleHours, lostHours }]) => [
        name,
        requested < 10 ? `${+requested.toFixed(1)}` : formatTotal(name, requested),
        formatTotal(name, allocatable),
        formatShare(requested, allocatable),
        formatHours(name, idleHours),
        formatHours(name, lostHours),
      ]),
      align: 'lrrrrr',
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function formatTimeline(timeline: Timeline): string[][] {
  return timelineTables(timeline).map(({ title, head, rows, align }) =>
    section(
      title,
      firstFew(rows, ROWS, (shown) =>
        table([head.map((each) => each.toLowerCase()), ...shown.map((row) => row.map(printable))], align),
      ),
    ),
  );
}

/** An amount of a resource times hours, such as "512 h" of GPUs or "3Ti h" of memory. */
export function formatHours(resource: string, amount: number): string {
  return `${amount < 10 ? +amount.toFixed(2) : formatTotal(resource, amount)} h`;
}

function waitTable(title: string, subject: string, classes: readonly JobClass[]): TitledTable {
  return {
    title,
    head: [subject, 'Jobs', 'Mean', 'p50', 'p95', 'Max', 'Never start'],
    rows: classes.map(({ name, jobs, neverStarted, wait: { mean, p50, p95, max } }) => [
      name,
      formatCount(jobs),
      ...[mean, p50, p95, max].map((seconds) => (jobs > neverStarted ? formatSeconds(seconds) : '-')),
      formatCount(neverStarted),
    ]),
    align: 'lrrrrrr',
  };
}
