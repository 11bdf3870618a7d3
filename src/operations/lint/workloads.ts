// One shape for everything that makes pods.
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { Path } from '../../documents/document.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { Labels, OwnerReference } from '../../kube/objects/meta.ts';
import type { PodSpec, PodTemplateSpec } from '../../kube/objects/pod.ts';
import { isVolcanoJob } from '../../kube/objects/volcano.ts';
import { podSpecPath } from './manifests.ts';
import type { Subject } from './problem.ts';

export interface Workload {
  subject: Subject;
  /** Absent where a cluster's pods stand for a workload that is not known. */
  object?: KubeObject;
  namespace: string;
  labels: Labels;
  spec: PodSpec;
  /** Of `spec`, in the object. */
  path: Path;
  /** The pods that it stands for, if it is a cluster's pods and no template. */
  pods?: Pod[];
  isPatch?: boolean;
}

export const TEMPLATE_KINDS = [
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'CronJob',
  'VolcanoJob',
] as const;

/** One for each pod template in the object. */
export function workloadsIn(object: KubeObject, subject: Subject, isPatch?: boolean): Workload[] {
  const namespace = object.metadata.namespace ?? 'default';
  const of = (template: PodTemplateSpec | undefined, path: Path = podSpecPath(object.kind)): Workload[] =>
    template?.spec
      ? [{ subject, object, namespace, labels: template.metadata?.labels ?? {}, spec: template.spec, path, isPatch }]
      : [];
  if (object.kind === 'Pod') return of(object);
  if (object.kind === 'CronJob') return of(object.spec.jobTemplate.spec.template);
  if (object.kind === 'VolcanoJob')
    return (object.spec.tasks ?? []).flatMap((task, i) => of(task.template, ['spec', 'tasks', i, 'template', 'spec']));
  return 'spec' in object && object.spec && 'template' in object.spec ? of(object.spec.template) : [];
}

/** Pods with the same spec and labels, named after the first. */
export function workloadOfPods(pods: Pod[], subject: Subject): Workload {
  const { namespace, labels, spec } = pods[0]!;
  return { subject, namespace, labels, spec, path: ['spec'], pods };
}

/** Whether the cluster has this controller, so that its template stands for what it owns. */
export function isKnown(cluster: Cluster, namespace: string | undefined, owner: OwnerReference | undefined): boolean {
  return (
    owner !== undefined && has(cluster, isVolcanoJob(owner) ? 'VolcanoJob' : owner.kind, `${namespace}/${owner.name}`)
  );
}

/** A dump may have a pod's Deployment and not its ReplicaSet. */
export function hasKnownOwner(cluster: Cluster, pod: Pod): boolean {
  const [kind = '', key = ''] = workloadOf(cluster.objects, pod).split(' ');
  return has(cluster, kind, key) || isKnown(cluster, pod.namespace, pod.controller);
}

function has({ objects }: Cluster, kind: string, key: string): boolean {
  return TEMPLATE_KINDS.some((each) => each === kind && objects.get(each, key) !== undefined);
}
