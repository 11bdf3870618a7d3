import { error, harmlessWarning, info, warning, type Findings, type RuleTable } from '../../documents/findings.ts';
import type { ProgramOptions } from '../program.ts';
import type { Behaviours, DeschedulerRelease } from './releases.ts';

export const RULES = {
  group: 'descheduler',
  rules: {
    kind: error('The document is not a DeschedulerPolicy.'),
    'api-version': error('The apiVersion is not one that the release reads.'),
    'wrong-type': error('A value is not of the type that its field takes.'),
    'unknown-arg': error("A plugin's args hold a field that the plugin does not have."),
    'invalid-args': error("A plugin's args are refused."),
    'invalid-selector': error('A node or label selector cannot be parsed.'),
    'unknown-plugin': error('A plugin is not in the registry.'),
    'wrong-extension-point': error('A plugin is enabled where it cannot run.'),
    'missing-plugin-config': error('An enabled plugin has no pluginConfig entry.'),
    'priority-threshold': error('A priority threshold is too high, or its class is missing.'),
    'metrics-provider': error('A metrics provider is incomplete or repeated.'),
    'metrics-source': error('A strategy can never get the metrics that it asks for.'),
    'unknown-field': warning('A field outside args is dropped without a word.'),
    'missing-api-version': warning('Without an apiVersion, the whole policy is dropped.'),
    'duplicate-key': warning('A mapping sets a key twice, and the last value wins.'),
    'no-effect': warning('A setting is accepted and then not used.'),
    'evicts-nothing': harmlessWarning('A policy, a profile or a strategy can never evict a pod.'),
    'never-matches': warning('A name is not one that a pod, a node or a namespace can have.'),
    'odd-value': warning('A value is accepted, but does not mean what it seems to.'),
    'budget-defect': harmlessWarning(
      'From 0.35 the descheduler sees no budgets, so PodsWithoutPDB protects every pod.',
    ),
    'fights-scheduler': harmlessWarning("A strategy works against the scheduler's plugins."),
    'old-api-version': harmlessWarning('The release still reads v1alpha1, but later ones refuse it.'),
    'other-release': info('The release is older or newer than any that Stowage knows.'),
    unchecked: info('A priority class was not looked up, for want of a cluster.'),
  },
} satisfies RuleTable;

export type RuleName = keyof typeof RULES.rules;

/** What every check is given. */
export interface Context extends Pick<ProgramOptions, 'priorityClasses'> {
  findings: Findings<RuleName>;
  release: DeschedulerRelease;
  behaviours: Behaviours;
}
