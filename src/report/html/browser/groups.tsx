import type { VNode } from 'preact';
import { groupBy } from '../../../base/collections.ts';
import { formatCount } from '../../../base/text.ts';
import { formatShift } from '../../amounts.ts';
import type { Grouping } from '../heat-map-data.ts';
import { Table } from '../parts.tsx';
import type { Compared } from './lookup.ts';
import { formatSum, nodesWith, totalsOf, type Totals, type Use } from './use.ts';

const COLUMNS = [
  ['allocatable', 'Allocatable'],
  ['requested', 'Requested'],
  ['free', 'Free'],
  ['stranded', 'Of that, stranded'],
  ['cordoned', 'On cordoned nodes'],
] as const;

/** The amounts of each group, the most stranded first. A single group has them over its map. */
export function Groups({ uses, grouping }: { uses: Compared<Use>; grouping: Grouping }): VNode | null {
  const members = groupBy(nodesWith(uses.after), (node) => grouping.groups[grouping.groupOf[node]!]!);
  if (members.size < 2) return null;
  const hasCordons = uses.before.cordoned.size + uses.after.cordoned.size > 0;
  const columns = COLUMNS.filter(([total]) => total !== 'cordoned' || hasCordons);
  const rows = [...members]
    .map(([title, nodes]) => ({ title, before: totalsOf(nodes, uses.before), after: totalsOf(nodes, uses.after) }))
    .sort((a, b) => b.after.stranded - a.after.stranded || b.before.stranded - a.before.stranded)
    .map(({ title, before, after }) => {
      const amounts = (total: keyof Totals): string =>
        formatShift(formatSum(uses.before, before[total]), formatSum(uses.after, after[total]));
      const nodes = formatShift(formatCount(before.nodes), formatCount(after.nodes));
      return [<b>{title}</b>, nodes, ...columns.map(([total]) => amounts(total))];
    });
  return (
    <div class="groups">
      <Table
        label="Amounts by group"
        head={[`${uses.after.name} by group`, 'Nodes', ...columns.map(([, title]) => title)]}
        align="lrrrrrr"
        rows={rows}
      />
    </div>
  );
}
