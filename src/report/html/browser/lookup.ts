import type { HeatMapData, State } from '../heat-map-data.ts';

export type ComparedStates = Record<'before' | 'after', State>;

export const STATE_TITLES = [
  ['before', 'Before'],
  ['after', 'After'],
] as const;

export interface Matches {
  nodes: number[];
  pods: number[];
}

/** The nodes and pods whose names hold every word of the query; nothing for an empty one. */
export function find({ nodes, pods }: Pick<HeatMapData, 'nodes' | 'pods'>, query: string): Matches | undefined {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const among = (names: readonly string[]): number[] =>
    [...names.keys()].filter((index) => {
      const name = names[index]!.toLowerCase();
      return words.every((word) => name.includes(word));
    });
  return { nodes: among(nodes), pods: among(pods) };
}

/** The nodes that match, or that hold a pod that does. */
export function nodesFound({ nodes, pods }: Matches, { places }: State): Set<number> {
  return new Set([...nodes, ...pods.map((pod) => places[pod]!).filter((place) => place >= 0)]);
}

export function podsOn(node: number, { places }: State): number[] {
  return [...places.keys()].filter((pod) => places[pod] === node);
}
