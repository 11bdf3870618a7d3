import { getOrCreate, groupBy } from '../../base/collections.ts';
import { checkHeap, ENTRY_BYTES } from '../../base/memory.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { listAt, textAt } from '../../documents/values.ts';
import type { Kind, Kinds, KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey, type LabelSelector } from '../../kube/objects/meta.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import { matchesSelector } from '../../kube/selectors.ts';
import { placeKey, type ObjectPlaces } from '../inputs/object-places.ts';
import type { Manifest } from './manifests.ts';
import type { Subject } from './problem.ts';
import { hasKnownOwner, isKnown, TEMPLATE_KINDS, workloadOfPods, workloadsIn, type Workload } from './workloads.ts';

export interface InventoryInputs {
  manifests: readonly Manifest[];
  cluster?: Cluster;
  /** Where the cluster's objects are written. */
  places?: ObjectPlaces;
  /** What is judged of the cluster: all of it, or one pod's workload. The rest is only consulted. */
  judges?: 'cluster' | Pod;
}

export interface Entry<Object = KubeObject> {
  object: Object;
  subject: Subject;
  isJudged: boolean;
  isPatch?: boolean;
}

/** What the rules look at: the objects in files, laid over those of a cluster as `kubectl apply` would. */
export class Inventory {
  readonly manifests: readonly Manifest[];
  readonly cluster: Cluster | undefined;
  /** Empty unless all of a cluster's are known. A repository's Node is a patch or an example. */
  readonly nodes: NodeObject[];
  private readonly inputs: InventoryInputs;
  private readonly written: Map<string, Manifest[]>;
  private readonly entries = new Map<Kind, Entry[]>();
  private all: Workload[] | undefined;
  private byLabel: Map<string, Workload[]> | undefined;
  private rescaled: Set<string> | undefined;

  constructor(inputs: InventoryInputs) {
    const { manifests, cluster } = inputs;
    this.inputs = inputs;
    this.manifests = manifests;
    this.cluster = cluster;
    this.written = groupBy(
      manifests.filter(({ object }) => object),
      ({ object }) => placeKey(object!),
    );
    const own = cluster?.nodes.flatMap(({ object }) => (object && !this.isReplaced(object) ? object : [])) ?? [];
    const added = manifests.flatMap(({ object }) => (object?.kind === 'Node' ? object : []));
    this.nodes = cluster ? [...own, ...added] : [];
  }

  /** Not for pods and nodes. A repository may hold several objects of one name. */
  list<K extends Kind>(kind: K): Entry<Kinds[K]>[] {
    return getOrCreate(this.entries, kind, (): Entry[] => [
      ...this.manifests.flatMap((subject) =>
        subject.object?.kind === kind
          ? { object: subject.object, subject, isJudged: true, isPatch: subject.isPatch }
          : [],
      ),
      ...(this.cluster?.objects.list(kind) ?? [])
        .filter((object) => !this.isReplaced(object))
        .map((object) => ({ object, subject: this.subjectOf(object), isJudged: this.inputs.judges === 'cluster' })),
    ]) as Entry<Kinds[K]>[];
  }

  /** The cluster's, whose state a manifest does not reset; else the first of that name in the files. */
  claim(namespace: string, name: string): Kinds['PersistentVolumeClaim'] | undefined {
    const key = `${namespace}/${name}`;
    const written = this.written.get(`PersistentVolumeClaim ${key}`)?.find(({ isPatch }) => !isPatch)?.object;
    return (
      this.cluster?.objects.get('PersistentVolumeClaim', key) ?? (written as Kinds['PersistentVolumeClaim'] | undefined)
    );
  }

  /** Every object of this name in the files, patches too. */
  versionsOf(object: KubeObject): KubeObject[] {
    return this.written.get(placeKey(object))?.map((each) => each.object!) ?? [object];
  }

  /** Those that findings may be about. */
  judged(): Workload[] {
    const { judges } = this.inputs;
    if (judges === 'cluster') return this.workloads();
    const pods = judges && !judges.isFinished ? [workloadOfPods([judges], this.subjectOfPod(judges))] : [];
    return [...this.writtenWorkloads(), ...pods];
  }

  isJudged({ subject }: Workload): boolean {
    return this.inputs.judges === 'cluster' || 'object' in subject;
  }

  workloads(): Workload[] {
    return (this.all ??= [...this.writtenWorkloads(), ...this.clusterWorkloads()]);
  }

  /** The workloads of a namespace whose pods a selector matches. */
  selectedBy(namespace: string, selector: LabelSelector): Workload[] {
    this.byLabel ??= indexByLabel(this.workloads());
    const pairs = Object.entries(selector.matchLabels ?? {}).map(([key, value]) => `${namespace} ${key}=${value}`);
    const candidates = [namespace, ...pairs]
      .map((key) => this.byLabel!.get(key) ?? [])
      .reduce((fewest, each) => (each.length < fewest.length ? each : fewest));
    return candidates.filter(({ labels }) => matchesSelector(selector, labels));
  }

