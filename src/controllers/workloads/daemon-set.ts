import { generatedName } from '../../kube/names.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { Affinity, PodObject, PodSpec, Toleration } from '../../kube/objects/pod.ts';
import type { DaemonSet } from '../../kube/objects/workloads.ts';
import { includesLabels, matchesNodeSelector } from '../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../kube/taints.ts';
import { podMaker, templateHash, templateOf } from './owned.ts';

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

/** One pod for each eligible node, tied to it by node affinity and left for the scheduler to bind. */
export function expandDaemonSet(set: DaemonSet, nodes: readonly NodeObject[]): PodObject[] {
  const makePod = podMaker(set);
  const { spec } = templateOf(set);
  const tolerations = daemonTolerations(spec);
  const labels = { 'controller-revision-hash': templateHash(set), 'pod-template-generation': '1' };
  return nodes.flatMap((node, index) => {
    if (!isEligible(node, spec, tolerations)) return [];
    const affinity = pinnedTo(node.metadata.name, spec.affinity);
    return [makePod(generatedName(`${set.metadata.name}-`, index), labels, { affinity, tolerations })];
  });
}

/** `affinity`, with the controller's own requirement in place of any other on nodes. */
export function pinnedTo(node: string, affinity: Affinity | undefined): Affinity {
  const nodeSelectorTerms = [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [node] }] }];
  const nodeAffinity = {
    ...affinity?.nodeAffinity,
    requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms },
  };
  return { ...affinity, nodeAffinity };
}

export function countDaemonPods(set: DaemonSet, nodes: readonly NodeObject[]): number {
  const { spec } = templateOf(set);
  const tolerations = daemonTolerations(spec);
  return nodes.filter((node) => isEligible(node, spec, tolerations)).length;
}

/** The controller's own replace any of the template's that differ only in how long they last. */
function daemonTolerations({ tolerations: own = [], hostNetwork }: PodSpec): Toleration[] {
  const added = hostNetwork ? [...DAEMON_TOLERATIONS, HOST_NETWORK_TOLERATION] : DAEMON_TOLERATIONS;
  const replacement = ({ key, operator, effect }: Toleration): Toleration | undefined =>
    added.find((each) => each.key === key && each.operator === operator && each.effect === effect);
  return [...new Set([...own.map((toleration) => replacement(toleration) ?? toleration), ...added])];
}

function isEligible({ metadata, spec: node }: NodeObject, pod: PodSpec, tolerations: readonly Toleration[]): boolean {
  const required = pod.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  return (
    (pod.nodeName ?? metadata.name) === metadata.name &&
    includesLabels(metadata.labels, pod.nodeSelector) &&
    (!required || matchesNodeSelector(required, metadata)) &&
    untoleratedHardTaints(node?.taints ?? [], tolerations).length === 0
  );
}
