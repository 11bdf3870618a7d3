import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '../../base/text.ts';

const MOST_ROWS = 200;

interface TableProps {
  label: string;
  head: readonly string[];
  /** A letter per column, `l` or `r`; the default is `l`. */
  align?: string;
  rows: readonly (readonly ComponentChildren[])[];
  /** How many rows there are, if `rows` holds only the first. */
  total?: number;
}

/** A long or wide table scrolls within the page, so it can take the focus. */
export function Table({ label, head, align = '', rows, total = rows.length }: TableProps): VNode {
  const shown = rows.slice(0, MOST_ROWS);
  const classOf = (column: number): string | undefined => (align[column] === 'r' ? 'number' : undefined);
  return (
    <>
      <div class="scroller" role="region" aria-label={label} tabIndex={0}>
        <table>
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
            {shown.map((row) => (
              <tr>
                {row.map((cell, column) => (
                  <td class={classOf(column)}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {total > shown.length && <p class="aside">And {formatCount(total - shown.length)} more.</p>}
    </>
  );
}

/** What a part of a bar stands for. Each has a pattern or a place of its own as well as a colour. */
export type Ink = 'used' | 'earlier' | 'stranded' | 'free';

interface BarProps {
  parts: readonly (readonly [Ink, number])[];
  whole: number;
}

/** A bar between the name of its side and its figure. */
export function Gauge({ side, text, ...bar }: BarProps & { side: string; text: string }): VNode {
  return (
    <div class="gauge">
      <span>{side}</span>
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
      {parts.map(([ink, amount]) => (
        <rect class={ink} x={percent((end += amount) - amount)} width={percent(Math.max(0, amount))} height="100%" />
      ))}
    </svg>
  );
}

export function Key({ ink, children }: { ink: Ink; children: ComponentChildren }): VNode {
  return (
    <span class="key">
      <Bar parts={[[ink, 1]]} whole={1} />
      {children}
    </span>
  );
}
