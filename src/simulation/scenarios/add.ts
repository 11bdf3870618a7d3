import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import { applyLimitRanges, limitRangesIn } from '../../apiserver/limit-ranger.ts';
import { Refusal } from '../../apiserver/refusal.ts';
import { refuseName, refusePod, refuseStrategy } from '../../apiserver/validation.ts';
import { getOrCreate } from '../../base/collections.ts';
import { Random } from '../../base/random.ts';
import type { ObjectIndex } from '../../cluster/object-store.ts';
import type { Pod } from '../../cluster/pod.ts';
import { EventQueue } from '../../controllers/event-queue.ts';
import { refusedPods, type RefusedPods } from '../../controllers/workloads/controller.ts';
import { expandWorkload } from '../../controllers/workloads/expand.ts';
import { checkExpansion } from '../../controllers/workloads/expansion.ts';
import { runOfCronJob } from '../../controllers/workloads/job.ts';
import { ControllerManager, podsOf } from '../../controllers/workloads/manager.ts';
import {
  isWorkload,
  kindAndKey,
  templateOf,
  validateWorkload,
  type Workload,
} from '../../controllers/workloads/owned.ts';
import { templateOfPod } from '../../controllers/workloads/templates.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import { volcanoJobOf, type PodGroup } from '../../kube/objects/volcano.ts';
import { HOOK_ANNOTATIONS } from '../../kube/objects/workloads.ts';
import { includesFields, keepsApplied } from '../../snapshot/template-digest.ts';
import { Autoscalers, type ReplicaBounds } from './autoscalers.ts';
import { workloadsJudgedBy } from './admission-changes.ts';
import { isSameSpec, mergeWorkload, refuseImmutable } from './merge.ts';

/** These are applied first, since they may stand after the objects that admission judges by them. */
const READ_BY_ADMISSION: readonly Kind[] = [
  'PriorityClass',
  'RuntimeClass',
  'LimitRange',
  'StorageClass',
  'ResourceQuota',
];

/** By the key of their Volcano Job. */
const BY_JOB: ObjectIndex<'PodGroup', Map<string | undefined, Set<PodGroup>>> = {
  kind: 'PodGroup',
  build(groups) {
    const index = new Map<string | undefined, Set<PodGroup>>();
    for (const group of groups) this.update!(index, undefined, group);
    return index;
  },
  update(index, before, after) {
    if (before) index.get(volcanoJobOf(before.metadata))!.delete(before);
    if (after) getOrCreate(index, volcanoJobOf(after.metadata), () => new Set()).add(after);
  },
};

/** A workload of the scenario's files, or one that they scale. */
export interface AppliedWorkload {
  /** As the cluster now has it. For a CronJob, the Job of its run. */
  object: KubeObject;
  /** False if it was there with the same spec. */
  isChanged: boolean;
  /** The API server's answer, if it did not take the object. */
  refusal?: Refusal;
  autoscaler?: ReplicaBounds;
  /** The snapshot does not show whether its template has changed, or what was last applied. */
  isUncertain?: boolean;
}

export interface AddOptions {
  /** False for a snapshot whose templates were cut down without a digest. */
  hasDigests?: boolean;
  /** Scale to the autoscalers' maximum. */
  hpaMax?: boolean;
}

/** `kubectl apply` of a scenario's objects, in two steps, between which an outage may come. */
export class Additions {
  /** By `kindAndKey`. Any other object that the API server refuses is here too. */
  readonly workloads = new Map<string, AppliedWorkload>();
  /** The pods that were submitted once, and that no controller tries again. */
  readonly refused: (RefusedPods & { workload: string })[] = [];
  private readonly api: ClusterApi;
  private readonly controllers: ControllerManager;
  private readonly objects: readonly KubeObject[];
  private readonly options: AddOptions;
  /** The cluster's workloads that admission will judge differently. */
  private readonly rejudged: readonly Workload[];

  constructor(
    api: ClusterApi,
    controllers: ControllerManager,
    objects: readonly KubeObject[],
    options: AddOptions = {},
  ) {
    this.api = api;
    this.controllers = controllers;
    this.options = options;
    this.objects = appliedOf(objects);
    this.rejudged = workloadsJudgedBy(api.cluster.objects, this.objects);
  }

