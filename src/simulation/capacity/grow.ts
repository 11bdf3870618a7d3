import { compareText, getOrCreate, groupBy, sumOf } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { choiceHint } from '../../base/suggest.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { ZONE_LABEL, type NodeObject } from '../../kube/objects/node.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { copyNode, inZoneOf, unusedNodeNames, type NodeTemplate } from '../added-nodes.ts';
import type { NotModelled } from '../outcome.ts';
import { schedulerNamesOf } from '../setup.ts';
import type { Waits } from '../trace/timeline.ts';
import { lastThatWorks } from '../../base/boundary.ts';
import { fewest, totalOf, type Counts } from './fewest.ts';
import { packing } from './packing.ts';
import { harmOf, longWaitsOf, type Shortfall } from './shortfall.ts';
import { pendingInOutages } from './survive.ts';
import type { Trials } from './trials.ts';

/** Of each type: the largest cluster that Kubernetes supports. */
const MOST_NODES = 5000;
/** Decisions to spend on smaller counts, once there is an answer. */
const WORK_FOR_CHECKS = 100_000;
const MOST_CHECKS = 500;
/** More than there can be pods. */
const WEIGHT_OF_TODAY = 2 ** 24;

/** These keys are the JSON of `capacity grow`. */
export interface Growth {
  /** One for each template that is needed. */
  add: { like: string; nodes: number; zones: Record<string, number> }[];
  /** Pods that are pending without the nodes, and with them. */
  pendingBefore: number;
  pending: number;
  /** What no number of such nodes helps. `outage` is set for what is pending only once that has failed. */
  unhelped: { workload: string; missing: number; pods: string[]; reason: string; outage: string | null }[];
  /** The limits on a trace's waits that no number of such nodes meets, and its waits with the nodes. */
  longWaits: string[];
  wait: Waits | null;
  /** For each number of nodes that was tried on the first seed, the fewest pods that were missing. */
  tried: { nodes: number; missing: number }[];
  /** Whether every smaller number of nodes was tried, in every mix. */
  exhaustive: boolean;
  /** Set if schedulers that pack would need fewer nodes; with `afterRestart`, once running pods have been replaced. */
  packing: { nodes: number; afterRestart: boolean } | null;
  notModelled: NotModelled[];
}

export interface GrowOptions {
  templates: readonly NodeTemplate[];
  /** The default is every zone of the cluster and the templates. */
  zones: readonly string[] | undefined;
  survive: string | undefined;
}

/** A template in one zone. */
interface NodeType {
  template: NodeTemplate;
  machine: number;
}

interface Lack {
  run: Shortfall;
  unhelped: Growth['unhelped'];
  longWaits: string[];
  /** The pods that are missing, and one for each limit on waits that is broken. */
  pods: number;
  /** Lower is better. A pod that is missing today outweighs any number that an outage would cost. */
  rank: number;
}

/** The fewest nodes with which, on every seed, no pod is missing that more nodes could help. */
export async function grow(trials: Trials, options: GrowOptions): Promise<{ growth: Growth; objects: KubeObject[] }> {
  const types = typesOf(trials.cluster, options);
  const sizing = new Sizing(trials, types, options.survive);
  const none = types.map(() => 0);
  const before = await sizing.lackWith(none);
  const plenty = await sizing.findPlenty();
  const { rank: floor, unhelped: beyondHelp } = await sizing.worstLackWith(plenty);
  const isEnough = (counts: Counts): Promise<boolean> => sizing.lacksAtMost(counts, floor);

  const affordable = Math.floor(WORK_FOR_CHECKS / (before.run.decisions + trials.cluster.nodeCount / 10 + 1));
  const checks = Math.max(types.length ** 2 + 3, Math.min(MOST_CHECKS, affordable));
  const { counts, exhaustive } = (await isEnough(none))
    ? { counts: none, exhaustive: true }
    : await fewest({ plenty, machines: types.map(({ machine }) => machine), isEnough, checks });

  const objects = sizing.objectsOf(counts);
  const { run, unhelped, longWaits } = await sizing.worstLackWith(counts);
  const needed = types.flatMap((type, at) => (counts[at] ? { ...type, nodes: counts[at] } : []));
  const add = Array.from(groupBy(needed, ({ machine }) => machine).values(), (own) => ({
    like: own[0]!.template.node.metadata.name,
    nodes: sumOf(own, ({ nodes }) => nodes),
    zones: Object.fromEntries(
      own.flatMap(({ template, nodes }) => (zoneOf(template.node) ? [[zoneOf(template.node)!, nodes]] : [])),
    ),
  }));
  const keyOf = ({ workload, missing, outage, pods }: Growth['unhelped'][number]): string =>
    [workload, missing, pods.length, outage === null].join();
  const lasting = new Map(beyondHelp.map((each) => [keyOf(each), each.reason]));
  const growth = {
    add,
    pendingBefore: before.run.pending,
    pending: run.pending,
    // With few nodes, a lack of room hides the cause that more would not remove.
    unhelped: unhelped.map((each) => ({ ...each, reason: lasting.get(keyOf(each)) ?? each.reason })),
    longWaits,
    wait: run.waits?.wait ?? null,
    tried: Array.from(sizing.fewestMissing, ([nodes, missing]) => ({ nodes, missing })).sort(
      (a, b) => a.nodes - b.nodes,
    ),
    exhaustive,
    packing: await withPacking(trials, types, options.survive, counts, floor),
    notModelled: await trials.notModelled({ add: objects }),
  };
  return { growth, objects };
}

