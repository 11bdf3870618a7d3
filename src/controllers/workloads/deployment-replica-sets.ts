// Which ReplicaSets of a cluster belong to which Deployment.
import { getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { ObjectIndex } from '../../cluster/object-store.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { Deployment, ReplicaSet } from '../../kube/objects/workloads.ts';

/** By the Deployment's key, then by name. */
type ByDeployment = Map<string, Map<string, ReplicaSet>>;

const BY_DEPLOYMENT: ObjectIndex<'ReplicaSet', ByDeployment> = {
  kind: 'ReplicaSet',
  build(replicaSets) {
    const index: ByDeployment = new Map();
    for (const each of replicaSets) siblingsOf(index, each)?.set(each.metadata.name, each);
    return index;
  },
  update(index, before, after) {
    if (before) siblingsOf(index, before)?.delete(before.metadata.name);
    if (after) siblingsOf(index, after)?.set(after.metadata.name, after);
  },
};

/** Those that the cluster holds whole, by name. */
export function replicaSetsOf({ objects }: Cluster, { metadata }: Deployment): ReplicaSet[] {
  const own = objects.indexed(BY_DEPLOYMENT).get(objectKey(metadata));
  const names = [...(own?.keys() ?? [])].sort();
  return names.map((name) => own!.get(name)!).filter(({ spec }) => spec.template && spec.selector);
}

/** The Deployments that are between two templates. */
export function rollingDeployments({ objects }: Cluster): Deployment[] {
  const rolling: Deployment[] = [];
  objects.indexed(BY_DEPLOYMENT).forEach((own, key) => {
    const isRolling = own.size > 1 && [...own.values()].filter(({ spec }) => spec.replicas).length > 1;
    const deployment = isRolling ? objects.get('Deployment', key) : undefined;
    if (deployment?.spec.template) rolling.push(deployment);
  });
  return rolling;
}

function siblingsOf(index: ByDeployment, { metadata }: ReplicaSet): Map<string, ReplicaSet> | undefined {
  const owner = metadata.ownerReferences?.find(({ kind, controller }) => controller && kind === 'Deployment');
  return owner && getOrCreate(index, `${metadata.namespace}/${owner.name}`, () => new Map());
}
