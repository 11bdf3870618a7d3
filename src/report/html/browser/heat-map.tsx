import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { getOrCreate, sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import { formatShare } from '../../amounts.ts';
import type { Atlas, Grouping, State } from '../atlas.ts';
import { blocksOf, cellSize, step, type Block } from './layout.ts';

/** Shades of use, from the lightest; page.css has a class for each. */
export const LEVELS = 4;
const NARROWEST_BLOCK = 150;

interface MapProps {
  title: string;
  atlas: Atlas;
  state: State;
  resource: number;
  grouping: Grouping;
  isFullestFirst: boolean;
  /** The nodes that the search found; the others fade. */
  found: ReadonlySet<number> | undefined;
  selected: number | undefined;
  onSelect: (node: number | undefined) => void;
}

/** One resource in one state, by node. */
interface Use {
  allocatable: readonly number[];
  requested: readonly number[];
  stranded: ReadonlySet<number>;
  cordoned: ReadonlySet<number>;
  absent: ReadonlySet<number>;
}

/** A cell for each node that has the resource, filled as far as it is requested. It is one stop for the Tab key. */
export function HeatMap(props: MapProps): VNode {
  const { title, atlas, state, resource, grouping, isFullestFirst, found, selected, onSelect } = props;
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const { use, size, blocks } = useMemo(() => {
    const { allocatable } = atlas.resources[resource]!;
    const requested = state.requested[resource]!;
    const [stranded, cordoned, absent] = [
      new Set(state.stranded[resource]),
      new Set(state.cordoned),
      new Set(state.absent),
    ];
    const nodes = [...allocatable.keys()].filter((node) => allocatable[node]! > 0);
    const share = (node: number): number => (absent.has(node) ? -1 : requested[node]! / allocatable[node]!);
    if (isFullestFirst) nodes.sort((a, b) => share(b) - share(a));
    const size = cellSize(nodes.length, width);
    const use: Use = { allocatable, requested, stranded, cordoned, absent };
    return { use, size, blocks: width > 0 ? blocksOf(nodes, grouping, Math.floor(width / size)) : [] };
  }, [atlas, state, resource, grouping, isFullestFirst, width]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') return onSelect(undefined);
    const target = event.altKey || event.metaKey ? undefined : step(blocks, selected, event.key);
    if (target === undefined) return;
    event.preventDefault();
    onSelect(target);
  };
  return (
    <div class="side">
      <h3>
        {title}{' '}
        <span class="aside">
          {describe(
            blocks.flatMap(({ nodes }) => nodes),
            use,
            true,
          )}
        </span>
      </h3>
      <div
        class="map"
        ref={element}
        tabIndex={0}
        role="application"
        aria-label={`Nodes ${title.toLowerCase()}. The arrow keys move between nodes.`}
        onKeyDown={onKeyDown}
      >
        {blocks.map((block) => (
          <Cells key={block.title} {...{ atlas, block, use, size, found, selected, onSelect }} />
        ))}
      </div>
    </div>
  );
}

function describe(nodes: readonly number[], { allocatable, requested, absent }: Use, isLong = false): string {
  const present = nodes.filter((node) => !absent.has(node));
  const total = (amounts: readonly number[]): number => sumOf(present, (node) => amounts[node]!);
  const share = formatShare(total(requested), total(allocatable));
  const unused = present.filter((node) => requested[node] === 0).length;
  return isLong
    ? `${share} requested; none on ${plural(unused, 'node')}`
    : `${share} of ${plural(present.length, 'node')}`;
}

type CellsProps = Pick<MapProps, 'atlas' | 'found' | 'selected' | 'onSelect'> & {
  block: Block;
  use: Use;
  size: number;
};

function Cells({ atlas, block, use, size, found, selected, onSelect }: CellsProps): VNode {
  const { title, nodes, columns } = block;
  const [hovered, setHovered] = useState<number | undefined>(undefined);
  const paths = useMemo(() => pathsOf(block, use, size, found), [block, use, size, found]);
  const nodeAt = (event: MouseEvent): number | undefined => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const [column, row] = [Math.floor((event.clientX - left) / size), Math.floor((event.clientY - top) / size)];
    return nodes[row * columns + Math.min(column, columns - 1)];
  };
  const index = selected === undefined ? -1 : nodes.indexOf(selected);
  const tip = (node: number): string =>
    `${atlas.nodes[node]}: ${formatShare(use.requested[node]!, use.allocatable[node]!)}`;
  return (
    <figure style={{ width: `${Math.max(NARROWEST_BLOCK, columns * size)}px` }}>
      <figcaption>
        <b title={title}>{title}</b> <span class="aside">{describe(nodes, use)}</span>
      </figcaption>
      <svg
        width={columns * size}
        height={Math.ceil(nodes.length / columns) * size}
        aria-hidden="true"
        onClick={(event) => onSelect(nodeAt(event))}
        onMouseMove={(event) => setHovered(nodeAt(event))}
      >
        {hovered !== undefined && <title>{tip(hovered)}</title>}
        {[...paths].map(([ink, outline]) => (
          <path key={ink} class={ink} d={outline.join('')} />
        ))}
        {index >= 0 && (
          <rect
            class="selected"
            x={(index % columns) * size - 1}
            y={Math.floor(index / columns) * size - 1}
            width={size - gapOf(size) + 2}
            height={size - gapOf(size) + 2}
          />
        )}
      </svg>
    </figure>
  );
}

function gapOf(size: number): number {
  return Math.ceil(size / 12);
}

/** One path for each ink rather than elements for each node, which keeps thousands of nodes quick. */
function pathsOf({ nodes, columns }: Block, use: Use, size: number, found: MapProps['found']): Map<string, string[]> {
  const [fills, marks] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const side = size - gapOf(size);
  nodes.forEach((node, index) => {
    const [x, y] = [(index % columns) * size, Math.floor(index / columns) * size];
    const draw = (layer: typeof fills, ink: string, outline: string): void => {
      getOrCreate(layer, found && !found.has(node) ? `${ink} faded` : ink, () => []).push(outline);
    };
    const box = (top: number, height: number): string => `M${x} ${y + top}h${side}v${height}h${-side}z`;
    if (use.absent.has(node)) return draw(marks, 'absent', box(0, side));

    const share = Math.min(1, use.requested[node]! / use.allocatable[node]!);
    // A node that is nearly empty or nearly full must not look wholly so.
    const filled =
      share === 0 || share === 1 ? share * side : Math.max(1, Math.min(side - 1, Math.round(share * side)));
    if (filled < side) draw(fills, use.stranded.has(node) ? 'stranded' : 'free', box(0, side - filled));
    if (filled > 0) draw(fills, `level-${Math.ceil(share * LEVELS)}`, box(side - filled, filled));
    if (use.cordoned.has(node)) draw(marks, 'cordoned', `M${x} ${y}l${side} ${side}m0 ${-side}l${-side} ${side}`);
    if (found?.has(node)) draw(marks, 'found', box(0, side));
  });
  return new Map([...fills, ...marks]);
}
