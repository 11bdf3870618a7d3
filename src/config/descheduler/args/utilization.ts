import { didYouMean } from '../../../base/suggest.ts';
import { HARMLESS } from '../../../documents/findings.ts';
import { isScalarResource } from '../../../kube/validation.ts';
import { map } from '../../schema/collections.ts';
import { float64, int64 } from '../../schema/scalars.ts';
import type { Report } from './args-type.ts';
import { checkNamespaceNames, nameFilter, type NameFilter } from './scope.ts';

/** The one resource that a Prometheus query measures, as a percentage. */
export const METRIC_RESOURCE = 'MetricResource';
/** Always weighed, whether or not a threshold names them. */
export const BASIC_RESOURCES = ['cpu', 'memory', 'pods'];
const NATIVE_RESOURCES = [...BASIC_RESOURCES, 'ephemeral-storage'];

/** Resource name to a percentage of what a node can allocate. */
export type Thresholds = Record<string, number>;

export const thresholds = map(float64);
export const UTILIZATION = { thresholds, numberOfNodes: int64, evictableNamespaces: nameFilter };

export function checkUtilization(
  args: { thresholds?: Thresholds; numberOfNodes?: number; evictableNamespaces?: NameFilter },
  report: Report,
  { isPrometheus = false } = {},
): void {
  checkThresholds(args.thresholds, 'thresholds', report);
  checkNamespaceNames(args.evictableNamespaces, 'evictableNamespaces', report);
  if (args.evictableNamespaces?.include?.length) {
    const hint = "List the other namespaces under exclude, or use DefaultEvictor's namespaceLabelSelector.";
    report('invalid-args', ['evictableNamespaces', 'include'], 'evictableNamespaces takes only exclude', hint);
  }
  if ((args.numberOfNodes ?? 0) < 0)
    report('no-effect', ['numberOfNodes'], 'a negative numberOfNodes is the same as 0', 'Remove it.', HARMLESS);
  for (const name of isPrometheus ? [] : Object.keys(args.thresholds ?? {})) {
    if (NATIVE_RESOURCES.includes(name) || isScalarResource(name)) continue;
    const hint =
      didYouMean(name, NATIVE_RESOURCES) ?? 'Use cpu, memory, pods or an extended resource, such as nvidia.com/gpu.';
    report(
      'never-matches',
      ['thresholds', name],
      `no pod requests a resource named "${name}", which can keep the strategy from evicting anything`,
      hint,
    );
  }
}

export function checkThresholds(percentages: Thresholds | undefined, field: string, report: Report): void {
  const entries = Object.entries(percentages ?? {});
  if (entries.length === 0)
    report('invalid-args', [field], `${field} names no resource`, 'Give percentages, such as "cpu: 20".');
  for (const [name, percentage] of entries) {
    if (percentage >= 0 && percentage <= 100) continue;
    report('invalid-args', [field, name], `${percentage} is not a percentage`, 'Give a number from 0 to 100.');
  }
}