/** Simulates the scenario with some new nodes, and remembers the results. */
class Sizing {
  readonly fewestMissing = new Map<number, number>();
  private readonly trials: Trials;
  private readonly types: readonly NodeType[];
  private readonly survive: string | undefined;
  private readonly known = new Map<string, Promise<Lack>>();

  constructor(trials: Trials, types: readonly NodeType[], survive: string | undefined) {
    this.trials = trials;
    this.types = types;
    this.survive = survive;
  }

  objectsOf(counts: Counts): KubeObject[] {
    const taken = new Set(this.trials.start.scenario.add?.map(({ metadata }) => metadata.name));
    return this.types.flatMap(({ template }, at) => {
      const objects: KubeObject[] = [];
      const names = unusedNodeNames(this.trials.cluster, template.node.metadata.name, 'added');
      for (const end = taken.size + counts[at]!; taken.size < end;) {
        const name = names.next().value as string;
        if (!taken.has(name)) objects.push(...copyNode(template, name));
        taken.add(name);
      }
      return objects;
    });
  }

  lackWith(counts: Counts, seed = this.trials.seed): Promise<Lack> {
    return getOrCreate(this.known, `${seed} ${counts.join()}`, async () => {
      const { trials, fewestMissing } = this;
      const nodes = totalOf(counts);
      trials.options.onProgress(`Trying ${plural(nodes, 'more node')}`);
      const lack = await trials.after({ add: this.objectsOf(counts) }, seed, (grown, run) => this.lackOf(grown, run));
      if (seed === trials.seed) fewestMissing.set(nodes, Math.min(lack.pods, fewestMissing.get(nodes) ?? Infinity));
      return lack;
    });
  }

  async worstLackWith(counts: Counts): Promise<Lack> {
    let worst = await this.lackWith(counts);
    for (const seed of worst.run.isRandom || this.survive ? this.trials.options.seeds : []) {
      const lack = await this.lackWith(counts, seed);
      if (lack.rank > worst.rank) worst = lack;
    }
    return worst;
  }

  async lacksAtMost(counts: Counts, most: number): Promise<boolean> {
    for (const seed of this.trials.options.seeds) {
      const { rank, run } = await this.lackWith(counts, seed);
      if (rank > most) return false;
      if (!run.isRandom && !this.survive) break;
    }
    return true;
  }

  /** Doubles the nodes of every type until more would help no pod. */
  async findPlenty(): Promise<Counts> {
    const each = (count: number): Counts => this.types.map(() => count);
    const { jobs = [] } = this.trials.start.scenario.trace ?? {};
    const largestJob = jobs.reduce((most, { shape }) => Math.max(most, shape.replicas), 0);
    let last = { rank: Infinity, wait: Infinity };
    for (let count = 1; ; count = Math.min(2 * count, MOST_NODES)) {
      const { rank } = await this.worstLackWith(each(count));
      const { run, longWaits } = await this.lackWith(each(count));
      const wait = longWaits.length > 0 ? run.waits!.wait.mean : Infinity;
      const mayHelp = rank < last.rank || wait < last.wait || count < 2 * largestJob;
      if (rank === 0 || count === MOST_NODES || !(mayHelp || (await this.emptyNodesHelp(each(count)))))
        return each(count);
      last = { rank, wait };
    }
  }

  /** A gang gains nothing until it has all its nodes, and small pods that spread can keep a large one off any number of them. */
  private async emptyNodesHelp(counts: Counts): Promise<boolean> {
    for (const seed of this.trials.options.seeds) {
      const { unhelped } = await this.lackWith(counts, seed);
      const size = Math.min(
        MOST_NODES,
        unhelped.reduce((most, { missing }) => Math.max(most, missing), 0),
      );
      if (size === 0) continue;
      const helps = await this.trials.after({ add: this.objectsOf(counts) }, seed, async (grown) => {
        const sizing = new Sizing(grown, this.types, this.survive);
        const lackWith = async (count: number): Promise<number> =>
          (await sizing.lackWith(counts.map(() => count))).rank;
        return (await lackWith(size)) < (await lackWith(0));
      });
      if (helps) return true;
    }
    return false;
  }

