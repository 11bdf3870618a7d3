import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import { generatedName } from '../../kube/names.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { Deployment, ReplicaSet, ReplicationController } from '../../kube/objects/workloads.ts';
import { checkedReplicas, mapReplicas, podMaker, templateHash, templateOf } from './owned.ts';

export function expandReplicas(workload: ReplicaSet | ReplicationController): PodObject[] {
  const { namespace, name: prefix } = workload.metadata;
  // Replicas differ only in name and uid, so they share the rest.
  const model = podMaker(workload)(prefix);
  return mapReplicas(workload, workload.spec.replicas, (index) => {
    const name = generatedName(`${prefix}-`, index);
    const uid = uidOf({ kind: 'Pod', metadata: { namespace, name } });
    return { ...model, metadata: { ...model.metadata, name, uid } };
  });
}

export function expandDeployment(deployment: Deployment): KubeObject[] {
  const { name, namespace } = deployment.metadata;
  const { selector, paused } = deployment.spec;
  const template = templateOf(deployment);
  const replicas = checkedReplicas(deployment, deployment.spec.replicas);
  if (paused) return [];
  const hash = templateHash(deployment);
  const revision = { 'pod-template-hash': hash };
  const labels = { ...template.metadata?.labels, ...revision };
  const replicaSet = create(
    'ReplicaSet',
    { name: `${name}-${hash}`, namespace, labels, ownerReferences: ownedBy(deployment, uidOf(deployment)) },
    {
      replicas,
      selector: { ...selector, matchLabels: { ...selector?.matchLabels, ...revision } },
      template: { ...template, metadata: { ...template.metadata, labels } },
    },
  );
  return [replicaSet, ...expandReplicas(replicaSet)];
}
