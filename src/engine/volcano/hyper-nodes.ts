// The tree of network domains. Matches pkg/scheduler/api/hyper_node_info.go in Volcano.
import { getOrCreate, groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { HyperNode } from '../../kube/objects/volcano.ts';
import { matchesRequirements, requirementsOf } from '../../kube/selectors.ts';
import { patternOf } from '../devices/cel/strings.ts';

export interface HyperNodeInfo {
  readonly name: string;
  readonly tier: number;
  /** Undefined for the top, which stands for the whole cluster. */
  parent: HyperNodeInfo | undefined;
  readonly children: HyperNodeInfo[];
  /** The indexes of the usable nodes under it. */
  nodes: Int32Array;
}

/** The HyperNodes, under a top that has every node. */
export class HyperNodeTree {
  readonly top: HyperNodeInfo;
  /** The lowest tier that has a HyperNode. */
  readonly lowestTier: number;
  /** Set if the HyperNodes form no tree. Groups with a network topology then wait. */
  fault: string | undefined = undefined;
  private readonly tiersByName = new Map<string, number>();
  /** By node index, the HyperNodes that have the node, lowest first. The top is left out. */
  private readonly owners: HyperNodeInfo[][] = [];

  constructor(cluster: Cluster, usable: Int32Array, members: MemberCache) {
    const objects = [...cluster.objects.list('HyperNode')];
    const byName = new Map<string, HyperNodeInfo>();
    for (const { metadata, spec } of objects) {
      byName.set(metadata.name, newHyperNode(metadata.name, spec.tier));
      if (spec.tierName) this.tiersByName.set(spec.tierName, spec.tier);
    }
    const highest = objects.reduce((tier, { spec }) => Math.max(tier, spec.tier), 0);
    this.top = { ...newHyperNode('the cluster', highest + 1), nodes: usable };
    this.lowestTier = objects.reduce((tier, { spec }) => Math.min(tier, spec.tier), this.top.tier);
    for (const object of objects) this.linkChildren(object, byName);
    for (const each of byName.values()) if (!each.parent) adopt(this.top, each);
    if (objects.length > 0) this.addNodes(cluster, members.selecting(objects), byName);
  }

  tierNamed(name: string | undefined): number | undefined {
    return this.tiersByName.get(name ?? '');
  }

  /** The HyperNodes that have the node, lowest first, without the top. */
  ownersOf(node: number): readonly HyperNodeInfo[] {
    return this.owners[node] ?? [];
  }

  /** The node's HyperNode in the lowest tier, if it has one there. */
  leafOf(node: number): HyperNodeInfo | undefined {
    const [lowest = this.top] = this.ownersOf(node);
    return lowest.tier === this.lowestTier ? lowest : undefined;
  }

  /** The lowest HyperNode that has all of the nodes. Undefined if there are no nodes. */
  lowestWith(nodes: readonly number[]): HyperNodeInfo | undefined {
    if (nodes.length === 0) return undefined;
    return (
      this.ownersOf(nodes[0]!).find((each) => nodes.every((node) => this.ownersOf(node).includes(each))) ?? this.top
    );
  }

  private linkChildren({ metadata: { name }, spec }: HyperNode, byName: ReadonlyMap<string, HyperNodeInfo>): void {
    const parent = byName.get(name)!;
    for (const { type, selector } of spec.members ?? []) {
      const child = type === 'HyperNode' ? byName.get(selector.exactMatch?.name ?? '') : undefined;
      if (!child || child.parent === parent) continue;
      if (child.parent) this.fault = `HyperNode ${child.name} is a member of both ${child.parent.name} and ${name}`;
      else if (ancestorsOf(parent).includes(child)) this.fault = `HyperNode ${child.name} is a member of itself`;
      else adopt(parent, child);
    }
  }

  private addNodes(cluster: Cluster, selecting: MemberTest, byName: ReadonlyMap<string, HyperNodeInfo>): void {
    const nodes = new Map<HyperNodeInfo, number[]>();
    for (const index of this.top.nodes) {
      const owners = new Set(
        selecting(cluster.nodeAt(index).object!).flatMap((name) => ancestorsOf(byName.get(name)!)),
      );
      owners.delete(this.top);
      this.owners[index] = [...owners].sort((a, b) => a.tier - b.tier);
      for (const owner of owners) getOrCreate(nodes, owner, () => []).push(index);
    }
    for (const [owner, indexes] of nodes) owner.nodes = Int32Array.from(indexes);
  }
}

function newHyperNode(name: string, tier: number): HyperNodeInfo {
  return { name, tier, parent: undefined, children: [], nodes: new Int32Array() };
}

function adopt(parent: HyperNodeInfo, child: HyperNodeInfo): void {
  child.parent = parent;
  parent.children.push(child);
}

/** The HyperNode itself, then those above it. */
export function ancestorsOf(hyperNode: HyperNodeInfo): HyperNodeInfo[] {
  const ancestors = [];
  for (let each: HyperNodeInfo | undefined = hyperNode; each; each = each.parent) ancestors.push(each);
  return ancestors;
}

/** The HyperNode itself, and all below it. */
export function descendantsOf(hyperNode: HyperNodeInfo): HyperNodeInfo[] {
  const found = [hyperNode];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}

/** If one of the two is undefined, returns the other. */
export function lowestCommonAncestor(
  a: HyperNodeInfo | undefined,
  b: HyperNodeInfo | undefined,
): HyperNodeInfo | undefined {
  if (!a || !b || a === b) return a ?? b;
  const above = ancestorsOf(a);
  return ancestorsOf(b).find((each) => above.includes(each));
}

/** Returns the names of the HyperNodes whose own members select the node. */
type MemberTest = (node: NodeObject) => readonly string[];

/** Remembers from cycle to cycle which HyperNodes select each node, since that takes a test for every pair. */
export class MemberCache {
  private objects: readonly HyperNode[] = [];
  private test: MemberTest = () => [];

  selecting(objects: readonly HyperNode[]): MemberTest {
    if (objects.length !== this.objects.length || objects.some((each, i) => each !== this.objects[i]))
      [this.objects, this.test] = [objects, memberTestOf(objects)];
    return this.test;
  }
}

function compiled(source: string): ReturnType<typeof patternOf> | undefined {
  try {
    return patternOf(source);
  } catch {
    return undefined;
  }
}

function memberTestOf(objects: readonly HyperNode[]): MemberTest {
  const members = objects.flatMap(({ metadata, spec }) =>
    (spec.members ?? []).flatMap(({ type, selector }) =>
      type === 'Node' ? { owner: metadata.name, ...selector } : [],
    ),
  );
  const byNodeName = groupBy(members, ({ exactMatch }) => exactMatch?.name);
  const matchers = members.flatMap(({ owner, regexMatch, labelMatch }) => {
    // A pattern that does not compile and an empty label selector both select nothing.
    const pattern = regexMatch && compiled(regexMatch.pattern ?? '');
    const requirements = requirementsOf(labelMatch ?? {});
    return pattern || requirements.length > 0 ? { owner, pattern, requirements } : [];
  });
  const known = new WeakMap<NodeObject, string[]>();
  return (node) =>
    getOrCreate(known, node, () => {
      const { name, labels } = node.metadata;
      const matching = matchers.filter(
        ({ pattern, requirements }) =>
          pattern?.test(name) || (requirements.length > 0 && matchesRequirements(requirements, labels)),
      );
      return [...(byNodeName.get(name) ?? []), ...matching].map(({ owner }) => owner);
    });
}
