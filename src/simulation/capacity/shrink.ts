import { compareText, groupBy, sumOf } from '../../base/collections.ts';
import { formatCount, plural } from '../../base/text.ts';
import type { Node } from '../../cluster/node.ts';
import { zoneKeyOf } from '../../cluster/node-order.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import { UNSCHEDULABLE_TAINT } from '../../kube/objects/node.ts';
import { tolerates } from '../../kube/taints.ts';
import type { DrainRefusal, NotModelled } from '../outcome.ts';
import { lackOfRoom, shareInUse, spareByResources } from './free-resources.ts';
import { protectionOf } from './protections.ts';
import {
  harmOf,
  longWaitsOf,
  newlyBlocked,
  nodesLeftBy,
  objectionTo,
  resourceIn,
  type Shortfall,
} from './shortfall.ts';
import { pendingInOutages } from './survive.ts';
import type { Confirmation, Trials } from './trials.ts';
import type { StayingNode } from './upgrade.ts';

/** Up to this many candidates times pods, each node is tried by a simulation of the whole plan. */
const WORK_FOR_EACH_NODE = 60_000;
/** On a large cluster the search ends when no more than this share of the remaining nodes could still go. */
const SHARE_LEFT_OVER = 0.1;
const MOST_PASSES = 3;

/** These keys are the JSON of `capacity shrink`. */
export interface Shrink {
  /** Cordon them all, then drain them in this order. */
  remove: string[];
  keep: StayingNode[];
  evictions: number;
  /** The first pod for each flag that kubectl drain would ask for. */
  drainRefusals: DrainRefusal[];
  /** With `survive`: whether no outage leaves a pod pending. Removing the nodes makes none worse. */
  survives: boolean | null;
  notModelled: NotModelled[];
}

interface Objection {
  reason: string;
  /** The nodes that must stay, however much room there is. */
  stuck: string[];
  /** For each pod that found no room, the node that it left. */
  crowded: string[];
  /** The nodes can be drained all at once, but not in this order. */
  isOfOrder?: boolean;
}

/** Which nodes can be drained together, on every seed, with no pod the worse for it. */
export async function shrink(trials: Trials, survive: string | undefined): Promise<Shrink> {
  const { cluster } = trials;
  const protections = new Map(cluster.nodes.map((node) => [node.name, protectionOf(node, trials.start.options.now)]));
  // What holds up the scenario's own drain would count against no plan.
  for (const { node, pod, reason } of trials.start.scenario.drain?.length ? (await trials.baseline()).blocked : [])
    if (protections.has(node)) protections.set(node, `${pod} cannot be evicted: ${reason}`);
  const candidates = cluster.nodes.filter(({ name }) => !protections.get(name));
  const isLarge = candidates.length * (cluster.pods.size + cluster.nodeCount) > WORK_FOR_EACH_NODE;
  const search = new Search(trials, survive, isLarge);
  const byUse = sortedBy(candidates, (node) => [
    Number(!node.unschedulable),
    shareInUse(cluster, node),
    node.pods.length,
  ]);
  const outages = await search.prepare();

  let plan: Plan;
  if (isLarge) plan = await search.inBulk(byUse);
  else {
    // The emptiest first moves the fewest pods, and the smallest first may remove more nodes.
    const bySize = sortedBy(byUse, (node) => [cluster.resources.get('cpu').allocatable[node.index]!]);
    plan = await search.oneByOne(byUse);
    const other = bySize.every((node, at) => node === byUse[at]) ? plan : await search.oneByOne(bySize);
    if (other.remove.length > plan.remove.length) plan = other;
  }

  const { remove, reasons } = plan;
  const { run, notModelled } = plan.confirmation ?? (await search.confirm(remove));
  const removed = new Set(remove);
  const keep = [...protections]
    .flatMap(([node, protection]) => (removed.has(node) ? [] : { node, reason: protection ?? reasons.get(node)! }))
    .sort((a, b) => compareText(a.node, b.node));
  const survives = outages && outages.size === 0;
  return {
    remove,
    keep,
    evictions: run.evicted,
    drainRefusals: run.drainRefusals,
    survives: survives ?? null,
    notModelled,
  };
}

interface Plan {
  remove: string[];
  /** Why each other candidate stays. */
  reasons: Map<string, string>;
  confirmation?: Confirmation<Objection>;
}

