import type { ResourceList } from '../../kube/objects/meta.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { podRequests } from '../../kube/pod-requests.ts';
import { exactQuantity, nanosOf } from '../../kube/quantity.ts';

export interface PodSet {
  template: PodTemplateSpec;
  replicas: number;
}

/** For a PodGroup: the requests of the first `minMember` pods. They go under a quota's names too. */
export function minResourcesOf(minMember: number, sets: readonly PodSet[]): ResourceList {
  const total = new Map<string, bigint>();
  const add = (name: string, amount: bigint): unknown => total.set(name, (total.get(name) ?? 0n) + amount);
  let left = minMember;
  for (const { template, replicas } of sets) {
    const count = Math.min(left, replicas);
    left -= count;
    for (const name of ['pods', 'count/pods']) add(name, nanosOf('1') * BigInt(count));
    for (const [resource, amount] of podRequests(template.spec))
      for (const name of [resource, `requests.${resource}`]) add(name, amount * BigInt(count));
  }
  return Object.fromEntries(
    [...total].flatMap(([name, amount]) => (amount > 0n ? [[name, exactQuantity(amount)]] : [])),
  );
}
