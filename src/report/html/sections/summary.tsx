import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import type { Figure } from '../../../simulation/comparison/figure.ts';
import { formatTotal } from '../../amounts.ts';
import { rowOf, type EffectRow } from '../../effects.ts';
import type { Verdict } from '../../verdicts.ts';
import { resourcesOf } from '../build-heat-map.ts';
import type { View } from '../report.ts';

const MARKS = { failed: '✕', worse: '!', better: '✓', passed: '✓', neutral: '=' };

export function Verdicts({ verdicts }: { verdicts: readonly Verdict[] }): VNode {
  return (
    <ul class="verdicts">
      {verdicts.map(({ tone, label, text }) => (
        <li class={tone}>
          <span class="mark" aria-hidden="true">
            {MARKS[tone]}
          </span>
          <span>
            {label && <b>{label} </b>}
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The change of a figure, and in words whether that is good. */
export function Change({ row: { change, tone } }: { row: EffectRow }): VNode {
  const judged = tone === 'worse' || tone === 'better' ? `${change} ${tone}` : change;
  return <span class={`change ${tone}`}>{judged.replace(/^-/, '−')}</span>;
}

export function Figures({ view: { before, after, effects } }: { view: View }): VNode {
  const { summary, placed } = after.outcome!;
  if (!effects) {
    return (
      <dl class="figures">
        <Tile label="Pods placed" value={formatCount(placed)} />
        <Tile label="Pods left pending" value={formatCount(summary.pending)} />
        <Tile label="Pods evicted" value={formatCount(summary.evicted)} />
        <Tile label={`Nodes in use, of ${formatCount(summary.nodes)}`} value={formatCount(summary.nodesUsed)} />
      </dl>
    );
  }
  const count = (label: string, figure: Figure): EffectRow =>
    rowOf(label, figure, (amount) => formatCount(Math.round(amount)), 'worse');
  const resource = resourcesOf([before, after])[0]!;
  const total = summary.allocatable[resource] ?? 0;
  const requested = effects.requested[resource];
  const rows = [
    count('Pods pending', effects.pending),
    count('Pods evicted', effects.evicted),
    count(`Nodes in use, of ${formatCount(summary.nodes)}`, effects.nodesUsed),
    ...(requested
      ? [
          rowOf(
            `${resource} in use, of ${formatTotal(resource, total)}`,
            requested,
            (amount) => formatTotal(resource, amount),
            'neutral',
          ),
        ]
      : []),
  ];
  return (
    <dl class="figures">
      {rows.map((row) => (
        <Tile label={row.label} value={row.after} row={row} />
      ))}
    </dl>
  );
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
