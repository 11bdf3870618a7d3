/** Which nodes' pods have changed lately. It keeps as many changes as there are nodes: past that, a reader starts afresh. */
export class ChangeLog {
  /** How many changes there have ever been. */
  count = 0;
  /** A ring that is written twice over, so that every stretch of it lies in one piece. */
  private readonly nodes: Int32Array;
  private readonly size: number;

  constructor(nodeCount: number) {
    this.size = nodeCount;
    this.nodes = new Int32Array(2 * nodeCount);
  }

  add(node: number): void {
    const place = this.count++ % this.size;
    this.nodes[place] = node;
    this.nodes[place + this.size] = node;
  }

  /** The node indexes of the last `changes`, which are no more than there are nodes. */
  latest(changes: number): Int32Array {
    const start = (this.count - changes) % this.size;
    return this.nodes.subarray(start, start + changes);
  }
}

/** Tells the keeper of a value for each node which values to work out again, and when. */
export class Backlog {
  private readonly log: ChangeLog;
  private readonly everyNode: Int32Array;
  /** The log's count when all values were last right. */
  private seen: number;
  /** How many values have been wanted since then. */
  private wanted = 0;

  /** At first no value is right. */
  constructor(log: ChangeLog, everyNode: Int32Array) {
    this.log = log;
    this.everyNode = everyNode;
    this.seen = log.count - everyNode.length;
  }

  /**
   * The nodes that the caller must now bring up to date, or undefined if it had better work out just the `count` that it
   * wants. Catching up waits until doing without has cost as much, so values that are seldom read at most double the work.
   */
  take(count: number): Int32Array | undefined {
    const { log, everyNode } = this;
    const changes = Math.min(log.count - this.seen, everyNode.length);
    this.wanted += count;
    if (changes > this.wanted) return undefined;
    this.seen = log.count;
    this.wanted = 0;
    return changes < everyNode.length ? log.latest(changes) : everyNode;
  }
}
