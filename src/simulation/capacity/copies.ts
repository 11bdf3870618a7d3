// Numbered copies of the objects of a file, which can all be in one cluster.
import { InputError } from '../../base/errors.ts';
import { sumOf } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { pinnedTo } from '../../controllers/workloads/daemon-pods.ts';
import { rollingDeployments } from '../../controllers/workloads/deployment-replica-sets.ts';
import { checkExpansion, podCountOf } from '../../controllers/workloads/expansion.ts';
import { runOfCronJob } from '../../controllers/workloads/job.ts';
import { kindAndKey } from '../../controllers/workloads/owned.ts';
import { shortHash } from '../../kube/names.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { REQUIRED, type PodSpec } from '../../kube/objects/pod.ts';
import { GROUP_ANNOTATION, isVolcanoJob } from '../../kube/objects/volcano.ts';
import { addsWorkloads, targetOf } from '../scenarios/autoscalers.ts';
import type { Scenario } from '../simulation.ts';

const WITH_PODS: readonly Kind[] = [
  'Pod',
  'Deployment',
  'ReplicaSet',
  'ReplicationController',
  'StatefulSet',
  'DaemonSet',
  'Job',
  'CronJob',
  'VolcanoJob',
];
/** The other kinds, such as a quota or a class, are applied once. */
const COPIED: readonly Kind[] = [
  ...WITH_PODS,
  'PodGroup',
  'KubePodGroup',
  'KubeWorkload',
  'PersistentVolumeClaim',
  'ResourceClaim',
  'HorizontalPodAutoscaler',
];
/** The fields that name another object of the namespace, and of which kinds. */
const REFERENCES = new Map<string, readonly Kind[]>([
  [GROUP_ANNOTATION, ['PodGroup']],
  ['podGroupName', ['KubePodGroup']],
  ['workloadRef', ['KubeWorkload']],
  ['claimName', ['PersistentVolumeClaim']],
  ['volumeClaimName', ['PersistentVolumeClaim']],
  ['resourceClaimName', ['ResourceClaim']],
  ['scaleTargetRef', WITH_PODS],
]);
/** With these a JobSet or a LeaderWorkerSet keeps other groups out of a domain, so each copy needs its own values. */
const EXCLUSIVE_LABELS = ['jobset.sigs.k8s.io/job-key', 'leaderworkerset.sigs.k8s.io/group-key'];
/** Tells the pods of one copy of a Deployment from those of the others. */
const COPY_LABEL = 'stowage/copy';
/** With a suffix, a StatefulSet's name must stay within 52 characters. */
const LONGEST_STEM = 38;
const HASH_LENGTH = 6;

/** Copies keep their labels, so they shun and spread with each other as replicas do. They preempt nothing. */
export class Copies {
  readonly shared: KubeObject[];
  readonly podsInEach: number;
  /** If a copy has only one kind of pod. */
  readonly onlySpec: PodSpec | undefined;
  private readonly objects: KubeObject[];
  private readonly names: ReadonlySet<string>;
  private readonly suffix: string;
  private readonly isScalable: boolean;
  /** Whether it is one pod that stands for one more replica of its owner. */
  private readonly keepsOwner: boolean;

