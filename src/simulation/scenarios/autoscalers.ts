import type { Cluster } from '../../cluster/cluster.ts';
import { isWorkload, kindAndKey, type Workload } from '../../controllers/workloads/owned.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { HorizontalPodAutoscaler } from '../../kube/objects/workloads.ts';

const SCALABLE = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'] as const;

export interface ReplicaBounds {
  minReplicas: number;
  maxReplicas: number;
}

/** What HorizontalPodAutoscalers do whatever the load: they keep replicas within their bounds. */
export class Autoscalers {
  private readonly cluster: Cluster;
  private readonly added: readonly HorizontalPodAutoscaler[];
  private readonly byTarget: ReadonlyMap<string, ReplicaBounds>;
  private readonly isAtMaximum: boolean;

  /** The autoscalers among `added` are in the cluster already. */
  constructor(cluster: Cluster, added: readonly KubeObject[], isAtMaximum: boolean) {
    this.cluster = cluster;
    this.added = added.filter((object) => object.kind === 'HorizontalPodAutoscaler');
    this.isAtMaximum = isAtMaximum;
    const all = added.length > 0 || isAtMaximum ? cluster.objects.list('HorizontalPodAutoscaler') : [];
    this.byTarget = new Map(
      all.map((each) => [targetOf(each), { minReplicas: each.spec.minReplicas, maxReplicas: each.spec.maxReplicas }]),
    );
  }

  boundsOf(object: KubeObject): ReplicaBounds | undefined {
    return this.byTarget.get(kindAndKey(object));
  }

  /** With the replicas that its autoscaler gives it. An autoscaler leaves a workload of 0 replicas alone. */
  bounded<T extends KubeObject>(object: T): T {
    const bounds = this.boundsOf(object);
    if (!bounds || !isWorkload(object)) return object;
    const { replicas = 1 } = object.spec as { replicas?: number };
    if (replicas === 0) return object;
    const least = this.isAtMaximum ? bounds.maxReplicas : bounds.minReplicas;
    return { ...object, spec: { ...object.spec, replicas: Math.min(bounds.maxReplicas, Math.max(least, replicas)) } };
  }

  /**
   * The cluster's workloads, other than `given`, that are to be scaled: those of added autoscalers or, when the maximum
   * is asked for and no workload or autoscaler is added, those of all.
   */
  targetsBeside(given: readonly KubeObject[]): Workload[] {
    const { objects } = this.cluster;
    const isForAll = this.isAtMaximum && !addsWorkloads(given) && this.added.length === 0;
    const taken = new Set(given.map(kindAndKey));
    return (isForAll ? objects.list('HorizontalPodAutoscaler') : this.added).flatMap(({ metadata, spec }) => {
      const kind = SCALABLE.find((each) => each === spec.scaleTargetRef.kind);
      const target = kind && objects.get(kind, `${metadata.namespace}/${spec.scaleTargetRef.name}`);
      return target && !taken.has(kindAndKey(target)) ? target : [];
    });
  }
}

/** Whether any makes pods or scales them. A pod that names its node, as the static pods of a new node do, does not count. */
export function addsWorkloads(objects: readonly KubeObject[]): boolean {
  return objects.some((object) =>
    object.kind === 'Pod'
      ? !object.spec.nodeName
      : isWorkload(object) || ['CronJob', 'VolcanoJob', 'HorizontalPodAutoscaler'].includes(object.kind),
  );
}

/** As `kindAndKey` names it. */
export function targetOf({ metadata, spec: { scaleTargetRef } }: HorizontalPodAutoscaler): string {
  return `${scaleTargetRef.kind} ${metadata.namespace}/${scaleTargetRef.name}`;
}
