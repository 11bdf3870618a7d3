import type { Node } from './node.ts';

/** A division of the nodes into domains, such as zones. */
export interface Topology {
  /** Equal for equal divisions. */
  readonly key: string;
  /** By node index: a number below `size`, or -1 for a node in no domain. */
  readonly domainOf: Int32Array;
  readonly size: number;
  /** Whether every node is in a domain. */
  readonly isTotal: boolean;
  /** Each domain's number, by its name. */
  readonly domains: ReadonlyMap<string, number>;
}

/** Nodes for which `domainName` gives the same text share a domain. */
export function buildTopology(
  key: string,
  nodes: readonly Node[],
  domainName: (node: Node) => string | undefined,
): Topology {
  const domains = new Map<string, number>();
  const domainOf = new Int32Array(nodes.length);
  for (const node of nodes) {
    const name = domainName(node);
    if (name !== undefined && !domains.has(name)) domains.set(name, domains.size);
    domainOf[node.index] = name === undefined ? -1 : domains.get(name)!;
  }
  return { key, domainOf, size: domains.size, isTotal: !domainOf.includes(-1), domains };
}
