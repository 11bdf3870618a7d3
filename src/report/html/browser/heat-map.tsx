import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import { formatShare } from '../../amounts.ts';
import type { HeatMapData, Grouping } from '../heat-map-data.ts';
import { Cells } from './cells.tsx';
import { blocksOf, cellSize, step } from './layout.ts';
import { describeFree, isUp, nodesWith, totalsOf, type Use } from './use.ts';

interface MapProps {
  title: string;
  data: HeatMapData;
  use: Use;
  grouping: Grouping;
  isFullestFirst: boolean;
  /** The nodes that the search found; the others fade. */
  found: ReadonlySet<number> | undefined;
  selected: number | undefined;
  onSelect: (node: number | undefined, map: HTMLElement) => void;
}

/** A cell for each node that has the resource, filled as far as it is requested. It is one stop for the Tab key. */
export function HeatMap(props: MapProps): VNode {
  const { title, data, use, grouping, isFullestFirst, found, selected } = props;
  const element = useRef<HTMLDivElement>(null);
  const onSelect = (node: number | undefined): void => props.onSelect(node, element.current!);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);

  const { nodes, size, blocks } = useMemo(() => {
    const nodes = nodesWith(use);
    const share = (node: number): number => (isUp(node, use) ? use.requested[node]! / use.allocatable[node]! : -1);
    if (isFullestFirst) nodes.sort((a, b) => share(b) - share(a));
    const size = cellSize(nodes.length, width);
    return { nodes, size, blocks: width > 0 ? blocksOf(nodes, grouping, Math.floor(width / size)) : [] };
  }, [use, grouping, isFullestFirst, width]);

  useLayoutEffect(() => {
    const map = element.current!;
    if (map.matches(':focus-visible')) map.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.altKey || event.metaKey ? undefined : step(blocks, selected, event.key);
    if (target === undefined) return;
    event.preventDefault();
    onSelect(target);
  };
  const totals = totalsOf(nodes, use);
  const unused = nodes.filter((node) => isUp(node, use) && use.requested[node] === 0).length;
  const facts = [
    `${formatShare(totals.requested, totals.allocatable)} requested`,
    describeFree(use, totals),
    ...(unused > 0 ? [`${plural(unused, 'node')} at zero`] : []),
  ];
  return (
    <div class="side">
      <h3>
        {title} <span class="aside">{facts.join(', ')}</span>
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
