/** The latest changes of the nodes' pods, as a ring of node indexes. */
export class ChangeLog {
  /** How many changes there have ever been. */
  count = 0;
  readonly ring: Int32Array;

  /** Past a change for each node, a reader is better off starting afresh. */
  constructor(nodeCount: number) {
    this.ring = new Int32Array(nodeCount);
  }

  add(node: number): void {
    this.ring[this.count++ % this.ring.length] = node;
  }
}

export const FORGOTTEN = 255;

/** A number below 255 for each node, which is forgotten when that node's pods change. */
export class NodeMemo {
  private readonly values: Uint8Array;
  private readonly log: ChangeLog;
  private seen: number;

  constructor(log: ChangeLog) {
    this.values = new Uint8Array(log.ring.length).fill(FORGOTTEN);
    this.log = log;
    this.seen = log.count;
  }

  /** By node index, for the caller to read and to fill in. It holds until the cluster next changes. */
  current(): Uint8Array {
    const { values } = this;
    const { ring, count } = this.log;
    if (count - this.seen > ring.length) values.fill(FORGOTTEN);
    else for (let change = this.seen; change < count; change++) values[ring[change % ring.length]!] = FORGOTTEN;
    this.seen = count;
    return values;
  }
}
