import type { VNode } from 'preact';
import { plural } from '../../../base/text.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import type { Atlas, State } from '../atlas.ts';
import { Table } from '../parts.tsx';
import { podsOn, SIDES, type Sides } from './lookup.ts';

interface Props {
  atlas: Atlas;
  sides: Sides;
  node: number | undefined;
  onClose: () => void;
}

/** The chosen node in words and numbers. Screen readers announce it as the choice moves. */
export function NodeDetails({ atlas, sides, node, onClose }: Props): VNode {
  return (
    <div class={node === undefined ? undefined : 'node'} role="group" aria-label="Chosen node" aria-live="polite">
      {node === undefined ? (
        <p class="aside">Choose a node with a click or the arrow keys to see its numbers and its pods.</p>
      ) : (
        <>
          <h3>
            {atlas.nodes[node]} <span class="aside">{groupsOf(atlas, node)}</span>
          </h3>
          <button type="button" class="link" onClick={onClose}>
            Close
          </button>
          {amounts(atlas, sides, node)}
          <div class="sides">{SIDES.map(([side, title]) => podList(atlas, sides[side], node, title))}</div>
        </>
      )}
    </div>
  );
}

function groupsOf({ groupings }: Atlas, node: number): string {
  const names = groupings.slice(0, -1).map(({ groups, groupOf }) => groups[groupOf[node]!]!);
  return [...new Set(names)]
    .filter((name) => !name.startsWith('('))
    .slice(0, 3)
    .join(' · ');
}

function amounts({ resources }: Atlas, sides: Sides, node: number): VNode {
  const offered = [...resources.entries()].filter(([, { allocatable }]) => allocatable[node]! > 0);
  const rows = SIDES.map(([side, title]) => {
    const { absent, cordoned, requested, stranded } = sides[side];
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

function podList(atlas: Atlas, state: State, node: number, title: string): VNode {
  const pods = podsOn(node, state);
  return (
    <details>
      <summary>{`${plural(pods.length, 'pod')} ${title.toLowerCase()}`}</summary>
      <ul>
        {pods.map((pod) => (
          <li>{atlas.pods[pod]}</li>
        ))}
      </ul>
    </details>
  );
}
