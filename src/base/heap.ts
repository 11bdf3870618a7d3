/**
 * A binary heap that sifts exactly as Go's `container/heap` does. That shows when an item's key changes
 * while it is in the heap, as a queue's share does in Volcano.
 */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly compare: (a: T, b: T) => number;

  constructor(compare: (a: T, b: T) => number, items: Iterable<T> = []) {
    this.compare = compare;
    for (const item of items) this.push(item);
  }

  push(item: T): void {
    const { items } = this;
    let at = items.length;
    while (at > 0 && this.compare(item, items[parentOf(at)]!) < 0) {
      items[at] = items[parentOf(at)]!;
      at = parentOf(at);
    }
    items[at] = item;
  }

  /** The least item. */
  peek(): T | undefined {
    return this.items[0];
  }

  /** Takes out the least item. */
  pop(): T | undefined {
    const { items } = this;
    const [least] = items;
    const last = items.pop();
    if (items.length === 0) return last;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1]!, items[child]!) < 0) child++;
      if (this.compare(items[child]!, last!) >= 0) break;
      items[at] = items[child]!;
    }
    items[at] = last!;
    return least;
  }
}

function parentOf(index: number): number {
  return (index - 1) >> 1;
}
