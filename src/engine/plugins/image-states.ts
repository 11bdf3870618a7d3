import { getOrCreate, tally } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { NodeObject } from '../../kube/objects/node.ts';

type NodeImages = NonNullable<NodeObject['status']>['images'];

interface Image {
  /** By node index: the size that the node reports. */
  nodes: Map<number, number>;
  nodesBySize: Map<number, number>;
}

/** Which nodes have which container images. */
export class ImageStates {
  private readonly cluster: Cluster;
  private readonly byName = new Map<string, Image>();
  private readonly byNode: NodeImages[];

  static of(cluster: Cluster): ImageStates {
    return cluster.cache.get(
      'images',
      () => new ImageStates(cluster),
      (states, index, node) => states.update(index, node),
    );
  }

  private constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.byNode = cluster.slots.map(() => undefined);
    cluster.slots.forEach((node, index) => this.update(index, node));
  }

  get isEmpty(): boolean {
    return this.byName.size === 0;
  }

  /** `nodes` is keyed by node index. Where nodes disagree on the size, the first in scheduling order decides. */
  get(name: string): { bytes: number; nodes: ReadonlyMap<number, unknown> } | undefined {
    const image = this.byName.get(name);
    if (!image) return undefined;
    const { nodes, nodesBySize } = image;
    const [onlySize] = nodesBySize.keys();
    const bytes =
      nodesBySize.size === 1 ? onlySize : nodes.get(this.cluster.nodeOrder.indexes.find((index) => nodes.has(index))!);
    return { bytes: bytes!, nodes };
  }

  private update(index: number, node: Node | undefined): void {
    const images = node?.object?.status?.images;
    if (images === this.byNode[index]) return;
    for (const { names = [] } of this.byNode[index] ?? []) for (const name of names) this.remove(name, index);
    for (const { names = [], sizeBytes = 0 } of images ?? [])
      for (const name of names) this.add(name, index, sizeBytes);
    this.byNode[index] = images;
  }

  private add(name: string, index: number, bytes: number): void {
    const image = getOrCreate(this.byName, name, (): Image => ({ nodes: new Map(), nodesBySize: new Map() }));
    if (image.nodes.has(index)) return;
    image.nodes.set(index, bytes);
    tally(image.nodesBySize, bytes, 1);
  }

  private remove(name: string, index: number): void {
    const image = this.byName.get(name);
    const bytes = image?.nodes.get(index);
    if (!image || bytes === undefined) return;
    image.nodes.delete(index);
    tally(image.nodesBySize, bytes, -1);
    if (image.nodes.size === 0) this.byName.delete(name);
  }
}
