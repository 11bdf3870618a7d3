import { error, warning, type Findings, type RuleTable } from '../../documents/findings.ts';
import { TAS_POLICY_LABEL, TAS_RESOURCE } from '../../kube/objects/telemetry.ts';

export const RULES = {
  group: 'tas',
  rules: {
    'wrong-kind': error('The apiVersion or the kind is not that of a TASPolicy.'),
    'wrong-type': error('A value is not of the type that its field takes.'),
    'missing-field': error('A field that the CRD requires is missing.'),
    'invalid-value': error('The CRD does not allow this name, operator or metric name.'),
    'unknown-field': warning('kubectl refuses a key, and other clients drop it.'),
    'duplicate-key': warning('A mapping sets a key twice, and the last one wins.'),
    'unknown-strategy': warning('A strategy is not one of the four that TAS has.'),
    'no-effect': warning('A strategy, a rule or a field is accepted and does nothing.'),
    'never-holds': warning('No value of a metric meets all the rules of an allOf.'),
    'invalid-label': warning('A node label that the policy would set is not a valid one.'),
    'mixed-operators': warning(
      'Labeling rules share a label name but not an operator, so a node that meets both gets no label.',
    ),
    'label-without-resource': warning(
      'A pod names a policy, but lacks the resource that makes kube-scheduler call TAS.',
    ),
    'resource-without-label': warning('A pod asks for TAS, but names no policy.'),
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
