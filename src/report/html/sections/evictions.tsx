import type { VNode } from 'preact';
import { groupBy } from '../../../base/collections.ts';
import { formatCount } from '../../../base/text.ts';
import type { Eviction } from '../../../simulation/outcome.ts';
import { blockedTitle, evictionRows } from '../../simulate.ts';
import { Key, Table } from '../parts.tsx';
import type { View } from '../report.ts';
import { OneRun, perView, type Section } from './section.tsx';

const CHART_HEIGHT = 90;
const MOST_COLUMNS = 16;

export const EVICTIONS: Section = {
  id: 'evictions',
  title: 'Evictions by round',
  body: perView((view) => {
    const [before = [], after = []] = [view.before.outcome?.evictions, view.after.outcome?.evictions];
    if (before.length + after.length === 0) return undefined;
    return (
      <>
        {view.loops.length > 0 && (
          <p class="keys">
            <Key fill="stranded">pods of a workload that loops</Key>
            <Key fill="used">other pods</Key>
          </p>
        )}
        {byRound(view, before, after)}
        {after.length > 0 && (
          <Table
            label="Evictions by workload"
            head={['Evictions', 'Workload', 'Evicted by', 'Then']}
            align="r"
            rows={evictionRows(after)}
            isSortable
          />
        )}
        <OneRun view={view} />
      </>
    );
  }, 'No pod is evicted.'),
};

export const BLOCKED: Section = {
  id: 'blocked',
  title: ({ views }) =>
    blockedTitle(views.some(({ isSettled, after }) => isSettled && after.outcome!.blocked.length > 0)),
  body: perView(({ after }) => {
    const rows = after.outcome!.blocked.map(({ pod, node, reason }) => [pod, node, reason]);
    return rows.length ? (
      <Table label="Blocked pods" head={['Pod', 'Node', 'Why it stays']} rows={rows} isSortable />
    ) : undefined;
  }, 'Here it finishes.'),
};

/** A column chart that is also a table, with a column for each round, or for several if there are many. */
function byRound({ loops }: View, before: readonly Eviction[], after: readonly Eviction[]): VNode {
  const last = [...before, ...after].reduce((latest, { round }) => Math.max(latest, round), 1);
  const width = Math.ceil(last / MOST_COLUMNS);
  const columnOf = ({ round }: Eviction): number => Math.floor((round - 1) / width);
  const [earlier, later] = [groupBy(before, columnOf), groupBy(after, columnOf)];
  const most = Math.max(...[...earlier.values(), ...later.values()].map(({ length }) => length));
  const titles = Array.from({ length: Math.ceil(last / width) }, (_, column) =>
    [...new Set([column * width + 1, Math.min(last, (column + 1) * width)])].join('–'),
  );
  const looping = new Set(loops.map(({ workload }) => workload));
  const heightOf = (pods: number): number => Math.ceil((CHART_HEIGHT * pods) / most);
  const row = (title: string, byNumber: typeof later): VNode => (
    <tr>
      <th scope="row">{title}</th>
      {titles.map((_, column) => {
        const evictions = byNumber.get(column) ?? [];
        const inLoops = byNumber === later ? evictions.filter(({ workload }) => looping.has(workload)).length : 0;
        const height = heightOf(evictions.length);
        return (
          <td>
            {formatCount(evictions.length)}
            <svg height={height} aria-hidden="true">
              <rect class={byNumber === later ? 'used' : 'earlier'} width="100%" height={height} />
              <rect class="stranded" y={height - heightOf(inLoops)} width="100%" height={heightOf(inLoops)} />
            </svg>
          </td>
        );
      })}
    </tr>
  );
  return (
    <div class="scroller rounds">
      <table aria-label="Evictions in each round">
        <tbody>
          {before.length > 0 && row('Before', earlier)}
          {row(before.length > 0 ? 'After' : 'Evicted', later)}
          <tr>
            <th scope="row">Round</th>
            {titles.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
