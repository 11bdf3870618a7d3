// Volcano's predicates plugin runs kube-scheduler's DynamicResources.
import type { Cluster } from '../../cluster/cluster.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { Release } from '../../kube/release.ts';
import type { Framework } from '../framework/framework.ts';
import { DYNAMIC_RESOURCES } from '../plugins/dynamic-resources/device-filter.ts';
import { frameworkOf } from './kube-plugins.ts';

const ON_BY_DEFAULT_SINCE: Release = 15;

/** If not, vc-scheduler binds a pod without its devices. */
export function allocatesDevices(conf: ResolvedVolcano): boolean {
  const predicates = findPlugin(conf, 'predicates');
  if (!predicates?.enabled.has('predicate') || !conf.features.DynamicResourceAllocation) return false;
  return (
    (predicates.arguments['predicate.DynamicResourceAllocationEnable'] ?? conf.release >= ON_BY_DEFAULT_SINCE) === true
  );
}

export function deviceFrameworkOf(cluster: Cluster, conf: ResolvedVolcano): Framework | undefined {
  if (!allocatesDevices(conf)) return undefined;
  // Volcano checks every extended resource against the node's allocatable first, so none is left to devices.
  const features = { ...conf.features, DRAExtendedResource: false };
  return frameworkOf(cluster, features, [DYNAMIC_RESOURCES], [{ name: DYNAMIC_RESOURCES, weight: 1 }]);
}
