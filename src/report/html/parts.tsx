import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '../../base/text.ts';

const MOST_ROWS = 200;
const FIRST_ROWS = 10;

interface TableProps {
  label: string;
  head: readonly string[];
  /** A letter per column, `l` or `r`; the default is `l`. */
  align?: string;
  rows: readonly (readonly ComponentChildren[])[];
  /** How many rows there are, if `rows` holds only the first. */
  total?: number;
  /** How many rows show at first. */
  first?: number;
}

/** Rows past the first few are folded away, by the style sheet alone. */
export function Table({ label, head, align = '', rows, total = rows.length, first = FIRST_ROWS }: TableProps): VNode {
  const shown = rows.slice(0, MOST_ROWS);
  const classOf = (column: number): string | undefined => (align[column] === 'r' ? 'number' : undefined);
  return (
    <div class="table">
      <div class="scroller">
        <table aria-label={label}>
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
            {shown.map((row, index) => (
              <tr class={index < first ? undefined : 'folded'}>
                {row.map((cell, column) => (
                  <td class={classOf(column)}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown.length > first && (
        <details class="aside">
          <summary>
            {total > shown.length ? `Show ${shown.length} of ${formatCount(total)}` : `Show all ${total}`}
          </summary>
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
