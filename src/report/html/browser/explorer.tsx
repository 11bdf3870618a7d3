import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import type { HeatMapData } from '../heat-map-data.ts';
import { Key } from '../parts.tsx';
import { LEVELS } from './cells.tsx';
import { HeatMap } from './heat-map.tsx';
import { find, nodesFound, STATE_TITLES, type ComparedStates } from './lookup.ts';
import { NodeDetails } from './node-details.tsx';
import { SearchBox, SearchResults } from './search.tsx';

/** The part of the page that answers to the reader: the two maps, the chosen node and the search. */
export function Explorer({ data, states }: { data: HeatMapData; states: ComparedStates }): VNode {
  const [resource, setResource] = useState(0);
  const [grouping, setGrouping] = useState(0);
  const [order, setOrder] = useState(0);
  const [query, setQuery] = useState('');
  const [selected, setSelected] = useState<number | undefined>(undefined);
  const matches = useMemo(() => find(data, query), [data, query]);
  const found = useMemo(
    () => matches && { before: nodesFound(matches, states.before), after: nodesFound(matches, states.after) },
    [matches, states],
  );

  return (
    <>
      <div class="controls">
        <Choice label="Resource" options={data.resources.map(({ name }) => name)} onChoose={setResource} />
        <Choice label="Group by" options={data.groupings.map(({ title }) => title)} onChoose={setGrouping} />
        <Choice label="Order" options={['Fullest first', 'By name']} onChoose={setOrder} />
        <SearchBox onSearch={setQuery} />
      </div>
      <SearchResults {...{ data, states, matches }} onSelect={setSelected} />
      <div class="sides">
        {STATE_TITLES.map(([side, title]) => (
          <HeatMap
            {...{ title, data, resource, selected }}
            state={states[side]}
            grouping={data.groupings[grouping]!}
            isFullestFirst={order === 0}
            found={found?.[side]}
            onSelect={setSelected}
          />
        ))}
      </div>
      <Legend {...{ data, states, resource }} />
      <NodeDetails {...{ data, states }} node={selected} onClose={() => setSelected(undefined)} />
    </>
  );
}

function Choice(props: { label: string; options: readonly string[]; onChoose: (index: number) => void }): VNode {
  return (
    <label>
      <span>{props.label}</span>
      <select onChange={(event) => props.onChoose(event.currentTarget.selectedIndex)}>
        {props.options.map((option) => (
          <option>{option}</option>
        ))}
      </select>
    </label>
  );
}

function Legend({
  data,
  states: { before, after },
  resource,
}: {
  data: HeatMapData;
  states: ComparedStates;
  resource: number;
}): VNode {
  const { name, allocatable } = data.resources[resource]!;
  const without = allocatable.filter((amount) => amount === 0).length;
  const mark = (className: string, outline: string, text: string): VNode => (
    <span class="key">
      <svg class="bar" aria-hidden="true">
        <path class={className} d={outline} />
      </svg>
      {text}
    </span>
  );
  return (
    <p class="keys">
      <span class="key">
        <svg width={LEVELS * 15} height="14" aria-hidden="true">
          {Array.from({ length: LEVELS }, (_, index) => (
            <>
              <rect class="free" x={index * 15} width="14" height="14" />
              <path class={`level-${index + 1}`} d={`M${index * 15} 14h14v${(-14 * (index + 1)) / LEVELS}h-14z`} />
            </>
          ))}
        </svg>
        a node, filled as far as it is requested
      </span>
      <Key fill="stranded">stranded</Key>
      {before.cordoned.length + after.cordoned.length > 0 && mark('cordoned', 'M1 1l12 12m0-12L1 13', 'cordoned')}
      {before.absent.length > 0 && mark('absent', 'M1 1h12v12H1z', 'not yet added')}
      {without > 0 && <span>{`Not shown: ${plural(without, 'node')} without ${name}.`}</span>}
    </p>
  );
}
