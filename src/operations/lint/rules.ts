import { warning, type RuleTable } from '../../documents/findings.ts';

/** Rules for the objects beside a config, in a repository, in a cluster or in `--add`. */
export const WORKLOAD_RULES = {
  group: 'workload',
  rules: {
    invalid: warning('A workload, a budget or a queue cannot be read, so it is not checked.'),
    'spread-selects-nothing': warning('A topology spread constraint counts no pods.'),
    'affinity-selects-nothing': warning('A pod affinity or anti-affinity term matches no pods.'),
    'unknown-topology-key': warning("A topologyKey is no node's label, or a misspelling of a standard one."),
    'unknown-scheduler': warning('Nothing shows that a scheduler serves a schedulerName.'),
    'node-name-skips-binding': warning('A pod sets nodeName, so its WaitForFirstConsumer claim is never bound.'),
    'budget-allows-no-eviction': warning(
      'A PodDisruptionBudget allows no eviction even when all its pods are healthy.',
    ),
    'overlapping-budgets': warning('Two PodDisruptionBudgets select the same pods, which then cannot be evicted.'),
    'quantity-unit': warning('A quantity has the wrong unit or none, such as memory: 512m.'),
    'rollout-deadlock': warning('A rolling update needs a new pod to start first, and the old pods keep it out.'),
    'unread-queue-field': warning('A Volcano queue sets a field that no plugin of the conf reads.'),
    'missing-permission': warning("A scheduler's or descheduler's service account lacks a permission that it needs."),
  },
} satisfies RuleTable;

export type WorkloadRule = keyof typeof WORKLOAD_RULES.rules;
