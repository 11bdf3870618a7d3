// Matches telemetry-aware-scheduling/pkg/strategies/core/operator.go in Intel's TAS.
// Telemetry Aware Scheduling's decisions, for both the simulation and the server.
import { getOrCreate } from '../../../base/collections.ts';
import {
  TAS_STRATEGIES,
  type MetricValue,
  type TasPolicy,
  type TasRule,
  type TasStrategy,
} from '../../../kube/objects/telemetry.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { MAX_EXTENDER_SCORE } from '../extender.ts';

/** By metric, then node: the value in billionths. */
export type Telemetry = ReadonlyMap<string, ReadonlyMap<string, bigint>>;

export const NODE_VIOLATES = 'Node violates';

export function telemetryOf(values: Iterable<MetricValue>): Telemetry {
  const metrics = new Map<string, Map<string, bigint>>();
  for (const { describedObject, metric, value } of values) {
    if (describedObject.kind === 'Node')
      getOrCreate(metrics, metric.name, () => new Map()).set(describedObject.name, nanosOf(value));
  }
  return metrics;
}

/** The metrics that these strategies of a policy read. */
export function metricNamesOf({ spec }: TasPolicy, strategies: readonly string[] = TAS_STRATEGIES): string[] {
  const rules = strategies.flatMap(
    (name) => spec.strategies[name]?.rules.slice(0, name === 'scheduleonmetric' ? 1 : undefined) ?? [],
  );
  return [...new Set(rules.map(({ metricname }) => metricname))];
}

export function valueFor(rule: TasRule, metrics: Telemetry, node: string): bigint | undefined {
  return metrics.get(rule.metricname)?.get(node);
}

/** The rules that make the node violate the strategy, if any. A rule whose metric is missing is not violated. */
export function violatedRules(strategy: TasStrategy | undefined, metrics: Telemetry, node: string): TasRule[] {
  const holding = strategy?.rules.filter((rule) => holds(rule, valueFor(rule, metrics, node))) ?? [];
  return strategy?.logicalOperator === 'allOf' && holding.length < strategy.rules.length ? [] : holding;
}

function holds({ operator, target = 0 }: TasRule, value: bigint | undefined): boolean {
  if (value === undefined) return false;
  const bound = BigInt(target) * 1_000_000_000n;
  return operator === 'LessThan' ? value < bound : operator === 'GreaterThan' ? value > bound : value === bound;
}

/** The rules of `dontschedule` that keep the policy's pods off a node. */
export function rulesAgainst({ spec }: TasPolicy, metrics: Telemetry, node: string): TasRule[] {
  return violatedRules(spec.strategies['dontschedule'], metrics, node);
}

/**
 * Scores nodes for `scheduleonmetric`: 10 minus the number of nodes with a better value, but at least 0. Equal values
 * therefore get equal scores. A node without the metric gets no score.
 */
export function rankNodes({ spec }: TasPolicy, metrics: Telemetry, nodes: readonly string[]): Map<string, number> {
  const rule = spec.strategies['scheduleonmetric']?.rules[0];
  if (!rule) return new Map();
  const sign = rule.operator === 'LessThan' ? 1n : rule.operator === 'GreaterThan' ? -1n : 0n;
  const ranked = nodes
    .flatMap((node) => {
      const value = valueFor(rule, metrics, node);
      return value === undefined ? [] : { node, cost: sign * value };
    })
    .sort((a, b) => (a.cost < b.cost ? -1 : Number(a.cost > b.cost)));

  const scores = new Map<string, number>();
  let better = 0;
  for (const [index, { node, cost }] of ranked.entries()) {
    if (cost !== ranked[better]!.cost) better = index;
    scores.set(node, Math.max(0, MAX_EXTENDER_SCORE - better));
  }
  return scores;
}
