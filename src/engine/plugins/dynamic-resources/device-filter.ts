import type { Cluster } from '../../../cluster/cluster.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Features } from '../../../kube/features.ts';
import { allocatedDevicesOf, deviceId, POD_CLAIM_NAME, type ResourceClaim } from '../../../kube/objects/devices.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { AllocationError } from '../../devices/allocation-error.ts';
import { deviceShortages } from '../../devices/shortage.ts';
import { NodeFilter, unresolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { PodDevices } from './pod-devices.ts';

export const DYNAMIC_RESOURCES = 'DynamicResources';
export const NOT_AVAILABLE = unresolvable(DYNAMIC_RESOURCES, 'resourceclaim not available on the node');
const TIMED_OUT = 'timed out trying to allocate devices';
const REJECTIONS = {
  none: unresolvable(DYNAMIC_RESOURCES, 'cannot allocate all claims'),
  'invalid-pools': unresolvable(DYNAMIC_RESOURCES, 'invalid resource pools were encountered'),
  'out-of-steps': unresolvable(DYNAMIC_RESOURCES, TIMED_OUT),
};

/** Whether a node has devices for a pod's unallocated claims, and can use those of its allocated ones. */
export class DeviceFilter extends NodeFilter {
  /** Devices can come free although no pod leaves, when an unused claim is deallocated. */
  override readonly mayPassOnArrival = true;
  private readonly cluster: Cluster;
  private readonly devices: PodDevices;
  private readonly features: Features;

  constructor(cluster: Cluster, devices: PodDevices, features: Features) {
    super();
    this.cluster = cluster;
    this.devices = devices;
    this.features = features;
  }

  override applies(): boolean {
    this.error = undefined;
    return true;
  }

  /** A victim's devices stay taken until its claim is released, so nothing is preempted for a device. */
  override isAffectedBy(): boolean {
    return false;
  }

  check(index: number): Rejection | undefined {
    const { devices } = this;
    const node = this.cluster.nodeAt(index);
    const outcome = devices.demandOn(node)?.allocator.outcomeOn(node);
    if (outcome === 'out-of-steps' && this.features.failsOnDeviceTimeout)
      return this.failed(`node ${node.name}: ${TIMED_OUT}`);
    if (typeof outcome === 'string') return REJECTIONS[outcome];
    if (outcome instanceof AllocationError) return this.failed(outcome.describe(devices.claimKeys));
    return devices.allocated.length > 0 && devices.unavailableOn(node).length > 0 ? NOT_AVAILABLE : undefined;
  }

  override narrow(nodes: Int32Array, count: number): number {
    const { cluster, devices } = this;
    const isUniform = count > 0 && devices.allocated.length === 0 && !devices.hasExtendedResources;
    const demand = isUniform ? devices.demandOn(cluster.nodeAt(nodes[0]!)) : undefined;
    if (!demand) return super.narrow(nodes, count);
    return demand.allocator.narrow(cluster, nodes, count, (node) => this.error ?? this.check(node));
  }

  obstacles(node: Node): Obstacle[] {
    const { devices } = this;
    const elsewhere = devices.unavailableOn(node).map(allocatedElsewhere(node));
    const demand = devices.demandOn(node);
    const outcome = demand?.allocator.outcomeOn(node);
    if (!demand || Array.isArray(outcome)) return elsewhere;
    if (outcome instanceof AllocationError)
      return [...elsewhere, { problem: outcome.describe(devices.claimKeys), change: 'correct the claim', size: 1 }];
    if (outcome === 'out-of-steps') {
      const problem = `the devices of ${node.name} can be combined in too many ways to try`;
      return [...elsewhere, { problem, change: 'narrow the requests with selectors', size: 1 }];
    }
    const names = [...devices.unallocated.map(describeClaim), `its ${demand.extended?.resources.join(' and ')}`];
    return [...elsewhere, ...deviceShortages(demand.allocator, node, names)];
  }

  private failed(message: string): Rejection {
    this.error ??= `running "${DYNAMIC_RESOURCES}" filter plugin: ${message}`;
    return unresolvable(DYNAMIC_RESOURCES, message);
  }
}

/** The name of a template's claim is random, and says less than the pod's name for it. */
function describeClaim({ metadata }: ResourceClaim): string {
  const entry = metadata.annotations?.[POD_CLAIM_NAME];
  return entry ? `its claim "${entry}"` : `the claim ${objectKey(metadata)}`;
}

function allocatedElsewhere(node: Node): (claim: ResourceClaim) => Obstacle {
  return (claim) => {
    const [first, ...more] = allocatedDevicesOf(claim).map(deviceId);
    const has = `${first ?? 'an allocation'}${more[0] ? ` and ${more.length} more` : ''}`;
    const user = claim.status!.reservedFor?.[0];
    return {
      problem: `${describeClaim(claim)} has ${has}, which ${node.name} cannot use${user ? `; ${user.name} keeps it there` : ''}`,
      change: 'give the pod a claim of its own',
      size: 0.9,
    };
  };
}
