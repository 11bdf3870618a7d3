// Matches pkg/scheduler/framework/plugins/dynamicresources/dynamicresources.go in Kubernetes.
import { sumOf } from '../../../base/collections.ts';
import type { NodeSlots } from '../../../cluster/node.ts';
import { isPod } from '../../../cluster/pod-claims.ts';
import type { Reservation } from '../../../cluster/reservation.ts';
import type { ResourceClaim } from '../../../kube/objects/devices.ts';
import type { Pick } from '../../devices/stock.ts';
import { MAX_SCORE, type NodeScorer } from '../../framework/node-scorer.ts';
import type { Plugin, PluginContext, PostFilterContext } from '../../framework/plugin.ts';
import { DeviceFilter, DYNAMIC_RESOURCES, NOT_AVAILABLE } from './device-filter.ts';
import { PodDevices, podDevicesOf } from './pod-devices.ts';

const MOST_ALTERNATIVES = 8;

export const dynamicResources: Plugin = {
  name: DYNAMIC_RESOURCES,

  dependsOnPod: ({ spec }) => spec.resourceClaims !== undefined,

  preFilter(context) {
    const devices = podDevicesOf(context);
    return devices instanceof PodDevices ? undefined : devices;
  },

  filter(context) {
    const devices = devicesOf(context);
    return devices && new DeviceFilter(context.cluster, devices, context.features);
  },

  release(context) {
    const claim = claimToDeallocate(context);
    return claim && { ...claim, status: undefined };
  },

  postFilterMessage(context, verdicts) {
    if (!context.feasibility) {
      // After an earlier plugin's preFilter has refused the pod, this one finds no state of its own, which is an error.
      const hasRun = verdicts.some((verdict) => verdict?.plugin === DYNAMIC_RESOURCES);
      if (!hasRun) return { text: 'not found', isError: true };
    }
    if (!devicesOf(context)) return { text: 'no new claims to deallocate' };
    return { text: claimToDeallocate(context) ? 'deallocation of ResourceClaim completed' : 'still not schedulable' };
  },

  score(context) {
    const devices = context.features.scoresPrioritizedList ? devicesOf(context) : undefined;
    const hasChoice = devices?.unallocated.some(({ spec }) =>
      spec.devices?.requests?.some((each) => each.firstAvailable),
    );
    return hasChoice ? alternativesScorer(context.cluster.slots, devices!) : undefined;
  },

  reserve(context, node) {
    const objects = devicesOf(context)?.reservedOn(node);
    return objects?.[0] && { plugin: DYNAMIC_RESOURCES, objects };
  },
};

/** A pod's claims as they will be once it is bound. */
export function reservedClaimsOf(reservations: readonly Reservation[]): ResourceClaim[] {
  return reservations.flatMap(({ objects }) => objects.filter((object) => object.kind === 'ResourceClaim'));
}

function devicesOf(context: PluginContext): PodDevices | undefined {
  const devices = podDevicesOf(context);
  return devices instanceof PodDevices ? devices : undefined;
}

/** A claim that no other pod uses, and whose allocation alone kept the pod off some node. */
function claimToDeallocate(context: PostFilterContext): ResourceClaim | undefined {
  const { cluster, pod, feasibility } = context;
  const devices = devicesOf(context);
  const unused = devices?.allocated.filter(
    ({ status }) => status!.reservedFor?.every((each) => isPod(each, pod)) ?? true,
  );
  if (!feasibility || !unused?.[0]) return undefined;
  const verdicts = feasibility.checkAll();
  const nodes = cluster.nodes.filter(({ index }) => verdicts[index] === NOT_AVAILABLE);
  return unused.find((claim) => nodes.some((node) => devices!.unavailableOn(node).includes(claim)));
}

/** The earlier the alternatives that a node can meet, the higher its score. The best node gets 100. */
function alternativesScorer(slots: NodeSlots, devices: PodDevices): NodeScorer {
  const rawScore = (index: number): number => {
    const node = slots[index]!;
    const outcome = devices.demandOn(node)!.allocator.outcomeOn(node);
    const picks: readonly Pick[] = Array.isArray(outcome) ? outcome : [];
    const chosen = new Set(picks.map(({ alternative }) => alternative));
    return sumOf(chosen, ({ path, parent, rank }) => (path === parent ? 0 : MOST_ALTERNATIVES - rank));
  };
  return {
    addScores({ nodes, count, totals, scratch }, weight) {
      let best = 0;
      for (let i = 0; i < count; i++) best = Math.max(best, (scratch[i] = rawScore(nodes[i]!)));
      for (let i = 0; i < count; i++) totals[i]! += weight * (((MAX_SCORE * scratch[i]!) / best) | 0);
      return true;
    },
  };
}
