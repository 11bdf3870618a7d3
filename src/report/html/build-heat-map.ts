import { compareText, getOrCreate } from '../../base/collections.ts';
import { printable } from '../../base/text.ts';
import { formatAmount } from '../../kube/quantity.ts';
import type { Measure } from '../../simulation/device-totals.ts';
import type { NodeUsageSnapshot, PodTemplate, PodUsage } from '../../simulation/node-usage.ts';
import { fateOf } from '../simulate.ts';
import { flipNote, NOWHERE, type HeatMapData, type State, type Template } from './heat-map-data.ts';
import { groupingsOf } from './groupings.ts';
import type { View } from './report.ts';
import { resourcesOf } from './resources.ts';

type Indexes = Map<string, number>;

/** A list that holds each value once. */
class Distinct<T> {
  readonly values: T[] = [];
  private readonly indexes: Indexes = new Map();

  indexOf(value: T): number {
    return getOrCreate(this.indexes, JSON.stringify(value), () => this.values.push(value) - 1);
  }
}

interface Lists {
  nodes: Indexes;
  pods: Indexes;
  notes: Distinct<string>;
  templates: Distinct<Template>;
}

export function buildHeatMap(start: NodeUsageSnapshot, views: readonly View[]): HeatMapData {
  const usages = [...new Set([start, ...views.flatMap(({ before, after }) => [before, after])])];
  const labels = new Map(usages.flatMap(({ nodes }) => nodes.map((node) => [node.name, node.labels] as const)));
  const nodes = indexesOf(labels.keys());
  const pods = indexesOf(new Set(usages.flatMap(podsIn)));
  const lists: Lists = { nodes, pods, notes: new Distinct(), templates: new Distinct() };
  const resources = resourcesOf(usages);

  /** The most that each node has in any of the states. */
  const column = (resource: string, measure: Measure, of: NodeUsageSnapshot[]): number[] => {
    const amounts = Array.from(nodes, () => 0);
    for (const usage of of) {
      usage.columns.get(resource)?.[measure].forEach((amount, index) => {
        const node = nodes.get(usage.nodes[index]!.name)!;
        amounts[node] = Math.max(amounts[node]!, amount);
      });
    }
    return amounts;
  };
  const stateOf = (usage: NodeUsageSnapshot): State => {
    const present = new Set(usage.nodes.map(({ name }) => name));
    return {
      absent: [...nodes].flatMap(([name, index]) => (present.has(name) ? [] : index)),
      cordoned: usage.nodes.flatMap(({ name, isCordoned }) => (isCordoned ? nodes.get(name)! : [])),
      unreachable: usage.nodes.flatMap(({ name, isUnreachable }) => (isUnreachable ? nodes.get(name)! : [])),
      requested: resources.map((name) => column(name, 'requested', [usage])),
      // Nobody pays for a pod slot, so an unusable one is no loss.
      stranded: resources.map((name) => column(name, 'stranded', name === 'pods' ? [] : [usage])),
      ...podColumnsOf(usage, lists),
    };
  };

  const states = usages.map(stateOf);
  return {
    nodes: [...nodes.keys()],
    groupings: groupingsOf([...nodes.keys()].map((name) => labels.get(name)!)),
    resources: resources.map((name) => ({ name, allocatable: column(name, 'allocatable', usages) })),
    pods: [...pods.keys()],
    notes: lists.notes.values,
    templates: lists.templates.values,
    states,
    views: views.map(({ before, after }) => ({ before: usages.indexOf(before), after: usages.indexOf(after) })),
  };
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
  return [...nodes.flatMap(({ pods }) => pods), ...pending, ...(outcome?.evictions ?? [])].map(({ pod }) => pod);
}

function podColumnsOf(
  usage: NodeUsageSnapshot,
  lists: Lists,
): Pick<State, 'places' | 'templateOf' | 'pending' | 'evicted'> {
  const { nodes, pods, notes, templates } = lists;
  const [places, templateOf] = [Array.from(pods, () => NOWHERE), Array.from(pods, () => NOWHERE)];
  const known = new Map<PodTemplate, number>();
  const put = ({ pod, template }: PodUsage, place: number): void => {
    places[pods.get(pod)!] = place;
    templateOf[pods.get(pod)!] = getOrCreate(known, template, () => templates.indexOf(describeTemplate(template)));
  };
  const note = (text: string): number => flipNote(notes.indexOf(text));
  const evictions = usage.outcome?.evictions ?? [];

  // A replacement may take its pod's name, so later lines overrule earlier ones.
  for (const eviction of evictions) {
    const { pod, workload, node, plugin, landedOn } = eviction;
    const destination = landedOn === null || landedOn === node ? '' : ` to ${landedOn}`;
    const text = `Evicted from ${node} by ${plugin}; ${fateOf(eviction)}${destination}`;
    put({ pod, template: { workload, requests: [] } }, note(text));
  }
  for (const pod of usage.pending) put(pod, note(pod.reason ? `Pending: ${pod.reason}` : 'Pending'));
  for (const node of usage.nodes) for (const pod of node.pods) put(pod, nodes.get(node.name)!);
  const indexOf = ({ pod }: { pod: string }): number => pods.get(pod)!;
  return { places, templateOf, pending: usage.pending.map(indexOf), evicted: evictions.map(indexOf) };
}

function describeTemplate({ workload, requests }: PodTemplate): Template {
  return { workload, requests: requests.map(([name, amount]) => `${formatAmount(name, amount)} ${name}`).join(', ') };
}
