import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { HeatMapData, State } from '../heat-map-data.ts';
import type { Choices } from './choices.ts';
import { Groups } from './groups.tsx';
import { HeatMap } from './heat-map.tsx';
import { Legend } from './legend.tsx';
import { find, indexOf, nodesFound, STATE_TITLES, type Compared } from './lookup.ts';
import { NodeDetails, type Selection } from './node-details.tsx';
import { SearchBox, SearchResults, Shortcuts } from './search.tsx';
import { resourceUse } from './use.ts';

interface Props {
  data: HeatMapData;
  states: Compared<State>;
  choices: Choices;
  onChoose: (change: Choices) => void;
}

/** The part of the page that answers to the reader: the two maps, the chosen node and the search. */
export function Explorer({ data, states, choices, onChoose }: Props): VNode {
  const options = {
    resource: data.resources.map(({ name }) => name),
    grouping: data.groupings.map(({ title }) => title),
    order: ['Fullest first', 'By name'],
  };
  const chosen = (key: keyof typeof options): number => Math.max(0, options[key].indexOf(choices[key] ?? ''));
  const choice = (key: keyof typeof options, label: string): VNode => (
    <label>
      <span>{label}</span>
      <select
        value={options[key][chosen(key)]}
        autocomplete="off"
        onChange={(event) => onChoose({ [key]: event.currentTarget.value })}
      >
        {options[key].map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </label>
  );
  const [resource, grouping] = [chosen('resource'), data.groupings[chosen('grouping')]!];
  const { query = '' } = choices;
  const onSearch = (text: string): void => onChoose({ query: text });

  const [selection, setSelection] = useState<Selection | undefined>(undefined);
  const uses = useMemo(
    () => ({ before: resourceUse(data, states.before, resource), after: resourceUse(data, states.after, resource) }),
    [data, states, resource],
  );
  const index = useMemo(() => indexOf(data, states), [data, states]);
  const matches = useMemo(() => find(index, query), [index, query]);
  const found = useMemo(
    () => matches && { before: nodesFound(matches, states.before), after: nodesFound(matches, states.after) },
    [matches, states],
  );

  return (
    <>
      <div class="controls">
        {choice('resource', 'Resource')}
        {choice('grouping', 'Group by')}
        {choice('order', 'Order')}
        <SearchBox {...{ query, onSearch }} />
      </div>
      <Shortcuts {...{ index, query, onSearch }} />
      <SearchResults
        {...{ data, states, matches }}
        onOpen={(node, opener) => setSelection({ node, opener, takesFocus: true })}
      />
      <Groups {...{ uses, grouping }} />
      {/* The panel sticks within this element, so it covers no link or control. */}
      <div>
        <div class="sides">
          {STATE_TITLES.map(([side, title]) => (
            <HeatMap
              {...{ title, data, grouping }}
              use={uses[side]}
              isFullestFirst={chosen('order') === 0}
              found={found?.[side]}
              selected={selection?.node}
              onSelect={(node, opener) => setSelection(node === undefined ? node : { node, opener, takesFocus: false })}
            />
          ))}
        </div>
        <Legend {...uses} />
        <NodeDetails {...{ data, states, selection }} onClose={() => setSelection(undefined)} />
      </div>
    </>
  );
}
