// Carries a cluster to another thread as JSON. What replicas share is written, parsed and interned once.
import { completeObjects } from '../../apiserver/complete.ts';
import { getOrCreate } from '../../base/collections.ts';
import { Cluster } from '../../cluster/cluster.ts';
import type { PodSignature } from '../../cluster/pod-signature.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { ObjectMeta } from '../../kube/objects/meta.ts';
import type { PodObject, PodStatus } from '../../kube/objects/pod.ts';

/** Few enough that the other thread is building its cluster while later parts are still being written, and its heap has room for one. */
const OBJECTS_PER_PART = 1000;

interface Part {
  objects?: KubeObject[];
  /** In the order in which results list them. */
  resources?: string[];
  pods?: PodEntry[];
  /** The keys of the pods of each node that did not get them in the order of their `sequence`. */
  podOrders?: string[][];
}

/** Signatures are numbered as they first appear, and only that pod has `shared`. */
interface PodEntry {
  signature: number;
  shared?: PodObject;
  metadata: ObjectMeta;
  node?: string;
  status: PodStatus;
}

/** For a cluster as it was loaded: what simulations have spent of its budgets is left out. */
export function* partsOf(cluster: Cluster): Generator<string> {
  const resources = Array.from(cluster.resources, ({ name }) => name);
  yield JSON.stringify({ resources });
  const objects = [...cluster.objects.all(), ...cluster.nodes.map((node) => node.object!)];
  for (let from = 0; from < objects.length; from += OBJECTS_PER_PART)
    yield JSON.stringify({ objects: objects.slice(from, from + OBJECTS_PER_PART) });
  const numbers = new Map<PodSignature, number>();
  const times = new Map<number, string>();
  let pods: PodEntry[] = [];
  for (const pod of cluster.pods.values()) {
    const { name, uid, annotations, created, deletionTimestamp, signature, nominatedNode, status } = pod;
    const creationTimestamp = Number.isFinite(created)
      ? getOrCreate(times, created, () => new Date(created).toISOString())
      : undefined;
    pods.push({
      shared: numbers.has(signature) ? undefined : pod.toObject(),
      signature: getOrCreate(numbers, signature, () => numbers.size),
      metadata: { name, uid, annotations, creationTimestamp, deletionTimestamp },
      node: pod.node?.name,
      status: { ...status, nominatedNodeName: nominatedNode?.name },
    });
    if (pods.length < OBJECTS_PER_PART) continue;
    yield JSON.stringify({ pods });
    pods = [];
  }
  const podOrders = cluster.nodes
    .filter((node) => node.pods.some((pod, i) => i > 0 && pod.sequence < node.pods[i - 1]!.sequence))
    .map((node) => node.pods.map(({ key }) => key));
  yield JSON.stringify({ pods, podOrders });
}

/** Builds a cluster from what `partsOf` gave, in the same order. */
export class ClusterCopy {
  private readonly cluster = new Cluster();
  private readonly signatures: PodSignature[] = [];

  add(part: string): void {
    const { cluster } = this;
    const { resources = [], objects = [], pods = [], podOrders = [] } = JSON.parse(part) as Part;
    for (const name of resources) cluster.listResource(name);
    for (const object of objects) cluster.set(object);
    for (const entry of pods) this.addPod(entry);
    for (const key of podOrders.flat()) {
      const pod = cluster.pod(key)!;
      const node = pod.node!;
      cluster.unbind(pod);
      cluster.bind(pod, node);
    }
  }

  finish(): Cluster {
    completeObjects(this.cluster);
    return this.cluster;
  }

  private addPod({ signature: number, shared, metadata, node, status }: PodEntry): void {
    if (shared) {
      this.signatures.push(this.cluster.addPod({ ...shared, metadata: { ...shared.metadata, ...metadata } }).signature);
      return;
    }
    const signature = this.signatures[number]!;
    const spec = node === undefined ? signature.specInfo.spec : { ...signature.specInfo.spec, nodeName: node };
    this.cluster.addPod({ apiVersion: 'v1', kind: 'Pod', metadata, spec, status }, signature);
  }
}
