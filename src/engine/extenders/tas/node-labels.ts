// Matches telemetry-aware-scheduling/pkg/strategies/labeling/enforce.go in Intel's TAS.
// The `deschedule` and `labeling` strategies, which act through the labels of nodes.
import { nodeLabelOf } from '../../../config/tas/labels.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import { TAS_LABEL_PREFIX, type TasPolicy, type TasRule } from '../../../kube/objects/telemetry.ts';
import { isQualifiedName } from '../../../kube/validation.ts';
import { valueFor, violatedRules, type Telemetry } from './strategies.ts';

export const VIOLATING = 'violating';
/** Early releases of TAS set the label to "null" instead of removing it. */
const DESCHEDULE_VALUES: ReadonlySet<string> = new Set([VIOLATING, 'null']);

/** The labels that the policies give a node. Policies with the same name in different namespaces share their labels. */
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
      const previous = winners.get(key);
      if (previous && previous.rule.operator !== rule.operator) return new Map();
      const wins =
        !previous ||
        (rule.operator === 'GreaterThan' && metric > previous.metric) ||
        (rule.operator === 'LessThan' && metric < previous.metric);
      if (wins) winners.set(key, { value, rule, metric });
    }
  }
  return winners;
}

/** The name of the policy that would have set this node label. Undefined if TAS would not set such a label. */
export function policyNameOfLabel(key: string, value: string): string | undefined {
  if (key.startsWith(TAS_LABEL_PREFIX)) return key.slice(TAS_LABEL_PREFIX.length).split('/')[0];
  return DESCHEDULE_VALUES.has(value) ? key : undefined;
}

/**
 * The patch that turns a node's current labels into the wanted ones. A null removes a label, which happens only if
 * `isManaged` accepts it. A label that merely has a policy's name, such as `gpu=true`, is not TAS's and is never
 * changed.
 */
export function labelChanges(
  current: Labels,
  wanted: ReadonlyMap<string, string>,
  isManaged: (policyName: string, key: string) => boolean,
): Map<string, string | null> {
  const changes = new Map<string, string | null>(wanted);
  for (const [key, value] of Object.entries(current)) {
    const policyName = policyNameOfLabel(key, value);
    if (policyName === undefined || wanted.get(key) === value) changes.delete(key);
    else if (!wanted.has(key) && isManaged(policyName, key)) changes.set(key, null);
  }
  return changes;
}
