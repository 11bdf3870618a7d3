import type { Node, NodeSlots } from './node.ts';

/** The nodes that columns are worked out from. */
export interface NodeSource {
  readonly slots: NodeSlots;
  /** The index of each node that has been added, changed or removed, oldest first. It only grows. */
  readonly objectChanges: readonly number[];
}

/** A value for each node, which depends only on the node object. Changed nodes are worked out again on `refresh`. */
export abstract class NodeColumn {
  /** Rises whenever a refresh changes a value. */
  revision = 0;
  protected readonly source: NodeSource;
  private seen: number;

  constructor(source: NodeSource) {
    this.source = source;
    this.seen = source.objectChanges.length;
  }

  refresh(): this {
    const { slots, objectChanges } = this.source;
    while (this.seen < objectChanges.length) {
      const index = objectChanges[this.seen++]!;
      if (this.update(index, slots[index])) this.revision++;
    }
    return this;
  }

  /** `node` is undefined for a slot that is empty now. Gives true if the value has changed. */
  protected abstract update(index: number, node: Node | undefined): boolean;
}

/** The nodes that pass a test. */
export class NodeMask extends NodeColumn {
  /** Equal for equal tests. */
  readonly key: string;
  /** By node index: 1 for a node that passes, else 0. Not to be changed. */
  readonly passing: Uint8Array;
  /** How many pass. */
  count = 0;
  private readonly passes: (node: Node) => boolean;

  /** `passing` is the test's result for the nodes as they are now, if the caller has a quicker way to get it. */
  constructor(source: NodeSource, key: string, passes: (node: Node) => boolean, passing?: Uint8Array) {
    super(source);
    this.key = key;
    this.passes = passes;
    this.passing = passing ?? Uint8Array.from(source.slots, (node) => (node && passes(node) ? 1 : 0));
    for (let index = 0; index < this.passing.length; index++) this.count += this.passing[index]!;
  }

  protected update(index: number, node: Node | undefined): boolean {
    const step = (node && this.passes(node) ? 1 : 0) - this.passing[index]!;
    this.passing[index]! += step;
    this.count += step;
    return step !== 0;
  }
}
