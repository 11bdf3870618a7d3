// Matches pkg/controller/history/controller_history.go in Kubernetes.
import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { ownedBy, uidOf } from '../../apiserver/create.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { REVISION_HASH_LABEL, type DaemonSet, type StatefulSet } from '../../kube/objects/workloads.ts';
import { templateOf } from './owned.ts';
import { templateHash, templateId, templateOfPod, type Predecessor } from './templates.ts';

/** The templates that the pods of a StatefulSet or a DaemonSet were made from, by their revision label. */
export class Revisions {
  private readonly api: ClusterApi;
  private readonly workload: StatefulSet | DaemonSet;
  private readonly known = new Map<string, Predecessor | { pod?: undefined; template: PodTemplateSpec }>();

  /** Without its ControllerRevision, a pod is taken to have the workload's template, unless the status denies that. */
  constructor(api: ClusterApi, workload: StatefulSet | DaemonSet, pods: readonly Pod[]) {
    this.api = api;
    this.workload = workload;
    const latest = workload.kind === 'StatefulSet' ? workload.status?.updateRevision : undefined;
    for (const pod of pods) {
      const label = labelOf(pod);
      if (this.known.has(label)) continue;
      const assumed = (latest ?? label) === label ? templateOf(workload) : { ...templateOfPod(pod), digest: label };
      this.known.set(label, { pod, template: this.stored(label) ?? assumed });
    }
  }

  templateWith(label: string): PodTemplateSpec | undefined {
    return this.known.get(label)?.template ?? this.stored(label);
  }

  isOf(pod: Pod, template: PodTemplateSpec): boolean {
    const own = this.known.get(labelOf(pod))?.template;
    return own === template || (own !== undefined && templateId(own) === templateId(template));
  }

  /** `preferred` if it is given, else a pod of this template, else any. */
  predecessorFor(template: PodTemplateSpec, preferred?: Pod): Predecessor | undefined {
    const itsTemplate = preferred && this.templateWith(labelOf(preferred));
    if (itsTemplate) return { pod: preferred, template: itsTemplate };
    const all = [...this.known.values()].filter((each): each is Predecessor => each.pod !== undefined);
    return all.find((each) => each.template.digest === template.digest) ?? all.at(-1);
  }

  /** The label for pods of this template. A new revision is stored, with the ones that the snapshot lacked. */
  labelFor(template: PodTemplateSpec): string {
    for (const [label, each] of this.known) if (templateId(each.template) === templateId(template)) return label;
    const { api, workload } = this;
    const hash = templateHash(template);
    const added = workload.kind === 'StatefulSet' ? `${workload.metadata.name}-${hash}` : hash;
    this.known.set(added, { template });
    for (const [label, each] of this.known) {
      if (!label || this.stored(label)) continue;
      const ownerReferences = ownedBy(workload, uidOf(workload));
      const metadata = { name: this.nameOf(label), namespace: workload.metadata.namespace, ownerReferences };
      api.apply({
        apiVersion: 'apps/v1',
        kind: 'ControllerRevision',
        metadata,
        data: { spec: { template: each.template } },
      });
    }
    return added;
  }

  private stored(label: string): PodTemplateSpec | undefined {
    const key = `${this.workload.metadata.namespace}/${this.nameOf(label)}`;
    return this.api.cluster.objects.get('ControllerRevision', key)?.data?.spec?.template;
  }

  private nameOf(label: string): string {
    return this.workload.kind === 'StatefulSet' ? label : `${this.workload.metadata.name}-${label}`;
  }
}

function labelOf({ labels }: Pod): string {
  return labels[REVISION_HASH_LABEL] ?? '';
}
