import { checkHeap } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { completeObjects } from '../../cluster/complete.ts';
import { expandWorkload } from '../../cluster/input/controllers.ts';
import { checkExpansion } from '../../cluster/input/controllers/expansion.ts';
import { submitPod } from '../../cluster/submit-pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { volcanoJobOf } from '../../kube/objects/volcano.ts';

/** What `addObjects` did. */
export interface Added {
  /** The keys of the pods that it created. */
  pods: Set<string>;
  /** The workloads whose old pods it took away. */
  replaced: Set<string>;
}

/**
 * Submits objects as `kubectl apply` would. Workloads get their pods, in place of any that they have now;
 * new nodes get the pods of the cluster's DaemonSets.
 */
export function addObjects(cluster: Cluster, objects: readonly KubeObject[]): Added {
  const pods = new Set<string>();
  if (objects.length === 0) return { pods, replaced: new Set() };
  const create = (made: readonly KubeObject[]): void => {
    submit(cluster, made);
    for (const { kind, metadata } of made) if (kind === 'Pod') pods.add(objectKey(metadata));
  };
  const added = new Set(objects.map(kindAndKey));
  // What an added workload owns is made anew from its template.
  const roots = objects.filter(
    ({ metadata: { namespace, ownerReferences } }) =>
      !ownerReferences?.some(({ kind, name }) => added.has(`${kind} ${namespace}/${name}`)),
  );

  const addedNodes = roots.filter((object) => object.kind === 'Node');
  const newNodes = addedNodes.filter(({ metadata }) => !cluster.node(metadata.name));
  const daemonSets = newNodes.length ? [...cluster.objects.list('DaemonSet')] : [];
  const counted = checkExpansion(daemonSets, newNodes);
  for (const daemonSet of daemonSets) create(expandWorkload(daemonSet, newNodes));
  // A paused Deployment rolls nothing out.
  const rolledOut = objects.filter((object) => object.kind !== 'Deployment' || !object.spec.paused);
  const replaced = removeOwned(cluster, new Set(rolledOut.map(kindAndKey)));
  submit(cluster, addedNodes);

  const nodes = cluster.nodes.map((node) => node.object!);
  checkExpansion(roots, nodes, counted);
  for (const object of roots.filter(({ kind }) => kind !== 'Node')) {
    // A StatefulSet's claims outlive its pods.
    const made = expandWorkload(object, nodes).filter(
      ({ kind, metadata }) => kind !== 'PersistentVolumeClaim' || !cluster.objects.get(kind, objectKey(metadata)),
    );
    create([object, ...made]);
  }
  completeObjects(cluster);
  return { pods, replaced };
}

/** As `workloadOf` names a workload. */
function kindAndKey({ kind, metadata }: KubeObject): string {
  return `${kind} ${objectKey(metadata)}`;
}

/** Takes away the pods and PodGroups of these workloads. Gives those that had pods. */
function removeOwned(cluster: Cluster, workloads: ReadonlySet<string>): Set<string> {
  const emptied = new Set<string>();
  for (const pod of Array.from(cluster.pods.values())) {
    const workload = pod.controller && workloadOf(cluster.objects, pod);
    if (!workload || !workloads.has(workload)) continue;
    if (!pod.isFinished) emptied.add(workload);
    cluster.removePod(pod);
  }
  for (const { metadata } of Array.from(cluster.objects.list('PodGroup'))) {
    if (workloads.has(`VolcanoJob ${volcanoJobOf(metadata)}`)) cluster.delete('PodGroup', objectKey(metadata));
  }
  return emptied;
}

/** Adds objects as they are, with the claims of the pods among them. */
export function submit(cluster: Cluster, objects: readonly KubeObject[]): void {
  for (const object of objects) {
    checkHeap();
    if (object.kind === 'Pod') submitPod(cluster, object);
    else cluster.set(object);
  }
}
