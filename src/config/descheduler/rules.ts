import type { Findings, RuleTable } from '../../documents/findings.ts';
import type { ProgramOptions } from '../program.ts';

export const RULES = {
  group: 'descheduler',
  rules: {
    kind: { severity: 'error', description: 'The document is not a DeschedulerPolicy.' },
    'api-version': { severity: 'error', description: 'The apiVersion is not descheduler/v1alpha2.' },
    'wrong-type': { severity: 'error', description: 'A value is not of the type that its field takes.' },
    'unknown-arg': { severity: 'error', description: "A plugin's args hold a field that the plugin does not have." },
    'invalid-args': { severity: 'error', description: "A plugin's args are refused." },
    'invalid-selector': { severity: 'error', description: 'A node or label selector cannot be parsed.' },
    'unknown-plugin': { severity: 'error', description: 'A plugin is not in the registry.' },
    'wrong-extension-point': { severity: 'error', description: 'A plugin is enabled where it cannot run.' },
    'missing-plugin-config': { severity: 'error', description: 'An enabled plugin has no pluginConfig entry.' },
    'priority-threshold': {
      severity: 'error',
      description: 'A priority threshold is too high, or its class is missing.',
    },
    'metrics-provider': { severity: 'error', description: 'A metrics provider is incomplete or repeated.' },
    'metrics-source': { severity: 'error', description: 'A strategy can never get the metrics that it asks for.' },
    'unknown-field': { severity: 'warning', description: 'A field outside args is dropped without a word.' },
    'missing-api-version': { severity: 'warning', description: 'Without an apiVersion, the whole policy is dropped.' },
    'duplicate-key': { severity: 'warning', description: 'A mapping sets a key twice, and the last value wins.' },
    'no-effect': { severity: 'warning', description: 'A setting is accepted and then not used.' },
    'evicts-nothing': { severity: 'warning', description: 'A policy, a profile or a strategy can never evict a pod.' },
    'never-matches': {
      severity: 'warning',
      description: 'A name is not one that a pod, a node or a namespace can have.',
    },
    'odd-value': { severity: 'warning', description: 'A value is accepted, but does not mean what it seems to.' },
    'budget-defect': {
      severity: 'warning',
      description: 'Descheduler 0.36 sees no budgets, so PodsWithoutPDB protects every pod.',
    },
    'fights-scheduler': { severity: 'warning', description: "A strategy works against the scheduler's plugins." },
    unchecked: { severity: 'info', description: 'A priority class was not looked up, for want of a cluster.' },
  },
} satisfies RuleTable;

export type RuleName = keyof typeof RULES.rules;

/** What every check is given. */
export interface Context extends Pick<ProgramOptions, 'priorityClasses'> {
  findings: Findings<RuleName>;
}
