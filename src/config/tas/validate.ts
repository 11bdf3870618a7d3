// What the API server refuses, by TAS's CRD.
import { choiceHint } from '../../base/suggest.ts';
import type { Path } from '../../documents/document.ts';
import { valueAt } from '../../documents/values.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { METRIC_NAME, TAS_LOGICAL_OPERATORS, TAS_OPERATORS } from '../../kube/objects/telemetry.ts';
import { isDnsLabel, isDnsSubdomain } from '../../kube/validation.ts';
import type { TasFindings } from './rules.ts';
import type { WrittenPolicy, WrittenStrategy } from './schema.ts';

export const API_VERSION = apiVersionOf(RESOURCES.TASPolicy);

export function validatePolicy({ apiVersion, kind, metadata = {}, spec }: WrittenPolicy, findings: TasFindings): void {
  if (apiVersion !== API_VERSION || kind !== 'TASPolicy') {
    const field = kind === 'TASPolicy' ? 'apiVersion' : 'kind';
    const hint = `Write "apiVersion: ${API_VERSION}" and "kind: TASPolicy".`;
    findings.add('wrong-kind', [field], `the ${field} is not that of a TASPolicy`, hint);
  }
  const nameHint = 'Use lower-case letters, digits and hyphens.';
  if (!metadata.generateName)
    requireField(['metadata', 'name'], 'Name the policy: pods refer to it by name.', findings);
  if (metadata.name !== undefined && !isDnsSubdomain(metadata.name))
    findings.add('invalid-value', ['metadata', 'name'], `"${metadata.name}" is not a valid name`, nameHint);
  if (metadata.namespace && !isDnsLabel(metadata.namespace))
    findings.add('invalid-value', ['metadata', 'namespace'], `"${metadata.namespace}" is not a namespace`, nameHint);

  if (spec) requireField(['spec', 'strategies'], 'Add strategies such as dontschedule under it.', findings);
  for (const [name, strategy] of Object.entries(spec?.strategies ?? {}))
    validateStrategy(strategy, ['spec', 'strategies', name], findings);
}

function validateStrategy({ logicalOperator, rules = [] }: WrittenStrategy, path: Path, findings: TasFindings): void {
  // The API server drops a strategy that is null before it validates.
  if (valueAt(findings.document.value, path) === null) return;
  requireField([...path, 'rules'], 'Add a list of rules, each with a metricname and an operator.', findings);
  requireChoice(logicalOperator, TAS_LOGICAL_OPERATORS, [...path, 'logicalOperator'], findings);
  for (const [index, { metricname, operator }] of rules.entries()) {
    const rule = [...path, 'rules', index];
    requireField([...rule, 'metricname'], 'Add it, with a lower-case n.', findings);
    requireField([...rule, 'operator'], `Add one of ${TAS_OPERATORS.join(', ')}.`, findings);
    requireChoice(operator, TAS_OPERATORS, [...rule, 'operator'], findings);
    if (metricname !== undefined && !METRIC_NAME.test(metricname)) {
      const hint = 'Use only letters, digits, "_" and "-". The metrics adapter can rename a series.';
      findings.add('invalid-value', [...rule, 'metricname'], `"${metricname}" is not a metric name for TAS`, hint);
    }
  }
}

function requireField(path: Path, hint: string, findings: TasFindings): void {
  if ((valueAt(findings.document.value, path) ?? null) === null)
    findings.add('missing-field', path, `${path.at(-1)} is required`, hint);
}

function requireChoice(value: string | undefined, choices: readonly string[], path: Path, findings: TasFindings): void {
  if (value === undefined || choices.includes(value)) return;
  const hint = choiceHint(value, choices);
  findings.add('invalid-value', path, `"${value}" is not a valid ${path.at(-1)}`, hint);
}
