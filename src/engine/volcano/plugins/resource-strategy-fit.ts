// Matches pkg/scheduler/plugins/resource-strategy-fit/resource_strategy_fit.go in Volcano.
import { ownValue, sumOf } from '../../../base/collections.ts';
import { namesIn } from '../../../config/volcano/resolved.ts';
import { isMapping, type Mapping, type Value } from '../../../documents/document.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import type { WeightedScorer } from '../../framework/prepared-pod.ts';
import type { ResourceRequest, TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import type { Session } from '../session.ts';
import type { VolcanoPlugin } from './plugin.ts';
import { proportionalFilters } from './proportional.ts';

const NAME = 'resource-strategy-fit';
const DEFAULT_WEIGHT = 10;

interface Strategy {
  type: unknown;
  weight: number;
}

/** By dimension. Undefined for a resource that is not scored. */
type Strategies = readonly (Strategy | undefined)[];

const mappingOf = (value: Value | undefined): Mapping => (isMapping(value) ? value : {});
/** The number under the key, or 1 if there is none or it is negative. */
function factorIn(table: Value | undefined, key: string): number {
  const value = ownValue(mappingOf(table), key);
  return typeof value === 'number' && value >= 0 ? value : 1;
}

/** Packs some resources and spreads others, and keeps pods that need no scarce resource off the nodes that have it. */
export const resourceStrategyFit: VolcanoPlugin = (session, { arguments: args }) => {
  const given = Math.trunc(Number(args['resourceStrategyFitWeight']));
  const weight = given < 0 ? DEFAULT_WEIGHT : given;
  const strategies = strategiesOf(session.dimensions.names, mappingOf(args['resources']));
  const [sra, proportional] = [mappingOf(args['sra']), mappingOf(args['proportional'])];
  const policy = {
    plugin: NAME,
    resources: proportional['enable'] === true ? namesIn(proportional['resources']) : [],
    ratioOf: (key: string) => factorIn(proportional['resourceProportion'], key),
  };
  return {
    predicate: ({ request }) => proportionalFilters(session, policy, request),
    nodeOrder(task) {
      const score = fitScore(session, task.request, ownStrategiesOf(session, task) ?? strategies);
      return [...(weight > 0 ? [scorerOf(NAME, score, weight)] : []), ...scarcityScorers(session, task.request, sra)];
    },
  };
};

/** A key may end in `*` after a prefix. An exact name wins, and then the longest prefix. */
function strategiesOf(names: readonly string[], resources: Mapping): Strategies {
  const table: Mapping = Object.keys(resources).length > 0 ? resources : { cpu: {}, memory: {} };
  const patterns = Object.keys(table)
    .filter((key) => /^[^*]+\*$/.test(key))
    .sort((a, b) => b.length - a.length);
  return names.map((name) => {
    const key = Object.hasOwn(table, name) ? name : patterns.find((pattern) => name.startsWith(pattern.slice(0, -1)));
    if (key === undefined) return undefined;
    const { type, weight } = mappingOf(table[key]);
    return {
      type: type === 'MostAllocated' ? type : 'LeastAllocated',
      weight: Math.max(1, Math.trunc(Number(weight)) || 1),
    };
  });
}

/** From the pod's annotations. A type without a JSON map of whole weights scores nothing. */
function ownStrategiesOf({ dimensions }: Session, { pod: { annotations } }: TaskInfo): Strategies | undefined {
  const type = annotations?.['volcano.sh/resource-strategy-scoring-type'];
  if (!type) return undefined;
  let weights: Mapping;
  try {
    weights = mappingOf(JSON.parse(annotations['volcano.sh/resource-strategy-weight'] ?? '') as Value);
  } catch {
    return [];
  }
  if (!Object.values(weights).every(Number.isInteger)) return [];
  return dimensions.names.map((name) =>
    Object.hasOwn(weights, name) ? { type, weight: Number(weights[name]) } : undefined,
  );
}

function fitScore(
  { nodeResources: { allocatable, idle } }: Session,
  { amounts, checked }: ResourceRequest,
  strategies: Strategies,
): (node: number) => number {
  const parts = checked.flatMap((d) => (amounts[d]! > 0 && strategies[d]?.weight ? { d, ...strategies[d] } : []));
  const weightSum = sumOf(parts, ({ weight }) => weight);
  return (node) => {
    let sum = 0;
    for (const { d, type, weight } of parts) {
      const capacity = allocatable[d]![node]!;
      const free = idle[d]![node]! - amounts[d]!;
      if (capacity === 0) continue;
      if (free < 0) return 0;
      if (type === 'MostAllocated') sum += ((capacity - free) * weight) / capacity;
      else if (type === 'LeastAllocated') sum += (free * weight) / capacity;
    }
    return (weightSum > 0 ? sum / weightSum : sum) * MAX_SCORE;
  };
}

/** Scarce resource avoidance: prefers the nodes that lack the listed resources. */
function scarcityScorers(
  { dimensions, nodeResources: { allocatable } }: Session,
  { amounts, checked }: ResourceRequest,
  sra: Mapping,
): WeightedScorer[] {
  const weight = Math.trunc(Number(sra['weight']));
  const scarce = namesIn(sra['resources']).map((name) => ({
    column: allocatable[dimensions.names.indexOf(name)],
    share: Math.trunc(factorIn(sra['resourceWeight'], name)),
  }));
  const whole = sumOf(scarce, ({ share }) => share);
  if (sra['enable'] !== true || !(weight > 0) || whole === 0) return [];
  const score = (node: number): number => {
    if (checked.some((d) => amounts[d]! > 0 && allocatable[d]![node] === 0)) return 0;
    return (1 - sumOf(scarce, ({ column, share }) => (column?.[node] ? share : 0)) / whole) * MAX_SCORE;
  };
  return [scorerOf(`${NAME} (sra)`, score, weight)];
}
