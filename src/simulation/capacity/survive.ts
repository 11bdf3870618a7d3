import { compareText, getOrCreate, groupBy, sumOf, tally } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { didYouMean } from '../../base/suggest.ts';
import { formatCount } from '../../base/text.ts';
import { isHealthy } from '../../cluster/budget-health.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import { belongsToNode, keepsName, workloadOf } from '../../cluster/workloads.ts';
import { zonesWithoutEviction } from '../../controllers/node-lifecycle.ts';
import { ZONE_LABEL } from '../../kube/objects/node.ts';
import { mergeGaps } from '../gaps/gap.ts';
import type { NotModelled } from '../outcome.ts';
import type { Scenario } from '../simulation.ts';
import { harmlessOutages } from './harmless-outages.ts';
import { harmOf, type HarmedWorkload, type Shortfall } from './shortfall.ts';
import type { Trial, Trials } from './trials.ts';

/** These keys are the JSON of `capacity survive`. */
export interface Survival {
  survives: boolean;
  /** `node`, or a label's key. */
  each: string;
  /** Pods that are pending with no node lost. They count against no case. */
  pendingBefore: number;
  /** The worst first. */
  cases: OutageCase[];
  notModelled: NotModelled[];
}

export interface OutageCase {
  /** The node's name, or the label's value. */
  name: string;
  lost: string[];
  survives: boolean;
  pending: number;
  /** Those that stay short of pods. */
  workloads: HarmedWorkload[];
  /** Those that recover, but have no pod until theirs are evicted and replaced. */
  interrupted: string[];
  /** The one with the worst result. */
  seed: number;
}

interface Outage {
  name: string;
  lost: readonly Node[];
  /** The worst of the seeds; undefined if the outage is sure to be harmless. */
  run: Shortfall | undefined;
  seed: number;
}

/** Loses each node, or each value of a label, from the cluster as the scenario leaves it. */
export async function survive(trials: Trials, each: string): Promise<Survival> {
  const { trace, add = [], drain = [], fail = [], hpaMax } = trials.start.scenario;
  const untraced = trials.with({ trace: undefined });
  const runs: Omit<Survival, 'survives' | 'each'>[] = [];
  const isUntouched = add.length + drain.length + fail.length === 0 && !hpaMax && (await untraced.isAtRest());
  if (isUntouched) runs.push(await casesOf(trials, each));
  // Each seed leaves the scenario's pods on other nodes. A trace is played after each outage.
  for (const seed of isUntouched ? [] : trials.options.seeds)
    runs.push(await untraced.after({}, seed, (settled) => casesOf(settled.with({ trace }), each)));

  const worstFirst = (a: OutageCase, b: OutageCase): number =>
    Number(a.survives) - Number(b.survives) ||
    byHarm(a.workloads, b.workloads) ||
    b.interrupted.length - a.interrupted.length;
  const byName = groupBy(
    runs.flatMap((run) => run.cases),
    ({ name }) => name,
  );
  const cases = Array.from(byName.values(), (own) => own.sort(worstFirst)[0]!);
  return {
    survives: cases.every(({ survives }) => survives),
    each: keyOf(trials.cluster, each),
    pendingBefore: runs[0]!.pendingBefore,
    cases: cases.sort((a, b) => worstFirst(a, b) || compareText(a.name, b.name)),
    notModelled: mergeGaps([...(isUntouched ? [] : await trials.notModelled({})), ...runs[0]!.notModelled]),
  };
}

async function casesOf(settled: Trials, each: string): Promise<Omit<Survival, 'survives' | 'each'>> {
  const baseline = await settled.baseline();
  const { notModelledIfLost } = await settled.result({}, settled.seed, ['notModelledIfLost']);
  const wholeWorkloadsOn = wholeWorkloads(settled.cluster);
  const outages = await outagesOf(settled, each, failing, settled.options.onProgress);
  const cases = outages.map(({ name, lost, run = baseline, seed }): OutageCase => {
    checkHeap();
    const workloads = run === baseline ? [] : harmOf(run, baseline);
    const harmed = new Set(workloads.map(({ workload }) => workload));
    return {
      name,
      lost: lost.map((node) => node.name).sort(compareText),
      survives: workloads.length === 0 && (run.settled || !baseline.settled),
      pending: run.pending,
      workloads,
      interrupted: wholeWorkloadsOn(lost).filter((workload) => !harmed.has(workload)),
      seed,
    };
  });
  return { pendingBefore: baseline.pending, cases, notModelled: notModelledIfLost! };
}

