// What the API server accepts, but does not do what its author meant.
import { groupBy } from '../../base/collections.ts';
import { choiceHint } from '../../base/suggest.ts';
import type { Path } from '../../documents/document.ts';
import { TAS_STRATEGIES, type TasPolicy, type TasRule, type TasStrategy } from '../../kube/objects/telemetry.ts';
import { isLabelValue } from '../../kube/validation.ts';
import { nodeLabelOf } from './labels.ts';
import type { TasFindings } from './rules.ts';

interface Subject extends TasStrategy {
  policyName: string;
  path: Path;
}

type Check = (strategy: Subject, findings: TasFindings) => void;

const CHECKS: Record<(typeof TAS_STRATEGIES)[number], Check[]> = {
  dontschedule: [checkCanHold, checkNoLabels],
  scheduleonmetric: [checkRanking, checkNoLabels],
  deschedule: [checkCanHold, checkNoLabels],
  labeling: [checkCanHold, checkLabels],
};

export function checkPolicy({ metadata: { name: policyName }, spec }: TasPolicy, findings: TasFindings): void {
  if (!isLabelValue(policyName)) {
    const message = 'the name is too long for a label, so no pod can name this policy';
    findings.add('invalid-label', ['metadata', 'name'], message, 'Use at most 63 characters.');
  }
  if (Object.keys(spec.strategies).length === 0)
    findings.add('no-effect', ['spec'], 'the policy has no strategy', `Add any of ${TAS_STRATEGIES.join(', ')}.`);

  for (const [name, strategy] of Object.entries(spec.strategies)) {
    const path = ['spec', 'strategies', name];
    const known = TAS_STRATEGIES.find((each) => each === name);
    if (!known) {
      const message = `unknown strategy "${name}": it does nothing, and Intel's TAS may then leave out the policy's other strategies`;
      const hint = choiceHint(name, TAS_STRATEGIES);
      findings.add('unknown-strategy', path, message, hint);
    } else if (strategy.rules.length === 0) {
      findings.add('no-effect', path, `${name} has no rules`, 'Add a rule, or remove the strategy.');
    } else for (const check of CHECKS[known]) check({ ...strategy, policyName, path }, findings);
  }
}

function checkRanking({ rules, path }: Subject, findings: TasFindings): void {
  if (rules[0]?.operator === 'Equals') {
    const hint = 'Use LessThan to prefer the lowest value, or GreaterThan for the highest.';
    findings.add('no-effect', [...path, 'rules', 0, 'operator'], 'Equals puts nodes in no order', hint);
  }
  if (rules.length > 1) {
    const hint = 'Remove the others, or combine the metrics in the metrics adapter.';
    findings.add('no-effect', [...path, 'rules', 1], 'scheduleonmetric ranks by its first rule alone', hint);
  }
}

function checkCanHold({ logicalOperator, rules, path }: Subject, findings: TasFindings): void {
  if (logicalOperator !== 'allOf') return;
  for (const [metric, same] of groupBy(rules, ({ metricname }) => metricname)) {
    if (!same.some((a) => same.some((b) => excludes(a, b)))) continue;
    const message = `no value of ${metric} meets all of its rules, so no node ever violates this strategy`;
    findings.add('never-holds', [...path, 'logicalOperator'], message, 'Use anyOf, or correct the targets.');
  }
}

/** Whether every value that `low` allows is below every value that `high` allows. */
function excludes(low: TasRule, high: TasRule): boolean {
  if (low.operator === 'GreaterThan' || high.operator === 'LessThan') return false;
  const gap = (high.target ?? 0) - (low.target ?? 0);
  return low.operator === 'Equals' && high.operator === 'Equals' ? gap > 0 : gap >= 0;
}

function checkNoLabels({ rules, path }: Subject, findings: TasFindings): void {
  for (const [index, { labels }] of rules.entries()) {
    if (!labels?.length) continue;
    const hint = 'Move the rule to a labeling strategy, or remove its labels.';
    findings.add('no-effect', [...path, 'rules', index, 'labels'], 'only the labeling strategy sets labels', hint);
  }
}

function checkLabels({ logicalOperator, rules, policyName, path }: Subject, findings: TasFindings): void {
  const earlier = new Map<string, TasRule[]>();
  const isConditionForOthers = logicalOperator === 'allOf' && rules.some(({ labels }) => labels?.length);
  for (const [index, rule] of rules.entries()) {
    const at = [...path, 'rules', index];
    if (!rule.labels?.length && !isConditionForOthers)
      findings.add('no-effect', at, 'this labeling rule has no labels', 'Add "labels: [name=value]".');
    for (const [position, written] of (rule.labels ?? []).entries()) {
      const key = nodeLabelOf(policyName, written)?.key;
      const rivals = earlier.get(key ?? '') ?? [];
      if (key === undefined) {
        const hint = 'Write name=value, each of at most 63 letters, digits, "-", "_" and ".".';
        findings.add('invalid-label', [...at, 'labels', position], `"${written}" makes no valid node label`, hint);
        continue;
      }
      if (rivals.some((rival) => clashes(rival, rule))) {
        const message = `an earlier rule sets ${key} with another operator: a node that meets both gets none of this policy's labels`;
        findings.add('mixed-operators', [...at, 'labels', position], message, 'Use one operator, or two label names.');
      }
      earlier.set(key, [...rivals, rule]);
    }
  }
}

function clashes(a: TasRule, b: TasRule): boolean {
  return a.operator !== b.operator && !(a.metricname === b.metricname && (excludes(a, b) || excludes(b, a)));
}
