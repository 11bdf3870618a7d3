import { parseImage } from '../../../kube/image.ts';
import { listAt, textAt } from '../../values.ts';
import { isObject, runtimeOf } from '../places.ts';
import { gatesAt } from '../scheduler-flags.ts';
import type { Wrapper } from '../wrapper.ts';

/** Its kubeadm patches point at a file on a control-plane node, which is mounted from the user's machine. */
export const KIND: Wrapper = {
  marker: /^(?=[^]*kind\.x-k8s\.io\/)[^]*\bfeatureGates"?:/,
  onlyPoints: true,
  open(place) {
    if (!isObject(place.value, 'kind.x-k8s.io/', 'Cluster')) return undefined;
    const nodes = listAt(place.value, ['nodes']).filter((node) => textAt(node, ['role']) !== 'worker');
    const nodeMounts = nodes
      .flatMap((node) => listAt(node, ['extraMounts']))
      .map((mount) => ({ inside: textAt(mount, ['containerPath']), outside: textAt(mount, ['hostPath']) }));
    const version = parseImage(textAt(nodes[0], ['image'])).tag;
    const args = gatesAt(place, ['featureGates']);
    const runtime = runtimeOf(place, 'kube-scheduler', { version, args });
    return { title: 'kind cluster', nodeMounts, runtime, commandLines: [{ runtime, args }] };
  },
};
