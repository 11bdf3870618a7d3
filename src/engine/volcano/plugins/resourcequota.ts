// Matches pkg/scheduler/plugins/resourcequota/resourcequota.go in Volcano.
import { getOrCreate, groupBy } from '../../../base/collections.ts';
import { nanosOf } from '../../../kube/quantity.ts';
import { labelValue } from '../../../kube/selectors.ts';
import { plainResource } from '../causes.ts';
import type { VolcanoPlugin } from './plugin.ts';

/**
 * Enqueues a group only if its minResources fit the ResourceQuotas of its namespace. Resource names must match exactly:
 * `cpu` is not counted against `requests.cpu`.
 */
export const resourcequota: VolcanoPlugin = ({ cluster }) => {
  const quotas = groupBy(cluster.objects.list('ResourceQuota'), ({ metadata }) => metadata.namespace);
  /** By namespace and resource, for the groups admitted in this cycle. */
  const admitted = new Map<string | undefined, Map<string, bigint>>();
  return {
    jobEnqueueable({ group: { metadata, spec } }) {
      const wants = Object.entries(spec.minResources ?? {}).map(([resource, amount]) => ({
        resource,
        wanted: nanosOf(amount),
      }));
      const pending = getOrCreate(admitted, metadata.namespace, () => new Map<string, bigint>());
      for (const quota of quotas.get(metadata.namespace) ?? []) {
        for (const { resource, wanted } of wants) {
          // A hand-written quota has no status yet.
          const hard = labelValue((quota.status ?? quota.spec)?.hard, resource);
          const [held, reserved] = [nanosOf(labelValue(quota.status?.used, resource)), pending.get(resource) ?? 0n];
          if (hard === undefined || held + reserved + wanted <= nanosOf(hard)) continue;
          const units = (nanos: bigint): number => Number(nanos) / (plainResource(resource) === 'cpu' ? 1e6 : 1e9);
          const shortage = {
            resource,
            wanted: units(wanted),
            held: units(held),
            reserved: units(reserved),
            limit: units(nanosOf(hard)),
          };
          return {
            gate: 'resource-quota',
            plugin: 'resourcequota',
            reason: `over the ResourceQuota ${quota.metadata.name} (${resource})`,
            shortage,
          };
        }
      }
      for (const { resource, wanted } of wants) pending.set(resource, (pending.get(resource) ?? 0n) + wanted);
      return true;
    },
  };
};
