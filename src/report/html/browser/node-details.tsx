import type { VNode } from 'preact';
import { plural } from '../../../base/text.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import type { HeatMapData, State } from '../heat-map-data.ts';
import { Table } from '../parts.tsx';
import { podsOn, STATE_TITLES, type ComparedStates } from './lookup.ts';

interface Props {
  data: HeatMapData;
  states: ComparedStates;
  node: number | undefined;
  onClose: () => void;
}

/** The chosen node in words and numbers. Screen readers announce it as the choice moves. */
export function NodeDetails({ data, states, node, onClose }: Props): VNode {
  return (
    <div class={node === undefined ? undefined : 'node'} role="group" aria-label="Chosen node" aria-live="polite">
      {node === undefined ? (
        <p class="aside">Choose a node with a click or the arrow keys to see its numbers and its pods.</p>
      ) : (
        <>
          <h3>
            {data.nodes[node]} <span class="aside">{groupsOf(data, node)}</span>
          </h3>
          <button type="button" class="link" onClick={onClose}>
            Close
          </button>
          {amounts(data, states, node)}
          <div class="sides">{STATE_TITLES.map(([side, title]) => podList(data, states[side], node, title))}</div>
        </>
      )}
    </div>
  );
}

function groupsOf({ groupings }: HeatMapData, node: number): string {
  const names = groupings.slice(0, -1).map(({ groups, groupOf }) => groups[groupOf[node]!]!);
  return [...new Set(names)]
    .filter((name) => !name.startsWith('('))
    .slice(0, 3)
    .join(' · ');
}

function amounts({ resources }: HeatMapData, states: ComparedStates, node: number): VNode {
  const offered = [...resources.entries()].filter(([, { allocatable }]) => allocatable[node]! > 0);
  const rows = STATE_TITLES.map(([side, title]) => {
    const { absent, cordoned, requested, stranded } = states[side];
    const standing = absent.includes(node) ? ', not yet added' : cordoned.includes(node) ? ', cordoned' : '';
    const cells = offered.map(([index, { name, allocatable }]) => {
      const used = `${formatAmount(name, requested[index]![node]!)} of ${formatAmount(name, allocatable[node]!)}`;
      return stranded[index]!.includes(node) ? `${used}, the rest stranded` : used;
    });
    return [title + standing, ...cells];
  });
  return (
    <Table label="Requested on this node" head={['Requested', ...offered.map(([, { name }]) => name)]} rows={rows} />
  );
}

function podList(data: HeatMapData, state: State, node: number, title: string): VNode {
  const pods = podsOn(node, state);
  return (
    <details>
      <summary>{`${plural(pods.length, 'pod')} ${title.toLowerCase()}`}</summary>
      <ul>
        {pods.map((pod) => (
          <li>{data.pods[pod]}</li>
        ))}
      </ul>
    </details>
  );
}
