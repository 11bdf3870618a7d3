// What all controllers do when they create an object.

import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { formatCount } from '../../base/text.ts';
import { shortHash } from '../../kube/names.ts';
import type { Kinds, KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey, type Labels } from '../../kube/objects/meta.ts';
import type { PodObject, PodSpec, PodTemplateSpec } from '../../kube/objects/pod.ts';
import { matchesSelector } from '../../kube/selectors.ts';

/** The most pods that Kubernetes supports in a whole cluster. */
const MAX_REPLICAS = 150_000;

export type Workload = Kinds[
  'Deployment' | 'ReplicaSet' | 'ReplicationController' | 'StatefulSet' | 'DaemonSet' | 'Job'];

export function invalidWorkload(workload: KubeObject, problem: string, hint: string): InputError {
  return new InputError(`${workload.kind} ${objectKey(workload.metadata)}: ${problem}`, { hint });
}

/** The pod template, once the workload has passed the API server's checks on it. */
export function templateOf(workload: Workload): PodTemplateSpec {
  const { template } = workload.spec;
  if (!template) throw invalidWorkload(workload, 'spec.template is missing', 'Add the template of its pods.');
  if (workload.kind === 'Job') return template;
  const selector =
    workload.kind === 'ReplicationController' ? { matchLabels: workload.spec.selector } : workload.spec.selector;
  if ((selector?.matchLabels ?? selector?.matchExpressions) && matchesSelector(selector, template.metadata?.labels))
    return template;
  throw invalidWorkload(
    workload,
    'spec.selector is missing or does not match its pods',
    'Make it select spec.template.metadata.labels.',
  );
}

export function templateHash(workload: Workload): string {
  return shortHash(JSON.stringify(templateOf(workload)));
}

/** What `make` gives for each index from 0 to `count - 1`. */
export function mapReplicas<T>(workload: KubeObject, count: number | undefined, make: (index: number) => T): T[] {
  return Array.from({ length: checkedReplicas(workload, count) }, (_, index) => {
    checkHeap();
    return make(index);
  });
}

export function checkedReplicas(workload: KubeObject, count = 1): number {
  if (count <= MAX_REPLICAS) return count;
  const problem = `${formatCount(count)} pods are over the limit of ${formatCount(MAX_REPLICAS)} for one workload`;
  throw invalidWorkload(workload, problem, 'Lower the count, or split it between workloads.');
}

/** Makes pods from the workload's template, each with its own name, further labels and changes to the spec. */
export function podMaker(workload: Workload): (name: string, labels?: Labels, changes?: Partial<PodSpec>) => PodObject {
  const { metadata: given, spec } = templateOf(workload);
  const { namespace } = workload.metadata;
  const ownerReferences = ownedBy(workload, uidOf(workload));
  return (name, labels, changes) => {
    const metadata = {
      name,
      namespace,
      labels: { ...given?.labels, ...labels },
      annotations: given?.annotations,
      ownerReferences,
    };
    return create('Pod', metadata, { ...spec, ...changes });
  };
}
