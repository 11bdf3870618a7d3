import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCount, plural } from '../../../base/text.ts';
import { flipNote, NOWHERE, type HeatMapData, type State } from '../heat-map-data.ts';
import { Table } from '../parts.tsx';
import { find, POD_STATUSES, type Compared, type Matches, type SearchIndex } from './lookup.ts';
import { PodName } from './pod-name.tsx';

const SHOWN_AT_FIRST = { nodes: 20, pods: 8 };
/** Each click shows this many times more, so that a few reach the last of 150,000. */
const GROWTH = 5;

interface QueryProps {
  query: string;
  onSearch: (query: string) => void;
}

/** The slash key leads here from anywhere on the page. */
export function SearchBox({ query, onSearch }: QueryProps): VNode {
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
      <span>Find pods and nodes</span>
      <input
        ref={input}
        type="search"
        value={query}
        placeholder="Press / for a name, workload or group"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onSearch(event.currentTarget.value)}
      />
    </label>
  );
}

/** A search for each status that some pod ends up with. */
export function Shortcuts({ index, query, onSearch }: QueryProps & { index: SearchIndex }): VNode {
  const counts = useMemo(() => POD_STATUSES.map((status) => find(index, `is:${status}`)!.pods.length), [index]);
  const buttons = POD_STATUSES.map((status, at) => {
    const [count, own] = [counts[at]!, `is:${status}`];
    const isRepeat = status === 'pending' && count === counts[at - 1];
    return (
      count > 0 &&
      !isRepeat && (
        <button
          type="button"
          class="link"
          aria-pressed={query === own}
          onClick={() => onSearch(query === own ? '' : own)}
        >
          {`List ${plural(count, `${status.replace('-', ' ')} pod`)}`}
        </button>
      )
    );
  });
  return <p class="keys shortcuts">{buttons}</p>;
}

interface ResultsProps {
  data: HeatMapData;
  states: Compared<State>;
  matches: Matches | undefined;
  onOpen: (node: number, opener: HTMLElement) => void;
}

export function SearchResults({ data, states, matches, onOpen }: ResultsProps): VNode {
  const { nodes = [], pods = [] } = matches ?? {};
  const link = (node: number): VNode => (
    <button type="button" class="link" onClick={(event) => onOpen(node, event.currentTarget)}>
      {data.nodes[node]}
    </button>
  );
  const today = data.states[0]!;
  const place = (pod: number, { places }: State): ComponentChildren => {
    const where = places[pod]!;
    if (where !== NOWHERE) return where >= 0 ? link(where) : data.notes[flipNote(where)];
    return <span class="aside">{today.places[pod] === NOWHERE ? 'does not exist' : 'replaced or deleted'}</span>;
  };
  const columns = [
    ...(states.before === today ? [] : [['In the cluster today', today] as const]),
    ['Before', states.before] as const,
    ['After', states.after] as const,
  ];
  const podTable = (shown: readonly number[]): VNode => (
    <Table
      label="Pods found"
      head={['Pod', ...columns.map(([title]) => title)]}
      rows={shown.map((pod) => [
        <PodName {...{ data, pod }} states={[states.after, states.before, today]} />,
        ...columns.map(([, state]) => place(pod, state)),
      ])}
      first={Infinity}
    />
  );
  return (
    <div class="results">
      <p role="status">{matches && `Found ${plural(nodes.length, 'node')} and ${plural(pods.length, 'pod')}.`}</p>
      {nodes.length > 0 && <Some kind="nodes" all={nodes} list={(shown) => <p class="keys">{shown.map(link)}</p>} />}
      {pods.length > 0 && <Some kind="pods" all={pods} list={podTable} />}
    </div>
  );
}

interface SomeProps {
  kind: keyof Matches;
  all: readonly number[];
  list: (shown: readonly number[]) => VNode;
}

/** The first of a list, and a button for more. It stays at the end, to fold the list and to keep the focus. */
function Some({ kind, all, list }: SomeProps): VNode {
  const first = SHOWN_AT_FIRST[kind];
  const [grown, setGrown] = useState({ of: all, count: first });
  const count = grown.of === all ? grown.count : first;
  const next = count < all.length ? count * GROWTH : first;
  return (
    <>
      {list(all.slice(0, count))}
      {all.length > first && (
        <button type="button" class="link more" onClick={() => setGrown({ of: all, count: next })}>
          {`Show ${next < all.length ? `${formatCount(next)} of` : 'all'} ${formatCount(all.length)} ${kind}`}
        </button>
      )}
    </>
  );
}
