import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '../../base/text.ts';

const FIRST_ROWS = 10;

interface TableProps {
  label: string;
  head: readonly string[];
  /** A letter per column, `l` or `r`; the default is `l`. */
  align?: string;
  rows: readonly (readonly ComponentChildren[])[];
  /** How many rows show at first. */
  first?: number;
  /** By a click on a title: see browser/sorting.ts. */
  isSortable?: boolean;
}

/** Rows past the first few are folded away, by the style sheet alone. On a phone, each cell shows its column's title. */
export function Table({ label, head, align = '', rows, first = FIRST_ROWS, isSortable }: TableProps): VNode {
  const classOf = (column: number): string | undefined => (align[column] === 'r' ? 'number' : undefined);
  return (
    <div class="table">
      <div class="scroller">
        <table aria-label={label} class={isSortable && rows.length > 2 ? 'sortable' : undefined}>
          <thead>
            <tr>
              {head.map((title, column) => (
                <th scope="col" class={classOf(column)}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr class={index < first ? undefined : 'folded'}>
                {row.map((cell, column) => (
                  <td class={classOf(column)} data-title={head[column]}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > first && (
        <details class="aside">
          <summary>Show all {formatCount(rows.length)}</summary>
        </details>
      )}
    </div>
  );
}

/** What a part of a bar stands for. Each has a pattern or a place of its own as well as a colour. */
export type BarFill = 'used' | 'earlier' | 'stranded' | 'free';

interface BarProps {
  parts: readonly (readonly [BarFill, number])[];
  whole: number;
}

/** A bar between the name of its side and its figure. */
export function Gauge({ side, text, ...bar }: BarProps & { side: string | undefined; text: string }): VNode {
  return (
    <div class="gauge">
      {side && <span class="aside">{side}</span>}
      <Bar {...bar} />
      <span>{text}</span>
    </div>
  );
}

function Bar({ parts, whole }: BarProps): VNode {
  let end = 0;
  const percent = (amount: number): string => `${whole > 0 ? +((100 * amount) / whole).toFixed(2) : 0}%`;
  return (
    <svg class="bar" aria-hidden="true">
      {parts.map(([fill, amount]) => (
        <rect class={fill} x={percent((end += amount) - amount)} width={percent(Math.max(0, amount))} height="100%" />
      ))}
    </svg>
  );
}

export function Key({ fill, children }: { fill: BarFill; children: ComponentChildren }): VNode {
  return (
    <span class="key">
      <Bar parts={[[fill, 1]]} whole={1} />
      {children}
    </span>
  );
}
