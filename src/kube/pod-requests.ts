// Matches resource/helpers.go in k8s.io/component-helpers.
import { NEWEST_FEATURES, type Features } from './features.ts';
import type { ResourceList } from './objects/meta.ts';
import type { Container, ContainerStatus, PodSpec, PodStatus } from './objects/pod.ts';
import { nanosOf } from './quantity.ts';

/** Resource name to an exact amount, in billionths. */
export type ExactAmounts = Map<string, bigint>;

export interface RequestOptions {
  /** Counts what a resize under way still holds. */
  status?: PodStatus;
  /** Stands in for a request that a container leaves out. An explicit 0 stays 0. */
  fallback?: ResourceList;
  skipPodLevel?: boolean;
  /** The default is the newest release's. */
  features?: Features;
}

export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === 'Always';
}

/** The most that a pod needs at any moment of its life, overhead included. */
export function podRequests(spec: PodSpec, options: RequestOptions = {}): ExactAmounts {
  const { fallback, skipPodLevel, features = NEWEST_FEATURES } = options;
  const status = features.InPlacePodVerticalScaling ? options.status : undefined;
  const sum = (requestsOf: (container: Container) => ExactAmounts): ExactAmounts =>
    sumContainers(spec, (container) => withFallback(requestsOf(container), fallback));

  let total: ExactAmounts;
  if (!status) total = sum(wantedBy);
  else if (features.resizeComparesTotals) total = greatestTotal(status, sum, features);
  else total = sum((container) => heldBy(container, spec, status, features));

  if (!skipPodLevel && features.PodLevelResources && spec.resources?.requests) {
    const wanted = exact(spec.resources.requests);
    const held =
      features.InPlacePodLevelResourcesVerticalScaling && status?.resources
        ? greatest(status, wanted, exact(status.resources.requests), exact(status.allocatedResources))
        : wanted;
    for (const name of features.resizeComparesTotals ? held.keys() : wanted.keys())
      if (held === wanted || isPodLevelResource(name)) total.set(name, held.get(name) ?? 0n);
  }
  return spec.overhead ? add(total, exact(spec.overhead)) : total;
}

/** Likewise for limits. Overhead is added only to a resource that has one. */
export function podLimits({ containers, initContainers, resources, overhead }: PodSpec): ExactAmounts {
  const asRequests = (container: Container): Container => ({
    ...container,
    resources: { requests: container.resources?.limits },
  });
  const total = podRequests({
    containers: containers.map(asRequests),
    initContainers: initContainers?.map(asRequests),
    resources: { requests: resources?.limits },
  });
  return add(total, new Map([...exact(overhead)].filter(([name]) => total.get(name))));
}

/** A bound pod's requests as scores saw them up to 1.31: the greater of its containers' and its start's. */
export function requestsWithEndedSidecars(spec: PodSpec, fallback: ResourceList): ExactAmounts {
  const total = podRequests({ containers: spec.containers }, { fallback });
  const sidecars: ExactAmounts = new Map();
  for (const container of spec.initContainers ?? []) {
    const running = add(wantedBy(container), sidecars);
    if (isSidecar(container)) add(sidecars, wantedBy(container));
    raise(total, withFallback(running, fallback));
  }
  return add(total, exact(spec.overhead));
}

/** Whether the kubelet reports requests other than the spec's. */
export function isResizing(spec: PodSpec, status: PodStatus): boolean {
  if (!status.containerStatuses && !status.initContainerStatuses && !status.resources) return false;
  const differs = (wanted: ExactAmounts, reported: ResourceList | undefined): boolean =>
    Object.entries(reported ?? {}).some(([name, amount]) => wanted.get(name) !== nanosOf(amount));
  const reportsOther = (wanted: () => ExactAmounts, reported: PodStatus | ContainerStatus | undefined): boolean => {
    if (!reported?.resources && !reported?.allocatedResources) return false;
    const amounts = wanted();
    return differs(amounts, reported.resources?.requests) || differs(amounts, reported.allocatedResources);
  };
  return (
    isInfeasible(status) ||
    reportsOther(() => podRequests(spec), status) ||
    [...spec.containers, ...(spec.initContainers ?? [])].some((container) =>
      reportsOther(() => wantedBy(container), statusOf(container, status)),
    )
  );
}

