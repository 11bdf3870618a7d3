import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { getOrCreate } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import type { HeatMapData } from '../heat-map-data.ts';
import { boxOf, type Block } from './layout.ts';
import { describeFree, totalsOf, type Use } from './use.ts';

/** Shades of use; charts.css has a class for each. */
export const LEVELS = 4;
const NARROWEST_BLOCK = 160;
const LONGEST_NAME = 12;

interface Props {
  data: HeatMapData;
  block: Block;
  use: Use;
  size: number;
  found: ReadonlySet<number> | undefined;
  selected: number | undefined;
  onSelect: (node: number | undefined) => void;
}

/** One group of nodes. */
export function Cells({ data, block, use, size, found, selected, onSelect }: Props): VNode {
  const { title, nodes, columns } = block;
  const { width, height, isNamed } = boxOf(size);
  const [hovered, setHovered] = useState<number | undefined>(undefined);
  const paths = useMemo(() => pathsOf(block, use, size, found), [block, use, size, found]);
  const totals = totalsOf(nodes, use);
  const down = nodes.filter((node) => use.unreachable.has(node)).length;
  const nodeAt = (event: MouseEvent): number | undefined => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const [column, row] = [Math.floor((event.clientX - left) / size), Math.floor((event.clientY - top) / size)];
    return nodes[row * columns + Math.min(column, columns - 1)];
  };
  const amountOn = (node: number): string =>
    use.unreachable.has(node)
      ? 'unreachable'
      : [use.requested, use.allocatable].map((amounts) => formatAmount(use.name, amounts[node]!)).join('/');
  const caption = (node: number, index: number): VNode => {
    const [x, y] = cornerOf(index, columns, size);
    const name = data.nodes[node]!;
    // Nodes' names mostly differ at the end of their first part.
    const short = name.length > LONGEST_NAME ? `…${name.split('.')[0]!.slice(1 - LONGEST_NAME)}` : name;
    return (
      <>
        <text x={x} y={y + height + 14}>
          {short}
        </text>
        <text x={x} y={y + height + 28} class="amount">
          {amountOn(node)}
        </text>
      </>
    );
  };
  const chosen = selected !== undefined && nodes.includes(selected) && cornerOf(nodes.indexOf(selected), columns, size);
  return (
    <figure style={{ width: `${Math.max(NARROWEST_BLOCK, columns * size)}px` }}>
      <figcaption>
        <b title={title}>{title}</b> <span class="aside">{plural(totals.nodes + down, 'node')}</span>{' '}
        <span class="aside amounts">
          {describeFree(use, totals) + (down > 0 ? `, ${plural(down, 'node')} down` : '')}
        </span>
      </figcaption>
      <svg
        width={columns * size}
        height={Math.ceil(nodes.length / columns) * size}
        aria-hidden="true"
        onClick={(event) => onSelect(nodeAt(event))}
        onMouseMove={(event) => setHovered(nodeAt(event))}
      >
        {hovered !== undefined && <title>{`${data.nodes[hovered]}: ${amountOn(hovered)}`}</title>}
        {[...paths].map(([className, outline]) => (
          <path key={className} class={className} d={outline} />
        ))}
        {isNamed && nodes.map(caption)}
        {chosen && <rect class="selected" x={chosen[0] - 1} y={chosen[1] - 1} width={width + 2} height={height + 2} />}
      </svg>
    </figure>
  );
}

function cornerOf(index: number, columns: number, size: number): [x: number, y: number] {
  return [(index % columns) * size, Math.floor(index / columns) * size];
}

/** One path for each class rather than elements for each node, which keeps thousands of nodes quick. */
function pathsOf({ nodes, columns }: Block, use: Use, size: number, found: Props['found']): [string, string][] {
  const [fills, marks] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const { width, height } = boxOf(size);
  nodes.forEach((node, index) => {
    const [x, y] = cornerOf(index, columns, size);
    const draw = (layer: typeof fills, className: string, outline: string): void => {
      getOrCreate(layer, found && !found.has(node) ? `${className} faded` : className, () => []).push(outline);
    };
    const box = (top: number, tall: number): string => `M${x} ${y + top}h${width}v${tall}h${-width}z`;
    if (use.absent.has(node)) return draw(marks, 'absent', box(0, height));
    if (use.unreachable.has(node)) return draw(fills, 'unreachable', box(0, height));

    const share = Math.min(1, use.requested[node]! / use.allocatable[node]!);
    // A node that is nearly empty or nearly full must not look wholly so.
    const filled =
      share === 0 || share === 1 ? share * height : Math.max(1, Math.min(height - 1, Math.round(share * height)));
    if (filled < height) draw(fills, use.stranded[node] ? 'stranded' : 'free', box(0, height - filled));
    if (filled > 0) draw(fills, `level-${Math.ceil(share * LEVELS)}`, box(height - filled, filled));
    if (use.cordoned.has(node))
      draw(marks, 'cordoned', `M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`);
    if (found?.has(node)) draw(marks, 'found', box(0, height));
  });
  return [...fills, ...marks].map(([className, outlines]) => [className, outlines.join('')]);
}
