// The workloads that have a controller, and the checks and limits on them.
import { InputError } from '../../base/errors.ts';
import { checkHeap } from '../../base/memory.ts';
import { formatCount } from '../../base/text.ts';
import type { Kinds, KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { matchesSelector } from '../../kube/selectors.ts';

/** The most pods that Kubernetes supports in a whole cluster. */
export const MAX_REPLICAS = 150_000;

const WORKLOAD_KINDS = [
  'Deployment',
  'ReplicaSet',
  'ReplicationController',
  'StatefulSet',
  'DaemonSet',
  'Job',
] as const;

export type Workload = Kinds[(typeof WORKLOAD_KINDS)[number]];

export function isWorkload(object: KubeObject): object is Workload {
  return (WORKLOAD_KINDS as readonly string[]).includes(object.kind);
}

/** As `workloadOf` names the workload of a pod. */
export function kindAndKey({ kind, metadata }: KubeObject): string {
  return `${kind} ${objectKey(metadata)}`;
}

export function invalidWorkload(workload: KubeObject, problem: string, hint: string): InputError {
  return new InputError(`${workload.kind} ${objectKey(workload.metadata)}: ${problem}`, { hint });
}

/** Of a workload that has passed `validateWorkload`, or that a cluster holds whole. */
export function templateOf(workload: Workload): PodTemplateSpec {
  const { template } = workload.spec;
  if (!template) throw invalidWorkload(workload, 'spec.template is missing', 'Add the template of its pods.');
  return template;
}

/** Throws for what the API server would find invalid in any cluster. */
export function validateWorkload(workload: Workload): void {
  const template = templateOf(workload);
  if (workload.kind === 'Job') return;
  const selector =
    workload.kind === 'ReplicationController' ? { matchLabels: workload.spec.selector } : workload.spec.selector;
  if (!(selector?.matchLabels ?? selector?.matchExpressions) || !matchesSelector(selector, template.metadata?.labels)) {
    const problem = 'spec.selector is missing or does not match its pods';
    throw invalidWorkload(workload, problem, 'Make it select spec.template.metadata.labels.');
  }
  const claims = workload.kind === 'StatefulSet' ? workload.spec.volumeClaimTemplates : undefined;
  const nameless = claims?.findIndex(({ metadata }) => !metadata?.name) ?? -1;
  if (nameless < 0) return;
  const problem = `spec.volumeClaimTemplates[${nameless}].metadata.name is missing`;
  throw invalidWorkload(workload, problem, 'Give it the name of the volume that it backs.');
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
