import { sumOf } from '../../../base/collections.ts';
import { plural } from '../../../base/text.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { amountOf } from '../../../cluster/resources.ts';
import { belongsToNode } from '../../../cluster/workloads.ts';
import { isReachable } from '../../../engine/plugins/volumes/volume-matching.ts';
import type { Labels } from '../../../kube/objects/meta.ts';
import { formatAmount } from '../../../kube/quantity.ts';
import { addedNodeNames, copyNode, nameWithZone, templateFrom } from '../../added-nodes.ts';
import { tiedVolumes } from '../claims.ts';
import { shortfallsOn } from '../shortfalls.ts';
import { RANK, type Change, type ChangeSeries } from './change.ts';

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

/** The new nodes have the same devices and DaemonSets. They are made larger, or put beside its volumes, where the pod needs that. */
export function addNodes(cluster: Cluster, pod: Pod | undefined, node: Node, waiting: number): ChangeSeries {
  const { own } = templateFrom(cluster, node, true);
  const daemons = node.pods.filter(belongsToNode);
  const larger = (pod ? shortfallsOn(node, pod) : []).flatMap(({ resource, amount, allocatable }) => {
    const needed = amount + sumOf(daemons, ({ requests }) => amountOf(requests, resource));
    return allocatable > 0 && needed > allocatable
      ? [[resource.name, formatAmount(resource.name, needed, 'up')] as const]
      : [];
  });
  const { status, ...model } = node.object!;
  const place = pod ? placeOfVolumes(cluster, pod, node) : {};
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
  const at = (count: number): Change => ({
    text: `add ${plural(count, 'node')} like ${moved ? `${node.name}, but in ${moved[1]}` : nameWithZone(resized)}${size}`,
    objects: addedNodeNames(cluster, node.name, count).flatMap((name) => copyNode({ node: resized, own }, name)),
  });
  return { rank: RANK.hardware, sizes: waiting, at };
}

/** For a group that is held back before any node is looked at: more of the node that has most of the resource. */
export function addCapacity(cluster: Cluster, pod: Pod | undefined, resource: string, pods: number): ChangeSeries[] {
  const { allocatable } = cluster.resources.get(resource);
  const [first, ...others] = cluster.nodes.filter(({ index }) => allocatable[index]! > 0);
  if (!first) return [];
  const largest = others.reduce((a, b) => (allocatable[b.index]! > allocatable[a.index]! ? b : a), first);
  return [addNodes(cluster, pod, largest, pods)];
}
