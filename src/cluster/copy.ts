// Carries a cluster to another thread as JSON. What replicas share is written, parsed and interned once.
import { getOrCreate } from '../base/collections.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { ObjectMeta } from '../kube/objects/meta.ts';
import type { PodObject, PodStatus } from '../kube/objects/pod.ts';
import { Cluster } from './cluster.ts';
import { completeObjects } from './complete.ts';
import type { PodTemplate } from './templates.ts';

/** Few enough that the other thread is building its cluster while later parts are still being written. */
const PODS_PER_PART = 1000;

interface Part {
  objects?: KubeObject[];
  pods?: PodEntry[];
}

/** Templates are numbered as they first appear, and only that pod has `shared`. */
interface PodEntry {
  template: number;
  shared?: PodObject;
  metadata: ObjectMeta;
  node?: string;
  status: PodStatus;
}

/** For a cluster as it was loaded: what simulations have spent of its budgets is left out. */
export function* partsOf(cluster: Cluster): Generator<string> {
  yield JSON.stringify({ objects: [...cluster.objects.all(), ...cluster.nodes.map((node) => node.object!)] });
  const numbers = new Map<PodTemplate, number>();
  const times = new Map<number, string>();
  let pods: PodEntry[] = [];
  for (const pod of cluster.pods.values()) {
    const { name, uid, annotations, created, deletionTimestamp, template, nominatedNode, status } = pod;
    const creationTimestamp = Number.isFinite(created)
      ? getOrCreate(times, created, () => new Date(created).toISOString())
      : undefined;
    pods.push({
      shared: numbers.has(template) ? undefined : pod.toObject(),
      template: getOrCreate(numbers, template, () => numbers.size),
      metadata: { name, uid, annotations, creationTimestamp, deletionTimestamp },
      node: pod.node?.name,
      status: { ...status, nominatedNodeName: nominatedNode?.name },
    });
    if (pods.length < PODS_PER_PART) continue;
    yield JSON.stringify({ pods });
    pods = [];
  }
  yield JSON.stringify({ pods });
}

/** Builds a cluster from what `partsOf` gave, in the same order. */
export class ClusterCopy {
  private readonly cluster = new Cluster();
  private readonly templates: PodTemplate[] = [];

  add(part: string): void {
    const { objects = [], pods = [] } = JSON.parse(part) as Part;
    for (const object of objects) this.cluster.set(object);
    for (const entry of pods) this.addPod(entry);
  }

  finish(): Cluster {
    completeObjects(this.cluster);
    return this.cluster;
  }

  private addPod({ template: number, shared, metadata, node, status }: PodEntry): void {
    if (shared) {
      this.templates.push(this.cluster.addPod({ ...shared, metadata: { ...shared.metadata, ...metadata } }).template);
      return;
    }
    const template = this.templates[number]!;
    const spec = node === undefined ? template.shape.spec : { ...template.shape.spec, nodeName: node };
    this.cluster.addPod({ apiVersion: 'v1', kind: 'Pod', metadata, spec, status }, template);
  }
}
