import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import type { Comparison, Effects } from '../simulation/comparison/compare.ts';
import type { Figure } from '../simulation/comparison/figure.ts';
import type { SpreadLoss } from '../simulation/comparison/spread.ts';
import { formatShare, formatTotal } from './amounts.ts';
import { rowOf, type EffectRow } from './effect-row.ts';
import { timelineRows } from './timeline-effects.ts';
import { formatVolcanoEffects } from './volcano.ts';
import { firstFew } from './lines.ts';
import { isTheCostOfRunning } from './headlines.ts';
import { paint, table } from './style.ts';

const ORDER = ['worse', 'better', 'neutral', 'none'];
const COLOURS = { worse: 'red', better: 'green', neutral: 'reset', none: 'dim' } as const;

/** The figures of a comparison, worst news first. `workloads` bounds the rows under "pods pending". Fewer nodes in use are no gain if the scenario `takesNodesAway`. */
export function effectRows({ effects, after }: Comparison, workloads: number, takesNodesAway: boolean): EffectRow[] {
  const count = (amount: number): string => formatCount(Math.round(amount));
  const { pending, preempted, evicted, nodesUsed, requested, stranded } = effects;
  const isAnywhere = ({ before, after: later }: Figure): boolean => before + later > 0;
  const shifted = effects.pendingByWorkload.filter(({ isEffect }) => isEffect);
  const pendingRows = [
    ...shifted,
    ...effects.pendingByWorkload.filter(({ isEffect }) => !isEffect).sort((a, b) => b.after - a.after),
  ]
    .slice(0, workloads)
    .map((figure) => ({ ...rowOf(`  ${figure.workload}`, figure, count, 'worse'), note: figure.reason }));

  const groups = [
    [rowOf('pods pending', pending, count, 'worse'), ...pendingRows],
    ...(isAnywhere(preempted) ? [[rowOf('pods preempted', preempted, count, 'worse')]] : []),
    ...(evicted.before + evicted.after > preempted.before + preempted.after
      ? [[rowOf('pods evicted in all', evicted, count, 'worse')]]
      : []),
    [
      {
        ...rowOf(
          'nodes in use',
          nodesUsed,
          count,
          takesNodesAway || isTheCostOfRunning(nodesUsed, pending) ? 'neutral' : 'worse',
        ),
        note: `of ${formatCount(after.nodes)}`,
      },
    ],
    ...Object.entries(requested)
      .filter(([name, figure]) => name !== 'pods' && isAnywhere(figure))
      .flatMap(([name, figure]) => {
        const amount = (value: number): string => formatTotal(name, value);
        const total = after.allocatable[name] ?? 0;
        const note = `${formatShare(figure.after, total)} of ${amount(total)}`;
        const strandedRows = isAnywhere(stranded[name]!)
          ? [[rowOf(`${name} stranded`, stranded[name]!, amount, 'worse')]]
          : [];
        return [...strandedRows, [{ ...rowOf(`${name} requested`, figure, amount, 'neutral'), note }]];
      }),
  ];
  // At the end of a trace its jobs have left, so the state of the cluster says little.
  if (effects.timeline) {
    const counts = groups.filter(
      ([row]) => row!.label.startsWith('pods ') && (row!.before !== '0' || row!.after !== '0'),
    );
    return [...timelineRows(effects.timeline), ...counts.flat()];
  }
  // Pending pods lead unless they are plainly fine.
  const rank = (group: readonly EffectRow[]): number => Math.min(...group.map(({ tone }) => ORDER.indexOf(tone)));
  return groups.sort((a, b) => rank(a) - rank(b)).flat();
}

/** With `isBrief`, a comparison that shows no effect is cut down to its pending pods. */
export function formatEffects(
  comparison: Comparison,
  workloads: number,
  { isBrief, takesNodesAway }: Record<'isBrief' | 'takesNodesAway', boolean>,
): string[] {
  const { pendingByWorkload } = comparison.effects;
  const rows = effectRows(comparison, workloads, takesNodesAway);
  const cells = rows.map(({ label, before, after, change, tone, note = '' }) => [
    printable(label),
    before,
    after,
    paint(COLOURS[tone], change),
    paint('dim', printable(note)),
  ]);
  const listed = Math.min(workloads, pendingByWorkload.length);
  const pendingEnd = rows.findIndex(({ label }) => label === 'pods pending') + listed + 1;
  if (isBrief && rows.every(({ tone }) => tone === 'none')) cells.length = pendingEnd;
  if (pendingByWorkload.length > listed)
    cells.splice(pendingEnd, 0, [paint('dim', `  and ${formatCount(pendingByWorkload.length - listed)} more`)]);

  const figures = table([['', 'before', 'after', 'change', ''], ...cells], 'lrrrl');
  const losses = firstFew(lossesByWorkload(comparison.effects), workloads, (shown) =>
    shown.map((each) => `${paint('red', 'less spread')}: ${describeSpreadLosses(each)}`),
  );
  const isPendingFirst = rows[0]!.label === 'pods pending' && rows[0]!.tone === 'worse';
  return [
    ...(isPendingFirst ? [...figures, ...losses] : [...losses, ...figures]),
    ...(comparison.effects.timeline ? [] : formatVolcanoEffects(comparison.before, comparison.after)),
  ];
}

export function worstFirst(a: EffectRow, b: EffectRow): number {
  return ORDER.indexOf(a.tone) - ORDER.indexOf(b.tone);
}

/** First those left with one host or zone, then those that lose the largest share of theirs. */
export function lossesByWorkload({ lostSpread }: Effects): SpreadLoss[][] {
  const sorted = lostSpread.toSorted(
    (a, b) => Number(b.after === 1) - Number(a.after === 1) || a.after / a.before - b.after / b.before,
  );
  return [...groupBy(sorted, ({ workload }) => workload).values()];
}

/** Of one workload. */
export function describeSpreadLosses(losses: readonly SpreadLoss[]): string {
  const { workload, pods } = losses[0]!;
  const spans = losses.map(({ over, before, after }) => `${formatCount(before)} → ${plural(after, over)}`);
  return `${printable(workload)} (${plural(pods, 'pod')}), ${spans.join(', ')}`;
}
