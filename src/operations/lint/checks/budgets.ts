// PodDisruptionBudgets under which a drain can never finish.
import path from 'node:path';
import { groupBy, sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import { desiredHealthyOf } from '../../../cluster/budget-health.ts';
import type { PodDisruptionBudget } from '../../../kube/objects/policy.ts';
import type { Entry, Inventory } from '../inventory.ts';
import { titleOf, type ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';

type Budget = Entry<PodDisruptionBudget>;

export function checkBudgets(inventory: Inventory): ObjectProblem[] {
  const problems: ObjectProblem[] = [];
  const firstBudgets = new Map<Workload, Budget>();
  for (const budget of inventory.list('PodDisruptionBudget')) {
    const { metadata, spec } = budget.object;
    if (!spec?.selector) continue;
    const selected = inventory
      .selectedBy(metadata.namespace ?? 'default', spec.selector)
      .filter((each) => !each.isPatch);
    // An operator that makes such a budget moves the pod itself, as for a database's primary.
    if (!metadata.ownerReferences?.length) problems.push(...allowsNoEviction(budget, selected, inventory));

    const shared = selected.find((each) => overlaps(firstBudgets.get(each), budget, inventory));
    if (shared) problems.push(...overlap(firstBudgets.get(shared)!, budget, shared));
    for (const each of selected) if (!firstBudgets.has(each)) firstBudgets.set(each, budget);
  }
  return problems;
}

function allowsNoEviction(budget: Budget, selected: readonly Workload[], inventory: Inventory): ObjectProblem[] {
  const { minAvailable, maxUnavailable } = budget.object.spec!;
  const [field, value] =
    maxUnavailable === undefined ? ['minAvailable', minAvailable] : ['maxUnavailable', maxUnavailable];
  const isAlways = maxUnavailable === undefined ? minAvailable === '100%' : parseInt(String(value), 10) === 0;
  const pods = expectedPods(selected, inventory);
  const blocks = (version: PodDisruptionBudget): boolean => !!pods && desiredHealthyOf(version, pods) >= pods;
  const versions = inventory.versionsOf(budget.object) as PodDisruptionBudget[];
  if (isAlways ? inventory.cluster && pods === 0 : !versions.every(blocks)) return [];

  const names = [...new Set(selected.map(({ subject }) => titleOf(subject)))];
  const owners = names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names[0];
  const count = isAlways ? '' : `, with ${plural(pods!, 'pod')} of ${owners},`;
  const message = `${field}: ${value}${count} allows no eviction, so a drain of their nodes never finishes`;
  const hint = isAlways ? 'Set maxUnavailable: 1.' : 'Set maxUnavailable: 1 in place of minAvailable, or add replicas.';
  const rule = 'budget-allows-no-eviction';
  if (budget.isJudged) return [{ rule, subject: budget.subject, path: ['spec', field], message, hint }];
  const subject = selected.find((each) => inventory.isJudged(each))?.subject;
  const about = `under ${titleOf(budget.subject)}, ${message}`;
  return subject ? [{ rule, subject, path: ['spec', 'replicas'], message: about, hint }] : [];
}

/** Undefined if any workload's count is not known. The versions of one workload in a repository count once. */
function expectedPods(selected: readonly Workload[], inventory: Inventory): number | undefined {
  const distinct = [...groupBy(selected, ({ subject }) => titleOf(subject)).values()];
  const total = sumOf(distinct, ([workload]) => inventory.replicasOf(workload!) ?? NaN);
  return Number.isNaN(total) ? undefined : total;
}

/** Budgets in different folders of a repository may be for different clusters. */
function overlaps(first: Budget | undefined, second: Budget, { cluster }: Inventory): boolean {
  if (!first || first.subject.name === second.subject.name) return false;
  const [a, b] = [first, second].map(({ subject }) => path.dirname(subject.place?.file ?? ''));
  return a === b || (cluster !== undefined && !('raw' in first.subject && 'raw' in second.subject));
}

function overlap(first: Budget, second: Budget, { subject: workload }: Workload): ObjectProblem[] {
  const [own, other] = second.isJudged ? [second, first] : [first, second];
  const message = `it selects the pods of ${titleOf(workload)}, as ${other.subject.name} does, and the API server evicts no pod that has two budgets`;
  const hint = 'Delete one of the budgets, or narrow its selector.';
  return own.isJudged
    ? [{ rule: 'overlapping-budgets', subject: own.subject, path: ['spec', 'selector'], message, hint }]
    : [];
}
