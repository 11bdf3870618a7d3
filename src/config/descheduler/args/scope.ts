import { closest } from '../../../base/suggest.ts';
import type { Path } from '../../../documents/document.ts';
import type { LabelSelector } from '../../../kube/objects/meta.ts';
import { isDnsLabel, labelSelectorFaults } from '../../../kube/validation.ts';
import { struct } from '../../schema/collections.ts';
import { labelSelector } from '../../schema/selectors.ts';
import { strings } from '../schema.ts';
import type { Report } from './args-type.ts';

export const SELECTOR_HINT = 'Write it as for "kubectl get --selector", such as pool=batch or "zone in (a,b)".';
const POD_OWNERS = ['ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'ReplicationController', 'Node'];
const INDIRECT_OWNERS = new Map([
  ['Deployment', 'ReplicaSet'],
  ['CronJob', 'Job'],
]);

export interface NameFilter {
  include?: string[];
  exclude?: string[];
}

/** The pods that a strategy looks at. */
export interface Scope {
  namespaces?: NameFilter;
  labelSelector?: LabelSelector;
}

export const nameFilter = struct({ include: strings, exclude: strings });
export const SCOPE = { namespaces: nameFilter, labelSelector };

export function checkScope({ namespaces, labelSelector }: Scope, report: Report): void {
  checkOneSided(namespaces, 'namespaces', report);
  checkNamespaceNames(namespaces, 'namespaces', report);
  checkLabelSelector(labelSelector, 'labelSelector', report);
}

export function checkOneSided(filter: NameFilter | undefined, field: string, report: Report): void {
  if (filter?.include?.length && filter.exclude?.length)
    report('invalid-args', [field], `${field} has both include and exclude`, 'Keep one of the two.');
}

export function checkNamespaceNames(filter: NameFilter | undefined, field: string, report: Report): void {
  for (const side of ['include', 'exclude'] as const) {
    for (const [index, name] of (filter?.[side] ?? []).entries()) {
      if (isDnsLabel(name)) continue;
      const hint = "List exact names: there are no patterns. DefaultEvictor's namespaceLabelSelector selects by label.";
      report('never-matches', [field, side, index], `no namespace can be named "${name}"`, hint, {
        harmless: side === 'include',
      });
    }
  }
}

export function checkLabelSelector(selector: LabelSelector | undefined, field: string, report: Report): void {
  for (const { path, message } of selector ? labelSelectorFaults(selector) : []) {
    report('invalid-selector', [field, ...path], message, "Write it as in a Deployment's selector.");
  }
}

/** Custom controllers own pods too, so only kinds that are surely mistaken are reported. */
export function checkOwnerKinds(kinds: readonly string[] | undefined, path: Path, report: Report): void {
  for (const [index, kind] of (kinds ?? []).entries()) {
    const meant = INDIRECT_OWNERS.get(kind) ?? closest(kind, POD_OWNERS);
    if (meant === undefined || meant === kind) continue;
    const message = `only a pod's direct owner is looked at, and that is never a "${kind}"`;
    report('never-matches', [...path, index], message, `Did you mean ${meant}?`, {
      harmless: path.at(-1) === 'include',
    });
  }
}
