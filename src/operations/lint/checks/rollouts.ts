// Rolling updates that wait for a new pod which the old pods keep out.
import { plural } from '../../../base/text.ts';
import { limitsOf } from '../../../controllers/workloads/strategy.ts';
import { HOSTNAME_LABEL, type NodeObject } from '../../../kube/objects/node.ts';
import { REQUIRED, type PodSpec } from '../../../kube/objects/pod.ts';
import type { DaemonSet, Deployment } from '../../../kube/objects/workloads.ts';
import {
  includesLabels,
  labelValue,
  matchesNodeSelector,
  matchesSelector,
  requirementsOf,
} from '../../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../../kube/taints.ts';
import type { Inventory } from '../inventory.ts';
import type { ObjectProblem } from '../problem.ts';
import type { Workload } from '../workloads.ts';

/** What allows only one of a workload's pods for each value of a node label; without one, in the whole cluster. */
interface Exclusion {
  cause: string;
  topologyKey?: string;
}

export function checkRollouts(workload: Workload, inventory: Inventory): ObjectProblem[] {
  const { object, subject } = workload;
  if (object?.kind !== 'Deployment' && object?.kind !== 'DaemonSet') return [];
  // A patch elsewhere in the repository may set the strategy.
  const versions = inventory.versionsOf(object) as (Deployment | DaemonSet)[];
  if (versions.some((each) => each !== object && ('strategy' in each.spec || 'updateStrategy' in each.spec))) return [];
  const exclusions = exclusionsOf(workload, object, inventory);
  const rule = 'rollout-deadlock';

  if (object.kind === 'DaemonSet') {
    if (!exclusions[0] || limitsOf(object, 1).surge === 0) return [];
    const message = `a rolling update can never finish: maxSurge starts the new pod beside the old one, which ${exclusions[0].cause} forbids`;
    const path = ['spec', 'updateStrategy', 'rollingUpdate', 'maxSurge'];
    return [{ rule, subject, path, message, hint: 'Set maxSurge: 0 and maxUnavailable: 1.' }];
  }

  const replicas = inventory.replicasOf(workload);
  if (!replicas || object.spec.strategy?.type === 'Recreate') return [];
  const kept = replicas - limitsOf(object, replicas).unavailable;
  for (const { cause, topologyKey } of exclusions) {
    const room = topologyKey ? countDomains(workload.spec, topologyKey, inventory.nodes, kept) : 1;
    if (!room || room > kept) continue;
    const domains =
      topologyKey === HOSTNAME_LABEL ? plural(room, 'node') : `${plural(room, 'value')} of ${topologyKey}`;
    const message =
      `a rolling update can never finish: it keeps ${plural(kept, 'old pod')} until a new one is ready, ` +
      `but ${cause} leaves room for only ${room}${topologyKey ? ` (it may use ${domains})` : ''}`;
    const hint =
      room < replicas
        ? `Lower replicas to ${room}, and set strategy.rollingUpdate.maxUnavailable: 1.`
        : 'Set strategy.rollingUpdate.maxUnavailable: 1, or strategy.type: Recreate.';
    return [{ rule, subject, path: object.spec.strategy ? ['spec', 'strategy'] : ['spec', 'replicas'], message, hint }];
  }
  return [];
}

function exclusionsOf(
  { spec, labels, namespace }: Workload,
  object: Deployment | DaemonSet,
  inventory: Inventory,
): Exclusion[] {
  // Only the labels in the workload's selector are sure to be on both the old pods and the new.
  const lasting = object.spec.selector?.matchLabels;
  const terms = (spec.affinity?.podAntiAffinity?.[REQUIRED] ?? []).filter(
    ({ labelSelector, matchLabelKeys = [], mismatchLabelKeys, namespaces, namespaceSelector }) =>
      matchesSelector(labelSelector, labels) &&
      [...requirementsOf(labelSelector!).map(({ key }) => key), ...matchLabelKeys].every(
        (key) => labelValue(lasting, key) !== undefined,
      ) &&
      !mismatchLabelKeys?.length &&
      (namespaceSelector
        ? requirementsOf(namespaceSelector).length === 0
        : !namespaces?.length || namespaces.includes(namespace)),
  );
  const port = spec.containers
    .flatMap(({ ports = [] }) => ports)
    .map(({ hostPort, containerPort }) => hostPort || (spec.hostNetwork && containerPort))
    .find(Boolean);
  const names = (spec.volumes ?? []).flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []);
  const exclusive = names.find((name) =>
    inventory.claim(namespace, name)?.spec.accessModes?.includes('ReadWriteOncePod'),
  );
  return [
    ...(exclusive ? [{ cause: `the ReadWriteOncePod claim ${exclusive}` }] : []),
    ...(port ? [{ cause: `the host port ${port}`, topologyKey: HOSTNAME_LABEL }] : []),
    ...terms.map(({ topologyKey }) => ({ cause: 'its required anti-affinity', topologyKey })),
  ];
}

/** How many values of a label the pod's nodes have, counted until there are over `enough`. Undefined if not known. */
function countDomains(spec: PodSpec, key: string, nodes: readonly NodeObject[], enough: number): number | undefined {
  const pinned = labelValue(spec.nodeSelector, HOSTNAME_LABEL) ?? spec.nodeName;
  if (labelValue(spec.nodeSelector, key) !== undefined || (pinned && key === HOSTNAME_LABEL)) return 1;
  const required = spec.affinity?.nodeAffinity?.[REQUIRED];
  const domains = new Set<string>();
  for (const { metadata, spec: node } of nodes) {
    // A cordon or a node's bad health passes.
    const taints = (node?.taints ?? []).filter((taint) => !taint.key.startsWith('node.kubernetes.io/'));
    const isEligible =
      includesLabels(metadata.labels, spec.nodeSelector) &&
      (!required || matchesNodeSelector(required, metadata)) &&
      untoleratedHardTaints(taints, spec.tolerations).length === 0;
    if (!isEligible) continue;
    const domain = labelValue(metadata.labels, key);
    if (domain === undefined) return undefined;
    if (domains.add(domain).size > enough) break;
  }
  return domains.size;
}
