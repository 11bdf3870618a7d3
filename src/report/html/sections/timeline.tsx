import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import { formatSeconds } from '../../../kube/duration.ts';
import type { Timeline } from '../../../simulation/trace/timeline.ts';
import type { UsagePoint } from '../../../simulation/trace/usage.ts';
import { formatTotal } from '../../amounts.ts';
import { timelineTables } from '../../timeline.ts';
import { timelineRows } from '../../timeline-effects.ts';
import { Key, Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { Change } from './figures.tsx';
import { OneRun, perView, type Section } from './section.tsx';

/** The units of a chart, which is stretched to the room that it has. */
const SIZE = 1000;

export const TIMELINE: Section = { id: 'timeline', title: 'Jobs over time', body: perView(timeline) };

function timeline(view: View): VNode | undefined {
  if (!view.timeline) return undefined;
  const { before, after } = view.timeline;
  const sides = before ? [after, before] : [after];
  const effects = view.effects?.timeline;
  return (
    <>
      {before && (
        <p class="keys">
          <Key fill="used">after, as an area</Key>
          <Key fill="earlier">before, as a line</Key>
        </p>
      )}
      <div class="curves">
        <Chart title="Jobs waiting" sides={sides} amountOf={({ waiting }) => waiting} format={formatCount} />
        {Object.entries(after.resources).map(([name, { allocatable }]) => (
          <Chart
            title={`${name} in use`}
            sides={sides}
            amountOf={({ requested }) => requested[name]!}
            format={(amount) => formatTotal(name, amount)}
            least={allocatable}
          />
        ))}
      </div>
      {effects && (
        <Table
          label="Waits before and after"
          head={['Figure', 'Before', 'After', 'Change']}
          align="lrrr"
          first={16}
          rows={timelineRows(effects).map((row) => [
            row.label.replace(/^ +/, '\u2003'),
            row.before,
            row.after,
            <Change row={row} />,
          ])}
        />
      )}
      {timelineTables(after).map(({ title, ...table }) => (
        <>
          <h3>{before ? `${title}, after` : title}</h3>
          <Table label={title} {...table} />
        </>
      ))}
      <OneRun view={view} />
    </>
  );
}

interface ChartProps {
  title: string;
  /** The first is drawn as an area, and a second as a line. */
  sides: readonly Timeline[];
  amountOf: (point: UsagePoint) => number;
  format: (amount: number) => string;
  /** The top of the scale is at least this. */
  least?: number;
}

function Chart({ title, sides, amountOf, format, least = 1 }: ChartProps): VNode {
  const { start } = sides[0]!;
  const length = Math.max(...sides.map(({ end }) => end - start));
  const peak = Math.max(...sides.flatMap(({ usage }) => usage.map(amountOf)));
  const top = Math.ceil(Math.max(least, peak)) || 1;
  const x = (time: number): number => (length > 0 ? Math.round((SIZE * (time - start)) / length) : SIZE);
  const pathOf = ({ usage, end }: Timeline): string => {
    const steps = usage.map(
      (point, i) => `V${Math.round(SIZE * (1 - amountOf(point) / top))}H${x(usage[i + 1]?.time ?? end)}`,
    );
    return `M0 ${SIZE}${steps.join('')}V${SIZE}`;
  };
  return (
    <figure>
      <figcaption>
        <b>{title}</b> <span class="aside">from 0 to {format(top)}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: at most ${format(Math.ceil(peak))}, over ${formatSeconds(length)}`}
      >
        {sides.map((side, index) => (
          <path class={index === 0 ? 'used' : 'line'} d={pathOf(side)} />
        ))}
      </svg>
      <p class="aside ticks">
        {[0, 0.5, 1].map((share) => (
          <span>{formatSeconds(share * length)}</span>
        ))}
      </p>
    </figure>
  );
}
