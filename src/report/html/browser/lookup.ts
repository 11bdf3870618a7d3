import type { HeatMapData, State, Template } from '../heat-map-data.ts';

export type Compared<T> = Record<'before' | 'after', T>;

export const STATE_TITLES = [
  ['before', 'Before'],
  ['after', 'After'],
] as const;

/** What can be searched for as `is:STATUS`, the worst first. */
export const POD_STATUSES = ['newly-pending', 'pending', 'evicted'] as const;

export interface Matches {
  nodes: number[];
  pods: number[];
}

/** The nodes or pods in the order in which to list them, each with the text that finds it, in lower case. */
export type SearchIndex = Record<keyof Matches, { index: number; text: string }[]>;

/** A node is found by its name, groups and status; a pod by its name, workload and status. */
export function indexOf(data: HeatMapData, states: Compared<State>): SearchIndex {
  const textOf = (names: readonly string[], statuses: readonly string[]): string =>
    [...names, ...statuses.map((status) => `is:${status}`)].join(' ').toLowerCase();
  const marked = (['cordoned', 'unreachable'] as const).map((mark) => [mark, new Set(states.after[mark])] as const);
  const nodes = data.nodes.map((name, index) => {
    const statuses = marked.flatMap(([mark, all]) => (all.has(index) ? mark : []));
    return { index, text: textOf([name, ...groupsOf(data, index)], statuses) };
  });
  const byStatus = podsByStatus(states);
  const pods = data.pods.flatMap((name, index) => {
    const template = templateOf(data, index, [states.after, states.before, data.states[0]!]);
    if (!template) return [];
    const statuses = POD_STATUSES.filter((status) => byStatus[status].has(index));
    const rank = statuses[0] ? POD_STATUSES.indexOf(statuses[0]) : POD_STATUSES.length;
    return { index, rank, text: textOf([name, template.workload], statuses) };
  });
  return { nodes, pods: pods.sort((a, b) => a.rank - b.rank) };
}

/** Those whose text holds every word of the query; nothing for an empty one. */
export function find({ nodes, pods }: SearchIndex, query: string): Matches | undefined {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const among = (entries: SearchIndex['nodes']): number[] =>
    entries.filter(({ text }) => words.every((word) => text.includes(word))).map(({ index }) => index);
  return { nodes: among(nodes), pods: among(pods) };
}

/** The nodes that match, or that hold a pod that does. */
export function nodesFound({ nodes, pods }: Matches, { places }: State): Set<number> {
  return new Set([...nodes, ...pods.map((pod) => places[pod]!).filter((place) => place >= 0)]);
}

export function podsOn(node: number, { places }: State): number[] {
  return [...places.keys()].filter((pod) => places[pod] === node);
}

/** The values of the labels that group a node. */
export function groupsOf({ groupings }: HeatMapData, node: number): string[] {
  const names = groupings.slice(0, -1).map(({ groups, groupOf }) => groups[groupOf[node]!]!);
  return [...new Set(names)].filter((name) => !name.startsWith('('));
}

/** From the first of the states that knows the pod's requests, else from any that has the pod. */
export function templateOf({ templates }: HeatMapData, pod: number, states: readonly State[]): Template | undefined {
  const known = states.flatMap((state) => templates[state.templateOf[pod]!] ?? []);
  return known.find(({ requests }) => requests !== '') ?? known[0];
}

function podsByStatus({ before, after }: Compared<State>): Record<(typeof POD_STATUSES)[number], Set<number>> {
  const waited = new Set(before.pending);
  return {
    'newly-pending': new Set(after.pending.filter((pod) => !waited.has(pod))),
    pending: new Set(after.pending),
    evicted: new Set(after.evicted),
  };
}
