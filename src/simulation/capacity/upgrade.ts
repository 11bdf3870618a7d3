import { formatCount } from '../../base/text.ts';
import type { DrainRefusal, NotModelled } from '../outcome.ts';
import type { Scenario } from '../simulation.ts';
import { lossOf } from './protections.ts';
import { newlyBlocked, nodesLeftBy, objectionTo, type Shortfall } from './shortfall.ts';
import type { Confirmation, Trials } from './trials.ts';

/** How often nodes that lacked room are tried again between batches. Each gets one more try at the end. */
const MOST_RETRIES = 300;

/** These keys are the JSON of `capacity upgrade`. */
export interface Upgrade {
  /** In order. The first `surge` nodes of each get a new node before they are drained. */
  batches: string[][];
  /** Those that cannot be drained even alone. They are in no batch. */
  blocked: StayingNode[];
  maxUnavailable: number;
  surge: number;
  evictions: number;
  /** The first pod for each flag that kubectl drain would ask for. */
  drainRefusals: DrainRefusal[];
  notModelled: NotModelled[];
}

export interface StayingNode {
  node: string;
  reason: string;
}

interface Objection {
  reason: string;
  /** The nodes that it points to, if any. */
  nodes: ReadonlySet<string>;
  /** How many batches went well before it. */
  batches: number;
  leavesPending: boolean;
}

/** Batches of at most `maxUnavailable + surge` nodes, in which no pod is left without a node on any seed. */
export async function upgrade(trials: Trials, maxUnavailable: number, surge: number): Promise<Upgrade> {
  const { cluster } = trials;
  const size = maxUnavailable + surge;
  const blocked = cluster.nodes.flatMap((node) => {
    const reason = lossOf(node);
    return reason ? { node: node.name, reason } : [];
  });
  // The emptiest go first. They then take the others' pods, so that few pods move twice.
  const nodes = cluster.nodes
    .filter((node) => !lossOf(node))
    .sort((a, b) => a.pods.length - b.pods.length)
    .map(({ name }) => name);
  const confirm = (batches: string[][]): Promise<Confirmation<Objection>> => {
    trials.options.onProgress(`Confirming ${formatCount(batches.length)} batches`);
    return trials.confirm({ drainBatches: batches, surge }, cluster.pods.size, objectionOf);
  };

  // Most clusters have the room for full batches, and then one run for each seed is all the work.
  let batches = Array.from({ length: Math.ceil(nodes.length / size) }, (_, at) =>
    nodes.slice(at * size, (at + 1) * size),
  );
  let result = await confirm(batches);
  if (result.objection) {
    batches = await trials.after({}, trials.seed, (settled) => findBatches(settled, nodes, size, surge, blocked));
    result = await confirm(batches);
  }
  // On another seed the pods land elsewhere, and a batch may fail that did not.
  for (let { objection } = result; objection && batches.length > 0; { objection } = result) {
    const blamed = batches.findIndex((batch) => batch.some((node) => objection.nodes.has(node)));
    const at = Math.min(
      objection.batches < batches.length || blamed < 0 ? objection.batches : blamed,
      batches.length - 1,
    );
    const batch = batches[at]!;
    if (batch.length === 1) blocked.push({ node: batch[0]!, reason: objection.reason });
    batches = batches.toSpliced(at, 1, ...(batch.length > 1 ? halves(batch) : []));
    result = await confirm(batches);
  }
  const { run, notModelled } = result;
  return {
    batches,
    blocked,
    maxUnavailable,
    surge,
    evictions: run.evicted,
    drainRefusals: run.drainRefusals,
    notModelled,
  };
}

/** Drains batch after batch. A node that holds one up is left for the next, or joins `blocked` if it fails alone. */
async function findBatches(
  settled: Trials,
  nodes: readonly string[],
  size: number,
  surge: number,
  blocked: StayingNode[],
): Promise<string[][]> {
  const scenarioOf = (batch: readonly string[]): Scenario => ({ drainBatches: [batch], surge });
  const baseline = await settled.baseline();
  const batches: string[][] = [];
  const waiting = [...nodes];
  const goesAlone = new Set<string>();
  const crowded = new Map<string, string>();
  const block = (node: string, { reason, leavesPending }: Objection): void => {
    if (leavesPending) crowded.set(node, reason);
    else blocked.push({ node, reason });
  };
  let retries = MOST_RETRIES;
  // A node that has come back is empty, and may take the pods that no node had room for.
  const retry = async (): Promise<void> => {
    const { size: before } = crowded;
    for (const node of crowded.keys()) {
      if (retries-- <= 0 && waiting.length > 0) return;
      if (await settled.attempt(scenarioOf([node]), objectionOf)) continue;
      crowded.delete(node);
      batches.push([node]);
    }
    if (crowded.size < before && retries > 0) await retry();
  };
  let limit = size;
  while (waiting.length > 0) {
    settled.options.onProgress(
      `${formatCount(nodes.length - waiting.length)} of ${formatCount(nodes.length)} nodes are planned`,
    );
    let batch = waiting.splice(0, limit);
    const later: string[] = [];
    while (batch.length > 0) {
      const objection = await settled.attempt(scenarioOf(batch), objectionOf);
      if (!objection) break;
      if (batch.length === 1) {
        block(batch.pop()!, objection);
        break;
      }
      const blamed = batch.filter((node) => objection.nodes.has(node));
      const stuck = new Set<string>();
      for (const node of blamed.filter((each) => !goesAlone.has(each))) {
        const alone = objectionOf(await settled.run(scenarioOf([node])), baseline);
        if (alone) block(node, alone);
        (alone ? stuck : goesAlone).add(node);
      }
      const dropped =
        stuck.size > 0 ? [...stuck] : blamed.length === 1 ? blamed : halves(blamed[0] ? blamed : batch)[1];
      batch = batch.filter((node) => !dropped.includes(node));
      if (stuck.size > 0) batch.push(...waiting.splice(0, stuck.size));
      else later.unshift(...dropped);
    }
    if (batch.length > 0) batches.push(batch);
    // Where batches must be small, each need not start large.
    limit = Math.min(size, later.length > 0 ? 2 * Math.max(1, batch.length) : 2 * limit);
    waiting.unshift(...later);
    if (waiting.length > 0 ? batch.length > 0 : batches.length > 0) await retry();
  }
  for (const [node, reason] of crowded) blocked.push({ node, reason });
  return batches;
}

function objectionOf(run: Shortfall, baseline: Shortfall): Objection | undefined {
  const halted = run.isHalted ? 'an evicted pod gets no node, or an earlier drain cannot finish' : undefined;
  const reason = objectionTo(run, baseline) ?? halted;
  if (reason === undefined) return undefined;
  const nodes = [
    ...nodesLeftBy(run, baseline).flatMap((each) => each.nodes),
    ...newlyBlocked(run, baseline).map(({ node }) => node),
  ];
  return { reason, nodes: new Set(nodes), batches: run.batches, leavesPending: run.pending > baseline.pending };
}

function halves(nodes: readonly string[]): [string[], string[]] {
  const middle = Math.ceil(nodes.length / 2);
  return [nodes.slice(0, middle), nodes.slice(middle)];
}
