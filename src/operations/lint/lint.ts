// Finds settings of workloads, budgets, queues and roles that defeat themselves.
import type { LoadedConfig } from '../../config/programs.ts';
import type { Source } from '../../documents/source.ts';
import { hasPlaceholder } from '../../documents/template.ts';
import type { FoundConfig } from '../../documents/unwrap/found.ts';
import type { Release } from '../../kube/release.ts';
import { checkBudgets } from './checks/budgets.ts';
import { checkClaims } from './checks/claims.ts';
import { checkPermissions } from './checks/permissions.ts';
import { checkQuantities } from './checks/quantities.ts';
import { checkQueues } from './checks/queues.ts';
import { checkRollouts } from './checks/rollouts.ts';
import { checkSchedulerNames } from './checks/scheduler-names.ts';
import { checkSelectors } from './checks/selectors.ts';
import { checkTopologyKeys } from './checks/topology-keys.ts';
import { Inventory, type InventoryInputs } from './inventory.ts';
import { locate, type Located } from './locate.ts';
import { isJudged, type Manifest } from './manifests.ts';
import type { ObjectProblem } from './problem.ts';

export interface LintInputs extends InventoryInputs {
  configs: readonly LoadedConfig[];
  /** As they are written, with those that could not be loaded. */
  found?: readonly FoundConfig[];
  /** The files of `manifests`, where they are at hand. */
  sources?: readonly Source[];
  /** Of a scheduler whose image does not say. */
  release?: Release;
}

export function lint(inputs: LintInputs): Located {
  const { configs, found = [], sources = [], release } = inputs;
  const inventory = new Inventory(inputs);
  const judged = inventory.judged();
  // A patch may leave out the very field that makes the rest sound.
  const whole = judged.filter(({ isPatch }) => !isPatch);
  const problems = [
    ...inputs.manifests.flatMap(unreadable),
    ...whole.flatMap((workload) => checkSelectors(workload, inventory)),
    ...checkTopologyKeys(judged, inventory),
    ...checkSchedulerNames(judged, inventory, configs, found),
    ...checkClaims(whole, inventory),
    ...(inputs.manifests.length > 0 || inputs.judges === 'cluster' ? checkBudgets(inventory) : []),
    ...checkQuantities(judged, inventory),
    ...whole.flatMap((workload) => checkRollouts(workload, inventory)),
    ...checkQueues(inventory, configs),
    ...checkPermissions(inventory, found, release),
  ];
  // A message quotes the value that it is about, and a placeholder stands for one that is not known yet.
  return locate(
    problems.filter(({ message }) => !hasPlaceholder(message)),
    sources,
  );
}

function unreadable(subject: Manifest): ObjectProblem[] {
  const { fault, isPatch } = subject;
  if (!fault || isPatch || !isJudged(subject)) return [];
  const message = `${fault.message.replace(/^.*?: /, '')}, so it is not checked`;
  return [{ rule: 'invalid', subject, path: [], message, hint: fault.hint ?? 'Correct the field.' }];
}
