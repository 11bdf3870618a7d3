import type { Findings, RuleTable } from '../../documents/findings.ts';
import { TAS_POLICY_LABEL, TAS_RESOURCE } from '../../kube/objects/telemetry.ts';

export const RULES = {
  group: 'tas',
  rules: {
    'wrong-kind': { severity: 'error', description: 'The apiVersion or the kind is not that of a TASPolicy.' },
    'wrong-type': { severity: 'error', description: 'A value is not of the type that its field takes.' },
    'missing-field': { severity: 'error', description: 'A field that the CRD requires is missing.' },
    'invalid-value': { severity: 'error', description: 'The CRD does not allow this name, operator or metric name.' },
    'unknown-field': { severity: 'warning', description: 'kubectl refuses a key, and other clients drop it.' },
    'duplicate-key': { severity: 'warning', description: 'A mapping sets a key twice, and the last one wins.' },
    'unknown-strategy': { severity: 'warning', description: 'A strategy is not one of the four that TAS has.' },
    'no-effect': { severity: 'warning', description: 'A strategy, a rule or a field is accepted and does nothing.' },
    'never-holds': { severity: 'warning', description: 'No value of a metric meets all the rules of an allOf.' },
    'invalid-label': { severity: 'warning', description: 'A node label that the policy would set is not a valid one.' },
    'mixed-operators': {
      severity: 'warning',
      description: 'Labeling rules share a label name but not an operator, so a node that meets both gets no label.',
    },
    'label-without-resource': {
      severity: 'warning',
      description: 'A pod names a policy, but lacks the resource that makes kube-scheduler call TAS.',
    },
    'resource-without-label': { severity: 'warning', description: 'A pod asks for TAS, but names no policy.' },
  },
} satisfies RuleTable;

export type TasFindings = Findings<keyof typeof RULES.rules>;

/** What to say of a pod that opts in by halves. Each `problem` follows the pod's name. */
export const HALF_OPTED_IN = {
  'label-without-resource': {
    problem: `has the label ${TAS_POLICY_LABEL} but not the resource ${TAS_RESOURCE}, so kube-scheduler never asks TAS about it`,
    hint: `Add "${TAS_RESOURCE}: 1" to a container's resources.limits.`,
  },
  'resource-without-label': {
    problem: `has the resource ${TAS_RESOURCE} but not the label ${TAS_POLICY_LABEL}, so TAS fails it: it is placed without a policy if the extender is ignorable, and otherwise not at all`,
    hint: `Add the label "${TAS_POLICY_LABEL}: POLICY" to the pod, or remove the resource.`,
  },
} as const;
