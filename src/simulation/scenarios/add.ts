import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { accepted } from '../../apiserver/refusal.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import { expandWorkload } from '../../controllers/workloads/expand.ts';
import { checkExpansion } from '../../controllers/workloads/expansion.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { volcanoJobOf } from '../../kube/objects/volcano.ts';

/** These are applied first, since they may stand after the pods and claims that need them. */
const READ_BY_ADMISSION: ReadonlySet<Kind> = new Set(['PriorityClass', 'RuntimeClass', 'LimitRange', 'StorageClass']);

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
export function addObjects(api: ClusterApi, objects: readonly KubeObject[]): Added {
  const { cluster } = api;
  const pods = new Set<string>();
  if (objects.length === 0) return { pods, replaced: new Set() };
  const create = (made: readonly KubeObject[]): void => {
    submit(api, made);
    for (const { kind, metadata } of made) if (kind === 'Pod') pods.add(objectKey(metadata));
  };
  const added = new Set(objects.map(kindAndKey));
  // What an added workload owns is made anew from its template.
  const roots = objects.filter(
    ({ metadata: { namespace, ownerReferences } }) =>
      !ownerReferences?.some(({ kind, name }) => added.has(`${kind} ${namespace}/${name}`)),
  );

  submit(
    api,
    roots.filter(({ kind }) => READ_BY_ADMISSION.has(kind)),
  );
  const addedNodes = roots.filter((object) => object.kind === 'Node');
  const newNodes = addedNodes.filter(({ metadata }) => !cluster.node(metadata.name));
  const daemonSets = newNodes.length ? [...cluster.objects.list('DaemonSet')] : [];
  const counted = checkExpansion(daemonSets, newNodes);
  for (const daemonSet of daemonSets) create(expandWorkload(daemonSet, newNodes));
  // A paused Deployment rolls nothing out.
  const rolledOut = objects.filter((object) => object.kind !== 'Deployment' || !object.spec.paused);
  const replaced = removeOwned(api, new Set(rolledOut.map(kindAndKey)));
  submit(api, addedNodes);

  const nodes = cluster.nodes.map((node) => node.object!);
  checkExpansion(roots, nodes, counted);
  for (const object of roots.filter(({ kind }) => kind !== 'Node' && !READ_BY_ADMISSION.has(kind))) {
    // A StatefulSet's claims outlive its pods.
    const made = expandWorkload(object, nodes).filter(
      ({ kind, metadata }) => kind !== 'PersistentVolumeClaim' || !cluster.objects.get(kind, objectKey(metadata)),
    );
    create([object, ...made]);
  }
  // A new default class also goes to the claims that were waiting for one.
  if (roots.some(({ kind }) => kind === 'StorageClass')) submit(api, cluster.objects.list('PersistentVolumeClaim'));
  return { pods, replaced };
}

/** As `workloadOf` names a workload. */
function kindAndKey({ kind, metadata }: KubeObject): string {
  return `${kind} ${objectKey(metadata)}`;
}

/** Takes away the pods and PodGroups of these workloads. Gives those that had pods. */
function removeOwned(api: ClusterApi, workloads: ReadonlySet<string>): Set<string> {
  const { cluster } = api;
  const emptied = new Set<string>();
  for (const pod of cluster.pods.values()) {
    const workload = pod.controller && workloadOf(cluster.objects, pod);
    if (!workload || !workloads.has(workload)) continue;
    if (!pod.isFinished) emptied.add(workload);
    api.removePod(pod);
  }
  for (const group of cluster.objects.list('PodGroup')) {
    if (workloads.has(`VolcanoJob ${volcanoJobOf(group.metadata)}`)) api.delete(group);
  }
  return emptied;
}

/** Adds objects as they are, with the claims of the pods among them. */
export function submit(api: ClusterApi, objects: readonly KubeObject[]): void {
  for (const object of objects) {
    if (object.kind === 'Pod') accepted(api.createPod(object));
    else api.apply(object);
  }
}
