// Matches plugin/pkg/admission/limitranger/admission.go in Kubernetes.
import { groupBy, ownValue } from '../base/collections.ts';
import type { ObjectIndex, ObjectStore } from '../cluster/object-store.ts';
import type { ResourceList } from '../kube/objects/meta.ts';
import type { Container, PodSpec } from '../kube/objects/pod.ts';
import type { LimitRange } from '../kube/objects/policy.ts';
import type { PersistentVolumeClaim } from '../kube/objects/storage.ts';
import { podLimits, podRequests, type ExactAmounts } from '../kube/pod-requests.ts';
import { formatQuantity, nanosOf } from '../kube/quantity.ts';
import { Refusal } from './refusal.ts';

type Limit = NonNullable<NonNullable<LimitRange['spec']>['limits']>[number];

/** A container, a whole pod or a claim, as a LimitRange sees it. */
interface Subject {
  name: string;
  requests: ExactAmounts;
  limits: ExactAmounts;
}

const BY_NAMESPACE: ObjectIndex<'LimitRange', Map<string | undefined, LimitRange[]>> = {
  kind: 'LimitRange',
  build: (ranges) => groupBy(ranges, ({ metadata }) => metadata.namespace),
};

export function limitRangesIn(objects: ObjectStore, namespace: string | undefined): readonly LimitRange[] {
  return objects.indexed(BY_NAMESPACE).get(namespace) ?? [];
}

/** Gives the containers of `spec` the default requests and limits that they lack, and refuses what is out of bounds. */
export function applyLimitRanges(spec: PodSpec, ranges: readonly LimitRange[]): Refusal | undefined {
  for (const range of ranges) {
    // Within one LimitRange, the last default for a resource wins.
    for (const limit of limitsOf(range, 'Container').toReversed()) if (limit.defaultRequest) fillDefaults(spec, limit);
  }
  const containers = [...spec.containers, ...(spec.initContainers ?? [])].map(({ name, resources }) => ({
    name: `container ${name}`,
    requests: amountsOf(resources?.requests),
    limits: amountsOf(resources?.limits),
  }));
  const bare = { ...spec, overhead: undefined };
  const pod = { name: 'the pod', requests: podRequests(bare), limits: podLimits(bare) };
  return refuseFirst(ranges, (range) => [
    ...limitsOf(range, 'Container').flatMap((limit) =>
      containers.flatMap((container) => [...underRequest(limit, container), ...outOfBounds(limit, container)]),
    ),
    ...limitsOf(range, 'Pod').flatMap((limit) => outOfBounds(limit, pod)),
  ]);
}

export function checkClaimBounds({ spec }: PersistentVolumeClaim, ranges: readonly LimitRange[]): Refusal | undefined {
  const requests = amountsOf(spec.resources?.requests);
  const claim = { name: 'the claim', requests, limits: requests };
  return refuseFirst(ranges, (range) =>
    limitsOf(range, 'PersistentVolumeClaim').flatMap((limit) => outOfBounds(limit, claim)),
  );
}

function refuseFirst(ranges: readonly LimitRange[], faultsOf: (range: LimitRange) => string[]): Refusal | undefined {
  for (const range of ranges) {
    const faults = faultsOf(range);
    if (faults.length > 0) return new Refusal('LimitRange', `LimitRange ${range.metadata.name}: ${faults.join('; ')}`);
  }
  return undefined;
}

function limitsOf({ spec }: LimitRange, type: string): Limit[] {
  return spec?.limits?.filter((limit) => limit.type === type) ?? [];
}

function fillDefaults(spec: PodSpec, limit: Limit): void {
  const fill = (container: Container): Container => {
    const { requests, limits } = container.resources ?? {};
    const resources = {
      requests: { ...limit.defaultRequest, ...requests },
      limits: limit.default ? { ...limit.default, ...limits } : limits,
    };
    return { ...container, resources };
  };
  spec.containers = spec.containers.map(fill);
  spec.initContainers &&= spec.initContainers.map(fill);
}

/** A default limit below the container's own request makes the pod invalid. */
function underRequest(limit: Limit, { name, requests, limits }: Subject): string[] {
  return [...requests].flatMap(([resource, request]) => {
    const given = limits.get(resource);
    if (given === undefined || request <= given || !ownValue(limit.default ?? {}, resource)) return [];
    const [wanted, allowed] = [request, given].map((amount) => formatQuantity(resource, amount));
    return `${name} requests ${wanted} ${resource}, more than the default limit of ${allowed}`;
  });
}

function outOfBounds({ min, max, maxLimitRequestRatio }: Limit, { name, requests, limits }: Subject): string[] {
  const faults: string[] = [];
  const check = (bounds: ResourceList | undefined, fault: (amounts: Amounts) => string | false): void => {
    for (const [resource, bound] of amountsOf(bounds)) {
      const show = (amount: bigint): string => formatQuantity(resource, amount);
      const found = fault({ bound, request: requests.get(resource), limit: limits.get(resource), show, resource });
      if (found) faults.push(`${name} ${found}`);
    }
  };
  check(min, ({ bound, request, limit = request, show, resource }) => {
    const rule = `the minimum ${resource} is ${show(bound)}`;
    if (request === undefined) return `has no request, and ${rule}`;
    const least = limit! < request ? limit! : request;
    return least < bound && `has ${show(least)}, and ${rule}`;
  });
  check(max, ({ bound, request = 0n, limit, show, resource }) => {
    const rule = `the maximum ${resource} is ${show(bound)}`;
    if (limit === undefined) return `has no limit, and ${rule}`;
    const most = request > limit ? request : limit;
    return most > bound && `has ${show(most)}, and ${rule}`;
  });
  check(maxLimitRequestRatio, ({ bound, request, limit, show, resource }) => {
    const rule = `a ${resource} limit may be at most ${formatQuantity('', bound)} times the request`;
    if (!request || !limit) return `has no ${request ? 'limit' : 'request'}, and ${rule}`;
    return (
      limit * nanosOf('1') > bound * request && `requests ${show(request)} with a limit of ${show(limit)}, and ${rule}`
    );
  });
  return faults;
}

interface Amounts {
  resource: string;
  bound: bigint;
  request: bigint | undefined;
  limit: bigint | undefined;
  show: (amount: bigint) => string;
}

function amountsOf(list: ResourceList | undefined): ExactAmounts {
  return new Map(Object.entries(list ?? {}).map(([name, quantity]) => [name, nanosOf(quantity)]));
}
