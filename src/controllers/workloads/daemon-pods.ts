// Matches pkg/controller/daemon/util/daemonset_util.go in Kubernetes.
import type { Pod } from '../../cluster/pod.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { REQUIRED, type Affinity, type PodSpec, type Toleration } from '../../kube/objects/pod.ts';
import { includesLabels, matchesNodeSelector } from '../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../kube/taints.ts';

const tolerating = (state: string, effect: string): Toleration => ({
  key: `node.kubernetes.io/${state}`,
  operator: 'Exists',
  effect,
});

const DAEMON_TOLERATIONS = [
  ...['not-ready', 'unreachable'].map((state) => tolerating(state, 'NoExecute')),
  ...['disk-pressure', 'memory-pressure', 'pid-pressure', 'unschedulable'].map((state) =>
    tolerating(state, 'NoSchedule'),
  ),
];
const HOST_NETWORK_TOLERATION = tolerating('network-unavailable', 'NoSchedule');

/** `affinity`, with the controller's own requirement in place of any other on nodes. */
export function pinnedTo(node: string, affinity: Affinity | undefined): Affinity {
  const nodeSelectorTerms = [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [node] }] }];
  const nodeAffinity = {
    ...affinity?.nodeAffinity,
    requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms },
  };
  return { ...affinity, nodeAffinity };
}

/** The node that a daemon pod is on, or is waiting for. */
export function targetNodeOf({ node, spec }: Pod): string | undefined {
  return node?.name ?? spec.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms?.[0]?.matchFields?.[0]?.values?.[0];
}

/** The controller's own replace any of the template's that differ only in how long they last. */
export function daemonTolerations({ tolerations: own = [], hostNetwork }: PodSpec): Toleration[] {
  const added = hostNetwork ? [...DAEMON_TOLERATIONS, HOST_NETWORK_TOLERATION] : DAEMON_TOLERATIONS;
  const replacement = ({ key, operator, effect }: Toleration): Toleration | undefined =>
    added.find((each) => each.key === key && each.operator === operator && each.effect === effect);
  return [...new Set([...own.map((toleration) => replacement(toleration) ?? toleration), ...added])];
}

/** Whether the node should get a pod of this template, may only keep one that it has, or may have none. */
export function daemonPodRule(pod: PodSpec): (node: NodeObject | undefined) => 'run' | 'keep' | 'none' {
  const tolerations = daemonTolerations(pod);
  const required = pod.affinity?.nodeAffinity?.[REQUIRED];
  return (node) => {
    const isSelected =
      node &&
      (pod.nodeName ?? node.metadata.name) === node.metadata.name &&
      includesLabels(node.metadata.labels, pod.nodeSelector) &&
      (!required || matchesNodeSelector(required, node.metadata));
    if (!isSelected) return 'none';
    const taints = untoleratedHardTaints(node.spec?.taints ?? [], tolerations);
    return taints.length === 0 ? 'run' : taints.some(({ effect }) => effect === 'NoExecute') ? 'none' : 'keep';
  };
}
