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
