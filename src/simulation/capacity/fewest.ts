// The search for the fewest nodes of several types. More nodes need not do better, so it also looks around its answer.
import { sumOf } from '../../base/collections.ts';
import { lastThatWorks } from '../../base/boundary.ts';

/** How many nodes of each type. */
export type Counts = readonly number[];

export interface FewestOptions {
  /** Counts that are known to be enough. */
  plenty: Counts;
  /** For each type, its machine. Types that differ only in their zone share one, and a lower number is a smaller machine. */
  machines: readonly number[];
  isEnough: (counts: Counts) => Promise<boolean>;
  /** How many smaller counts to try once the search has an answer. */
  checks: number;
}

/** `exhaustive`: every smaller number of nodes was tried, in every mix. On a tie, smaller machines and earlier types win. */
export async function fewest({
  plenty,
  machines,
  isEnough,
  checks,
}: FewestOptions): Promise<{ counts: Counts; exhaustive: boolean }> {
  const types = machines.map((_, type) => type);
  const evenly = (among: readonly number[], total: number): Counts =>
    types.map((type) => (among.includes(type) ? Math.ceil((total - among.indexOf(type)) / among.length) : 0));
  const moved = (counts: Counts, from: number, count: number, to = -1, added = count): Counts =>
    counts.map((each, type) => each - (type === from ? count : 0) + (type === to ? added : 0));
  /** The most that can be taken of `most`, where taking none works. */
  const mostThatWorks = (most: number, countsFor: (taken: number) => Counts): Promise<number> =>
    lastThatWorks(Math.ceil(most / 2), most, (taken) => isEnough(countsFor(taken)));

  let best = plenty;
  for (const machine of new Set(machines)) {
    const own = types.filter((type) => machines[type] === machine);
    for (const among of [...own.map((type) => [type]), ...(own.length > 1 ? [own] : [])]) {
      const start = totalOf(best) - Number(best !== plenty);
      if (start < 1 || !(await isEnough(evenly(among, start)))) continue;
      best = evenly(among, start - (await mostThatWorks(start - 1, (taken) => evenly(among, start - taken))));
    }
  }
  // Some pods may need one type, and others another. The smaller machines are given up first.
  let mixed = plenty;
  for (const type of types.length > 1 ? types.toSorted((a, b) => machines[a]! - machines[b]! || b - a) : []) {
    const from = mixed;
    const isNeeded = !(await isEnough(moved(from, type, from[type]!)));
    mixed = moved(
      from,
      type,
      isNeeded ? await mostThatWorks(from[type]! - 1, (taken) => moved(from, type, taken)) : from[type]!,
    );
  }
  if (totalOf(mixed) < totalOf(best)) best = mixed;

  function* below(counts: Counts): Generator<Counts> {
    for (const from of types) {
      if (counts[from]! > 0) yield moved(counts, from, 1);
      for (const to of counts[from]! > 1 ? types : []) if (to !== from) yield moved(counts, from, 2, to, 1);
    }
    for (let total = totalOf(counts) - 1; total > 0; total--) yield* mixesOf(total, types.length);
  }
  let exhaustive = false;
  for (let smaller = below(best), left = checks; left > 0 && !exhaustive; left--) {
    const next = smaller.next();
    if (next.done) exhaustive = true;
    else if (await isEnough(next.value))
      [best, smaller, left] = [next.value, below(next.value), Math.max(left, types.length ** 2 + 3)];
  }

  for (const from of types.toReversed()) {
    for (const to of types.filter((type) => machines[type]! < machines[from]!)) {
      const counts = best;
      best = moved(
        counts,
        from,
        await lastThatWorks(1, counts[from]!, (count) => isEnough(moved(counts, from, count, to))),
        to,
      );
    }
  }
  return { counts: best, exhaustive };
}

export function totalOf(counts: Counts): number {
  return sumOf(counts, (count) => count);
}

function* mixesOf(total: number, types: number): Generator<Counts> {
  if (types === 1) yield [total];
  for (let first = total; types > 1 && first >= 0; first--)
    for (const rest of mixesOf(total - first, types - 1)) yield [first, ...rest];
}
