import { formatCount } from '../../src/base/text.ts';
import type { ClusterSpec } from '../clusters.ts';
import { decisionRow } from '../decision-row.ts';
import type { Row, Suite } from '../measure.ts';
import { scaled } from '../options.ts';

const SIZE = { nodes: scaled(5000), pending: scaled(10_000) };

export const decision: Suite = {
  name: 'decision',
  run: async () => [await row('plain'), await row('unique'), await row('mixed')],
};

function row(mix: ClusterSpec['mix']): Promise<Row> {
  const work = `${formatCount(SIZE.nodes)} nodes, ${formatCount(SIZE.pending)} ${mix} pods`;
  return decisionRow(work, { mix, ...SIZE }, SIZE.pending);
}