/** For trials on a settled cluster. */
async function outagesOf(
  trials: Trials,
  each: string,
  changeFor: (lost: readonly Node[]) => Scenario,
  onProgress?: (status: string) => void,
): Promise<Outage[]> {
  const { cluster, seed } = trials;
  const baseline = await trials.baseline();
  const isHarmless = harmlessOutages(cluster, trials.start.setup, trials.quotas);
  const outages = Array.from(domainsOf(cluster, each), ([name, lost]): Outage => ({
    name,
    lost,
    run: undefined,
    seed,
  }));

  const simulate = async (open: readonly Outage[], seeds: readonly number[]): Promise<void> => {
    const all = open.flatMap((outage) =>
      seeds.map((next): Trial & { outage: Outage } => ({
        outage,
        seed: next,
        change: changeFor(outage.lost),
      })),
    );
    const pods = sumOf(all, ({ outage }) => sumOf(outage.lost, (node) => node.pods.length));
    const report = (done: number): void =>
      onProgress?.(`Simulating outages: ${formatCount(done)} of ${formatCount(all.length)}`);
    for (const [at, { shortfall }] of (await trials.runAll(all, pods, report)).entries()) {
      const { outage, seed: tried } = all[at]!;
      if (!outage.run || byHarm(harmOf(shortfall!, baseline), harmOf(outage.run, baseline)) < 0)
        Object.assign(outage, { run: shortfall, seed: tried });
    }
  };
  const open = outages.filter(({ lost }) => trials.start.scenario.trace || !isHarmless(lost));
  await simulate(open, [seed]);
  await simulate(
    open.filter(({ run }) => run!.isRandom),
    trials.options.seeds.slice(1),
  );
  return outages;
}

function failing(lost: readonly Node[]): Scenario {
  return { fail: lost.map(({ name }) => name), passesOverStuck: true };
}

/**
 * By workload, the most pods that any one outage leaves without a node, beyond those that have none already. More nodes can
 * help only these. A pod that is replaced only once someone deletes it by force needs room as well.
 */
export async function pendingInOutages(
  trials: Trials,
  each: string,
): Promise<Map<string, { pods: number; outage: string; reason: string }>> {
  const recovering = (lost: readonly Node[]): Scenario => {
    const awaited = lost.flatMap(({ pods }) => pods.filter((pod) => keepsName(pod) || pod.controller?.kind === 'Job'));
    const isEvicted = awaited.length > 0 && zonesWithoutEviction(trials.cluster, lost).size === 0;
    return { ...failing(lost), ...(isEvicted && { forceDelete: awaited.map(({ key }) => key) }) };
  };
  const before = new Map((await trials.baseline()).workloads.map((short) => [short.workload, podsWithoutNode(short)]));
  const worst = new Map<string, { pods: number; outage: string; reason: string }>();
  for (const { name, run } of await outagesOf(trials, each, recovering)) {
    for (const short of run?.workloads ?? []) {
      const { workload, reason } = short;
      const pods = podsWithoutNode(short) - (before.get(workload) ?? 0);
      if (pods > (worst.get(workload)?.pods ?? 0)) worst.set(workload, { pods, outage: name, reason });
    }
  }
  return worst;
}

function podsWithoutNode({ pending, unmade, stranded }: Shortfall['workloads'][number]): number {
  return pending.length + (pending.length > 0 ? unmade : 0) + stranded;
}

/** A node without the label is in none. */
function domainsOf(cluster: Cluster, each: string): Map<string, Node[]> {
  const key = keyOf(cluster, each);
  if (key === 'node') return groupBy(cluster.nodes, ({ name }) => name);
  const labelled = cluster.nodes.filter((node) => node.label(key) !== undefined);
  if (labelled.length > 0 || cluster.nodeCount === 0) return groupBy(labelled, (node) => node.label(key)!);
  const keys = [...new Set(cluster.nodes.flatMap(({ labels = {} }) => Object.keys(labels)))];
  const meant = keys.find((known) => known.endsWith(`/${each}`) || each.startsWith(`${known}=`));
  throw new InputError(`no node has the label ${key}`, {
    hint: meant
      ? `Did you mean ${meant}?`
      : (didYouMean(each, ['node', ...keys]) ?? 'Give "node", or the key of a label of the nodes.'),
  });
}

function keyOf({ nodes }: Cluster, each: string): string {
  return each === 'zone' && nodes.every((node) => node.label(each) === undefined) ? ZONE_LABEL : each;
}

/** The worst first: by the workloads left with nothing, then by the pods missing. */
function byHarm(a: readonly HarmedWorkload[], b: readonly HarmedWorkload[]): number {
  const more = (figure: (each: HarmedWorkload) => number): number => sumOf(b, figure) - sumOf(a, figure);
  return more(({ available }) => Number(available === 0)) || more(({ missing }) => missing);
}

/** Gives a way to find the workloads that have all their available pods on some nodes. */
function wholeWorkloads(cluster: Cluster): (nodes: readonly Node[]) => string[] {
  const names = new Map<PodSignature | Pod, string>();
  const countOn = (nodes: readonly Node[]): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const pod of nodes.flatMap(({ pods }) => pods)) {
      if (!isHealthy(pod) || belongsToNode(pod) || !pod.controller) continue;
      tally(
        counts,
        getOrCreate(names, pod.signature, () => workloadOf(cluster.objects, pod)),
        1,
      );
    }
    return counts;
  };
  const all = countOn(cluster.nodes);
  return (nodes) =>
    [...countOn(nodes)].flatMap(([workload, count]) => (count === all.get(workload) ? workload : [])).sort(compareText);
}
