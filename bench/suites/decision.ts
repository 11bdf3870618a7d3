import { formatCount } from '../../src/base/text.ts';
import type { ClusterSpec } from '../clusters.ts';
import { decisionRow } from '../decision-row.ts';
import type { Row, Suite } from '../measure.ts';
import { scaled } from '../options.ts';

const NODES = scaled(5000);

export const decision = suiteOf('decision', scaled(10_000));
/** Long enough for compiling to count for little. */
export const longRun = suiteOf('long-run', scaled(100_000), false);

function suiteOf(name: string, pending: number, isLive?: boolean): Suite {
  const row = (mix: ClusterSpec['mix']): Promise<Row> => {
    const work = `${formatCount(NODES)} nodes, ${formatCount(pending)} ${mix} pods`;
    return decisionRow(work, { mix, nodes: NODES, pending }, pending, isLive);
  };
  return { name, run: async () => [await row('plain'), await row('unique'), await row('mixed')] };
}
