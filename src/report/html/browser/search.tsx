import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import { flipNote, NOWHERE, type HeatMapData } from '../heat-map-data.ts';
import { Table } from '../parts.tsx';
import type { Matches, ComparedStates } from './lookup.ts';

const SHOWN = { nodes: 12, pods: 50 };

/** The slash key leads here from anywhere on the page. */
export function SearchBox({ onSearch }: { onSearch: (query: string) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.target === input.current || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current!.focus();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <label class="search">
      <span>Find a pod or node</span>
      <input
        ref={input}
        type="search"
        placeholder="Press / and type part of a name"
        spellcheck={false}
        onInput={(event) => onSearch(event.currentTarget.value)}
      />
    </label>
  );
}

interface ResultsProps {
  data: HeatMapData;
  states: ComparedStates;
  matches: Matches | undefined;
  onSelect: (node: number) => void;
}

export function SearchResults({ data, states, matches, onSelect }: ResultsProps): VNode {
  const { nodes = [], pods = [] } = matches ?? {};
  const link = (node: number): VNode => (
    <button type="button" class="link" onClick={() => onSelect(node)}>
      {data.nodes[node]}
    </button>
  );
  const place = (where: number): ComponentChildren => {
    if (where === NOWHERE) return <span class="aside">does not exist</span>;
    return where >= 0 ? link(where) : data.notes[flipNote(where)];
  };
  const today = data.states[0]!;
  const columns = [
    ...(states.before === today ? [] : [['As it stands', today] as const]),
    ['Before', states.before] as const,
    ['After', states.after] as const,
  ];
  const rows = pods
    .slice(0, SHOWN.pods)
    .map((pod) => [data.pods[pod], ...columns.map(([, { places }]) => place(places[pod]!))]);
  return (
    <div class="results">
      <p role="status">{matches && `Found ${plural(nodes.length, 'node')} and ${plural(pods.length, 'pod')}.`}</p>
      {nodes.length > 0 && (
        <p class="keys">
          {nodes.slice(0, SHOWN.nodes).map(link)}
          {nodes.length > SHOWN.nodes && '…'}
        </p>
      )}
      {pods.length > 0 && (
        <Table
          label="Pods found"
          head={['Pod', ...columns.map(([title]) => title)]}
          rows={rows}
          total={pods.length}
          first={5}
        />
      )}
    </div>
  );
}
