// Matches pkg/scheduler/framework/plugins/volumebinding/volume_binding.go in Kubernetes.
import type { Node } from '../../../cluster/node.ts';
import type { NodeCache } from '../../../cluster/node-cache.ts';
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { Reservation } from '../../../cluster/reservation.ts';
import type { Volume } from '../../../kube/objects/pod.ts';
import { matchesNodeSelector } from '../../../kube/selectors.ts';
import { unresolvable, type Obstacle } from '../../framework/node-filter.ts';
import { selectorMask } from '../../framework/node-masks.ts';
import type { Plugin, PreFilterResult } from '../../framework/plugin.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import {
  claimNameOf,
  claimsOf,
  classNameOf,
  findClaim,
  isFullyBound,
  missingClaim,
  usesStorage,
  waitsForConsumer,
} from './claims.ts';
import { assumedObjects, PodVolumes, type VolumeConflict, type VolumePlan } from './pod-volumes.ts';
import { storageScorer } from './storage-score.ts';

const NAME = 'VolumeBinding';

const REASONS: Record<VolumeConflict['kind'], string> = {
  unreachable: "node(s) didn't match PersistentVolume's node affinity",
  'no-volume': "node(s) didn't find available persistent volumes to bind",
  'no-space': 'node(s) did not have enough free storage',
  'volume-gone': 'node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)',
};

interface VolumeReservation extends Reservation {
  plan: VolumePlan;
}

export const volumeBinding: Plugin = {
  name: NAME,
  dependsOnPod: usesStorage,
  needsPreFilter: true,

  preFilter({ cluster: { objects }, pod }) {
    if (!usesStorage(pod)) return undefined;
    for (const volume of pod.signature.specInfo.storage) {
      const refusal = unusableClaim(objects, pod, volume);
      if (refusal) return refusal;
    }
    const unbound = claimsOf(objects, pod).find((claim) => !isFullyBound(claim) && !waitsForConsumer(objects, claim));
    if (!unbound) return undefined;
    const change = `get the claim ${unbound.metadata.name} bound, or give it a class that waits for the first consumer`;
    return { refusal: 'pod has unbound immediate PersistentVolumeClaims', change };
  },

  filter({ cluster, pod }) {
    if (!usesStorage(pod)) return undefined;
    const volumes = new PodVolumes(cluster.objects, pod);
    if (volumes.isEmpty) return undefined;
    const mask = reachMask(cluster.cache, volumes);
    const key = mask ? undefined : `${NAME} ${volumes.key}`;
    return new StaticFilter(cluster, {
      mask,
      key,
      outdated: key ? volumes.outdatedNodes(cluster.cache, key) : undefined,
      passes: (node) => volumes.planOn(node).conflicts.length === 0,
      rejection: (node) => unresolvable(NAME, ...volumes.planOn(node).conflicts.map(({ kind }) => REASONS[kind])),
      obstacles: (node) => volumes.planOn(node).conflicts.map((conflict) => obstacle(conflict, node)),
    });
  },

  score: storageScorer,

  reserve({ cluster, pod }, node): VolumeReservation | undefined {
    if (!usesStorage(pod)) return undefined;
    const plan = new PodVolumes(cluster.objects, pod).planOn(node);
    return plan.conflicts.length > 0 ? undefined : { plugin: NAME, objects: assumedObjects(plan, node), plan };
  },
};

/** What becomes of a pod's claims, out of all that was reserved for it. */
export function volumePlanOf(reservations: readonly Reservation[]): VolumePlan | undefined {
  return reservations.find((each): each is VolumeReservation => each.plugin === NAME)?.plan;
}

/** The usual case, without a look at each node: one volume at most is tied to some nodes, by their labels. */
function reachMask(cache: NodeCache, { boundAffinities }: PodVolumes): Uint8Array | undefined {
  const [affinity, another] = boundAffinities ?? [];
  if (!affinity || another || affinity.nodeSelectorTerms?.some(({ matchFields }) => matchFields?.length))
    return undefined;
  const key = `selector mask ${JSON.stringify(affinity)}`;
  return cache.mask(
    key,
    (node) => matchesNodeSelector(affinity, node),
    () => selectorMask(cache, affinity),
  ).passing;
}

function unusableClaim(objects: ObjectStore, pod: Pod, volume: Volume): PreFilterResult | undefined {
  const name = claimNameOf(pod, volume);
  if (name === undefined) return undefined;
  const claim = findClaim(objects, pod, name);
  if (!claim && !volume.ephemeral) return missingClaim(name);
  if (!claim) {
    return {
      refusal: `waiting for ephemeral volume controller to create the persistentvolumeclaim "${name}"`,
      change: `wait for the claim ${name}`,
    };
  }
  const change = `recreate the claim ${name}`;
  if (claim.status?.phase === 'Lost') {
    return {
      refusal: `persistentvolumeclaim "${name}" bound to non-existent persistentvolume "${claim.spec.volumeName ?? ''}"`,
      change,
    };
  }
  if (claim.metadata.deletionTimestamp) return { refusal: `persistentvolumeclaim "${name}" is being deleted`, change };
  if (
    volume.ephemeral &&
    !claim.metadata.ownerReferences?.some(({ uid, controller }) => controller && uid === pod.uid)
  ) {
    return {
      refusal: `PVC ${pod.namespace}/${name} was not created for pod ${pod.key} (pod is not owner)`,
      change: `delete the claim ${name}`,
    };
  }
  return undefined;
}

function obstacle({ kind, claim }: VolumeConflict, { name: node }: Node): Obstacle {
  const { name } = claim.metadata;
  const wanted = `${claim.spec.resources?.requests?.['storage'] ?? 'a volume'} of class ${classNameOf(claim)}`;
  switch (kind) {
    case 'unreachable':
      return {
        problem: `the volume of claim ${name} cannot be reached from ${node}`,
        change: `move the data of ${name} to a volume that ${node} can reach`,
        size: 1.5,
      };
    case 'no-volume':
      return {
        problem: `claim ${name} wants ${wanted}, which ${node} cannot get`,
        change: `provide a volume for ${name} on ${node}`,
        size: 0.8,
      };
    case 'no-space':
      return {
        problem: `claim ${name} wants ${wanted}; the storage of ${node} has less`,
        change: `shrink ${name}, or add storage to ${node}`,
        size: 0.6,
      };
    case 'volume-gone':
      return { problem: `the volume of claim ${name} no longer exists`, change: `recreate the claim ${name}`, size: 1 };
  }
}
