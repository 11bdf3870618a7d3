import type { Labels } from '../kube/objects/meta.ts';
import type { NodeObject, Taint } from '../kube/objects/node.ts';
import { nanosOf, schedulerAmount } from '../kube/quantity.ts';
import { labelValue } from '../kube/selectors.ts';
import type { Pod } from './pod.ts';
import { requestOf, type Resource } from './resources.ts';

/** The nodes by index. A slot that no node has is undefined. */
export type NodeSlots = readonly (Node | undefined)[];

/** A node and the pods on it. Read freely; only `Cluster` writes. */
export class Node {
  readonly name: string;
  /** Undefined while pods name a node that the cluster does not have. */
  object: NodeObject | undefined = undefined;
  /** Its kubelet has stopped reporting, so no pod starts or ends here. */
  isUnreachable = false;
  /** The node's slot in every column; -1 without an `object`. It says nothing of the node's place in `cluster.nodes`. */
  index = -1;
  /** Names the present state of the node's pods and nominees: equal revisions mean equal states. */
  revision = 0;
  /** The pods that hold resources here, terminating ones included. */
  readonly pods: Pod[] = [];
  /** Those of `pods` that hold a host port, in order of `sequence`. */
  readonly portHolders: Pod[] = [];
  /** How many `storage` volumes its pods have, counting a shared one for each. */
  volumeMounts = 0;
  /** Succeeded and Failed pods, which hold nothing. */
  readonly finished: Pod[] = [];
  /** Pending pods that have preempted for a place here. */
  readonly nominated: Pod[] = [];

  constructor(name: string) {
    this.name = name;
  }

  get labels(): Labels | undefined {
    return this.object?.metadata.labels;
  }

  get taints(): readonly Taint[] {
    return this.object?.spec?.taints ?? [];
  }

  get unschedulable(): boolean {
    return this.object?.spec?.unschedulable === true;
  }

  /** One with no Ready condition counts as ready. */
  get isReady(): boolean {
    return !this.object?.status?.conditions?.some(({ type, status }) => type === 'Ready' && status !== 'True');
  }

  label(key: string): string | undefined {
    return labelValue(this.labels, key);
  }

  exactAllocatable({ name }: Resource): bigint {
    return schedulerAmount(name, nanosOf(labelValue(this.object?.status?.allocatable, name)));
  }

  /** Adds up the node's pods, so it is for the rare amounts that doubles cannot hold. */
  exactRequested(resource: Resource, kind: 'exact' | 'exactNonZero' = 'exact'): bigint {
    return this.pods.reduce((sum, pod) => sum + (requestOf(pod.requests, resource)?.[kind] ?? 0n), 0n);
  }
}
