// New nodes that are like one that exists, or that a file describes.
import { groupBy } from '../base/collections.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { ObjectIndex } from '../cluster/object-store.ts';
import type { Pod } from '../cluster/pod.ts';
import { belongsToNode } from '../cluster/workloads.ts';
import { replacementOf } from '../controllers/replacement.ts';
import { daemonPodRule } from '../controllers/workloads/daemon-pods.ts';
import type { ResourceSlice } from '../kube/objects/devices.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { Labels } from '../kube/objects/meta.ts';
import { HOSTNAME_LABEL, ZONE_LABEL, type NodeObject } from '../kube/objects/node.ts';
import type { PodObject } from '../kube/objects/pod.ts';
import type { CSIStorageCapacity } from '../kube/objects/storage.ts';

/** They tell of the state of one node, and not of its type. */
const PASSING_TAINT =
  /^(node\.kubernetes\.io\/|karpenter\.sh\/disrupt|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler$)/;
/** Drivers of local storage have a label of their own for the node's name. */
const NAME_LABEL = /\/(node|nodename|hostname)$/;
const PLACE_LABEL = /\/(zone|zone-id|region)$/;
/** With a suffix, a name must still fit in a label. */
const LONGEST_STEM = 48;

const SLICES_BY_NODE: ObjectIndex<'ResourceSlice', Map<string | undefined, ResourceSlice[]>> = {
  kind: 'ResourceSlice',
  build: (slices) => groupBy(slices, ({ spec }) => spec.nodeName),
};

const CAPACITIES_BY_NODE: ObjectIndex<'CSIStorageCapacity', Map<string | undefined, CSIStorageCapacity[]>> = {
  kind: 'CSIStorageCapacity',
  build: (capacities) => groupBy(capacities, nodeOfCapacity),
};

export interface NodeTemplate {
  node: NodeObject;
  /** What comes with such a node: its devices, its volume limits and local storage, and the pods that no controller here would give it. */
  own: readonly KubeObject[];
}

/** `withAllDaemons` is for a trial in which no DaemonSet's pod would be scheduled. */
export function templateFrom(cluster: Cluster, { name, object, pods }: Node, withAllDaemons = false): NodeTemplate {
  const { objects } = cluster;
  return {
    node: object!,
    own: [
      ...(objects.indexed(SLICES_BY_NODE).get(name) ?? []),
      ...namesOf(object!).flatMap((each) => objects.indexed(CAPACITIES_BY_NODE).get(each) ?? []),
      ...(['CSINode', 'Numatopology'] as const).flatMap((kind) => objects.get(kind, name) ?? []),
      ...pods.filter((pod) => (withAllDaemons ? isLiveDaemon(pod) : lacksController(cluster, pod))).map(unpinned),
    ],
  };
}

/** One for each Node among the objects of a file. */
export function templatesIn(cluster: Cluster, objects: readonly KubeObject[]): NodeTemplate[] {
  const daemons = cluster.pods.values().filter((pod) => !pod.isMirror && lacksController(cluster, pod));
  const samples = Array.from(groupBy(daemons, (pod) => pod.signature.controllerKey).values(), ([pod]) =>
    unpinned(pod!),
  );
  const nodeOf = (object: KubeObject): string | undefined => {
    if (object.kind === 'ResourceSlice') return object.spec.nodeName;
    if (object.kind === 'CSIStorageCapacity') return nodeOfCapacity(object);
    return object.kind === 'CSINode' || object.kind === 'Numatopology' ? object.metadata.name : undefined;
  };
  return objects
    .filter((object) => object.kind === 'Node')
    .map((node) => ({
      node,
      own: [
        ...objects.filter((object) => nodeOf(object) === node.metadata.name),
        ...samples.filter(({ spec }) => daemonPodRule(spec)(emptyNodeLike(node, node.metadata.name)) === 'run'),
      ],
    }));
}

/** The template in the zone of a node that has the labels `place`. A node states its zone under several keys, which must agree. */
export function inZoneOf({ node, own }: NodeTemplate, place: Labels): NodeTemplate {
  const { labels = {} } = node.metadata;
  const moved = [
    ...Object.entries(labels).map(([key, value]): [string, string] => [
      key,
      PLACE_LABEL.test(key) && value === labels[ZONE_LABEL] ? place[ZONE_LABEL]! : value,
    ]),
    ...Object.entries(place).filter(([key]) => PLACE_LABEL.test(key)),
  ];
  return { node: { ...node, metadata: { ...node.metadata, labels: Object.fromEntries(moved) } }, own };
}

