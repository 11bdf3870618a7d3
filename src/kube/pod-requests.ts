import type { ResourceList } from './objects/meta.ts';
import type { Container, PodSpec, PodStatus } from './objects/pod.ts';
import { nanosOf } from './quantity.ts';

/** Resource name to an exact amount, in billionths. */
export type ExactAmounts = Map<string, bigint>;

export interface RequestOptions {
  /** Counts what a resize under way still holds. */
  status?: PodStatus;
  /** Stands in for a request that a container leaves out. An explicit 0 stays 0. */
  fallback?: ResourceList;
  skipPodLevel?: boolean;
}

export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === 'Always';
}

/** The most that a pod needs at any moment of its life, overhead included. */
export function podRequests(spec: PodSpec, { status, fallback, skipPodLevel }: RequestOptions = {}): ExactAmounts {
  const requestsOf = (container: Container, resizable: boolean): ExactAmounts => {
    const amounts = resizable && status ? heldBy(container, status) : exact(container.resources?.requests);
    for (const name in fallback) if (!amounts.has(name)) amounts.set(name, nanosOf(fallback[name]));
    return amounts;
  };

  const total: ExactAmounts = new Map();
  for (const container of spec.containers) add(total, requestsOf(container, true));

  if (spec.initContainers) {
    const sidecars: ExactAmounts = new Map();
    const startupPeak: ExactAmounts = new Map();
    for (const container of spec.initContainers) {
      const amounts = requestsOf(container, isSidecar(container));
      if (isSidecar(container)) add(sidecars, amounts);
      else raise(startupPeak, add(amounts, sidecars));
    }
    raise(add(total, sidecars), startupPeak);
  }

  if (!skipPodLevel && spec.resources) {
    for (const [name, amount] of exact(spec.resources.requests)) total.set(name, amount);
  }
  return spec.overhead ? add(total, exact(spec.overhead)) : total;
}

/** Whether the kubelet reports requests other than the spec's. */
export function isResizing(spec: PodSpec, status: PodStatus): boolean {
  if (!status.containerStatuses && !status.initContainerStatuses) return false;
  return [...spec.containers, ...(spec.initContainers ?? []).filter(isSidecar)].some((container) => {
    const [wanted, held] = [exact(container.resources?.requests), heldBy(container, status)];
    return wanted.size !== held.size || [...held].some(([name, amount]) => wanted.get(name) !== amount);
  });
}

function heldBy(container: Container, status: PodStatus): ExactAmounts {
  const isIts = ({ name }: { name: string }): boolean => name === container.name;
  const reported = status.containerStatuses?.find(isIts) ?? status.initContainerStatuses?.find(isIts);
  if (!reported?.resources) return exact(container.resources?.requests);

  const held = raise(exact(reported.resources.requests), exact(reported.allocatedResources));
  const infeasible = status.conditions?.find(({ type }) => type === 'PodResizePending')?.reason === 'Infeasible';
  return infeasible ? held : raise(held, exact(container.resources?.requests));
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