class Search {
  private readonly trials: Trials;
  private readonly survive: string | undefined;
  private readonly isLarge: boolean;
  /** Whether some pod would take refuge from an outage on a node that is only cordoned. */
  private readonly ignoresCordons: boolean;
  /** By workload, the most pods that an outage leaves pending with no node removed. */
  private outages: Map<string, number> | undefined = undefined;

  constructor(trials: Trials, survive: string | undefined, isLarge: boolean) {
    this.trials = trials;
    this.survive = survive;
    this.isLarge = isLarge;
    const cordon = { key: UNSCHEDULABLE_TAINT, effect: 'NoSchedule' };
    const pods = survive ? [...trials.cluster.pods.values()] : [];
    this.ignoresCordons = pods.some((pod) => !belongsToNode(pod) && tolerates(pod.spec.tolerations ?? [], cordon));
  }

  async prepare(): Promise<Map<string, number> | undefined> {
    const { trials, survive } = this;
    for (const seed of survive ? trials.options.seeds : []) {
      const outages = (this.outages ??= new Map<string, number>());
      for (const [workload, { pods }] of await trials.after({}, seed, (settled) => pendingInOutages(settled, survive!)))
        outages.set(workload, Math.max(pods, outages.get(workload) ?? 0));
    }
    return this.outages;
  }

  /** In the end, no further node can be added to the plan. */
  async oneByOne(candidates: readonly Node[]): Promise<Plan> {
    const plan: Plan = { remove: [], reasons: new Map() };
    await this.extend(plan, spareByResources(this.trials.cluster, candidates));
    for (let before = -1; plan.remove.length > before;) {
      before = plan.remove.length;
      for (const node of candidates) if (!plan.remove.includes(node.name)) await this.extend(plan, [node]);
    }
    return plan;
  }

  /** Takes many nodes at a time, and tries the others on the cluster that the plan leaves. */
  async inBulk(candidates: readonly Node[]): Promise<Plan> {
    const { trials } = this;
    const plan: Plan = { remove: [], reasons: new Map() };
    let more = spareByResources(trials.cluster, candidates);
    for (let pass = 1; ; pass++) {
      const before = plan.remove.length;
      await this.extend(plan, more);
      const removed = new Set(plan.remove);
      const left = candidates.filter(({ name }) => !removed.has(name));
      if (pass > 1 && plan.remove.length === before) return plan;
      more = await trials.after({ drain: plan.remove }, trials.seed, (shrunk) => this.drainEach(shrunk, left, plan));
      if (
        more.length === 0 ||
        pass === MOST_PASSES ||
        (more.length <= SHARE_LEFT_OVER * left.length && !this.survive && !trials.start.scenario.trace)
      )
        return plan;
    }
  }

  async confirm(remove: readonly string[]): Promise<Confirmation<Objection>> {
    const { trials, survive } = this;
    trials.options.onProgress(`Trying without ${plural(remove.length, 'node')}`);
    const pods = sumOf(remove, (name) => trials.cluster.node(name)!.pods.length);
    let usesCordoned = false;
    const judge = (run: Shortfall, baseline: Shortfall): Objection | undefined => {
      usesCordoned ||= run.usesCordoned;
      const [wait] = longWaitsOf(run, trials.options.waitLimits);
      return (
        objectionOf(run, baseline) ?? (wait ? { reason: `that gives ${wait}`, stuck: [], crowded: [] } : undefined)
      );
    };
    const confirmation = await trials.confirm({ drain: remove }, pods, judge);
    if (confirmation.objection) return confirmation;
    // Drained one by one, the pods come in another order. And those that tolerate the cordon move only when the nodes go.
    if (remove.length > 0 && (usesCordoned || (!this.isLarge && remove.length > 1 && pods > 0))) {
      const batches = this.isLarge ? [remove] : remove.map((name) => [name]);
      const { objection } = await trials.confirm({ remove: batches }, pods, judge);
      if (objection) return { ...confirmation, objection: { ...objection, isOfOrder: batches.length > 1 } };
    }
    const change = usesCordoned || this.ignoresCordons ? { remove: [remove] } : { drain: remove };
    for (const seed of survive ? trials.options.seeds : []) {
      const outages = await trials.after(change, seed, (shrunk) => pendingInOutages(shrunk, survive!));
      const worse = [...outages].find(([workload, each]) => each.pods > (this.outages!.get(workload) ?? 0));
      if (!worse) continue;
      const [workload, { outage, reason }] = worse;
      const objection = {
        reason: `if ${outage} then fails, ${workload} has pods without a node: ${reason}`,
        stuck: [],
        crowded: [],
      };
      return { ...confirmation, objection };
    }
    return confirmation;
  }

