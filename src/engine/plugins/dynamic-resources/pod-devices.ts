// What one pod needs of devices: its own claims, and one more for the extended resources that a node leaves to devices.
import type { Node } from '../../../cluster/node.ts';
import { isPod, newClaim, resourceClaimsOf } from '../../../cluster/pod-claims.ts';
import { EXTENDED_RESOURCE_CLAIM, type ResourceClaim, type ResourceClaimSpec } from '../../../kube/objects/devices.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import { matchesNodeSelector } from '../../../kube/selectors.ts';
import { allocationOf } from '../../devices/allocation.ts';
import { allocatorFor, type Allocator } from '../../devices/allocator.ts';
import { ByServedResources, deviceResourcesOf, extendedClaimSpec } from '../../devices/extended-resources.ts';
import { inventoryOf } from '../../devices/inventory.ts';
import type { Pick } from '../../devices/stock.ts';
import type { PluginContext, PreFilterRefusal } from '../../framework/plugin.ts';

const MOST_CONSUMERS = 256;
/** What upstream's errors call a claim for extended resources, which has no name yet. */
const UNNAMED_CLAIM = '<extended-resources>';

/** What is to be allocated on a node. */
export interface Demand {
  /** Its claims are the pod's unallocated ones, and then `extended`. */
  allocator: Allocator;
  extended: { spec: ResourceClaimSpec; resources: string[] } | undefined;
}

/** Undefined for a pod that needs no device. */
export function podDevicesOf(context: PluginContext): PodDevices | PreFilterRefusal | undefined {
  const { cluster, pod, features } = context;
  if (!features.DynamicResourceAllocation) return undefined;
  if (!pod.spec.resourceClaims && deviceResourcesOf(cluster.objects, pod, features).length === 0) return undefined;
  const claims = resourceClaimsOf(cluster.objects, pod);
  if ('problem' in claims) return { refusal: claims.problem, change: claims.change, isUntried: true };
  for (const claim of claims) {
    const refusal = refusalFor(claim, context);
    if (refusal) return refusal;
  }
  return new PodDevices(context, claims);
}

function refusalFor(claim: ResourceClaim, { cluster, pod, features }: PluginContext): PreFilterRefusal | undefined {
  const { allocation, reservedFor = [] } = claim.status ?? {};
  if (allocation) {
    if (reservedFor.length < MOST_CONSUMERS || reservedFor.some((each) => isPod(each, pod))) return undefined;
    return { refusal: 'resourceclaim in use', change: `let at most ${MOST_CONSUMERS} pods use one claim` };
  }
  for (const { name, exactly, firstAvailable } of claim.spec.devices?.requests ?? []) {
    if (firstAvailable && !features.DRAPrioritizedList) {
      return {
        refusal: `resource claim ${objectKey(claim.metadata)}, request ${name}: has subrequests, but the DRAPrioritizedList feature is disabled`,
        change: 'turn on the feature gate DRAPrioritizedList',
      };
    }
    for (const { name: alternative, deviceClassName } of firstAvailable ?? [{ ...exactly!, name: '' }]) {
      if (cluster.objects.get('DeviceClass', deviceClassName)) continue;
      return {
        refusal: `request ${name}${alternative && `/${alternative}`}: device class ${deviceClassName} does not exist`,
        change: `install the driver that has the DeviceClass ${deviceClassName}, or correct the name`,
      };
    }
  }
  return undefined;
}

export class PodDevices {
  readonly allocated: readonly ResourceClaim[];
  readonly unallocated: readonly ResourceClaim[];
  readonly hasExtendedResources: boolean;
  private readonly context: PluginContext;
  private readonly demands: ByServedResources<Demand | undefined>;

  constructor(context: PluginContext, claims: readonly ResourceClaim[]) {
    const { cluster, pod, features } = context;
    this.context = context;
    this.allocated = claims.filter(({ status }) => status?.allocation);
    this.unallocated = claims.filter(({ status }) => !status?.allocation);
    const backed = deviceResourcesOf(cluster.objects, pod, features);
    this.hasExtendedResources = backed.length > 0;
    this.demands = new ByServedResources(backed, features, (served) => {
      const resources = served.map(({ resource }) => resource.name);
      const extended = served[0] && { spec: extendedClaimSpec(pod.spec, served, features), resources };
      const specs = [...this.unallocated, ...(extended ? [extended] : [])].map(({ spec }) => spec);
      return specs[0] && { allocator: allocatorFor(inventoryOf(cluster.objects, features), specs), extended };
    });
  }

  /** For upstream's errors, in the order of a demand's claims. */
  get claimKeys(): string[] {
    const own = this.unallocated.map(({ metadata }) => objectKey(metadata));
    return [...own, `${this.context.pod.namespace}/${UNNAMED_CLAIM}`];
  }

  demandOn(node: Node): Demand | undefined {
    return this.demands.on(node);
  }

  /** The allocated claims whose devices the node cannot use. */
  unavailableOn(node: Node): ResourceClaim[] {
    return this.allocated.filter(({ status }) => {
      const { nodeSelector } = status!.allocation!;
      return nodeSelector && !matchesNodeSelector(nodeSelector, node);
    });
  }

  /** All the pod's claims as they will be once it is on a node that fits: allocated, and reserved for it. */
  reservedOn(node: Node): ResourceClaim[] {
    const { pod } = this.context;
    const demand = this.demandOn(node);
    const outcome = demand?.allocator.outcomeOn(node) ?? [];
    if (!Array.isArray(outcome)) throw new Error(`${pod.key} has no devices on ${node.name}`);
    const picks: readonly Pick[] = outcome;
    const extended = demand?.extended
      ? [newClaim(pod, 'extended-resources', demand.extended.spec, { [EXTENDED_RESOURCE_CLAIM]: 'true' })]
      : [];
    return [...this.unallocated, ...extended, ...this.allocated].map((claim, index) => {
      const own = picks.filter(({ alternative }) => alternative.claim === index);
      const seed = `${objectKey(claim.metadata)} ${pod.uid}`;
      const { allocation = allocationOf(own, node.name, seed), reservedFor = [] } = claim.status ?? {};
      const others = reservedFor.filter((consumer) => !isPod(consumer, pod));
      const consumer = { resource: 'pods', name: pod.name, uid: pod.uid };
      return { ...claim, status: { allocation, reservedFor: [...others, consumer] } };
    });
  }
}
