/**
 * A map in order of insertion that can put a deleted entry back where it was, in constant time. A built-in `Map` would
 * put it last, so undoing a deletion would change the order.
 */
export class OrderedMap<V> {
  private readonly positions = new Map<string, number>();
  /** A deleted entry leaves a gap, until `compact`. */
  private entries: (V | undefined)[] = [];
  private listed: readonly V[] | undefined = undefined;

  get size(): number {
    return this.positions.size;
  }

  get(key: string): V | undefined {
    const position = this.positions.get(key);
    return position === undefined ? undefined : this.entries[position];
  }

  /** The list does not follow later changes. */
  values(): readonly V[] {
    return (this.listed ??= this.entries.filter((value) => value !== undefined));
  }

  /** A new key goes last, unless `position` is one that `delete` gave and that nothing has taken since. */
  set(key: string, value: V, position = this.positions.get(key) ?? this.entries.length): void {
    while (this.entries.length < position) this.entries.push(undefined);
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
    if (this.entries.length <= 2 * this.size + 16) return;
    const keys = [...this.positions].sort(([, a], [, b]) => a - b);
    this.entries = [...this.values()];
    keys.forEach(([key], position) => this.positions.set(key, position));
  }
}