  /** All that makes no pods of its own. New nodes get the pods of the cluster's DaemonSets. */
  applyOthers(): void {
    const { api, objects } = this;
    const { cluster } = api;
    const newNodes = objects
      .filter((object) => object.kind === 'Node')
      .filter(({ metadata }) => !cluster.node(metadata.name));
    if (newNodes.length > 0)
      checkExpansion(
        cluster.objects.list('DaemonSet').filter(({ spec }) => spec.template),
        newNodes,
      );
    const isEarly = ({ kind }: KubeObject): number => Number(READ_BY_ADMISSION.includes(kind));
    for (const object of objects.filter((each) => !makesPods(each)).sort((a, b) => isEarly(b) - isEarly(a))) {
      // A claim keeps its volume.
      if (
        object.kind === 'PersistentVolumeClaim' &&
        cluster.objects.get(object.kind, objectKey(object.metadata))?.spec.volumeName
      )
        continue;
      this.submit([object], kindAndKey(object));
    }
    // A new default class also goes to the claims that were waiting for one.
    if (objects.some(({ kind }) => kind === 'StorageClass'))
      for (const claim of cluster.objects.list('PersistentVolumeClaim')) api.apply(claim);
    this.controllers.sync();
  }

  /** Workloads and pods, in the order of the files. Each controller takes its first step at once. */
  applyWorkloads(): void {
    this.applyGiven();
    this.retryRefused();
  }

  /** Submits objects as they are. `workload` is what a refusal is listed under. */
  submit(objects: readonly KubeObject[], workload: string): void {
    for (const object of objects) {
      const answer = object.kind === 'Pod' ? this.api.createPod(object) : this.api.apply(object);
      if (!(answer instanceof Refusal)) continue;
      if (object.kind === 'Pod') this.refused.push({ pods: [objectKey(object.metadata)], refusal: answer, workload });
      else this.workloads.set(kindAndKey(object), { object, isChanged: true, refusal: answer });
    }
  }

  private applyGiven(): void {
    const { api } = this;
    const { cluster } = api;
    const autoscalers = new Autoscalers(cluster, this.objects, this.options.hpaMax ?? false);
    const given = this.objects.filter(makesPods);
    const all = [...given, ...autoscalers.targetsBeside(given)];
    if (all.length === 0) return;
    const expanded = all.map((object) => (object.kind === 'CronJob' ? runOfCronJob(object, api.clock.now) : object));
    checkExpansion(
      expanded.map((object) => autoscalers.bounded(object)),
      cluster.nodes.map((node) => node.object!),
    );

    all.forEach((object, index) => {
      const made = expanded[index]!;
      if (object.kind === 'Pod') return this.applyPod(object);
      const refusal = object.kind === 'CronJob' ? api.apply(object) : undefined;
      const applied = refusal
        ? { object, isChanged: true, refusal }
        : isWorkload(made)
          ? this.applyWorkload(made, autoscalers, index >= given.length)
          : this.applyExpanded(made);
      this.workloads.set(kindAndKey(object), { ...applied, autoscaler: autoscalers.boundsOf(object) });
      if (applied.refusal?.overdrawn && isWorkload(made)) {
        const prefix = { ...made.metadata, name: `${made.metadata.name}-` };
        const { desired } = this.controllers.statusOf(made);
        this.refused.push({ ...refusedPods(prefix, desired, applied.refusal), workload: kindAndKey(object) });
      }
      this.controllers.sync();
    });
  }

  /** A workload that is short of pods may have had them refused, and its controller keeps trying. */
  private retryRefused(): void {
    const { controllers } = this;
    for (const object of this.rejudged.filter((each) => !this.workloads.has(kindAndKey(each)))) {
      const { desired, updated, heldBy } = controllers.statusOf(object);
      if (updated >= desired || heldBy) continue;
      this.workloads.set(kindAndKey(object), { object, isChanged: false });
      controllers.wake(object);
      controllers.sync();
    }
  }

  /** `isLive`: it is the cluster's own object, which only an autoscaler changes. */
  private applyWorkload(manifest: Workload, autoscalers: Autoscalers, isLive: boolean): AppliedWorkload {
    const { api, controllers } = this;
    const { hasDigests = true } = this.options;
    validateWorkload(manifest);
    if (manifest.kind === 'Job' && HOOK_ANNOTATIONS.some((key) => manifest.metadata.annotations?.[key]))
      this.delete(manifest);

    const stored = api.cluster.objects.get(manifest.kind, objectKey(manifest.metadata));
    const live = stored?.spec.template ? stored : inferredFromPods(manifest, podsOf(api.cluster, manifest));
    const merged = live && !isLive ? mergeWorkload(live, manifest, hasDigests || live !== stored) : manifest;
    const object = autoscalers.bounded(merged);
    const invalid =
      refuseName(object) ??
      refusePod(templateOf(object)) ??
      refuseStrategy(object) ??
      (live && live === stored ? refuseImmutable(live, object, hasDigests) : undefined);
    if (invalid) return { object: live ?? object, isChanged: true, refusal: invalid };

    controllers.manage(live ?? object);
    const refusal = api.apply(object);
    const keepsTemplate = live !== undefined && templateOf(live).digest === templateOf(object).digest;
    const keepsReplicas = 'replicas' in object.spec && !('replicas' in manifest.spec);
    const isUncertain =
      live !== undefined &&
      !isLive &&
      (!hasDigests || live !== stored) &&
      (keepsTemplate || (!hasDigests && keepsReplicas));
    return { object, isChanged: !live || !isSameSpec(live, object, hasDigests), refusal, isUncertain };
  }

