import type { Labels, OwnerReference } from '../kube/objects/meta.ts';
import { DEFAULT_SCHEDULER_NAME, type PodObject, type PodSpec, type PodStatus } from '../kube/objects/pod.ts';
import { formatTime, timeOf } from '../kube/time.ts';
import type { Node } from './node.ts';
import type { PodSignature } from './pod-signature.ts';
import type { Requests } from './resources.ts';

export const MIRROR_ANNOTATION = 'kubernetes.io/config.mirror';

/** One pod. What replicas have in common is in `signature`. Read freely; only `Cluster` writes. */
export class Pod {
  /** `namespace/name`. */
  readonly key: string;
  readonly name: string;
  readonly uid: string | undefined;
  annotations: Labels | undefined;
  readonly signature: PodSignature;
  /** Epoch milliseconds; Infinity for a pod that gives no time, which makes it the newest. */
  readonly created: number;
  /** The order in which the cluster came to know its pods: the last resort in any sorting. */
  readonly sequence: number;
  readonly priority: number;
  /** What the pod takes of its node. */
  readonly requests: Requests;
  node: Node | undefined = undefined;
  nominatedNode: Node | undefined = undefined;
  deletionTimestamp: string | undefined;
  /** As the cluster reported it, except that `nominatedNode` overrides its `nominatedNodeName`. */
  status: PodStatus;
  /** `status.startTime` in epoch milliseconds; Infinity before the pod has started. */
  started: number;
  /** Its place in `PendingPods`, or -1. */
  pendingIndex = -1;

  constructor(
    key: string,
    { metadata, status = {} }: PodObject,
    signature: PodSignature,
    requests: Requests,
    sequence: number,
  ) {
    this.key = key;
    this.name = metadata.name;
    this.uid = metadata.uid;
    this.annotations = metadata.annotations;
    this.signature = signature;
    this.created = timeOf(metadata.creationTimestamp);
    this.sequence = sequence;
    this.priority = signature.specInfo.spec.priority ?? 0;
    this.requests = requests;
    this.deletionTimestamp = metadata.deletionTimestamp;
    this.status = status;
    this.started = timeOf(status.startTime);
  }

  get namespace(): string {
    return this.signature.labelSet.namespace;
  }

  get labels(): Labels {
    return this.signature.labelSet.labels;
  }

  /** Shared between replicas, so it has no `nodeName`. */
  get spec(): PodSpec {
    return this.signature.specInfo.spec;
  }

  get schedulerName(): string {
    return this.spec.schedulerName ?? DEFAULT_SCHEDULER_NAME;
  }

  get controller(): OwnerReference | undefined {
    return this.signature.controller;
  }

  get isTerminating(): boolean {
    return this.deletionTimestamp !== undefined;
  }

  get isFinished(): boolean {
    return this.status.phase === 'Succeeded' || this.status.phase === 'Failed';
  }

  /** Waiting for a scheduler. */
  get isPending(): boolean {
    return !this.node && !this.isTerminating && !this.isFinished;
  }

  get isReady(): boolean {
    return this.status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false;
  }

  /** The API's image of a static pod, which only its kubelet controls. */
  get isMirror(): boolean {
    return this.annotations?.[MIRROR_ANNOTATION] !== undefined;
  }

  /** The pod as it stands now, in the API's shape. */
  toObject(): PodObject {
    const { name, namespace, uid, labels, annotations, deletionTimestamp } = this;
    const creationTimestamp = Number.isFinite(this.created) ? formatTime(this.created) : undefined;
    const ownerReferences = this.signature.owners;
    return {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name, namespace, uid, creationTimestamp, deletionTimestamp, labels, annotations, ownerReferences },
      spec: { ...this.spec, nodeName: this.node?.name },
      status: { ...this.status, nominatedNodeName: this.nominatedNode?.name },
    };
  }
}