function sumContainers(spec: PodSpec, requestsOf: (container: Container) => ExactAmounts): ExactAmounts {
  const total: ExactAmounts = new Map();
  for (const container of spec.containers) add(total, requestsOf(container));
  if (!spec.initContainers) return total;
  const sidecars: ExactAmounts = new Map();
  const startupPeak: ExactAmounts = new Map();
  for (const container of spec.initContainers) {
    if (isSidecar(container)) add(sidecars, requestsOf(container));
    else raise(startupPeak, add(requestsOf(container), sidecars));
  }
  return raise(add(total, sidecars), startupPeak);
}

/** From 1.37: the greatest of what the pod wants, what it was allocated, and what is in force. */
function greatestTotal(
  status: PodStatus,
  sum: (requestsOf: (container: Container) => ExactAmounts) => ExactAmounts,
  features: Features,
): ExactAmounts {
  const { resources, allocatedResources } = status;
  if (features.InPlacePodLevelResourcesVerticalScaling && resources?.requests && allocatedResources)
    return greatest(status, sum(wantedBy), exact(resources.requests), exact(allocatedResources));
  const allocatedTo = (container: Container): ResourceList | undefined =>
    statusOf(container, status)?.allocatedResources ?? (isInfeasible(status) ? {} : container.resources?.requests);
  const allocated = sum((container) => exact(allocatedTo(container)));
  const inForce = sum((container) => exact(statusOf(container, status)?.resources?.requests ?? allocatedTo(container)));
  return greatest(status, sum(wantedBy), allocated, inForce);
}

/** Up to 1.36: the greatest for one container. A plain init container cannot be resized. */
function heldBy(container: Container, spec: PodSpec, status: PodStatus, features: Features): ExactAmounts {
  const reported =
    isSidecar(container) || spec.containers.includes(container) ? statusOf(container, status) : undefined;
  if (!reported?.resources) return wantedBy(container);
  const allocated = features.resizeHoldsAllocated ? reported.allocatedResources : undefined;
  return greatest(status, wantedBy(container), exact(reported.resources.requests), exact(allocated));
}

/** A resize that the node can never grant holds nothing. */
function greatest(status: PodStatus, wanted: ExactAmounts, ...reported: ExactAmounts[]): ExactAmounts {
  return reported.reduce((most, each) => raise(most, each), new Map(isInfeasible(status) ? [] : wanted));
}

function isInfeasible({ conditions }: PodStatus): boolean {
  return conditions?.find(({ type }) => type === 'PodResizePending')?.reason === 'Infeasible';
}

function isPodLevelResource(name: string): boolean {
  return name === 'cpu' || name === 'memory' || name.startsWith('hugepages-');
}

function statusOf(container: Container, status: PodStatus): ContainerStatus | undefined {
  const isIts = ({ name }: ContainerStatus): boolean => name === container.name;
  return status.containerStatuses?.find(isIts) ?? status.initContainerStatuses?.find(isIts);
}

function wantedBy(container: Container): ExactAmounts {
  return exact(container.resources?.requests);
}

function withFallback(amounts: ExactAmounts, fallback: ResourceList | undefined): ExactAmounts {
  for (const name in fallback) if (!amounts.has(name)) amounts.set(name, nanosOf(fallback[name]));
  return amounts;
}

function exact(list: ResourceList | undefined): ExactAmounts {
  const amounts: ExactAmounts = new Map();
  for (const name in list) amounts.set(name, nanosOf(list[name]));
  return amounts;
}

function add(target: ExactAmounts, more: ExactAmounts): ExactAmounts {
  for (const [name, amount] of more) target.set(name, (target.get(name) ?? 0n) + amount);
  return target;
}

function raise(target: ExactAmounts, floor: ExactAmounts): ExactAmounts {
  for (const [name, amount] of floor) if (amount > (target.get(name) ?? -1n)) target.set(name, amount);
  return target;
}