/** The objects of one new node. */
export function copyNode({ node, own }: NodeTemplate, name: string): KubeObject[] {
  const copyOf = (object: KubeObject, index: number): KubeObject => {
    if (object.kind === 'Pod') {
      const metadata = { ...object.metadata, name: `${object.metadata.name}-${name}` };
      return { ...object, metadata, spec: { ...object.spec, nodeName: name } };
    }
    if (object.kind === 'CSIStorageCapacity') {
      const metadata = { name: `${name}-${index}`, namespace: object.metadata.namespace };
      const matchLabels = withNodeName(object.nodeTopology!.matchLabels, node, name);
      return { ...object, metadata, nodeTopology: { ...object.nodeTopology, matchLabels } };
    }
    if (object.kind !== 'ResourceSlice') return { ...object, metadata: { name } };
    const pool = { ...object.spec.pool, name: `${name}/${object.spec.pool.name}` };
    return { ...object, metadata: { name: `${name}-${index}` }, spec: { ...object.spec, nodeName: name, pool } };
  };
  return [emptyNodeLike(node, name), ...own.map(copyOf)];
}

/** Such as `node-a-added-1`, without end. */
export function* unusedNodeNames(cluster: Cluster, like: string, suffix: 'added' | 'surge'): Generator<string> {
  const stem = like.split('.')[0]!.slice(-LONGEST_STEM).replace(/^-+/, '');
  for (let serial = 1; ; serial++) {
    const name = `${stem}-${suffix}-${serial}`;
    if (!cluster.nodeObject(name)) yield name;
  }
}

/** The first `count` of `unusedNodeNames`. */
export function addedNodeNames(cluster: Cluster, like: string, count: number): string[] {
  const names = unusedNodeNames(cluster, like, 'added');
  return Array.from({ length: count }, () => names.next().value as string);
}

export function nameWithZone({ metadata: { name, labels } }: NodeObject): string {
  return labels?.[ZONE_LABEL] ? `${name}, in ${labels[ZONE_LABEL]}` : name;
}

function namesOf({ metadata: { name, labels } }: NodeObject): string[] {
  return [...new Set([name, labels?.[HOSTNAME_LABEL] ?? name])];
}

function withNodeName(labels: Labels | undefined, model: NodeObject, name: string): Labels {
  const names = namesOf(model);
  return Object.fromEntries(
    Object.entries(labels ?? {}).map(([key, value]) => [
      key,
      names.includes(value) && NAME_LABEL.test(key) ? name : value,
    ]),
  );
}

function nodeOfCapacity({ nodeTopology }: CSIStorageCapacity): string | undefined {
  return Object.entries(nodeTopology?.matchLabels ?? {}).find(([key]) => NAME_LABEL.test(key))?.[1];
}

function emptyNodeLike(model: NodeObject, name: string): NodeObject {
  const { metadata, spec, status, ...rest } = model;
  return {
    ...rest,
    metadata: {
      name,
      labels: { ...withNodeName(metadata.labels, model, name), [HOSTNAME_LABEL]: name },
      annotations: metadata.annotations,
    },
    spec: { taints: spec?.taints?.filter(({ key }) => !PASSING_TAINT.test(key)) },
    status: { ...status, conditions: [{ type: 'Ready', status: 'True' }], images: undefined },
  };
}

function isLiveDaemon(pod: Pod): boolean {
  return belongsToNode(pod) && !pod.isTerminating && !pod.isFinished;
}

/** A static pod, or one of a DaemonSet that the snapshot lacks. */
function lacksController({ objects }: Cluster, pod: Pod): boolean {
  if (!isLiveDaemon(pod)) return false;
  return pod.isMirror || !objects.get('DaemonSet', `${pod.namespace}/${pod.controller!.name}`)?.spec.template;
}

function unpinned(pod: Pod): PodObject {
  const affinity = pod.spec.affinity && { ...pod.spec.affinity, nodeAffinity: undefined };
  return { ...replacementOf(pod, { uid: undefined }), spec: { ...pod.spec, affinity } };
}
