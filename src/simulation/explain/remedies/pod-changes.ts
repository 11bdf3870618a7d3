import { closest } from '../../../base/suggest.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { belongsToNode } from '../../../cluster/workloads.ts';
import { namedClaims } from '../../../engine/plugins/volumes/claims.ts';
import type { PodSpec } from '../../../kube/objects/pod.ts';
import { schedulerNamesOf, type Setup } from '../../setup.ts';
import { shortfallsOn } from '../shortfalls.ts';
import { only, RANK, together, type ChangeSeries } from './change.ts';
import { addNodes } from './new-nodes.ts';
import { nodeAffinityChanges, nodeSelectorChanges, tolerate, uncordon } from './node-rules.ts';
import { raisePriority, stopHolder } from './other-pods.ts';
import { podAffinityChanges, spreadChanges } from './pod-rules.ts';
import { leaveHostPorts } from './ports.ts';
import { lowerRequests, unofferedResource } from './requests.ts';

/** The changes that might let `pod` onto one of `nodes`, which come nearest to it. `waiting` counts the pods like it. */
export function podChanges(
  cluster: Cluster,
  setup: Setup,
  pod: Pod,
  nodes: readonly Node[],
  waiting: number,
): ChangeSeries[] {
  const relaxations = nodes.length > 0 ? [...spreadChanges(cluster, pod), ...podAffinityChanges(pod)] : [];
  return [
    ...changesBeforeNodes(cluster, setup, pod),
    ...relaxations,
    ...nodes.flatMap((node) => leaveHostPorts(pod, node)),
    ...nodes.flatMap((node) => changesFor(cluster, setup, pod, node)),
    ...(nodes[0] ? raisePriority(cluster, pod, nodes[0]) : []),
    ...(belongsToNode(pod) ? [] : nodes.map((node) => addNodes(cluster, pod, node, waiting))),
  ];
}

/** Where several things keep the pod off the node, only a change of them all can work. */
function changesFor(cluster: Cluster, setup: Setup, pod: Pod, node: Node): ChangeSeries[] {
  const shortfalls = shortfallsOn(node, pod);
  const unoffered = shortfalls.flatMap((shortfall) => unofferedResource(cluster, setup, pod, shortfall));
  const [first = [], ...rest] = [
    [...unoffered, ...(shortfalls.length > 0 ? lowerRequests(pod, shortfalls) : []), ...stopHolder(pod, node)],
    nodeSelectorChanges(cluster, pod, node),
    nodeAffinityChanges(cluster, pod, node),
    tolerate(pod, node),
    uncordon(node),
  ].filter((alternatives) => alternatives.length > 0);
  if (rest.length === 0) return first;
  const others = rest.map((alternatives) => alternatives[0]!);
  // A pod that only might be in the way need not go.
  const without =
    first[0]!.at(1).stops && shortfalls.length === 0 ? [others.length > 1 ? together(others) : others[0]!] : [];
  return [...without, ...first.map((each) => together([each, ...others]))];
}

/** For a pod that no scheduler weighs against the nodes. */
function changesBeforeNodes({ objects }: Cluster, setup: Setup, pod: Pod): ChangeSeries[] {
  const series: ChangeSeries[] = [];
  if (pod.spec.schedulingGates?.length) {
    const podSpec = (old: PodSpec): PodSpec => ({ ...old, schedulingGates: undefined });
    series.push(
      only(RANK.setting, { text: 'remove its schedulingGates', podSpec, podPatch: { schedulingGates: null } }),
    );
  }
  const names = setup.flatMap(schedulerNamesOf);
  const schedulerName = names.includes(pod.schedulerName) ? undefined : closest(pod.schedulerName, names);
  if (schedulerName) {
    const text = `set its schedulerName to ${schedulerName}, not ${pod.schedulerName}`;
    series.push(
      only(RANK.correction, { text, podSpec: (old) => ({ ...old, schedulerName }), podPatch: { schedulerName } }),
    );
  }
  for (const missing of namedClaims(pod).filter(
    (name) => !objects.get('PersistentVolumeClaim', `${pod.namespace}/${name}`),
  )) {
    // The claims of a StatefulSet's pods differ by one digit, and each holds another pod's data.
    const unnumbered = (name: string): string => name.replace(/\d+$/, '');
    const claims = [...objects.list('PersistentVolumeClaim')].filter(
      ({ metadata }) => metadata.namespace === pod.namespace && unnumbered(metadata.name) !== unnumbered(missing),
    );
    const claimName = closest(
      missing,
      claims.map(({ metadata }) => metadata.name),
    );
    if (!claimName) continue;
    const { name } = pod.spec.volumes!.find(
      ({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName === missing,
    )!;
    const volume = { name, persistentVolumeClaim: { claimName } };
    series.push(
      only(RANK.correction, {
        text: `mount the claim ${claimName}, not ${missing}`,
        podSpec: (old) => ({ ...old, volumes: old.volumes?.map((each) => (each.name === name ? volume : each)) }),
        podPatch: { volumes: [volume] },
      }),
    );
  }
  return series;
}
