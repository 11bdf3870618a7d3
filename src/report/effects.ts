import { groupBy } from '../base/collections.ts';
import { formatCount, plural, printable } from '../base/text.ts';
import { isExtendedResource } from '../kube/validation.ts';
import type { Comparison, Effects } from '../simulation/comparison/compare.ts';
import type { Figure } from '../simulation/comparison/figure.ts';
import type { SpreadLoss } from '../simulation/comparison/spread.ts';
import { formatShare, formatTotal } from './amounts.ts';
import { formatBatchEffects } from './batch.ts';
import { firstFew, someNames } from './lines.ts';
import { paint, table } from './style.ts';

/** One line of a before-and-after table. */
export interface EffectRow {
  label: string;
  before: string;
  after: string;
  change: string;
  /** `none` for no change, or one within the noise. */
  news: 'worse' | 'better' | 'neutral' | 'none';
  note?: string;
}

const ORDER = ['worse', 'better', 'neutral', 'none'];
const COLOURS = { worse: 'red', better: 'green', neutral: 'reset', none: 'dim' } as const;

/** What matters in a comparison, in a few words each. */
export function newsOf(effects: Effects): { worse: string[]; better: string[] } {
  const { pending, pendingByWorkload, preempted, evicted, nodesUsed, lostSpread, blocked, lost, looping } = effects;
  const news = { worse: [] as string[], better: [] as string[] };
  const add = ({ before, after, isEffect, noise }: Figure, noun: string, state: string): void => {
    const amount = Math.max(1, Math.abs(Math.round(after) - Math.round(before)));
    const [side, word] = after > before ? [news.worse, 'more'] : [news.better, 'fewer'];
    if (isEffect) side.push(`${noise > 0 ? 'about ' : ''}${plural(amount, `${word} ${noun}`)} ${state}`);
  };
  add(pending, 'pod', 'pending');
  // The total can hide that some workloads lose what others gain.
  const losers = pendingByWorkload.filter(({ before, after, isEffect }) => isEffect && after > before).length;
  if (losers > 0 && news.worse.length === 0) news.worse.push(`${plural(losers, 'workload')} with more pods pending`);
  add(looping, 'workload', 'in an eviction loop');
  add(preempted, 'pod', 'preempted');
  if (evicted.after !== preempted.after || evicted.before !== preempted.before) add(evicted, 'pod', 'evicted');
  if (blocked.length) news.worse.push(`${plural(blocked.length, 'pod')} that cannot be drained`);
  if (lost.length) news.worse.push(`${plural(lost.length, 'drained pod')} not replaced (${someNames(lost, 2)})`);
  if (lostSpread.length)
    news.worse.push(`${plural(new Set(lostSpread.map(({ workload }) => workload)).size, 'workload')} less spread out`);
  // Stranded cpu and memory shift with every change, and stay in the table. Devices are what a cluster pays for.
  for (const [name, figure] of Object.entries(effects.stranded)) {
    const rise = Math.round(figure.after) - Math.round(figure.before);
    if (isExtendedResource(name) && figure.isEffect && rise > 0)
      news.worse.push(`${figure.noise > 0 ? 'about ' : ''}${formatTotal(name, rise)} more ${printable(name)} stranded`);
  }
  if (!isTheCostOfRunning(nodesUsed, pending)) add(nodesUsed, 'node', 'in use');
  return news;
}

/** More nodes in use is no bad news when more pods run on them. */
function isTheCostOfRunning(nodesUsed: Figure, pending: Figure): boolean {
  return nodesUsed.after > nodesUsed.before && pending.isEffect && pending.after < pending.before;
}

/** The figures of a comparison, worst news first. `workloads` bounds the rows under "pods pending". */
export function effectRows({ effects, after }: Comparison, workloads: number): EffectRow[] {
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
        ...rowOf('nodes in use', nodesUsed, count, isTheCostOfRunning(nodesUsed, pending) ? 'neutral' : 'worse'),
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
  // Pending pods lead unless they are plainly fine.
  const rank = (group: readonly EffectRow[]): number => Math.min(...group.map(({ news }) => ORDER.indexOf(news)));
  return groups.sort((a, b) => rank(a) - rank(b)).flat();
}

/** With `isBrief`, a comparison that shows no effect is cut down to its pending pods. */
export function formatEffects(comparison: Comparison, workloads: number, isBrief: boolean): string[] {
  const { pendingByWorkload, lostSpread } = comparison.effects;
  const rows = effectRows(comparison, workloads);
  const cells = rows.map(({ label, before, after, change, news, note = '' }) => [
    printable(label),
    before,
    after,
    paint(COLOURS[news], change),
    paint('dim', printable(note)),
  ]);
  const listed = Math.min(workloads, pendingByWorkload.length);
  const pendingEnd = rows.findIndex(({ label }) => label === 'pods pending') + listed + 1;
  if (isBrief && rows.every(({ news }) => news === 'none')) cells.length = pendingEnd;
  if (pendingByWorkload.length > listed)
    cells.splice(pendingEnd, 0, [paint('dim', `  and ${formatCount(pendingByWorkload.length - listed)} more`)]);

  const figures = table([['', 'before', 'after', 'change', ''], ...cells], 'lrrrl');
  const losses = firstFew([...groupBy(lostSpread, ({ workload }) => workload).values()], workloads, (shown) =>
    shown.map((each) => `${paint('red', 'less spread')}: ${describeSpreadLosses(each)}`),
  );
  const isPendingFirst = rows[0]!.label === 'pods pending' && rows[0]!.news === 'worse';
  return [
    ...(isPendingFirst ? [...figures, ...losses] : [...losses, ...figures]),
    ...formatBatchEffects(comparison.before, comparison.after),
  ];
}

/** Of one workload. */
export function describeSpreadLosses(losses: readonly SpreadLoss[]): string {
  const { workload, pods } = losses[0]!;
  const spans = losses.map(({ over, before, after }) => `${formatCount(before)} → ${plural(after, over)}`);
  return `${printable(workload)} (${plural(pods, 'pod')}), ${spans.join(', ')}`;
}

export function rowOf(
  label: string,
  { before, after, isEffect }: Figure,
  format: (amount: number) => string,
  rise: 'worse' | 'neutral',
): EffectRow {
  const row = { label, before: format(before), after: format(after) };
  if (!isEffect) return { ...row, change: row.before === row.after ? 'same' : 'noise', news: 'none' };
  // Counts are means, and the change must agree with the rounded figures beside it.
  const isCount = format(1.4) === '1';
  const size = Math.abs(isCount ? Math.round(after) - Math.round(before) : after - before);
  return {
    ...row,
    change: `${after > before ? '+' : '-'}${format(size)}`,
    news: rise === 'neutral' ? rise : after > before ? 'worse' : 'better',
  };
}