  /** The most pods that a workload keeps running. Undefined if that is not known. */
  replicasOf({ object, pods }: Workload): number | undefined {
    if (pods) return pods.length;
    if (object?.kind === 'Pod') return 1;
    if (!object || !isReplicated(object) || this.isRescaled(object)) return undefined;
    const live = this.cluster?.objects.get(object.kind, objectKey(object.metadata));
    const counts = this.versionsOf(object).flatMap((each) => (isReplicated(each) ? (each.spec.replicas ?? []) : []));
    return counts.length > 0 ? counts.reduce((a, b) => Math.max(a, b)) : (live?.spec.replicas ?? 1);
  }

  /** An autoscaler or a kustomization sets the count. Either may also change the namespace, so only names are compared. */
  private isRescaled({ metadata }: KubeObject): boolean {
    this.rescaled ??= new Set([
      ...this.list('HorizontalPodAutoscaler').map(({ object }) => object.spec.scaleTargetRef.name),
      ...this.manifests.flatMap(({ kind, raw }) =>
        kind === 'Kustomization'
          ? [
              ...listAt(raw, ['replicas']).map((each) => textAt(each, ['name'])),
              ...[...listAt(raw, ['patches']), ...listAt(raw, ['patchesJson6902']), ...listAt(raw, ['spec', 'patches'])]
                .filter((each) => /replicas/.test(textAt(each, ['patch'])) || textAt(each, ['target', 'kind']))
                .map((each) => textAt(each, ['target', 'name']) || '*'),
            ]
          : textAt(raw, ['spec', 'scaleTargetRef', 'name']),
      ),
    ]);
    return this.rescaled.has(metadata.name) || this.rescaled.has('*');
  }

  private isReplaced(object: KubeObject): boolean {
    return this.written.get(placeKey(object))?.some(({ isPatch }) => !isPatch) ?? false;
  }

  private writtenWorkloads(): Workload[] {
    return this.manifests.flatMap((each) => (each.object ? workloadsIn(each.object, each, each.isPatch) : []));
  }

  /** Each outermost controller; and the pods that have none, with those alike taken together. */
  private clusterWorkloads(): Workload[] {
    const { cluster } = this;
    if (!cluster) return [];
    const controllers = TEMPLATE_KINDS.flatMap((kind): readonly KubeObject[] => cluster.objects.list(kind)).filter(
      (object) => {
        const { namespace, ownerReferences } = object.metadata;
        const owner = ownerReferences?.find(({ controller }) => controller);
        return !this.isReplaced(object) && !isOver(object) && !isKnown(cluster, namespace, owner);
      },
    );
    const isRunning = (pod: Pod): boolean =>
      !pod.isFinished && !pod.isTerminating && !pod.isMirror && !this.written.has(`Pod ${pod.key}`);
    const alike = [...groupBy(cluster.pods.values().filter(isRunning), (pod) => pod.signature).values()];
    return [
      ...controllers.flatMap((object) => workloadsIn(object, this.subjectOf(object))),
      ...alike
        .filter(([pod]) => !hasKnownOwner(cluster, pod!))
        .map((pods) => workloadOfPods(pods, this.subjectOfPod(pods[0]!))),
    ];
  }

  private subjectOf(object: KubeObject): Subject {
    checkHeap(ENTRY_BYTES);
    const { name, namespace } = object.metadata;
    return { kind: object.kind, name, namespace, place: this.inputs.places?.of(placeKey(object)) };
  }

  private subjectOfPod({ name, namespace, key }: Pod): Subject {
    checkHeap(ENTRY_BYTES);
    return { kind: 'Pod', name, namespace, place: this.inputs.places?.of(`Pod ${key}`) };
  }
}

type Replicated = Kinds['Deployment' | 'StatefulSet' | 'ReplicaSet' | 'ReplicationController'];

function isReplicated(object: KubeObject): object is Replicated {
  return ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'].includes(object.kind);
}

/** A Job that has ended, or an old revision that an unknown controller keeps. */
function isOver(object: KubeObject): boolean {
  if (object.kind === 'ReplicaSet') return object.spec.replicas === 0;
  const conditions = object.kind === 'Job' ? (object.status?.conditions ?? []) : [];
  return conditions.some(({ type, status }) => (type === 'Complete' || type === 'Failed') && status === 'True');
}

function indexByLabel(workloads: readonly Workload[]): Map<string, Workload[]> {
  const index = new Map<string, Workload[]>();
  for (const workload of workloads) {
    checkHeap(ENTRY_BYTES);
    const { namespace, labels } = workload;
    const pairs = Object.entries(labels).map(([key, value]) => `${namespace} ${key}=${value}`);
    for (const key of [namespace, ...pairs]) getOrCreate(index, key, () => []).push(workload);
  }
  return index;
}
