// The kinds of dynamic resource allocation (DRA), in the shape of resource.k8s.io/v1.
import type { Labels, NodeSelector, ObjectOf, ResourceList } from './meta.ts';
import type { Taint } from './node.ts';
import type { Toleration } from './pod.ts';

/** On a claim that was made from a template: the name of its entry in the pod's `spec.resourceClaims`. */
export const POD_CLAIM_NAME = 'resource.kubernetes.io/pod-claim-name';
/** On the claim that the scheduler makes for a pod's extended resources. */
export const EXTENDED_RESOURCE_CLAIM = 'resource.kubernetes.io/extended-resource-claim';
/** With a class's name, the extended resource that stands for its devices. */
export const DEVICE_CLASS_PREFIX = 'deviceclass.resource.kubernetes.io/';
export const MOST_DEVICES_PER_CLAIM = 32;

export interface DeviceSelector {
  cel: { expression: string };
}

export interface DeviceClass extends ObjectOf<'DeviceClass'> {
  spec: { selectors?: readonly DeviceSelector[]; extendedResourceName?: string };
}

/** Exactly one is set. */
export interface DeviceAttribute {
  int?: number;
  bool?: boolean;
  string?: string;
  version?: string;
}

export interface DeviceCapacity {
  value: string;
  /** How much a request takes of a device that allows multiple allocations. */
  requestPolicy?: {
    default?: string;
    validValues?: readonly string[];
    validRange?: { min: string; max?: string; step?: string };
  };
}

export type Counters = Readonly<Record<string, { value: string }>>;

/** The nodes from which a slice's devices, or one device, can be used. At most one is set. */
export interface NodeSelection {
  nodeName?: string;
  nodeSelector?: NodeSelector;
  allNodes?: boolean;
}

export interface DeviceSpec extends NodeSelection {
  name: string;
  attributes?: Readonly<Record<string, DeviceAttribute>>;
  capacity?: Readonly<Record<string, DeviceCapacity>>;
  consumesCounters?: readonly { counterSet: string; counters?: Counters }[];
  taints?: readonly Taint[];
  bindsToNode?: boolean;
  bindingConditions?: readonly string[];
  bindingFailureConditions?: readonly string[];
  allowMultipleAllocations?: boolean;
}

export interface ResourceSlice extends ObjectOf<'ResourceSlice'> {
  spec: NodeSelection & {
    driver: string;
    pool: { name: string; generation: number; resourceSliceCount: number };
    perDeviceNodeSelection?: boolean;
    sharedCounters?: readonly { name: string; counters?: Counters }[];
    devices?: readonly DeviceSpec[];
  };
}

export interface DeviceTaintRule extends ObjectOf<'DeviceTaintRule'> {
  spec: {
    /** Without one, the rule taints no device. */
    deviceSelector?: {
      deviceClassName?: string;
      driver?: string;
      pool?: string;
      device?: string;
      selectors?: readonly DeviceSelector[];
    };
    taint: Taint;
  };
}

export interface ExactDeviceRequest {
  deviceClassName: string;
  selectors?: readonly DeviceSelector[];
  /** ExactCount or All. */
  allocationMode: string;
  /** Set for ExactCount. */
  count?: number;
  adminAccess?: boolean;
  tolerations?: readonly Toleration[];
  capacity?: { requests?: ResourceList };
}

/** Has either `exactly` or `firstAvailable`. */
export interface DeviceRequest {
  name: string;
  exactly?: ExactDeviceRequest;
  firstAvailable?: readonly (ExactDeviceRequest & { name: string })[];
}

export interface DeviceConstraint {
  /** Absent for all the claim's requests. */
  requests?: readonly string[];
  matchAttribute?: string;
  distinctAttribute?: string;
}

/** The drivers' opaque `config` is not kept: it has no bearing on placement, and may hold anything. */
export interface ResourceClaimSpec {
  devices?: { requests?: readonly DeviceRequest[]; constraints?: readonly DeviceConstraint[] };
}

export interface AllocatedDevice {
  /** `request`, or `request/alternative`. */
  request: string;
  driver: string;
  pool: string;
  device: string;
  adminAccess?: boolean;
  /** Set for a share of a device that allows multiple allocations. */
  shareID?: string;
  consumedCapacity?: ResourceList;
  bindingConditions?: readonly string[];
  bindingFailureConditions?: readonly string[];
}

export interface Allocation {
  devices?: { results?: readonly AllocatedDevice[] };
  /** Absent if every node can use the devices. */
  nodeSelector?: NodeSelector;
}

export interface ClaimConsumer {
  apiGroup?: string;
  resource: string;
  name: string;
  uid?: string;
}

export interface ResourceClaim extends ObjectOf<'ResourceClaim'> {
  spec: ResourceClaimSpec;
  status?: { allocation?: Allocation; reservedFor?: readonly ClaimConsumer[] };
}

export interface ResourceClaimTemplate extends ObjectOf<'ResourceClaimTemplate'> {
  spec: { metadata?: { labels?: Labels }; spec: ResourceClaimSpec };
}

export function allocatedDevicesOf(claim: ResourceClaim | undefined): readonly AllocatedDevice[] {
  return claim?.status?.allocation?.devices?.results ?? [];
}

/** `driver/pool/device`. */
export function deviceId({ driver, pool, device }: Pick<AllocatedDevice, 'driver' | 'pool' | 'device'>): string {
  return `${driver}/${pool}/${device}`;
}

/** Whether a reference to a pod is to this one. An object that was written by hand may have no uid. */
export function refersTo(reference: { name: string; uid?: string }, pod: { name: string; uid?: string }): boolean {
  return reference.name === pod.name && (!reference.uid || !pod.uid || reference.uid === pod.uid);
}