  private async lackOf(grown: Trials, run: Shortfall): Promise<Lack> {
    const { cluster } = grown;
    const pending = new Map(run.workloads.map((each) => [each.workload, each.pending]));
    const outages = this.survive ? await pendingInOutages(grown, this.survive) : [];
    const unhelped = [
      ...harmOf(run).map(({ workload, missing, message }) => ({
        workload,
        missing,
        pods: pending.get(workload)!,
        reason: message,
        outage: null,
      })),
      ...Array.from(
        groupBy(run.blocked, ({ pod }) => (cluster.pod(pod) ? workloadOf(cluster.objects, cluster.pod(pod)!) : pod)),
        ([workload, own]) => ({
          workload,
          missing: own.length,
          pods: own.map(({ pod }) => pod),
          reason: `the drain is blocked: ${own[0]!.reason}`,
          outage: null,
        }),
      ),
      ...Array.from(outages, ([workload, { pods, reason, outage }]) => ({
        workload,
        missing: pods,
        pods: [],
        reason,
        outage,
      })),
    ];
    // A DaemonSet's pod waits for one node, which no other can stand in for.
    const counted = unhelped.filter(({ workload }) => !workload.startsWith('DaemonSet '));
    const longWaits = longWaitsOf(run, this.trials.options.waitLimits);
    const today = sumOf(counted, ({ missing, outage }) => (outage === null ? missing : 0)) + longWaits.length;
    const pods = sumOf(counted, ({ missing }) => missing) + longWaits.length;
    return { run, unhelped, longWaits, pods, rank: today * WEIGHT_OF_TODAY + pods };
  }
}

async function withPacking(
  trials: Trials,
  types: readonly NodeType[],
  survive: string | undefined,
  counts: Counts,
  floor: number,
): Promise<Growth['packing']> {
  const total = totalOf(counts);
  if (total === 0) return null;
  const setup = packing(trials.start.setup, trials.cluster);
  const packed = new Sizing(trials.with({}, setup), types, survive);
  // Nodes are given up from each type in turn.
  const order = counts
    .flatMap((count, type) => Array.from({ length: count }, (_, at) => ({ type, rank: (at + 0.5) / count })))
    .sort((a, b) => a.rank - b.rank);
  const without = (saved: number): Counts =>
    counts.map((_, type) => order.slice(0, total - saved).filter((each) => each.type === type).length);
  const saved = await lastThatWorks(1, total, (count) => packed.lacksAtMost(without(count), floor));
  if (saved < total && trials.cluster.nodeCount > 0) {
    const restarted = new Sizing(
      trials.with({ restart: new Set(setup.flatMap(schedulerNamesOf)) }, setup),
      types,
      survive,
    );
    if (await restarted.lacksAtMost(without(total), floor)) return { nodes: 0, afterRestart: true };
  }
  return saved > 0 ? { nodes: total - saved, afterRestart: false } : null;
}

/** The smaller machines first, and each in its own zone first. */
function typesOf(cluster: Cluster, { templates, zones }: GrowOptions): NodeType[] {
  const all = [...cluster.nodes.map(({ object }) => object!), ...templates.map(({ node }) => node)];
  const inZone = groupBy(all, zoneOf);
  const known = [...inZone.keys()].filter((zone) => zone !== undefined).sort(compareText);
  const unknown = zones?.find((zone) => !known.includes(zone));
  if (unknown !== undefined && cluster.nodes.some((node) => node.label(ZONE_LABEL) !== undefined)) {
    throw new InputError(`no node is in the zone ${unknown}`, {
      hint: `${choiceHint(unknown, known)} For a new zone, give --like a file with a Node in it.`,
    });
  }
  const wanted = zones ? [...new Set(zones)] : known;
  const sizeOf = ({ node }: NodeTemplate, resource: string): number =>
    Number(nanosOf(node.status?.allocatable?.[resource]));
  const bySize = templates.toSorted(
    (a, b) => sizeOf(a, 'cpu') - sizeOf(b, 'cpu') || sizeOf(a, 'memory') - sizeOf(b, 'memory'),
  );
  return bySize.flatMap((template, machine) => {
    const own = zoneOf(template.node);
    const others = wanted
      .filter((zone) => zone !== own)
      .map((zone) => inZoneOf(template, inZone.get(zone)?.[0]?.metadata.labels ?? { [ZONE_LABEL]: zone }));
    const staysPut = own === undefined ? wanted.length === 0 : wanted.includes(own);
    return [...(staysPut ? [template] : []), ...others].map((each) => ({ template: each, machine }));
  });
}

function zoneOf({ metadata }: NodeObject): string | undefined {
  return metadata.labels?.[ZONE_LABEL];
}
