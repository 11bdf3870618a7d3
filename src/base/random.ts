/** A seeded source of randomness (mulberry32): the same seed gives the same draws on every platform. */
export class Random {
  private state: number;
  /** How many draws had more than one possible outcome. Zero means that the seed played no part. */
  draws = 0;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (limit <= 1) return 0;
    this.draws++;
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
  }
}
