/** `findLastIndex` by bisection, for a `test` that holds of the first items and of none after them. */
export function lastIndexWhere<T>(sorted: ArrayLike<T>, test: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(sorted[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
