/**
 * A map in order of insertion that can put a deleted entry back where it was, in constant time. A built-in `Map` would
 * put it last, so undoing a deletion would change the order.
 */
export class OrderedMap<V> {
  /** Rises when the entries get new positions. */
  compactions = 0;
  private readonly positions = new Map<string, number>();
  /** A deleted entry leaves a gap, until `compact`. */
  private entries: (V | undefined)[] = [];
  /** Every position in use, and some that no longer are. With it, a list costs no more for the gaps. */
  private used: number[] = [];
  private isSorted = true;
  private listed: readonly V[] | undefined = undefined;

  get size(): number {
    return this.positions.size;
  }

  get(key: string): V | undefined {
    const position = this.positions.get(key);
    return position === undefined ? undefined : this.entries[position];
  }

  positionOf(key: string): number | undefined {
    return this.positions.get(key);
  }

  /** The list does not follow later changes. */
  values(): readonly V[] {
    if (this.listed) return this.listed;
    if (!this.isSorted) this.used.sort((a, b) => a - b);
    this.isSorted = true;
    this.used = this.used.filter((position, i, all) => this.entries[position] !== undefined && position !== all[i - 1]);
    return (this.listed = this.used.map((position) => this.entries[position]!));
  }

  /** A new key goes last, unless `position` is one that `delete` gave and that nothing has taken since. */
  set(key: string, value: V, position = this.positions.get(key) ?? this.entries.length): void {
    while (this.entries.length < position) this.entries.push(undefined);
    if (this.entries[position] === undefined) {
      this.isSorted &&= position >= (this.used.at(-1) ?? 0);
      this.used.push(position);
    }
    this.entries[position] = value;
    this.positions.set(key, position);
    this.listed = undefined;
  }

  /** Gives the position that the entry had. */
  delete(key: string): number | undefined {
    const position = this.positions.get(key);
    if (position === undefined) return undefined;
    this.positions.delete(key);
    if (position === this.entries.length - 1) this.entries.pop();
    else this.entries[position] = undefined;
    this.listed = undefined;
    return position;
  }

  /** Closes the gaps once they outnumber the entries. The positions that `delete` gave are then void. */
  compact(): void {
    if (Math.max(this.entries.length, this.used.length) <= 2 * this.size + 16) return;
    this.compactions++;
    const keys = [...this.positions].sort(([, a], [, b]) => a - b);
    this.entries = [...this.values()];
    this.used = [...this.entries.keys()];
    keys.forEach(([key], position) => this.positions.set(key, position));
  }
}
