/**
 * Finds the smallest size from 1 to `most` that works, given that larger ones then work too. It yields each size to try,
 * and takes whether it worked. Size 1 comes first, as the commonest answer. Whatever it returns has been tried.
 */
export function* smallestSize(most: number): Generator<number, number | undefined, boolean> {
  if (yield 1) return 1;
  let [tooSmall, enough] = [1, most];
  if (enough === 1 || !(yield enough)) return undefined;
  while (enough - tooSmall > 1) {
    const size = Math.floor((tooSmall + enough) / 2);
    if (yield size) enough = size;
    else tooSmall = size;
  }
  return enough;
}
