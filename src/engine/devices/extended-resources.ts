// Matches pkg/scheduler/framework/plugins/dynamicresources/extendeddynamicresources.go in Kubernetes.
import { compareText, sumOf } from '../../base/collections.ts';
import type { Node } from '../../cluster/node.ts';
import type { ObjectIndex, ObjectStore } from '../../cluster/object-store.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Resource } from '../../cluster/resources.ts';
import type { Features } from '../../kube/features.ts';
import { DEVICE_CLASS_PREFIX, type DeviceRequest, type ResourceClaimSpec } from '../../kube/objects/devices.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import { isSidecar } from '../../kube/pod-requests.ts';
import { nanosOf, schedulerAmount } from '../../kube/quantity.ts';

/** An extended resource that the devices of a class can serve. */
export interface DeviceResource {
  resource: Resource;
  deviceClassName: string;
}

/** Class names by `extendedResourceName`. Of two classes with one, the newer wins, and then the first by name. */
export const CLASS_BY_RESOURCE: ObjectIndex<'DeviceClass', ReadonlyMap<string, string>> = {
  kind: 'DeviceClass',
  build: (classes) =>
    new Map(
      [...classes]
        .sort(
          ({ metadata: a }, { metadata: b }) =>
            compareText(a.creationTimestamp ?? '', b.creationTimestamp ?? '') || compareText(b.name, a.name),
        )
        .flatMap(({ metadata, spec }) =>
          spec.extendedResourceName ? [[spec.extendedResourceName, metadata.name]] : [],
        ),
    ),
};

const NONE: readonly DeviceResource[] = [];

/** Those that the pod asks for, by name. */
export function deviceResourcesOf(objects: ObjectStore, pod: Pod, features: Features): readonly DeviceResource[] {
  if (!features.DRAExtendedResource || objects.count('DeviceClass') === 0) return NONE;
  const found: DeviceResource[] = [];
  for (const { resource, amount } of pod.signature.specInfo.requests) {
    const { name } = resource;
    const deviceClassName =
      features.servesExtendedResourcesFully && name.startsWith(DEVICE_CLASS_PREFIX)
        ? objects.get('DeviceClass', name.slice(DEVICE_CLASS_PREFIX.length))?.metadata.name
        : objects.indexed(CLASS_BY_RESOURCE).get(name);
    if (amount > 0 && deviceClassName) found.push({ resource, deviceClassName });
  }
  return found.sort((a, b) => compareText(a.resource.name, b.resource.name));
}

/** A device plugin comes first. In 1.34 it does so even if it offers none. */
export function isServedByDevices(resource: Resource, node: Node, features: Features): boolean {
  if (resource.allocatable[node.index]! > 0) return false;
  return features.servesExtendedResourcesFully || node.object?.status?.allocatable?.[resource.name] === undefined;
}

/** Something for each set of resources that a node leaves to devices. Most nodes have the same set. */
export class ByServedResources<T> {
  private readonly resources: readonly DeviceResource[];
  private readonly features: Features;
  private readonly build: (served: DeviceResource[]) => T;
  private readonly built = new Map<number, T>();

  constructor(resources: readonly DeviceResource[], features: Features, build: (served: DeviceResource[]) => T) {
    this.resources = resources;
    this.features = features;
    this.build = build;
  }

  on(node: Node): T {
    const { resources, features, built } = this;
    let bits = 0;
    for (const { resource } of resources) bits = 2 * bits + Number(isServedByDevices(resource, node, features));
    if (!built.has(bits))
      built.set(bits, this.build(resources.filter(({ resource }) => isServedByDevices(resource, node, features))));
    return built.get(bits)!;
  }
}

/**
 * The claim that stands for these resources: a request for each container that asks. From 1.35, a plain init container
 * uses the devices of the containers that start after it, so only the largest excess needs its own.
 */
export function extendedClaimSpec(pod: PodSpec, served: DeviceResource[], features: Features): ResourceClaimSpec {
  const { initContainers = [] } = pod;
  const requests = served.flatMap(({ resource: { name }, deviceClassName }) => {
    const asks = [...initContainers, ...pod.containers].map((container, index) => {
      const amounts = container.resources?.requests ?? {};
      return {
        name: `container-${index}-request-${Object.keys(amounts).indexOf(name)}`,
        count: Number(schedulerAmount(name, nanosOf(amounts[name]))),
        isBrief: features.servesExtendedResourcesFully && index < initContainers.length && !isSidecar(container),
      };
    });
    const lasting = (from: number): typeof asks => asks.slice(from).filter(({ isBrief }) => !isBrief);
    const excesses = asks
      .flatMap((ask, i) => (ask.isBrief ? { ...ask, count: ask.count - sumOf(lasting(i), ({ count }) => count) } : []))
      .sort((a, b) => b.count - a.count);
    return [...excesses.slice(0, 1), ...lasting(0)]
      .filter(({ count }) => count > 0)
      .map(({ name, count }): DeviceRequest => ({
        name,
        exactly: { deviceClassName, allocationMode: 'ExactCount', count },
      }));
  });
  return { devices: { requests: requests.sort((a, b) => compareText(a.name, b.name)) } };
}
