import type { VNode } from 'preact';
import { formatCount } from '../../../base/text.ts';
import type { SpreadLoss } from '../../../simulation/comparison/spread.ts';
import { describeSpreadLosses, lossesByWorkload } from '../../effects.ts';
import { Table } from '../parts.tsx';
import { perView, type Section } from './section.tsx';

export const SPREAD: Section = {
  id: 'spread',
  title: 'Workloads less spread out',
  body: perView(({ effects }) => {
    if (!effects?.lostSpread.length) return undefined;
    const rows = lossesByWorkload(effects).map((losses) => [
      losses[0]!.workload,
      formatCount(losses[0]!.pods),
      span(losses, 'zone'),
      span(losses, 'host'),
    ]);
    return <Table label="Spread" head={['Workload', 'Pods', 'Zones', 'Hosts']} align="lrrr" rows={rows} isSortable />;
  }, 'No workload is less spread out.'),
  news: ({ effects }) =>
    effects
      ? [{ tone: 'worse', label: 'Less spread out', items: lossesByWorkload(effects).map(describeSpreadLosses) }]
      : [],
};

/** It sorts by the share of its domains that the workload loses. */
function span(losses: readonly SpreadLoss[], wanted: SpreadLoss['over']): VNode {
  const loss = losses.find(({ over }) => over === wanted);
  if (!loss) return <data value="0">no fewer</data>;
  const { before, after } = loss;
  return <data value={Math.ceil(1000 * (1 - after / before))}>{`${formatCount(before)} → ${formatCount(after)}`}</data>;
}
