/**
 * The indexes of the nodes that have changed lately, in their pods or in themselves. It keeps as many changes as there
 * are node slots. A reader that has fallen further behind treats every node as changed.
 */
export class ChangeLog {
  /** How many changes there have ever been. */
  count = 0;
  /** Every slot's index. */
  readonly everySlot: Int32Array;
  /** A ring buffer, stored twice in a row so that any stretch of it can be given as one subarray. */
  private readonly nodes: Int32Array;
  private readonly size: number;

  constructor(slotCount: number) {
    this.size = slotCount;
    this.nodes = new Int32Array(2 * slotCount);
    this.everySlot = new Int32Array(slotCount).map((_, index) => index);
  }

  add(node: number): void {
    const place = this.count++ % this.size;
    this.nodes[place] = node;
    this.nodes[place + this.size] = node;
  }

  /** The nodes that have changed since `count` had this value. One may be named twice, and a slot may be empty. */
  since(count: number): Int32Array {
    const changes = this.count - count;
    if (changes >= this.size) return this.everySlot;
    const start = count % this.size;
    return this.nodes.subarray(start, start + changes);
  }
}

/** For a cache with one value for each node: tells which values are out of date. At first, all are. */
export class DirtyNodes {
  private readonly log: ChangeLog;
  /** The log's count when all values were last right. */
  private seen = -Infinity;
  /** How many values callers have asked for since then. */
  private wanted = 0;

  constructor(log: ChangeLog) {
    this.log = log;
  }

  /** The nodes whose values the caller must now work out again. */
  take(): Int32Array {
    const dirty = this.log.since(this.seen);
    this.seen = this.log.count;
    this.wanted = 0;
    return dirty;
  }

  /**
   * `take`, for a caller that needs only `count` values now; undefined if it should calculate those directly instead.
   *
   * Refreshing the cache costs one calculation for each changed node. So we refresh only once callers have asked for at
   * least that many values. At worst, this costs twice as much as having no cache.
   */
  takeIfCheaper(count: number): Int32Array | undefined {
    this.wanted += count;
    const changes = Math.min(this.log.count - this.seen, this.log.everySlot.length);
    return changes > this.wanted ? undefined : this.take();
  }
}
