// How a controller gets from a template to a pod.
import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import type { Pod } from '../../cluster/pod.ts';
import { shortHash } from '../../kube/names.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { Container, PodObject, PodSpec, PodTemplateSpec } from '../../kube/objects/pod.ts';
import { DELETION_COST, RESTARTED_AT } from '../../kube/objects/workloads.ts';
import { unmergeLabelKeys } from '../../snapshot/defaults/label-keys.ts';
import type { Workload } from './owned.ts';

/** A pod of a workload, and the template that it was made from. */
export interface Predecessor {
  pod: Pod;
  template: PodTemplateSpec;
}

/** Equal for two templates if a controller would not replace the pods of one by those of the other. */
export function templateId({ digest, metadata }: PodTemplateSpec): string {
  return `${digest} ${metadata?.annotations?.[RESTARTED_AT]}`;
}

export function templateHash(template: PodTemplateSpec): string {
  return shortHash(templateId(template));
}

/** For a workload that the snapshot lacks. It has no digest, so it equals no template that was read. */
export function templateOfPod({ labels, annotations, spec }: Pod): PodTemplateSpec {
  const { [DELETION_COST]: _cost, ...kept } = annotations ?? {};
  return { metadata: { labels, annotations: kept }, spec: unmergeLabelKeys(spec) };
}

/**
 * Webhooks are not run, so their work is taken from a pod that has been through them. A pod of the same template is
 * copied whole. From a pod of another template come the containers that were injected into it.
 */
export function withWebhookChanges(template: PodTemplateSpec, predecessor: Predecessor | undefined): PodTemplateSpec {
  if (!predecessor) return template;
  const { pod, template: earlier } = predecessor;
  if (earlier.digest === template.digest) {
    const { metadata, spec } = templateOfPod(pod);
    const labels = { ...metadata?.labels, ...template.metadata?.labels };
    const annotations = { ...metadata?.annotations, ...template.metadata?.annotations };
    return { metadata: { labels, annotations }, spec: { ...spec, nodeName: template.spec.nodeName } };
  }
  const withInjected = (list: 'containers' | 'initContainers'): Container[] => {
    const written = new Set([...(earlier.spec[list] ?? []), ...(template.spec[list] ?? [])].map(({ name }) => name));
    return [...(template.spec[list] ?? []), ...(pod.spec[list] ?? []).filter(({ name }) => !written.has(name))];
  };
  const spec = {
    ...template.spec,
    containers: withInjected('containers'),
    initContainers: withInjected('initContainers'),
  };
  return { ...template, spec };
}

/** A pending pod of `owner`, with further labels and changes to the template's spec. */
export function podFrom(
  owner: Workload,
  { metadata: given, spec }: PodTemplateSpec,
  name: string,
  labels?: Labels,
  changes?: Partial<PodSpec>,
): PodObject {
  const metadata = {
    name,
    namespace: owner.metadata.namespace,
    labels: { ...given?.labels, ...labels },
    annotations: given?.annotations,
    ownerReferences: ownedBy(owner, uidOf(owner)),
  };
  return { ...create('Pod', metadata, { ...spec, ...changes }), status: PENDING };
}

const PENDING = { phase: 'Pending' };