  /** Adds as many of the nodes to the plan as it finds that it can. Each failure gives back more of them. */
  private async extend(plan: Plan, nodes: readonly Node[]): Promise<void> {
    for (let round = 0; nodes.length > 0; round++) {
      const names = nodes.map(({ name }) => name);
      let remove = [...plan.remove, ...names];
      let confirmation = await this.confirm(remove);
      if (confirmation.objection?.isOfOrder) {
        remove = [...names.toReversed(), ...plan.remove];
        confirmation = await this.confirm(remove);
      }
      const { objection } = confirmation;
      if (!objection) return void Object.assign(plan, { remove, confirmation });
      const staying = this.nodesToGiveBack(nodes, objection, round, remove.length);
      for (const { name } of staying) plan.reasons.set(name, objection.reason);
      nodes = nodes.filter((node) => !staying.has(node));
    }
  }

  private nodesToGiveBack(
    nodes: readonly Node[],
    { stuck, crowded }: Objection,
    round: number,
    removed: number,
  ): Set<Node> {
    const { cluster } = this.trials;
    const among = (names: readonly string[]): Node[] => {
      const named = new Set(names);
      return nodes.filter(({ name }) => named.has(name));
    };
    // A few nodes make room for the pods of many. Each type of node gives its share, as its pods may fit no other.
    const sources = among(crowded);
    const podsPerNode = cluster.pods.size / Math.max(1, cluster.nodeCount - removed);
    const share = Math.min(1, (2 ** (round + 1) * crowded.length) / podsPerNode / sources.length);
    const types = groupBy(sources, (node) =>
      JSON.stringify([node.object!.status?.allocatable, node.taints, zoneKeyOf(node)]),
    );
    const chosen = [...types.values()].flatMap((alike) => alike.slice(-Math.ceil(share * alike.length)));
    const staying = new Set([...among(stuck), ...chosen]);
    const least =
      staying.size > 0
        ? 2 ** (round - 3)
        : Math.max(1, Math.min(nodes.length / 2, 2 ** round * Math.ceil(nodes.length / 50)));
    for (let at = nodes.length - 1; at >= 0 && staying.size < least; at--) staying.add(nodes[at]!);
    return staying;
  }

  /** Gives those that can go as a second step, and notes why each other cannot. */
  private async drainEach(shrunk: Trials, nodes: readonly Node[], { remove, reasons }: Plan): Promise<Node[]> {
    const { cluster } = shrunk;
    // With the drained nodes deleted, a pod that fits nowhere has fewer to look at.
    await shrunk.attempt({ remove: [remove] }, objectionOf);
    const gone: Node[] = [];
    for (const [at, node] of nodes.entries()) {
      shrunk.options.onProgress(`Trying the other nodes: ${formatCount(at)} of ${formatCount(nodes.length)}`);
      const reason = lackOfRoom(cluster, node) ?? (await shrunk.attempt({ drain: [node.name] }, objectionOf))?.reason;
      reasons.set(node.name, reason ?? 'it may be able to go once the others have: run shrink again then');
      if (!reason) gone.push(node);
    }
    return gone;
  }
}

function objectionOf(run: Shortfall, baseline: Shortfall): Objection | undefined {
  const reason =
    objectionTo(run, baseline) ?? (run.preempted > baseline.preempted ? 'its pods would preempt others' : undefined);
  if (reason === undefined) return undefined;
  const left = nodesLeftBy(run, baseline);
  const nodesOf = (lacksRoom: boolean): string[] =>
    left.flatMap((each) => (!!resourceIn(each.reason) === lacksRoom ? each.nodes : []));
  // A budget also holds a drain up while a replacement finds no room.
  const isShortOfRoom = harmOf(run, baseline).some((each) => resourceIn(each.reason));
  const blocked = newlyBlocked(run, baseline).map(({ node }) => node);
  return {
    reason,
    stuck: [...nodesOf(false), ...(isShortOfRoom ? [] : blocked)],
    crowded: [...nodesOf(true), ...(isShortOfRoom ? blocked : [])],
  };
}

function sortedBy(nodes: readonly Node[], keysOf: (node: Node) => number[]): Node[] {
  return nodes
    .map((node) => ({ node, keys: keysOf(node) }))
    .sort((a, b) => a.keys.map((key, at) => key - b.keys[at]!).find(Boolean) ?? 0)
    .map(({ node }) => node);
}
