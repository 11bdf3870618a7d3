import { compareText, getOrCreate } from '../../base/collections.ts';
import { printable } from '../../base/text.ts';
import type { NodeUsageSnapshot } from '../../simulation/node-usage.ts';
import { fateOf } from '../simulate.ts';
import { flipNote, NOWHERE, type HeatMapData, type State } from './heat-map-data.ts';
import { groupingsOf } from './groupings.ts';
import type { View } from './report.ts';

type Indexes = Map<string, number>;

export function buildHeatMap(start: NodeUsageSnapshot, views: readonly View[]): HeatMapData {
  const usages = [...new Set([start, ...views.flatMap(({ before, after }) => [before, after])])];
  const labels = new Map(usages.flatMap(({ nodes }) => nodes.map((node) => [node.name, node.labels] as const)));
  const nodes = indexesOf(labels.keys());
  const pods = indexesOf(new Set(usages.flatMap(podsIn)));
  const resources = resourcesOf(usages);
  const notes: Indexes = new Map();

  const column = (
    resource: string,
    kind: 'allocatable' | 'requested' | 'stranded',
    of: NodeUsageSnapshot[],
  ): number[] => {
    const amounts = Array.from(nodes, () => 0);
    for (const usage of of) {
      const values = usage.columns.get(resource)?.[kind];
      usage.nodes.forEach(({ name }, index) => (amounts[nodes.get(name)!] = values?.[index] ?? 0));
    }
    return amounts;
  };
  const stateOf = (usage: NodeUsageSnapshot): State => {
    const present = new Set(usage.nodes.map(({ name }) => name));
    return {
      absent: [...nodes].flatMap(([name, index]) => (present.has(name) ? [] : index)),
      cordoned: usage.nodes.flatMap(({ name, isCordoned }) => (isCordoned ? nodes.get(name)! : [])),
      requested: resources.map((name) => column(name, 'requested', [usage])),
      stranded: resources.map((name) =>
        column(name, 'stranded', [usage]).flatMap((amount, index) => (amount > 0 ? index : [])),
      ),
      places: placesIn(usage, { nodes, pods, notes }),
    };
  };

  const states = usages.map(stateOf);
  return {
    nodes: [...nodes.keys()],
    groupings: groupingsOf([...nodes.keys()].map((name) => labels.get(name)!)),
    resources: resources.map((name) => ({ name, allocatable: column(name, 'allocatable', usages) })),
    pods: [...pods.keys()],
    notes: [...notes.keys()],
    states,
    views: views.map(({ before, after }) => ({ before: usages.indexOf(before), after: usages.indexOf(after) })),
  };
}

/** The resources that pods use, the scarcest first, and slots for pods last. There is always cpu. */
export function resourcesOf(usages: readonly NodeUsageSnapshot[]): string[] {
  const shares = new Map([['cpu', 0]]);
  for (const { requested, allocatable } of usages) {
    for (const [name, amount] of Object.entries(requested)) {
      if (amount > 0 && allocatable[name]! > 0)
        shares.set(name, Math.max(shares.get(name) ?? 0, amount / allocatable[name]!));
    }
  }
  const rank = (name: string): number => (name === 'pods' ? -1 : shares.get(name)!);
  return [...shares.keys()].sort((a, b) => rank(b) - rank(a) || compareText(a, b));
}

/** The data as the content of a script element, which no name can end, and with no hidden characters. */
export function embed(data: HeatMapData): string {
  const json = JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? printable(value) : value));
  return json.replaceAll('<', '\\u003c');
}

function indexesOf(names: Iterable<string>): Indexes {
  return new Map([...names].sort(compareText).map((name, index) => [name, index]));
}

function podsIn({ nodes, pending, outcome }: NodeUsageSnapshot): string[] {
  return [...nodes.flatMap(({ pods }) => pods), ...[...pending, ...(outcome?.evictions ?? [])].map(({ pod }) => pod)];
}

function placesIn(
  usage: NodeUsageSnapshot,
  { nodes, pods, notes }: Record<'nodes' | 'pods' | 'notes', Indexes>,
): number[] {
  const places = Array.from(pods, () => NOWHERE);
  const note = (pod: string, text: string): void => {
    places[pods.get(pod)!] = flipNote(getOrCreate(notes, text, () => notes.size));
  };
  // A replacement may take its pod's name, so later lines overrule earlier ones.
  for (const eviction of usage.outcome?.evictions ?? []) {
    const { pod, node, plugin, landedOn } = eviction;
    const destination = landedOn === null || landedOn === node ? '' : ` to ${landedOn}`;
    note(pod, `Evicted from ${node} by ${plugin}; ${fateOf(eviction)}${destination}`);
  }
  for (const { pod, reason } of usage.pending) note(pod, reason ? `Pending: ${reason}` : 'Pending');
  for (const node of usage.nodes) for (const pod of node.pods) places[pods.get(pod)!] = nodes.get(node.name)!;
  return places;
}
