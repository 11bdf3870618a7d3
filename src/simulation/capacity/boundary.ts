/**
 * From a guess, finds a count from 0 to `most` that works while the next does not. 0 is taken to work. A good guess costs
 * two trials, and a bad one about twice the logarithm of its error.
 */
export async function lastThatWorks(
  guess: number,
  most: number,
  works: (count: number) => Promise<boolean>,
): Promise<number> {
  let [good, bad] = [0, most + 1];
  let [count, step] = [Math.min(Math.max(guess, 1), most), 1];
  while (bad - good > 1) {
    const isGood = await works(count);
    if (isGood) good = count;
    else bad = count;
    const next = isGood ? good + step : bad - step;
    count = next > good && next < bad ? next : Math.floor((good + bad) / 2);
    step *= 2;
  }
  return good;
}
