import { getOrCreate, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import { MAX_SCORE, type Plugin } from './plugin.ts';
import { StaticScorer, UniformScorer } from './static-scorer.ts';

const NAME = 'ImageLocality';
const NOWHERE = new UniformScorer(0);
const MIB = 1024 * 1024;
const LEAST_BYTES = 23 * MIB;
const MOST_BYTES_PER_CONTAINER = 1000 * MIB;

interface Image {
  /** As the first node to have it reports it. */
  bytes: number;
  nodes: Set<Node>;
}

export const imageLocality: Plugin = {
  name: NAME,
  score({ cluster, pod }) {
    const present = cluster.cache.get('images', indexImages);
    if (present.size === 0) return NOWHERE;
    const names = [...(pod.spec.initContainers ?? []), ...pod.spec.containers].map(({ image = '' }) => withTag(image));
    const images = names.flatMap((name) => present.get(name) ?? []);
    if (images.length === 0) return NOWHERE;

    // An image counts for less when few nodes have it, so that its pods do not all crowd onto them.
    const nodeCount = cluster.nodes.length;
    const worth = ({ bytes, nodes }: Image): number => Math.trunc(bytes * (nodes.size / nodeCount));
    const most = MOST_BYTES_PER_CONTAINER * names.length;
    return new StaticScorer(cluster, {
      key: `${NAME} ${JSON.stringify(names)}`,
      raw(node) {
        const bytes = sumOf(images, (image) => (image.nodes.has(node) ? worth(image) : 0));
        return Math.trunc(
          (MAX_SCORE * (Math.min(Math.max(bytes, LEAST_BYTES), most) - LEAST_BYTES)) / (most - LEAST_BYTES),
        );
      },
      scale: 'none',
    });
  },
};

function indexImages(nodes: readonly Node[]): Map<string, Image> {
  const images = new Map<string, Image>();
  for (const node of nodes) {
    for (const { names = [], sizeBytes = 0 } of node.object?.status?.images ?? []) {
      for (const name of names)
        getOrCreate(images, name, () => ({ bytes: sizeBytes, nodes: new Set<Node>() })).nodes.add(node);
    }
  }
  return images;
}

function withTag(image: string): string {
  return image.lastIndexOf(':') > image.lastIndexOf('/') ? image : `${image}:latest`;
}
