/** The candidate that `typed` is most likely a misspelling of, if any is close. Letter case counts for nothing. */
export function closest(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const distance = editDistance(typed.toLowerCase(), candidate.toLowerCase());
    if (distance <= limit) [best, limit] = [candidate, distance - 1];
  }
  return best;
}

/** "Did you mean X?", or undefined when no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  const match = closest(typed, candidates);
  return match === undefined ? undefined : `Did you mean ${match}?`;
}

/** The next step for a value that is none of `choices`: the one that was meant, else all of them. */
export function choiceHint(typed: string, choices: readonly string[]): string {
  return didYouMean(typed, choices) ?? `Use one of ${choices.join(', ')}.`;
}

/** Insertions, deletions, replacements and swaps of neighbours each count one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const replace = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replace, swap));
    }
  }
  return at(a.length, b.length);
}
