import type { Document } from '../../documents/document.ts';
import { Findings, hasErrors, reportRepeatedKeys } from '../../documents/findings.ts';
import { textAt, valueAt } from '../../documents/values.ts';
import type { TasPolicy, TasStrategy } from '../../kube/objects/telemetry.ts';
import type { ConfigOf, Loaded } from '../program.ts';
import { decode } from '../schema/schema.ts';
import { checkPolicy } from './checks.ts';
import { findTasPod, type TasPod } from './pod-template.ts';
import { HALF_OPTED_IN, RULES, type TasFindings } from './rules.ts';
import { POLICY, type WrittenPolicy, type WrittenStrategy } from './schema.ts';
import { API_VERSION, validatePolicy } from './validate.ts';

export { RULES };

export interface TasConfig extends ConfigOf<'tas'> {
  resolved: TasPolicy;
}

/** Judges a TASPolicy as the API server and TAS would. A manifest of pods that use TAS gives findings and no config. */
export function load(document: Document): Loaded<TasConfig> {
  const findings = new Findings(document, RULES);
  const pod = findTasPod(document.value);
  if (pod) {
    checkPod(pod, findings);
    return { findings: findings.list };
  }

  const { value: written, faults } = decode(POLICY, document, {});
  for (const fault of faults) {
    const outcome = fault.kind === 'unknown-field' ? ': kubectl refuses it, and other clients drop it' : '';
    findings.report(fault.kind, { ...fault, message: fault.message + outcome });
  }
  reportRepeatedKeys(findings);
  validatePolicy(written, findings);
  if (hasErrors(findings.list)) return { findings: findings.list };

  const resolved = resolvePolicy(written, document);
  checkPolicy(resolved, findings);
  return {
    findings: findings.list,
    config: { kind: 'tas', file: document.source.file, document, effective: resolved, resolved },
  };
}

function checkPod({ label, resource }: TasPod, findings: TasFindings): void {
  if (label && resource) return;
  const rule = label ? 'label-without-resource' : 'resource-without-label';
  const { problem, hint } = HALF_OPTED_IN[rule];
  const kind = textAt(findings.document.value, ['kind']);
  const subject = kind === 'Pod' ? 'this pod' : `the pod of this ${kind}`;
  findings.report(rule, { path: label ?? resource ?? [], at: 'key', message: `${subject} ${problem}`, hint });
}

function resolvePolicy({ metadata, spec }: WrittenPolicy, { value }: Document): TasPolicy {
  const strategies = Object.entries(spec?.strategies ?? {})
    .filter(([name]) => valueAt(value, ['spec', 'strategies', name]) !== null)
    .map(([name, strategy]) => [name, resolveStrategy(strategy)] as const);
  return {
    apiVersion: API_VERSION,
    kind: 'TASPolicy',
    // The `x` stands for the ending that the API server would draw.
    metadata: { name: metadata?.name ?? `${metadata?.generateName}x`, namespace: metadata?.namespace || 'default' },
    spec: { strategies: Object.fromEntries(strategies) },
  };
}

function resolveStrategy({ logicalOperator = 'anyOf', rules = [] }: WrittenStrategy): TasStrategy {
  return { logicalOperator, rules: rules.map((rule) => ({ metricname: '', operator: '', target: 0, ...rule })) };
}
