import type { Node } from './node.ts';
import { NodeColumn, type NodeSource } from './node-column.ts';

const NO_DOMAIN = -1;
const NO_NODE = -2;
/** Added to any value of `domainOf`, it gives an index into an array. */
export const DOMAIN_OFFSET = -NO_NODE;

/** A division of the nodes into domains, such as zones. Domains are numbered; an emptied one gives its number up. */
export class Topology extends NodeColumn {
  /** Equal for equal divisions. */
  readonly key: string;
  /** By node index: a number below `size`, or a negative one for a node in no domain. */
  readonly domainOf: Int32Array;
  private readonly domainName: (node: Node) => string | undefined;
  private readonly numbers = new Map<string, number>();
  private readonly names: string[] = [];
  private readonly nodeCounts: number[] = [];
  private readonly freeNumbers: number[] = [];
  private nodesOutside = 0;

  /** Nodes for which `domainName` gives the same text share a domain. */
  constructor(source: NodeSource, key: string, domainName: (node: Node) => string | undefined) {
    super(source);
    this.key = key;
    this.domainName = domainName;
    this.domainOf = new Int32Array(source.slots.length).fill(NO_NODE);
    source.slots.forEach((node, index) => this.update(index, node));
  }

  /** Never more than there are node slots. */
  get size(): number {
    return this.names.length;
  }

  /** Whether every node is in a domain. */
  get isTotal(): boolean {
    return this.nodesOutside === 0;
  }

  /** Each domain's number, by its name. */
  get domains(): ReadonlyMap<string, number> {
    return this.numbers;
  }

  /** For the name of one of `domains`. */
  nodesIn(name: string): number {
    return this.nodeCounts[this.numbers.get(name)!]!;
  }

  protected update(index: number, node: Node | undefined): boolean {
    const before = this.domainOf[index]!;
    const name = node && this.domainName(node);
    if (before >= 0 && this.names[before] === name) return false;
    if (before >= 0) this.leave(before);
    else if (before === NO_DOMAIN) this.nodesOutside--;

    const after = name !== undefined ? this.enter(name) : node ? NO_DOMAIN : NO_NODE;
    if (after === NO_DOMAIN) this.nodesOutside++;
    this.domainOf[index] = after;
    return before >= 0 || after >= 0;
  }

  private enter(name: string): number {
    let domain = this.numbers.get(name);
    if (domain === undefined) {
      domain = this.freeNumbers.pop() ?? this.names.length;
      this.numbers.set(name, domain);
      this.names[domain] = name;
      this.nodeCounts[domain] = 0;
    }
    this.nodeCounts[domain]!++;
    return domain;
  }

  private leave(domain: number): void {
    if (--this.nodeCounts[domain]! > 0) return;
    this.numbers.delete(this.names[domain]!);
    this.freeNumbers.push(domain);
  }
}
