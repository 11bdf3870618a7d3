import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import type { HeatMapData, Grouping, State } from '../heat-map-data.ts';
import { Cells, shareOf, type Use } from './cells.tsx';
import { blocksOf, cellSize, step } from './layout.ts';

interface MapProps {
  title: string;
  data: HeatMapData;
  state: State;
  resource: number;
  grouping: Grouping;
  isFullestFirst: boolean;
  /** The nodes that the search found; the others fade. */
  found: ReadonlySet<number> | undefined;
  selected: number | undefined;
  onSelect: (node: number | undefined) => void;
}

/** A cell for each node that has the resource, filled as far as it is requested. It is one stop for the Tab key. */
export function HeatMap(props: MapProps): VNode {
  const { title, data, state, resource, grouping, isFullestFirst, found, selected, onSelect } = props;
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const { use, size, blocks } = useMemo(() => {
    const { name, allocatable } = data.resources[resource]!;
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
    const use: Use = { name, allocatable, requested, stranded, cordoned, absent };
    return { use, size, blocks: width > 0 ? blocksOf(nodes, grouping, Math.floor(width / size)) : [] };
  }, [data, state, resource, grouping, isFullestFirst, width]);

  useLayoutEffect(() => {
    const map = element.current!;
    if (map.matches(':focus-visible')) map.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') return onSelect(undefined);
    const target = event.altKey || event.metaKey ? undefined : step(blocks, selected, event.key);
    if (target === undefined) return;
    event.preventDefault();
    onSelect(target);
  };
  const present = blocks.flatMap(({ nodes }) => nodes).filter((node) => !use.absent.has(node));
  const unused = present.filter((node) => use.requested[node] === 0).length;
  return (
    <div class="side">
      <h3>
        {title}{' '}
        <span class="aside">{`${shareOf(present, use)} requested${unused > 0 ? `, ${plural(unused, 'node')} at zero` : ''}`}</span>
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
          <Cells key={block.title} {...{ data, block, use, size, found, selected, onSelect }} />
        ))}
      </div>
    </div>
  );
}
