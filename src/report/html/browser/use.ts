import { sumOf } from '../../../base/collections.ts';
import { formatTotal } from '../../amounts.ts';
import type { HeatMapData, State } from '../heat-map-data.ts';

/** One resource in one state, by node. */
export interface Use {
  name: string;
  allocatable: readonly number[];
  requested: readonly number[];
  stranded: readonly number[];
  cordoned: ReadonlySet<number>;
  unreachable: ReadonlySet<number>;
  absent: ReadonlySet<number>;
}

/** Of the nodes that are up. `stranded` and `cordoned` are parts of `free`, and may overlap. */
export type Totals = Record<'nodes' | 'allocatable' | 'requested' | 'free' | 'stranded' | 'cordoned', number>;

export function resourceUse(data: HeatMapData, state: State, resource: number): Use {
  return {
    ...data.resources[resource]!,
    requested: state.requested[resource]!,
    stranded: state.stranded[resource]!,
    cordoned: new Set(state.cordoned),
    unreachable: new Set(state.unreachable),
    absent: new Set(state.absent),
  };
}

/** The nodes that have the resource in any state. */
export function nodesWith({ allocatable }: Use): number[] {
  return [...allocatable.keys()].filter((node) => allocatable[node]! > 0);
}

export function isUp(node: number, { absent, unreachable }: Use): boolean {
  return !absent.has(node) && !unreachable.has(node);
}

export function totalsOf(nodes: readonly number[], use: Use): Totals {
  const up = nodes.filter((node) => isUp(node, use));
  const total = (amounts: readonly number[]): number => sumOf(up, (node) => amounts[node]!);
  const freeOn = (node: number): number => Math.max(0, use.allocatable[node]! - use.requested[node]!);
  return {
    nodes: up.length,
    allocatable: total(use.allocatable),
    requested: total(use.requested),
    free: sumOf(up, freeOn),
    stranded: total(use.stranded),
    cordoned: sumOf(up, (node) => (use.cordoned.has(node) ? freeOn(node) : 0)),
  };
}

/** One of the `Totals`, as the tables write it. */
export function formatSum({ name }: Use, amount: number): string {
  return formatTotal(name, name === 'cpu' ? amount / 1000 : amount);
}

/** Such as "60 free (57 stranded)". */
export function describeFree(use: Use, totals: Totals): string {
  const parts = (['stranded', 'cordoned'] as const)
    .filter((part) => totals[part] > 0)
    .map((part) => `${formatSum(use, totals[part])} ${part}`);
  return `${formatSum(use, totals.free)} free${parts.length > 0 ? ` (${parts.join(', ')})` : ''}`;
}
