// Matches staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go in Kubernetes.
import { getOrCreate, groupBy } from '../base/collections.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ObjectIndex } from '../cluster/object-store.ts';
import type { Pod } from '../cluster/pod.ts';
import { objectKey, type ResourceList } from '../kube/objects/meta.ts';
import type { PodSpec } from '../kube/objects/pod.ts';
import type { ResourceQuota } from '../kube/objects/policy.ts';
import type { ExactAmounts } from '../kube/pod-requests.ts';
import { formatQuantity, nanosOf } from '../kube/quantity.ts';
import { containersWithout, covers, objectUsage, podUsage, type Usage } from './quota-usage.ts';
import { Refusal } from './refusal.ts';

const BY_NAMESPACE: ObjectIndex<'ResourceQuota', Map<string | undefined, ResourceQuota[]>> = {
  kind: 'ResourceQuota',
  build: (quotas) => groupBy(quotas, ({ metadata }) => metadata.namespace),
};

/** By the key of the quota. */
type Totals = Map<string, ExactAmounts>;

/**
 * What is used of each ResourceQuota. It adds up the cluster's objects when it is first needed, and then follows each
 * charge. Where a quota's recorded status shows more, as when a snapshot lacks some pods, that excess stays in use.
 */
export class QuotaUsage {
  private readonly cluster: Cluster;
  private counted: Totals | undefined = undefined;
  private excess: Totals | undefined = undefined;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  hasQuotas(namespace: string | undefined): boolean {
    return this.quotasIn(namespace).length > 0;
  }

  /** `spec` is that of a new pod. Only what the object asks for counts, so a quota that is overdrawn may still pass it. */
  check(namespace: string | undefined, usage: Usage, spec?: PodSpec): Refusal | undefined {
    const quotas = this.quotasIn(namespace).filter((quota) => covers(quota, usage));
    for (const quota of quotas) {
      const unset = Object.keys(hardOf(quota)).flatMap((resource) => {
        const containers = spec ? containersWithout(spec, resource) : [];
        return containers.length > 0 ? `${resource} for ${containers.join(', ')}` : [];
      });
      if (unset.length > 0)
        return new Refusal('ResourceQuota', `failed quota: ${quota.metadata.name}: must specify ${unset.join('; ')}`);
    }
    for (const quota of quotas) {
      const over = Object.entries(hardOf(quota)).flatMap(([resource, hard]) => {
        const [requested = 0n, used] = [usage.amounts.get(resource), this.used(quota, resource)];
        return requested > 0n && used + requested > nanosOf(hard)
          ? { resource, requested, used, limited: nanosOf(hard) }
          : [];
      });
      if (over.length === 0) continue;
      const figures = (['requested', 'used', 'limited'] as const).map(
        (figure) =>
          `${figure}: ${over.map((each) => `${each.resource}=${formatQuantity(each.resource, each[figure])}`).join()}`,
      );
      const overdrawn = { quota: objectKey(quota.metadata), resources: over };
      return new Refusal('ResourceQuota', `exceeded quota: ${quota.metadata.name}, ${figures.join(', ')}`, {
        overdrawn,
      });
    }
    return undefined;
  }

  /**
   * How many pods of unreachable nodes can be replaced in the namespace, if one has this spec and each copy uses what its
   * original did. An original gives back all but its count as an object.
   */
  roomForCopies(namespace: string, spec: PodSpec): number {
    if (!this.hasQuotas(namespace)) return Infinity;
    const usage = podUsage(spec);
    const rooms = this.quotasIn(namespace)
      .filter((quota) => covers(quota, usage))
      .flatMap((quota) =>
        Object.entries(hardOf(quota)).map(([resource, hard]) => {
          const left = nanosOf(hard) - this.used(quota, resource);
          if (containersWithout(spec, resource).length > 0 || (left < 0n && usage.amounts.get(resource))) return 0;
          return resource === 'count/pods' ? Number(left / nanosOf('1')) : Infinity;
        }),
      );
    return Math.min(...rooms);
  }

  /** Call it before the change is made to the cluster. */
  charge(namespace: string | undefined, usage: Usage, sign: 1n | -1n): void {
    const counted = this.totals();
    this.add(counted, namespace, usage, sign);
    this.cluster.journal.record(() => this.add(counted, namespace, usage, -sign));
  }

  /** Adds up now. Outside a transaction, that saves each later one the work. */
  count(): void {
    this.totals();
  }

  /** Call it before a quota is added or changed. */
  recount(): void {
    if (!this.excess) this.totals();
    this.counted = undefined;
  }

  /** The status that the quota controller would write. */
  statusOf(quota: ResourceQuota): ResourceQuota['status'] {
    const hard = hardOf(quota);
    const used = Object.keys(hard).map((name) => [name, formatQuantity(name, this.used(quota, name))] as const);
    return { hard, used: Object.fromEntries(used) };
  }

  private used({ metadata }: ResourceQuota, resource: string): bigint {
    const amountIn = (totals: Totals): bigint => totals.get(objectKey(metadata))?.get(resource) ?? 0n;
    return amountIn(this.totals()) + amountIn(this.excess!);
  }

  private totals(): Totals {
    if (this.counted) return this.counted;
    const { cluster, excess } = this;
    const counted: Totals = new Map();
    if (cluster.objects.count('ResourceQuota') > 0) {
      for (const pod of cluster.pods.values())
        if (this.hasQuotas(pod.namespace)) this.add(counted, pod.namespace, usageOfPod(pod), 1n);
      for (const object of cluster.objects.all()) {
        const { namespace } = object.metadata;
        if (this.hasQuotas(namespace)) this.add(counted, namespace, objectUsage(object, cluster), 1n);
      }
    }
    this.counted = counted;
    this.excess ??= new Map(cluster.objects.list('ResourceQuota').map((quota) => excessOf(quota, counted)));
    cluster.journal.record(() => Object.assign(this, { counted: undefined, excess }));
    return counted;
  }

  private add(totals: Totals, namespace: string | undefined, usage: Usage, sign: bigint): void {
    for (const quota of this.quotasIn(namespace)) {
      if (!covers(quota, usage)) continue;
      const total = getOrCreate(totals, objectKey(quota.metadata), (): ExactAmounts => new Map());
      for (const [name, amount] of usage.amounts) total.set(name, (total.get(name) ?? 0n) + sign * amount);
    }
  }

  private quotasIn(namespace: string | undefined): readonly ResourceQuota[] {
    return this.cluster.objects.indexed(BY_NAMESPACE).get(namespace) ?? [];
  }
}

const runningUsages = new WeakMap<PodSpec, Usage>();

/** A pod that stays Terminating on an unreachable node stops counting once its grace period is over. */
export function usageOfPod(pod: Pod, isTerminating = pod.isTerminating): Usage {
  if (pod.isFinished || (isTerminating && pod.node?.isUnreachable)) return podUsage(pod.spec, true);
  return getOrCreate(runningUsages, pod.spec, () => podUsage(pod.spec));
}

export function hardOf({ spec, status }: ResourceQuota): ResourceList {
  return spec?.hard ?? status?.hard ?? {};
}

function excessOf({ metadata, status }: ResourceQuota, counted: Totals): [string, ExactAmounts] {
  const key = objectKey(metadata);
  const amounts = Object.entries(status?.used ?? {}).map(
    ([name, recorded]) => [name, nanosOf(recorded) - (counted.get(key)?.get(name) ?? 0n)] as const,
  );
  return [key, new Map(amounts.filter(([, amount]) => amount > 0n))];
}
