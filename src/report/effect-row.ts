import type { Figure } from '../simulation/comparison/figure.ts';

/** One line of a before-and-after table. */
export interface EffectRow {
  label: string;
  before: string;
  after: string;
  change: string;
  /** `none` for no change, or one within the noise. */
  tone: 'worse' | 'better' | 'neutral' | 'none';
  note?: string;
}

/** `rise` says what a higher figure is; where that is `worse`, a lower one is better. */
export function rowOf(
  label: string,
  { before, after, isEffect }: Figure,
  format: (amount: number) => string,
  rise: 'worse' | 'neutral',
): EffectRow {
  const row = { label, before: format(before), after: format(after) };
  if (!isEffect) return { ...row, change: row.before === row.after ? 'same' : 'noise', tone: 'none' };
  // Where `format` rounds to whole numbers, the change must agree with the rounded figures beside it.
  const isCount = format(1.4) === '1';
  const size = Math.abs(isCount ? Math.round(after) - Math.round(before) : after - before);
  const [sign, tone] = after > before ? (['+', 'worse'] as const) : (['-', 'better'] as const);
  return { ...row, change: sign + format(size), tone: rise === 'neutral' ? rise : tone };
}
