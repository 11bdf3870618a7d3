import type { Cluster } from '../cluster/cluster.ts';
import { pinnedTo } from '../cluster/input/controllers/daemon-set.ts';
import { generatedName, generatedUid } from '../cluster/input/names.ts';
import { submitPod } from '../cluster/submit-pod.ts';
import { keepsName } from '../cluster/workloads.ts';
import { formatTime } from '../kube/time.ts';
import type { World } from './world.ts';

/**
 * Makes a new pod for each one evicted so far that has a controller. As in a real cluster, it is there
 * to be scheduled while the old one is still terminating, unless it needs the old one's name or node.
 */
export function replaceEvicted(world: World): void {
  const { cluster } = world;
  const creationTimestamp = formatTime(world.now);
  for (const { pod, eviction } of world.unreplaced.splice(0)) {
    const { controller, spec } = pod;
    if (!controller || pod.isMirror || pod.isFinished) continue;
    if ((keepsName(pod) || controller.kind === 'DaemonSet') && cluster.pod(pod.key) === pod) cluster.removePod(pod);

    const serial = world.replaced.size;
    const name = keepsName(pod) ? pod.name : unusedName(cluster, pod.namespace, `${controller.name}-`, serial);
    const { metadata } = pod.toObject();
    const replacement = submitPod(cluster, {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: {
        ...metadata,
        name,
        uid: generatedUid(`${pod.key} ${serial}`),
        creationTimestamp,
        deletionTimestamp: undefined,
      },
      spec: controller.kind === 'DaemonSet' ? { ...spec, affinity: pinnedTo(eviction.node, spec.affinity) } : spec,
      status: { phase: 'Pending' },
    });
    eviction.replacement = replacement.key;
    world.replaced.set(replacement, eviction);
  }
}

function unusedName(cluster: Cluster, namespace: string, prefix: string, serial: number): string {
  let name = generatedName(prefix, serial);
  while (cluster.pod(`${namespace}/${name}`)) name = generatedName(prefix, ++serial);
  return name;
}
