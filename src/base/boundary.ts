// Searches for the count at which an answer turns, where each trial is a simulation.

/** Yields each count to try, and takes whether it holds. It leaves the guess in steps that double, and then bisects. */
function* lastThatHolds(guess: number, most: number, firstStep: number): Generator<number, number, boolean> {
  let [holds, fails] = [0, most + 1];
  let [count, step] = [Math.min(Math.max(guess, 1), most), firstStep];
  while (fails - holds > 1) {
    const isHeld = yield count;
    if (isHeld) holds = count;
    else fails = count;
    const next = isHeld ? holds + step : fails - step;
    count = next > holds && next < fails ? next : Math.floor((holds + fails) / 2);
    step *= 2;
  }
  return holds;
}

/**
 * From a guess, finds a count from 0 to `most` that works while the next does not. 0 is taken to work. A good guess costs
 * two trials, and a bad one about twice the logarithm of its error.
 */
export async function lastThatWorks(
  guess: number,
  most: number,
  works: (count: number) => Promise<boolean>,
): Promise<number> {
  const search = lastThatHolds(guess, most, 1);
  let next = search.next();
  while (!next.done) next = search.next(await works(next.value));
  return next.value;
}

/**
 * Finds the smallest size from 1 to `most` that works, given that larger ones then work too. It yields each size to try,
 * and takes whether it worked. Size 1 comes first, as the commonest answer, and then `most`. Whatever it returns has been tried.
 */
export function* smallestSize(most: number): Generator<number, number | undefined, boolean> {
  const search = lastThatHolds(1, most, most - 1);
  let tooSmall = search.next();
  while (!tooSmall.done) tooSmall = search.next(!(yield tooSmall.value));
  return tooSmall.value < most ? tooSmall.value + 1 : undefined;
}
