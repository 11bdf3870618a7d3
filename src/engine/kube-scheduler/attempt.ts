import { compareText, groupBy, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Rejection } from '../framework/node-filter.ts';
import { scoresByPlugin } from '../framework/scoring.ts';
import { diagnose } from './diagnosis.ts';
import { nearestMisses, type NearMiss } from './nearest-miss.ts';
import type { Decision, Scheduler } from './scheduler.ts';

/** One scheduling attempt in full. Lists of names are sorted. */
export interface Attempt {
  /** The nodes that the scheduler found to fit. In a large cluster it stops at a sample. */
  feasible: string[];
  /** Node, then plugin, to weighted score. Empty when there was no choice to make. */
  scores: Record<string, Record<string, number>>;
  totals: Record<string, number>;
  node: string | null;
  /** What the scheduler would write on a pod that it does not bind. */
  message: string | null;
  victims: string[];
  nominated: string | null;
  /** How many of the victims a disruption budget would have protected. */
  budgetViolations: number;
  /** The nodes that fit but were not looked at. */
  notSampled: string[];
  /** The other nodes, by their first failing filter; the largest group first. */
  rejected: { plugin: string; reasons: readonly string[]; nodes: string[] }[];
  /** For a pod that stays pending, the smallest changes that would let it fit, least first. */
  nearMisses: NearMiss[];
}

/** An attempt that never got as far as the nodes. */
export function emptyAttempt(message: string | null): Attempt {
  return {
    feasible: [],
    scores: {},
    totals: {},
    node: null,
    message,
    victims: [],
    nominated: null,
    budgetViolations: 0,
    notSampled: [],
    rejected: [],
    nearMisses: [],
  };
}

/** Decides as a simulation would, and keeps the working. */
export function attempt(scheduler: Scheduler, pod: Pod, onDecision?: (decision: Decision) => void): Attempt {
  const { cluster } = scheduler;
  const { nodes } = cluster;
  let sample: Node[] = [];
  let byPlugin: [string, Float64Array][] = [];
  const decision = scheduler.decide(pod, (nodeScores, _, scorers) => {
    sample = Array.from(nodeScores.nodes.subarray(0, nodeScores.count), (index) => cluster.nodeAt(index));
    byPlugin = [...scoresByPlugin(nodeScores, scorers)].sort(([a], [b]) => compareText(a, b));
  });
  onDecision?.(decision);
  const { verdicts, message } = diagnose(scheduler, pod, decision);
  const result = { ...emptyAttempt(message), rejected: groupRejections(nodes, verdicts) };

  switch (decision.action) {
    case 'fail':
      return result;
    case 'wait':
      return {
        ...result,
        nominated: decision.losesNomination ? null : (pod.nominatedNode?.name ?? null),
        nearMisses: nearestMisses(scheduler, pod, decision.extenderCalls),
      };
    case 'preempt':
      return {
        ...result,
        nominated: decision.node.name,
        victims: decision.victims.map(({ key }) => key).sort(),
        budgetViolations: decision.violations,
      };
    case 'bind': {
      // A pod that still fits its nominated node goes there without a search.
      const feasible = new Set(sample.length ? sample : [decision.node]);
      return {
        ...result,
        node: decision.node.name,
        feasible: namesOf([...feasible]),
        notSampled: namesOf(nodes.filter((node) => !verdicts[node.index] && !feasible.has(node))),
        ...scoreTable(sample, byPlugin),
      };
    }
  }
}

/** `byPlugin` has each plugin's scores in the order of `sample`. */
export function scoreTable(
  sample: readonly Node[],
  byPlugin: readonly [string, Float64Array][],
): Pick<Attempt, 'scores' | 'totals'> {
  const rows = (byPlugin.length ? sample : []).map(({ name }, i) => ({
    name,
    scores: byPlugin.map(([plugin, scores]) => [plugin, scores[i]!] as const),
  }));
  rows.sort((a, b) => compareText(a.name, b.name));
  return {
    scores: Object.fromEntries(rows.map(({ name, scores }) => [name, Object.fromEntries(scores)])),
    totals: Object.fromEntries(rows.map(({ name, scores }) => [name, sumOf(scores, ([, score]) => score)])),
  };
}

export function groupRejections(
  nodes: readonly Node[],
  verdicts: readonly (Rejection | undefined)[],
): Attempt['rejected'] {
  const groups = groupBy(
    nodes.filter(({ index }) => verdicts[index]),
    ({ index }) => verdicts[index]!.reasons.join(),
  );
  return [...groups.values()]
    .map((group) => {
      const { plugin, reasons } = verdicts[group[0]!.index]!;
      return { plugin, reasons, nodes: namesOf(group) };
    })
    .sort((a, b) => b.nodes.length - a.nodes.length);
}

function namesOf(nodes: readonly Node[]): string[] {
  return nodes.map(({ name }) => name).sort();
}
