// Matches pkg/scheduler/framework/plugins/imagelocality/image_locality.go in Kubernetes.
import { sumOf } from '../../base/collections.ts';
import { MAX_SCORE } from '../framework/node-scorer.ts';
import type { Plugin } from '../framework/plugin.ts';
import { StaticScorer, UniformScorer } from '../framework/static-scorer.ts';
import { ImageStates } from './image-states.ts';

const NAME = 'ImageLocality';
const NOWHERE = new UniformScorer(0);
const MIB = 1024 * 1024;
const LEAST_BYTES = 23 * MIB;
const MOST_BYTES_PER_CONTAINER = 1000 * MIB;

export const imageLocality: Plugin = {
  name: NAME,
  score({ cluster, pod: { spec }, features }) {
    const states = ImageStates.of(cluster);
    if (states.isEmpty) return NOWHERE;
    const containers = [...((features.scoresInitContainerImages && spec.initContainers) || []), ...spec.containers];
    const volumes = (features.scoresImageVolumes && spec.volumes?.filter(({ image }) => image)) || [];
    const names = [...containers.map(({ image }) => image), ...volumes.map(({ image }) => image!.reference)].map(
      withTag,
    );
    const images = names.flatMap((name) => {
      const state = states.get(name);
      // An image counts for less when few nodes have it, so that its pods do not all crowd onto them.
      return state
        ? { name, nodes: state.nodes, worth: Math.trunc(state.bytes * (state.nodes.size / cluster.nodeCount)) }
        : [];
    });
    if (images.length === 0) return NOWHERE;

    const most = MOST_BYTES_PER_CONTAINER * (features.imageVolumesRaiseThreshold ? names : containers).length;
    return new StaticScorer(cluster, {
      key: `${NAME} ${most} ${JSON.stringify(images.map(({ name, worth }) => [name, worth]))}`,
      raw({ index }) {
        const bytes = sumOf(images, ({ nodes, worth }) => (nodes.has(index) ? worth : 0));
        return Math.trunc(
          (MAX_SCORE * (Math.min(Math.max(bytes, LEAST_BYTES), most) - LEAST_BYTES)) / (most - LEAST_BYTES),
        );
      },
      scale: 'none',
    });
  },
};

function withTag(image = ''): string {
  return image.lastIndexOf(':') > image.lastIndexOf('/') ? image : `${image}:latest`;
}
