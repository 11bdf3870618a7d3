import { groupBy } from '../../../base/collections.ts';
import type { Grouping } from '../heat-map-data.ts';

const SMALLEST_CELL = 6;
const LARGEST_CELL = 40;
/** A few nodes get cells with room for their names. */
const NAMED = { nodes: 18, cell: 88 };
/** What a side's cells should take in all, in pixels. */
const HEIGHT = 340;

/** One group of nodes, as rows of cells. */
export interface Block {
  title: string;
  nodes: number[];
  columns: number;
}

/** The side of a cell with its gap, in whole pixels so that edges stay sharp. */
export function cellSize(nodes: number, width: number): number {
  if (nodes <= NAMED.nodes) return NAMED.cell;
  return Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(Math.sqrt((width * HEIGHT) / Math.max(1, nodes)))));
}

/** The box of a cell, without its gap and any room for a name. */
export function boxOf(size: number): { width: number; height: number; isNamed: boolean } {
  const width = size - Math.min(6, Math.ceil(size / 12));
  const isNamed = size === NAMED.cell;
  return { width, height: isNamed ? width - 32 : width, isNamed };
}

/** Keeps the order of `nodes` within each group. */
export function blocksOf(nodes: readonly number[], { groups, groupOf }: Grouping, mostColumns: number): Block[] {
  const members = groupBy(nodes, (node) => groupOf[node]);
  return groups.flatMap((title, index) => {
    const own = members.get(index);
    return own ? { title, nodes: own, columns: Math.max(1, Math.min(own.length, mostColumns)) } : [];
  });
}

/** Where a key leads from a node; nowhere if it is not a key of the map. */
export function step(blocks: readonly Block[], from: number | undefined, key: string): number | undefined {
  const at = blocks.findIndex(({ nodes }) => from !== undefined && nodes.includes(from));
  const block = blocks[at];
  if (!block) return /^(Arrow|Home|End)/.test(key) ? blocks[0]?.nodes[0] : undefined;
  const { nodes, columns } = block;
  const index = nodes.indexOf(from!);
  const [previous, next] = [blocks[at - 1]?.nodes.at(-1) ?? from, blocks[at + 1]?.nodes[0] ?? from];
  const isLastRow = Math.floor(index / columns) === Math.floor((nodes.length - 1) / columns);
  const targets: Record<string, number | undefined> = {
    ArrowLeft: nodes[index - 1] ?? previous,
    ArrowRight: nodes[index + 1] ?? next,
    ArrowUp: nodes[index - columns] ?? previous,
    ArrowDown: isLastRow ? next : (nodes[index + columns] ?? nodes.at(-1)),
    Home: nodes[0],
    End: nodes.at(-1),
  };
  return targets[key];
}
