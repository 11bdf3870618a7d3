// The `deschedule` and `labeling` strategies, which act through the labels of nodes.
import { nodeLabelOf } from '../../../config/tas/labels.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import { TAS_LABEL_PREFIX, type TasPolicy, type TasRule } from '../../../kube/objects/telemetry.ts';
import { isQualifiedName } from '../../../kube/validation.ts';
import { valueFor, violatedRules, type Telemetry } from './strategies.ts';

export const VIOLATING = 'violating';
/** Early releases of TAS wrote the second in place of removing the label. */
const DESCHEDULE_VALUES: ReadonlySet<string> = new Set([VIOLATING, 'null']);

/** The labels that the policies give a node. Labels have no namespace, so policies of one name add up. */
export function wantedLabels(policies: readonly TasPolicy[], metrics: Telemetry, node: string): Map<string, string> {
  const labels = new Map<string, string>();
  for (const policy of policies) {
    const { name } = policy.metadata;
    if (violatedRules(policy.spec.strategies['deschedule'], metrics, node).length > 0 && isQualifiedName(name))
      labels.set(name, VIOLATING);
    for (const [key, { value }] of labelingWinners(policy, metrics, node)) labels.set(key, value);
  }
  return labels;
}

/** Where rules share a label, the most extreme metric wins, and then the earlier rule. */
function labelingWinners(policy: TasPolicy, metrics: Telemetry, node: string): Map<string, { value: string }> {
  const winners = new Map<string, { value: string; rule: TasRule; metric: bigint }>();
  for (const rule of violatedRules(policy.spec.strategies['labeling'], metrics, node)) {
    const metric = valueFor(rule, metrics, node)!;
    for (const { key, value } of rule.labels?.flatMap((each) => nodeLabelOf(policy.metadata.name, each) ?? []) ?? []) {
      const rival = winners.get(key);
      if (rival && rival.rule.operator !== rule.operator) return new Map();
      const wins =
        !rival ||
        (rule.operator === 'GreaterThan' && metric > rival.metric) ||
        (rule.operator === 'LessThan' && metric < rival.metric);
      if (wins) winners.set(key, { value, rule, metric });
    }
  }
  return winners;
}

/** The name of the policy that would have set a node's label. Undefined for a label that is not of TAS's making. */
export function policyBehind(key: string, value: string): string | undefined {
  if (key.startsWith(TAS_LABEL_PREFIX)) return key.slice(TAS_LABEL_PREFIX.length).split('/')[0];
  return DESCHEDULE_VALUES.has(value) ? key : undefined;
}

/**
 * What brings a node's labels in step; null removes one. Only labels that `isInCharge` accepts are removed.
 * A label that merely has a policy's name, such as `gpu=true`, is someone else's, and is never touched.
 */
export function labelChanges(
  current: Labels,
  wanted: ReadonlyMap<string, string>,
  isInCharge: (policyName: string, key: string) => boolean,
): Map<string, string | null> {
  const changes = new Map<string, string | null>(wanted);
  for (const [key, value] of Object.entries(current)) {
    const policyName = policyBehind(key, value);
    if (policyName === undefined || wanted.get(key) === value) changes.delete(key);
    else if (!wanted.has(key) && isInCharge(policyName, key)) changes.set(key, null);
  }
  return changes;
}
