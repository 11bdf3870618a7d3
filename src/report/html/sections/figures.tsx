import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import { formatSeconds } from '../../../kube/duration.ts';
import { isExtendedResource } from '../../../kube/validation.ts';
import type { Effects } from '../../../simulation/comparison/compare.ts';
import type { Figure } from '../../../simulation/comparison/figure.ts';
import { formatTotal } from '../../amounts.ts';
import { rowOf, type EffectRow } from '../../effect-row.ts';
import { lossesByWorkload, worstFirst } from '../../effects.ts';
import { overallWaitRows } from '../../timeline-effects.ts';
import { isTheCostOfRunning } from '../../headlines.ts';
import type { View } from '../report.ts';
import { resourcesOf } from '../resources.ts';

/** The change of a figure, and in words whether that is good. */
export function Change({ row: { change, tone } }: { row: EffectRow }): VNode {
  const judged = tone === 'worse' || tone === 'better' ? `${change} ${tone}` : change;
  return <span class={`change ${tone}`}>{judged.replace(/^-/, '−')}</span>;
}

export function Figures({ view }: { view: View }): VNode {
  const { summary, placed } = view.after.outcome!;
  return (
    <dl class="figures">
      {view.effects ? (
        planRows(view, view.effects).map((row) => <Tile label={row.label} value={row.after} row={row} />)
      ) : view.timeline ? (
        <>
          <Tile label="Jobs that never start" value={formatCount(view.timeline.after.neverStarted)} />
          <Tile label="Mean wait" value={formatSeconds(view.timeline.after.wait.mean)} />
          <Tile label="p95 wait" value={formatSeconds(view.timeline.after.wait.p95)} />
          <Tile label="Evictions" value={formatCount(summary.evicted)} />
        </>
      ) : (
        <>
          <Tile label="Pods left pending" value={formatCount(summary.pending)} />
          <Tile label="Evictions" value={formatCount(summary.evicted)} />
          <Tile label="Placements" value={formatCount(placed)} />
          <Tile label={`Nodes in use, of ${formatCount(summary.nodes)}`} value={formatCount(summary.nodesUsed)} />
        </>
      )}
    </dl>
  );
}

/** They judge as `headlinesOf` does, and the worst come first. */
function planRows(view: View, effects: Effects): EffectRow[] {
  if (effects.timeline) {
    const waits = overallWaitRows(effects.timeline).map((row) => ({
      ...row,
      label: row.label.replace(/^[jm]/, (first) => first.toUpperCase()),
    }));
    return [...waits, countRow('Evictions', effects.evicted)].sort(worstFirst);
  }
  const { before, after, takesNodesAway } = view;
  const { summary } = after.outcome!;
  const { pending, evicted, nodesUsed, looping, requested, stranded } = effects;
  const resource = resourcesOf([before, after])[0]!;
  const amounts = (name: string, label: string, figure: Figure, rise: 'worse' | 'neutral'): EffectRow =>
    rowOf(`${name} ${label}`, figure, (amount) => formatTotal(name, amount), rise);
  const harms = [
    countRow('More workloads stuck', exactly(0, effects.newlyStuck.length)),
    countRow('Workloads in a loop', looping),
    countRow('Pods not drained', exactly(0, effects.blocked.length)),
    countRow('Pods not replaced', exactly(0, effects.lost.length)),
    countRow('Workloads less spread out', exactly(0, lossesByWorkload(effects).length)),
    ...Object.entries(stranded)
      .filter(([name, figure]) => isExtendedResource(name) && Math.round(figure.after) > Math.round(figure.before))
      .map(([name, figure]) => amounts(name, 'stranded', figure, 'worse')),
  ];
  const gangs = summary.gangs && exactly(before.outcome!.summary.gangs?.running ?? 0, summary.gangs.running);
  const areNodesJudged = !takesNodesAway && !isTheCostOfRunning(nodesUsed, pending);
  const total = formatTotal(resource, summary.allocatable[resource] ?? 0);
  return [
    pendingRow(effects),
    ...harms.filter(({ tone }) => tone !== 'none'),
    countRow('Evictions', evicted),
    ...(gangs ? [countRow('Gangs running', gangs, 'neutral')] : []),
    countRow(`Nodes in use, of ${formatCount(summary.nodes)}`, nodesUsed, areNodesJudged ? 'worse' : 'neutral'),
    ...(requested[resource] ? [amounts(resource, `in use, of ${total}`, requested[resource], 'neutral')] : []),
  ].sort(worstFirst);
}

/** A loss that every run shows counts, even within the noise. */
function pendingRow({ pending, atLeast, isNoiseAssumed }: Effects): EffectRow {
  const row = countRow('Pods pending', pending);
  if (row.tone === 'worse' || atLeast.morePending <= 0 || isNoiseAssumed) return row;
  return { ...row, change: `at least +${formatCount(atLeast.morePending)}`, tone: 'worse' };
}

function countRow(label: string, figure: Figure, rise: 'worse' | 'neutral' = 'worse'): EffectRow {
  return rowOf(label, figure, (amount) => formatCount(Math.round(amount)), rise);
}

function exactly(before: number, after: number): Figure {
  return { before, after, noise: 0, isEffect: before !== after };
}

function Tile({ label, value, row }: { label: string; value: string; row?: EffectRow }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <span>
          {row && row.before !== value && <span class="was">{row.before} → </span>}
          <b>{value}</b>
        </span>
        {row && <Change row={row} />}
      </dd>
    </div>
  );
}
