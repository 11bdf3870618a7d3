import { formatCount } from '../../../base/text.ts';
import type { SpreadLoss } from '../../../simulation/comparison/spread.ts';
import { lossesByWorkload } from '../../effects.ts';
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
    return <Table label="Spread" head={['Workload', 'Pods', 'Zones', 'Hosts']} align="lrrr" rows={rows} />;
  }, 'No workload is less spread out.'),
};

function span(losses: readonly SpreadLoss[], wanted: SpreadLoss['over']): string {
  const loss = losses.find(({ over }) => over === wanted);
  return loss ? `${formatCount(loss.before)} → ${formatCount(loss.after)}` : 'no fewer';
}
