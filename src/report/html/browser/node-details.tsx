import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { plural } from '../../../base/text.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import type { HeatMapData, State } from '../heat-map-data.ts';
import { Table } from '../parts.tsx';
import { groupsOf, podsOn, STATE_TITLES, type Compared } from './lookup.ts';
import { PodName } from './pod-name.tsx';

export interface Selection {
  node: number;
  /** Gets the focus back when the panel closes. */
  opener: HTMLElement;
  /** A map keeps the focus, for its arrow keys. */
  takesFocus: boolean;
}

interface Props {
  data: HeatMapData;
  states: Compared<State>;
  selection: Selection | undefined;
  onClose: () => void;
}

/** The chosen node in words and numbers. Screen readers announce it as the choice moves. */
export function NodeDetails({ data, states, selection, onClose }: Props): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!selection?.takesFocus) return;
    panel.current!.focus();
    panel.current!.scrollIntoView({ block: 'nearest' });
  }, [selection]);

  const close = (): void => {
    if (panel.current!.contains(document.activeElement)) {
      // A later search may have removed the opener.
      (selection!.opener.isConnected ? selection!.opener : panel.current!).focus();
    }
    onClose();
  };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !selection) return;
      event.preventDefault();
      close();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });

  const node = selection?.node;
  return (
    <div ref={panel} class={selection && 'node'} tabIndex={-1} role="group" aria-label="Chosen node" aria-live="polite">
      {node === undefined ? (
        <p class="aside">Choose a node with a click or the arrow keys to see its numbers and its pods.</p>
      ) : (
        <>
          <h3>
            {data.nodes[node]} <span class="aside">{groupsOf(data, node).slice(0, 3).join(' · ')}</span>
          </h3>
          <button type="button" class="link" onClick={close}>
            Close
          </button>
          {amounts(data, states, node)}
          <div class="sides">{STATE_TITLES.map(([side, title]) => podList(data, states[side], node, title))}</div>
        </>
      )}
    </div>
  );
}

function amounts({ resources }: HeatMapData, states: Compared<State>, node: number): VNode {
  const use = (state: State, resource: number): string => {
    if (state.absent.includes(node)) return 'not yet added';
    if (state.unreachable.includes(node)) return 'unreachable';
    const { name, allocatable } = resources[resource]!;
    const [requested, stranded] = [state.requested[resource]![node]!, state.stranded[resource]![node]!];
    const free = Math.max(0, allocatable[node]! - requested);
    const rest = stranded > 0 ? `${formatAmount(name, stranded)} stranded` : `${formatAmount(name, free)} free`;
    return `${formatAmount(name, requested)} requested, ${rest}`;
  };
  const rows = [...resources.entries()]
    .filter(([, { allocatable }]) => allocatable[node]! > 0)
    .map(([resource, { name, allocatable }]) => [
      <b>{`${formatAmount(name, allocatable[node]!)} ${name}`}</b>,
      ...STATE_TITLES.map(([side]) => use(states[side], resource)),
    ]);
  const sides = STATE_TITLES.map(([side, title]) =>
    states[side].cordoned.includes(node) ? `${title}, cordoned` : title,
  );
  return <Table label="Requested on this node" head={['Allocatable', ...sides]} rows={rows} />;
}

function podList(data: HeatMapData, state: State, node: number, title: string): VNode {
  const pods = podsOn(node, state);
  return (
    <details>
      <summary>{`${plural(pods.length, 'pod')} ${title.toLowerCase()}`}</summary>
      <ul>
        {pods.map((pod) => (
          <li>
            <PodName {...{ data, pod }} states={[state]} />
          </li>
        ))}
      </ul>
    </details>
  );
}
