import type { VNode } from 'preact';
import { groupBy, sumOf } from '../../../base/collections.ts';
import { formatCount, plural } from '../../../base/text.ts';
import type { NodeUsageSnapshot } from '../../../simulation/node-usage.ts';
import { formatShift } from '../../amounts.ts';
import { Gauge, Table, type BarFill } from '../parts.tsx';
import type { View } from '../report.ts';
import { OneRun, perView, type News, type Section } from './section.tsx';

const WORKLOADS = 4;

export const PENDING: Section = {
  id: 'pending',
  title: 'Pending pods by reason',
  body: perView(pendingByReason, 'No pod is left pending.'),
  news: (view) => [pendingNews(view)],
};

function pendingNews({ effects, after }: View): News {
  if (!effects) {
    const items = after.outcome!.summary.pendingByWorkload.map(
      ({ workload, pods, reason }) => `${workload} (${plural(pods, 'pod')}), ${reason}`,
    );
    return { tone: 'worse', label: 'Left pending', items };
  }
  const count = (mean: number): string => formatCount(Math.round(mean));
  const items = effects.pendingByWorkload
    .filter((figure) => figure.isEffect && figure.after > figure.before)
    .map(
      (figure) => `${figure.workload} (${formatShift(count(figure.before), count(figure.after))}), ${figure.reason}`,
    );
  return { tone: 'worse', label: 'More pods pending', items };
}

function pendingByReason(view: View): VNode | undefined {
  const byReason = ({ outcome }: NodeUsageSnapshot): Map<string, { workload: string; pods: number }[]> =>
    groupBy(outcome?.summary.pendingByWorkload ?? [], ({ reason }) => reason);
  const [before, after] = [byReason(view.before), byReason(view.after)];
  const reasons = [...new Set([...after.keys(), ...before.keys()])]
    .map((reason) => ({
      reason,
      before: sumOf(before.get(reason) ?? [], ({ pods }) => pods),
      after: sumOf(after.get(reason) ?? [], ({ pods }) => pods),
      workloads: (after.get(reason) ?? before.get(reason)!).map(({ workload, pods }) =>
        after.has(reason) ? `${workload} (${formatCount(pods)})` : workload,
      ),
    }))
    .sort((a, b) => riseOf(b) - riseOf(a) || b.after - a.after || b.before - a.before);
  if (reasons.length === 0) return undefined;

  const most = reasons.reduce((largest, row) => Math.max(largest, row.before, row.after), 0);
  const gauge = (side: string | undefined, fill: BarFill, pods: number): VNode => (
    <Gauge side={side} parts={[[fill, pods]]} whole={most} text={formatCount(pods)} />
  );
  const rows = reasons.map((row) => [
    <>
      <b>{row.reason}</b>
      {linesOf(row.workloads.slice(0, WORKLOADS))}
      {row.workloads.length > WORKLOADS && (
        <details class="aside">
          <summary>and {formatCount(row.workloads.length - WORKLOADS)} more</summary>
          {linesOf(row.workloads.slice(WORKLOADS))}
        </details>
      )}
    </>,
    <>
      {view.effects && gauge('before', 'earlier', row.before)}
      {gauge(view.effects && 'after', 'used', row.after)}
    </>,
  ]);
  return (
    <>
      <Table label="Pending pods" head={['Main reason, and workloads', 'Pods']} rows={rows} />
      <OneRun view={view} />
    </>
  );
}

function riseOf({ before, after }: Record<'before' | 'after', number>): number {
  return Math.max(0, after - before);
}

function linesOf(lines: readonly string[]): VNode[] {
  return lines.map((line) => <div class="aside">{line}</div>);
}