  /** A workload whose operator makes its pods once. A changed one is deleted and created again. */
  private applyExpanded(object: KubeObject): AppliedWorkload {
    const live = this.api.cluster.objects.get(object.kind, objectKey(object.metadata));
    if (live?.metadata.uid && includesFields(specOf(live), specOf(object))) return { object: live, isChanged: false };
    this.delete(object);
    this.submit([object, ...expandWorkload(object, this.api.cluster.objects)], kindAndKey(object));
    return { object, isChanged: true };
  }

  /** A pod's spec cannot be changed, so one that differs is replaced, as by `kubectl replace --force`. */
  private applyPod(object: PodObject): void {
    const live = this.api.cluster.pod(objectKey(object.metadata));
    if (live?.node && !live.isFinished && keepsApplied({ spec: live.toObject().spec }, { spec: object.spec })) return;
    const { namespace, ownerReferences } = object.metadata;
    const owner = ownerReferences?.find(({ controller }) => controller);
    const workload = owner ? `${owner.kind} ${namespace}/${owner.name}` : `bare pods in ${namespace}`;
    // Admission comes before validation, so a default limit counts. What is out of bounds is refused by admission.
    const spec = { ...object.spec };
    const ranges = limitRangesIn(this.api.cluster.objects, namespace);
    const isOutOfBounds = ranges.length > 0 && applyLimitRanges(spec, ranges) !== undefined;
    const refusal = refuseName(object) ?? (isOutOfBounds ? undefined : refusePod({ ...object, spec }));
    if (refusal) this.refused.push({ pods: [objectKey(object.metadata)], refusal, workload });
    else this.submit([object], workload);
  }

  private delete(object: KubeObject): void {
    const { api } = this;
    const { cluster } = api;
    const { namespace, name } = object.metadata;
    const isItsOwn = ({ controller }: Pod): boolean =>
      controller?.apiVersion.split('/')[0] === object.apiVersion.split('/')[0];
    const kind = object.kind === 'VolcanoJob' ? 'Job' : object.kind;
    for (const pod of cluster.podsControlledBy(kind, namespace, name).filter(isItsOwn)) api.removePod(pod);
    const groups = object.kind === 'VolcanoJob' ? cluster.objects.indexed(BY_JOB).get(objectKey(object.metadata)) : [];
    for (const group of Array.from(groups ?? [])) api.delete(group);
    if (object.kind !== 'Pod') api.delete(object);
  }
}

/** Of two objects with one name the later counts. What an added workload owns is made anew from its template. */
export function appliedOf(objects: readonly KubeObject[]): KubeObject[] {
  const byName = new Map(objects.map((object) => [kindAndKey(object), object]));
  return [...byName.values()].filter(
    ({ metadata: { namespace, ownerReferences } }) =>
      !ownerReferences?.some(({ kind, name }) => byName.has(`${kind} ${namespace}/${name}`)),
  );
}

/** Applies objects, and has the controllers take their first step. For a look at the cluster that runs no scheduler. */
export function addObjects(api: ClusterApi, objects: readonly KubeObject[]): void {
  if (objects.length === 0) return;
  const additions = new Additions(
    api,
    new ControllerManager(api, new EventQueue(api.clock.now), new Random(1)),
    objects,
  );
  additions.applyOthers();
  additions.applyWorkloads();
}

function makesPods(object: KubeObject): boolean {
  return isWorkload(object) || ['Pod', 'CronJob', 'VolcanoJob'].includes(object.kind);
}

function specOf(object: KubeObject): unknown {
  return 'spec' in object ? object.spec : undefined;
}

/** The workload as it stands, where a snapshot has only its pods. Pods that have all the manifest's fields are taken to be of it. */
function inferredFromPods<W extends Workload>(manifest: W, pods: readonly Pod[]): W | undefined {
  const active = pods.filter(({ isFinished, isTerminating }) => !isFinished && !isTerminating);
  const pod = active.at(-1);
  if (!pod) return undefined;
  const written = templateOf(manifest);
  const template = keepsApplied({ spec: pod.spec }, { spec: written.spec })
    ? written
    : { ...templateOfPod(pod), digest: 'inferred' };
  const replicas = manifest.kind === 'DaemonSet' || manifest.kind === 'Job' ? {} : { replicas: active.length };
  return { ...manifest, spec: { ...manifest.spec, ...replicas, template } };
}