  /** `source` names the objects in an error. */
  constructor(cluster: Cluster, objects: readonly KubeObject[], source: string, { add = [], hpaMax }: Scenario = {}) {
    const hasQuota =
      cluster.objects.count('ResourceQuota') > 0 || [...objects, ...add].some(({ kind }) => kind === 'ResourceQuota');
    // Nothing but a quota tells one Service from many.
    const kinds = hasQuota ? [...COPIED, 'Service'] : COPIED;
    const keys = new Set(objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`));
    const isOwned = ({ metadata }: KubeObject): boolean =>
      !!metadata.ownerReferences?.some((owner) =>
        keys.has(`${isVolcanoJob(owner) ? 'VolcanoJob' : owner.kind} ${owner.name}`),
      );
    const copied = objects.filter((object) => kinds.includes(object.kind) && !isOwned(object));
    // Once copies are added, --hpa-max scales only the workloads whose autoscalers are added with them.
    const atPeak = hpaMax && !addsWorkloads(add) ? cluster.objects.list('HorizontalPodAutoscaler') : [];
    this.shared = [...objects.filter(({ kind }) => !kinds.includes(kind)), ...atPeak];
    this.objects = copied.map(asNew);
    this.names = new Set(copied.map(({ kind, metadata }) => `${kind} ${metadata.name}`));
    const nodes = [...cluster.nodes.map((node) => node.object!), ...add.filter((object) => object.kind === 'Node')];
    this.podsInEach = countPods(this.objects, nodes, hpaMax);
    if (this.podsInEach === 0) {
      throw new InputError(`${source} makes no pods`, { hint: 'Give a pod, or a workload with at least one replica.' });
    }

    // A snapshot that was saved with copies in it has taken the first suffix.
    let suffix = 'copy';
    const taken = [...cluster.pods.values(), ...cluster.objects.all().map(({ metadata }) => metadata)];
    while (taken.some(({ name }) => name.includes(`-${suffix}-`))) suffix = `copy${Number(suffix.slice(4) || 1) + 1}`;
    this.suffix = suffix;

    const [only, other] = this.objects;
    const isReplicated = only?.kind === 'Deployment' || only?.kind === 'ReplicaSet';
    const template = isReplicated ? only.spec.template : only?.kind === 'Pod' ? only : undefined;
    this.onlySpec = other ? undefined : template?.spec;
    // A controller that runs in the simulation would delete the pods that it did not ask for.
    const running = [...rollingDeployments(cluster), ...add].filter(({ kind }) => WITH_PODS.includes(kind));
    const isLeftAlone = ({ kind, name }: { kind: string; name: string }): boolean =>
      kind === 'ReplicaSet' && !running.some(({ metadata }) => name.startsWith(metadata.name));
    this.keepsOwner = !other && !!only?.metadata.ownerReferences?.every(isLeftAlone);
    this.isScalable = isReplicated && !hasQuota && !!this.onlySpec && isPlain(this.onlySpec);
  }

  /** `count` copies, after the first `skipped`. */
  objectsOf(count: number, skipped = 0): KubeObject[] {
    // Where nothing tells one copy from another, one workload with all their replicas is much less work.
    if (this.isScalable && count > 0) {
      const copy = this.copyOf(this.objects[0]!, skipped + 1) as KubeObject & { kind: 'Deployment' };
      return [{ ...copy, spec: { ...copy.spec, replicas: this.podsInEach * count } }];
    }
    return Array.from({ length: count }, (_, at) =>
      this.objects.map((each) => this.copyOf(each, skipped + at + 1)),
    ).flat();
  }

  private copyOf(object: KubeObject, number: number): KubeObject {
    const rename = (name: string): string => `${stemOf(name)}-${this.suffix}-${number}`;
    const follow = (key: string, value: unknown): unknown => {
      const isObject = typeof value === 'object' && value !== null;
      if (EXCLUSIVE_LABELS.includes(key)) return rename(value as string);
      const expression = isObject ? (value as { key?: string; values?: string[] }) : {};
      if (EXCLUSIVE_LABELS.includes(expression.key ?? ''))
        return { ...expression, values: expression.values?.map(rename) };
      const name = isObject ? (value as { name?: string }).name : value;
      if (!REFERENCES.get(key)?.some((kind) => this.names.has(`${kind} ${name as string}`))) return value;
      return isObject ? { ...value, name: rename(name as string) } : rename(name as string);
    };
    const linked =
      this.objects.length > 1 || object.metadata.ownerReferences
        ? (JSON.parse(JSON.stringify(object, follow)) as KubeObject)
        : object;
    const ownerReferences = linked.metadata.ownerReferences?.map((owner) =>
      this.keepsOwner ? owner : { ...owner, name: rename(owner.name), uid: undefined },
    );
    const copy = { ...linked, metadata: { ...linked.metadata, name: rename(linked.metadata.name), ownerReferences } };
    if (copy.kind !== 'Deployment' || !copy.spec.template) return copy;

    const own = { [COPY_LABEL]: `${this.suffix}-${number}` };
    const { selector, template } = copy.spec;
    const metadata = { ...template.metadata, labels: { ...template.metadata?.labels, ...own } };
    const matchLabels = { ...selector?.matchLabels, ...own };
    return {
      ...copy,
      spec: { ...copy.spec, selector: { ...selector, matchLabels }, template: { ...template, metadata } },
    };
  }
}

export function hasPods(objects: readonly KubeObject[]): boolean {
  return objects.some(({ kind }) => WITH_PODS.includes(kind));
}

/** Within the bounds of the autoscalers among the objects. */
function countPods(objects: readonly KubeObject[], nodes: readonly NodeObject[], hpaMax = false): number {
  const autoscalers = objects.filter((object) => object.kind === 'HorizontalPodAutoscaler');
  return sumOf(objects, (object) => {
    const workload = object.kind === 'CronJob' ? runOfCronJob(object, 0) : object;
    checkExpansion([workload], nodes);
    const count = object.kind === 'Pod' ? 1 : podCountOf(workload, nodes);
    const bounds = count > 0 && autoscalers.find((each) => targetOf(each) === kindAndKey(object))?.spec;
    return bounds ? Math.min(bounds.maxReplicas, hpaMax ? Infinity : Math.max(bounds.minReplicas, count)) : count;
  });
}

function stemOf(name: string): string {
  if (name.length <= LONGEST_STEM) return name;
  return `${name.slice(0, LONGEST_STEM - HASH_LENGTH - 1).replace(/\.$/, '')}-${shortHash(name).slice(-HASH_LENGTH)}`;
}

/** Whether a node's room for such a pod depends on nothing but that node. */
export function isPlain({ affinity, topologySpreadConstraints, volumes, resourceClaims, ...spec }: PodSpec): boolean {
  return (
    !affinity?.podAffinity?.[REQUIRED]?.length &&
    !affinity?.podAntiAffinity?.[REQUIRED]?.length &&
    !topologySpreadConstraints?.some(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule') &&
    !volumes?.some(({ persistentVolumeClaim, ephemeral }) => persistentVolumeClaim ?? ephemeral) &&
    !resourceClaims?.length &&
    !(spec.schedulingGroup ?? spec.workloadRef) &&
    spec.schedulerName !== 'volcano'
  );
}

/** What "kubectl get" printed, as it would be applied: without what the cluster gave it, and not paused. */
function asNew(object: KubeObject): KubeObject {
  const { name, namespace, labels, annotations, ownerReferences } = object.metadata;
  const given = { ...object, metadata: { name, namespace, labels, annotations, ownerReferences }, status: undefined };
  return JSON.parse(JSON.stringify(given), (key, value: unknown) => {
    if (key === 'volumeName' || key.startsWith('pv.kubernetes.io/') || key === 'volume.kubernetes.io/selected-node')
      return undefined;
    if (key === 'paused' && value === true) return undefined;
    if (key !== 'spec' || !(value as PodSpec).containers) return value;
    const { nodeName, ...spec } = value as PodSpec;
    const affinity = nodeName && object.kind !== 'Pod' ? pinnedTo(nodeName, spec.affinity) : spec.affinity;
    return { ...spec, affinity, preemptionPolicy: 'Never' };
  }) as KubeObject;
}
