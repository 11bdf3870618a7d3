// Bounds what controllers would create, by counting before anything is made.
import { formatCount } from '../../base/text.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { daemonPodRule } from './daemon-pods.ts';
import { jobReplicas } from './job.ts';
import { checkedReplicas, invalidWorkload, templateOf } from './owned.ts';
import { volcanoJobReplicas } from './volcano-roles.ts';

/** Ten of the largest clusters that Kubernetes supports. */
const MAX_CREATED = 1_500_000;

/** Gives `counted` plus the pods and claims of these workloads. Throws if that is past the limit. */
export function checkExpansion(objects: readonly KubeObject[], nodes: readonly NodeObject[], counted = 0): number {
  for (const object of objects) {
    counted += checkedReplicas(object, podCountOf(object, nodes)) * (1 + claimsPerPod(object));
    if (counted <= MAX_CREATED) continue;
    const problem = `with it, the added pods and claims are over the limit of ${formatCount(MAX_CREATED)}`;
    throw invalidWorkload(object, problem, 'Add fewer workloads or replicas.');
  }
  return counted;
}

export function podCountOf(object: KubeObject, nodes: readonly NodeObject[]): number {
  switch (object.kind) {
    case 'Deployment':
    case 'ReplicaSet':
    case 'ReplicationController':
    case 'StatefulSet':
      return object.spec.replicas ?? 1;
    case 'DaemonSet':
      return nodes.map(daemonPodRule(templateOf(object).spec)).filter((rule) => rule === 'run').length;
    case 'Job':
      return jobReplicas(object);
    case 'VolcanoJob':
      return volcanoJobReplicas(object);
    default:
      return 0;
  }
}

/** For a Volcano Job, those of the task that has most. */
function claimsPerPod(object: KubeObject): number {
  if (object.kind === 'VolcanoJob')
    return (object.spec.tasks ?? []).reduce((most, { template }) => Math.max(most, ephemeralVolumes(template)), 0);
  const own = object.kind === 'StatefulSet' ? (object.spec.volumeClaimTemplates?.length ?? 0) : 0;
  return (
    own + ('spec' in object && object.spec && 'template' in object.spec ? ephemeralVolumes(object.spec.template) : 0)
  );
}

function ephemeralVolumes(template: PodTemplateSpec | undefined): number {
  return template?.spec.volumes?.filter(({ ephemeral }) => ephemeral).length ?? 0;
}
