import { parseImage } from '../../../kube/image.ts';
import { listAt, textAt } from '../../values.ts';
import { isObject, runtimeOf } from '../places.ts';
import type { Wrapper } from '../wrapper.ts';

/** Its kubeadm patches point at a file on a control-plane node, which is mounted from the user's machine. */
export const KIND: Wrapper = {
  open(place) {
    if (!isObject(place.value, 'kind.x-k8s.io/', 'Cluster')) return undefined;
    const nodes = listAt(place.value, ['nodes']).filter((node) => textAt(node, ['role']) !== 'worker');
    const nodeMounts = nodes
      .flatMap((node) => listAt(node, ['extraMounts']))
      .map((mount) => ({ inside: textAt(mount, ['containerPath']), outside: textAt(mount, ['hostPath']) }));
    const version = parseImage(textAt(nodes[0], ['image'])).tag;
    return { title: 'kind cluster', nodeMounts, runtime: runtimeOf(place, 'kube-scheduler', { version }) };
  },
};
