import { sumOf } from '../../../base/collections.ts';
import { closest } from '../../../base/suggest.ts';
import { plural } from '../../../base/text.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf } from '../../../cluster/resources.ts';
import { belongsToNode } from '../../../cluster/workloads.ts';
import { replacementOf } from '../../../controllers/replacement.ts';
import { namedClaims } from '../../../engine/plugins/volumes/claims.ts';
import { isReachable } from '../../../engine/plugins/volumes/volume-matching.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import type { NodeObject } from '../../../kube/objects/node.ts';
import type { PodObject, PodSpec } from '../../../kube/objects/pod.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import { nameWithZone, nodesLike } from '../../added-nodes.ts';
import { schedulerNamesOf, type Setup } from '../../setup.ts';
import { tiedVolumes } from '../claims.ts';
import { shortfallsOn } from '../shortfalls.ts';
import { only, RANK, together, type Change, type ChangeSeries } from './change.ts';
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

/** The zone and region labels that the node would need, to reach the pod's volumes. */
function placeOfVolumes({ objects }: Cluster, pod: Pod, node: Node): Labels {
  const needed = tiedVolumes(objects, pod)
    .filter(({ volume }) => !isReachable(volume, node))
    .flatMap(({ required }) => required.nodeSelectorTerms?.[0]?.matchExpressions ?? [])
    .filter(({ key, operator, values }) => /\/(zone|region)$/.test(key) && operator === 'In' && values?.length);
  return Object.fromEntries(
    needed.flatMap(({ key, values }) => {
      // A node states its zone under several keys, which must agree.
      const level = key.slice(key.lastIndexOf('/'));
      const keys = [key, ...Object.keys(node.labels ?? {}).filter((each) => each.endsWith(level))];
      return keys.map((each) => [each, values![0]!]);
    }),
  );
}

/** The new nodes run the same DaemonSets. They are made larger, or put beside its volumes, where the pod needs that. */
function addNodes(cluster: Cluster, pod: Pod, node: Node, waiting: number): ChangeSeries {
  const daemons = node.pods.filter((each) => each.controller?.kind === 'DaemonSet');
  const larger = shortfallsOn(node, pod).flatMap(({ resource, amount, allocatable }) => {
    const needed = amount + sumOf(daemons, ({ requests }) => amountOf(requests, resource));
    return allocatable > 0 && needed > allocatable
      ? [[resource.name, formatAmount(resource.name, needed, 'up')] as const]
      : [];
  });
  const { status, ...model } = node.object!;
  const place = placeOfVolumes(cluster, pod, node);
  const [moved] = Object.entries(place).filter(([key, value]) => node.label(key) !== value);
  const resized = {
    ...model,
    metadata: { ...model.metadata, labels: { ...node.labels, ...place } },
    status: { ...status, allocatable: { ...status?.allocatable, ...Object.fromEntries(larger) } },
  };
  const size =
    larger.length > 0
      ? `, but with ${larger.map(([name, amount]) => `${amount} ${name}`).join(' and ')} allocatable`
      : '';
  const daemonsOn = ({ metadata: { name: nodeName } }: NodeObject): PodObject[] =>
    daemons.map((each) => ({
      ...replacementOf(each, { name: `${each.name}-${nodeName}`, uid: undefined }),
      spec: { ...each.spec, nodeName },
    }));
  const at = (count: number): Change => {
    const added = nodesLike(resized, count);
    return {
      text: `add ${plural(count, 'node')} like ${moved ? `${node.name}, but in ${moved[1]}` : nameWithZone(resized)}${size}`,
      objects: [...added, ...added.flatMap(daemonsOn)],
    };
  };
  return { rank: RANK.hardware, sizes: waiting, at };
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
