import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { groupBy } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { namesResource } from '../../engine/extenders/extender.ts';
import { policyOf, TELEMETRY } from '../../engine/extenders/tas/extender.ts';
import { labelChanges, wantedLabels } from '../../engine/extenders/tas/node-labels.ts';
import { metricNamesOf } from '../../engine/extenders/tas/strategies.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { TAS_POLICY_LABEL, TAS_RESOURCE } from '../../kube/objects/telemetry.ts';
import { placedAmong, placedWith, type Gap } from '../gaps/gap.ts';

/** One period of TAS's labelling. The labels of a policy whose metrics the snapshot lacks stay as they are. */
export function labelNodes(api: ClusterApi): void {
  const { cluster } = api;
  const metrics = cluster.objects.indexed(TELEMETRY);
  const policies = [...cluster.objects.list('TASPolicy')];
  const measured = new Set<string>();
  for (const [name, namesakes] of groupBy(policies, ({ metadata }) => metadata.name)) {
    const needed = namesakes.flatMap((policy) => metricNamesOf(policy, ['deschedule', 'labeling']));
    if (needed.every((metric) => metrics.has(metric))) measured.add(name);
  }
  for (const object of cluster.nodes.map((node) => node.object!)) {
    const { name, labels: current = {} } = object.metadata;
    const changes = labelChanges(current, wantedLabels(policies, metrics, name), (policy) => measured.has(policy));
    if (changes.size === 0) continue;
    const labels = Object.fromEntries(
      [...new Map([...Object.entries(current), ...changes])].filter(
        (label): label is [string, string] => label[1] !== null,
      ),
    );
    api.apply({ ...object, metadata: { ...object.metadata, labels } });
  }
}

/** The policies and metrics that TAS would need, and that the snapshot lacks. */
export function gapsInTelemetry({ objects, pods }: Cluster): Gap[] {
  const gaps: Gap[] = [];
  const metrics = objects.indexed(TELEMETRY);
  const missing = new Set(
    [...objects.list('TASPolicy')].flatMap((policy) => metricNamesOf(policy)).filter((name) => !metrics.has(name)),
  );
  if (missing.size > 0) {
    const message = `no node has a value for ${[...missing].join(', ')}, so the TAS rules that read one never hold`;
    const readsMissing = (pod: Pod): boolean => {
      const policy = policyOf(objects, pod);
      return !!policy && metricNamesOf(policy).some((name) => missing.has(name));
    };
    gaps.push({ kind: 'objects', name: 'MetricValue', message, touches: placedWith(readsMissing) });
  }
  const orphans = [...pods.values()].filter(
    (pod) => pod.labels[TAS_POLICY_LABEL] && namesResource(pod.spec, TAS_RESOURCE) && !policyOf(objects, pod),
  );
  if (orphans[0]) {
    const message = `TAS fails for pods whose policy the snapshot lacks (${plural(orphans.length, 'pod')}, such as ${orphans[0].key})`;
    gaps.push({ kind: 'objects', name: 'TASPolicy', message, touches: placedAmong(orphans) });
  }
  return gaps;
}

/** The baseline for proposed TASPolicies: those of the same names that the cluster has now. */
export function policiesInForce(proposed: readonly LoadedConfig[], cluster: Cluster | undefined): LoadedConfig[] {
  return proposed.flatMap((config) => {
    if (config.kind !== 'tas') return [];
    const resolved = cluster?.objects.get('TASPolicy', objectKey(config.resolved.metadata));
    return resolved ? { ...config, effective: resolved, resolved } : [];
  });
}
