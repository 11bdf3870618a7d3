import { groupBy } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { LoadedConfig } from '../../config/programs.ts';
import { HALF_OPTED_IN, RULES } from '../../config/tas/rules.ts';
import type { Document, Path } from '../../documents/document.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { namesResource } from '../../engine/extenders/extender.ts';
import { recogniseExtender } from '../../engine/extenders/known.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { TAS_POLICY_LABEL, TAS_RESOURCE } from '../../kube/objects/telemetry.ts';

/** Where in the checked files a finding about TAS can stand. */
interface Anchor {
  document: Document;
  path: Path;
  /** `namespace/name`, for a policy. */
  policy?: string;
}

/**
 * Warns of the cluster's pods that opt in to TAS by halves, a workload at a time. Each is shown at the policy that
 * it names, else at the first policy or TAS extender among the configs. Without any, there is nothing to say.
 */
export function checkTasPods(cluster: Cluster, configs: readonly LoadedConfig[]): Finding[] {
  const anchors = configs.flatMap(anchorsIn);
  const [first] = anchors;
  if (!first) return [];
  const hasLabel = (pod: Pod): boolean => pod.labels[TAS_POLICY_LABEL] !== undefined;
  const halfway = [...cluster.pods.values()].filter(
    (pod) => !pod.isFinished && hasLabel(pod) !== namesResource(pod.spec, TAS_RESOURCE),
  );
  const groups = groupBy(halfway, (pod) => `${workloadOf(cluster.objects, pod)} ${pod.labels[TAS_POLICY_LABEL]}`);
  return [...groups.values()].flatMap((pods) => {
    const pod = pods[0]!;
    const named = `${pod.namespace}/${pod.labels[TAS_POLICY_LABEL]}`;
    const { document, path } = anchors.find(({ policy }) => policy === named) ?? first;
    const rule = hasLabel(pod) ? 'label-without-resource' : 'resource-without-label';
    const { problem, hint } = HALF_OPTED_IN[rule];
    const others = pods.length > 1 ? `, like ${plural(pods.length - 1, 'more pod')} of its workload,` : '';
    const findings = new Findings(document, RULES);
    findings.add(rule, path, `the pod ${pod.key}${others} ${problem}`, hint);
    return findings.list;
  });
}

function anchorsIn(config: LoadedConfig): Anchor[] {
  const { document } = config;
  if (config.kind === 'tas')
    return [{ document, path: ['metadata', 'name'], policy: objectKey(config.resolved.metadata) }];
  if (config.kind !== 'kube-scheduler') return [];
  const index = config.resolved.extenders.findIndex((each) => recogniseExtender(each)?.kind === 'tas');
  return index < 0 ? [] : [{ document, path: ['extenders', index] }];
}
