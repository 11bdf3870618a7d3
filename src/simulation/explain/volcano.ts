import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { firstRejection } from '../../engine/framework/node-filter.ts';
import { scoresByPlugin } from '../../engine/framework/scoring.ts';
import { emptyAttempt, groupRejections, scoreTable, type Attempt } from '../../engine/kube-scheduler/attempt.ts';
import { nearestAmong } from '../../engine/kube-scheduler/nearest-miss.ts';
import type { Cause, Shortage } from '../../engine/volcano/causes.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import type { CycleResult, GroupState } from '../../engine/volcano/result.ts';
import type { CycleOptions } from '../../engine/volcano/scheduler.ts';
import type { ObservedSearch } from '../../engine/volcano/node-search.ts';
import type { Gap } from '../gaps/gap.ts';
import type { Simulation } from '../simulation.ts';
import { holdersOf, resourceOf, type Holder } from '../volcano/holders.ts';
import {
  groupOutcome,
  inResultUnits,
  queueOutcomes,
  type GroupOutcome,
  type QueueOutcome,
} from '../volcano/outcome.ts';

export interface GroupExplanation extends GroupOutcome {
  /** The plugin that refused, and the resource that is short. */
  plugin: string | null;
  resource: string | null;
  /** Where the gate is a limit on an amount. */
  shortage: Omit<Shortage, 'resource'> | null;
  holders: Holder[];
  /** Its pods that get a node, and that node. */
  bindings: Record<string, string>;
  /** The pods evicted for it. */
  victims: string[];
  queues: QueueOutcome[];
}

export interface VolcanoExplanation extends Attempt {
  /** Null for a pod that is in none. */
  group: GroupExplanation | null;
  gaps: Gap[];
  /** The key of the member that `nearMisses` are for. */
  misfit: string | undefined;
}

/**
 * Runs Volcano's cycles until the pod, or without one the group, is placed or has victims, or nothing changes.
 * For a group, and for a pod that was never tried, the nodes' verdicts are on the first member that fits nowhere.
 * It changes the cluster.
 */
export function explainInVolcano(simulation: Simulation, subject: { group: string; pod?: Pod }): VolcanoExplanation {
  const { cluster, kubelets } = simulation;
  const volcano = simulation.volcano!;
  const { group: key, pod } = subject;
  const isMember = (each: Pod): boolean => groupKeyOf(each) === key;
  const isSubject = (each: Pod): boolean => (pod ? each === pod : isMember(each));
  const seen: { own?: Attempt; misfit?: Attempt & { misfit: string } } = {};
  const observe: CycleOptions['observe'] = (search) => {
    if (search.pod === pod) seen.own = workingOf(cluster, search);
    else if (search.nodeScores.count === 0 && isMember(search.pod))
      seen.misfit ??= { ...workingOf(cluster, search), misfit: search.pod.key };
  };

  const isDecided = ({ gangs, evictions }: CycleResult): boolean =>
    evictions.some(({ preemptor }) => preemptor && isSubject(preemptor)) ||
    gangs.some(({ binds }) => binds.some((bind) => isSubject(bind.pod)));
  for (let goesOn = true; goesOn;) {
    Object.assign(seen, { own: undefined, misfit: undefined });
    const changed = volcano.runCycle(observe);
    goesOn = !isDecided(volcano.result) && (kubelets.sync() || changed);
  }

  const { result } = volcano;
  const waiting = pod && volcano.waitingPod(pod);
  const state = result.groups.find((group) => group.key === key);
  const evictions = result.evictions.filter(({ preemptor }) => pod && preemptor === pod);
  const hasVictims = result.evictions.some(({ preemptor }) => preemptor && isSubject(preemptor));
  const misfit = waiting?.cause.gate === 'nodes' || !pod ? seen.misfit : undefined;
  return {
    ...(seen.own ?? misfit ?? emptyAttempt(null)),
    nearMisses: hasVictims ? [] : ((seen.own?.nearMisses.length ? seen.own : misfit)?.nearMisses ?? []),
    misfit: seen.own?.nearMisses.length ? pod?.key : misfit?.misfit,
    node: pod?.node?.name ?? null,
    message: (pod ? waiting?.message : state?.condition?.message) || null,
    victims: evictions.map((eviction) => eviction.pod.key).sort(),
    nominated: evictions.at(-1)?.node.name ?? null,
    group: state ? explainGroup(cluster, result, state, waiting?.cause ?? state.cause, isMember) : null,
    gaps: volcano.notModelled(),
  };
}

function explainGroup(
  cluster: Cluster,
  result: CycleResult,
  state: GroupState,
  cause: Cause | undefined,
  isMember: (pod: Pod) => boolean,
): GroupExplanation {
  const binds = result.gangs.find(({ group }) => group === state.key)?.binds ?? [];
  const inUnits = ({ resource, wanted, held, reserved, limit }: Shortage): GroupExplanation['shortage'] => {
    const of = (amount: number): number => inResultUnits(resource, amount);
    return { wanted: of(wanted), held: of(held), reserved: of(reserved), limit: of(limit) };
  };
  return {
    ...groupOutcome({ ...state, cause }),
    // The newest releases give the phase a cycle after the binds.
    phase: binds.length > 0 && state.placed + state.succeeded >= state.minMember ? 'Running' : state.phase,
    plugin: cause?.plugin ?? null,
    resource: (cause && resourceOf(cause)) ?? null,
    shortage: cause?.shortage ? inUnits(cause.shortage) : null,
    holders: cause ? holdersOf(cluster, result, state, cause) : [],
    bindings: Object.fromEntries(binds.map(({ pod, node }) => [pod.key, node.name])),
    victims: result.evictions.flatMap(({ pod, preemptor }) => (preemptor && isMember(preemptor) ? pod.key : [])).sort(),
    queues: queueOutcomes(result),
  };
}

/** The nodes' verdicts and scores in one search. */
function workingOf(cluster: Cluster, search: ObservedSearch): Attempt {
  const { nodeScores, usable } = search;
  const filters = search.filters();
  const nodes = Array.from(usable, (index) => cluster.nodeAt(index));
  const sample = Array.from(nodeScores.nodes.subarray(0, nodeScores.count), (index) => cluster.nodeAt(index));
  const verdicts = cluster.slots.map((node) => node && firstRejection(filters, node.index));
  const sampled = new Set(sample);
  return {
    ...emptyAttempt(null),
    ...scoreTable(sample, nodeScores.count > 1 ? [...scoresByPlugin(nodeScores, search.scorers())] : []),
    feasible: sample.map(({ name }) => name).sort(),
    notSampled: nodes.flatMap((node) => (verdicts[node.index] || sampled.has(node) ? [] : node.name)).sort(),
    rejected: groupRejections(nodes, verdicts),
    nearMisses: nodeScores.count === 0 ? nearestAmong(nodes, filters) : [],
  };
}
