import type { VNode } from 'preact';
import type { Figure } from '../../../simulation/comparison/figure.ts';
import { formatShare, formatShift, formatTotal } from '../../amounts.ts';
import { rowOf } from '../../effect-row.ts';
import { Gauge, Key, Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { resourcesOf } from '../resources.ts';
import { perView, type Section } from './section.tsx';
import { Change } from './figures.tsx';

export const CAPACITY: Section = {
  id: 'capacity',
  title: 'Use and stranded capacity',
  body: perView((view) => (
    <>
      <p class="keys">
        <Key fill="used">requested</Key>
        <Key fill="stranded">stranded: free, but on nodes with no room for a typical pod that asks for it</Key>
        <Key fill="free">the rest of what is free</Key>
      </p>
      <Table
        label="Capacity by resource"
        head={['Resource', 'Share of allocatable', 'Requested', 'Free', 'Of that, stranded']}
        align="llrrr"
        rows={resourcesOf([view.before, view.after])
          .filter((name) => name !== 'pods')
          .map((name) => rowFor(name, view))}
      />
    </>
  )),
};

function rowFor(name: string, view: View): VNode[] {
  const figureOf = (field: 'requested' | 'stranded'): Figure => {
    const [before, after] = [view.before[field][name] ?? 0, view.after[field][name] ?? 0];
    return view.effects?.[field][name] ?? { before, after, noise: 0, isEffect: before !== after };
  };
  const [requested, stranded] = [figureOf('requested'), figureOf('stranded')];
  const freeOn = (side: 'before' | 'after'): number =>
    Math.max(0, (view[side].allocatable[name] ?? 0) - requested[side]);
  const isResized = view.before.allocatable[name] !== view.after.allocatable[name];
  const free = {
    ...requested,
    before: freeOn('before'),
    after: freeOn('after'),
    isEffect: requested.isEffect || isResized,
  };
  const amounts = (figure: Figure, rise: 'worse' | 'neutral'): VNode => {
    const row = rowOf(name, figure, (amount) => formatTotal(name, amount), rise);
    return (
      <>
        {formatShift(row.before, row.after)}
        <br />
        <Change row={row} />
      </>
    );
  };
  const bar = (side: 'before' | 'after'): VNode => {
    const whole = view[side].allocatable[name] ?? 0;
    const parts = [
      ['used', requested[side]],
      ['stranded', stranded[side]],
      ['free', free[side] - stranded[side]],
    ] as const;
    return <Gauge side={side} parts={parts} whole={whole} text={formatShare(requested[side], whole)} />;
  };
  const allocatableOn = (side: 'before' | 'after'): string => formatTotal(name, view[side].allocatable[name] ?? 0);
  return [
    <>
      <b>{name}</b>
      <div class="aside">of {formatShift(allocatableOn('before'), allocatableOn('after'))}</div>
    </>,
    <>
      {bar('before')}
      {bar('after')}
    </>,
    amounts(requested, 'neutral'),
    amounts(free, 'neutral'),
    amounts(stranded, view.effects ? 'worse' : 'neutral'),
  ];
}
