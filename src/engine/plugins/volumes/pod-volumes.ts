// Matches pkg/scheduler/framework/plugins/volumebinding/binder.go in Kubernetes.
import type { Node } from '../../../cluster/node.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import type { ObjectStore } from '../../../cluster/object-store.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { KubeObject } from '../../../kube/objects/kinds.ts';
import type { NodeSelector } from '../../../kube/objects/meta.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../../kube/objects/storage.ts';
import { BIND_COMPLETED, claimsOf, isFullyBound, SELECTED_NODE, waitsForConsumer } from './claims.ts';
import { canProvision, hasSpace, provisioningKey } from './provisioning.ts';
import type { AvailableVolumes } from './pv-index.ts';
import { isReachable, requestedSize, VolumeCandidates } from './volume-matching.ts';

export interface VolumeConflict {
  kind: 'unreachable' | 'no-volume' | 'no-space' | 'volume-gone';
  claim: PersistentVolumeClaim;
}

/** What a pod's first-consumer claims would become on one node. It can be carried out only without conflicts. */
export interface VolumePlan {
  bindings: { claim: PersistentVolumeClaim; volume: PersistentVolume }[];
  provisions: PersistentVolumeClaim[];
  conflicts: VolumeConflict[];
}

/** A pod's claims as they stand now. */
export class PodVolumes {
  private readonly objects: ObjectStore;
  private readonly bound: { claim: PersistentVolumeClaim; volume: PersistentVolume | undefined }[];
  /** Those that a provisioner is already at work on. */
  private readonly started: PersistentVolumeClaim[];
  /** Smallest first, so that a small claim does not take the only large volume. */
  private readonly open: { claim: PersistentVolumeClaim; candidates: VolumeCandidates }[];

  constructor(objects: ObjectStore, pod: Pod) {
    const claims = [...new Set(claimsOf(objects, pod))];
    const waiting = claims.filter((claim) => waitsForConsumer(objects, claim));
    this.objects = objects;
    this.bound = claims
      .filter(isFullyBound)
      .map((claim) => ({ claim, volume: objects.get('PersistentVolume', claim.spec.volumeName!) }));
    this.started = waiting.filter((claim) => selectedNode(claim) !== undefined);
    this.open = waiting
      .filter((claim) => selectedNode(claim) === undefined)
      .sort((a, b) => Number(requestedSize(a) - requestedSize(b)))
      .map((claim) => ({ claim, candidates: new VolumeCandidates(objects, claim) }));
  }

  get isEmpty(): boolean {
    return this.bound.length + this.started.length + this.open.length === 0;
  }

  get hasUnbound(): boolean {
    return this.started.length + this.open.length > 0;
  }

  /** If all its claims are bound to volumes that exist: the node affinities of those volumes. */
  get boundAffinities(): NodeSelector[] | undefined {
    if (this.hasUnbound || this.bound.some(({ volume }) => !volume)) return undefined;
    return this.bound.flatMap(({ volume }) => volume?.spec.nodeAffinity?.required ?? []);
  }

  /** Equal for pods whose plans are alike on every node, for as long as the same volumes are available. */
  get key(): string {
    return JSON.stringify([
      this.open.map(({ candidates }) => candidates.key),
      this.bound.map(({ volume }) => (volume ? (volume.spec.nodeAffinity ?? {}) : null)),
      this.started.map(selectedNode),
      [...this.started, ...this.open.map(({ claim }) => claim)].map((claim) => provisioningKey(this.objects, claim)),
    ]);
  }

  /** The nodes whose plans may have changed with the available volumes, since the last call with this `cacheKey`. */
  outdatedNodes(cache: NodeCache, cacheKey: string): number[] {
    const seen = cache.get(`seen volumes ${cacheKey}`, () => new WeakMap<AvailableVolumes, number>(), NO_UPDATE);
    const outdated: number[] = [];
    let isAll = false;
    for (const available of new Set(this.open.flatMap(({ candidates }) => candidates.available ?? []))) {
      const changed = seen.has(available)
        ? available.changedSince(seen.get(available)!, this.open.length)
        : [undefined];
      seen.set(available, available.changes);
      isAll ||= changed.includes(undefined);
      for (const { key, values = [] } of changed.filter((reach) => reach !== undefined)) {
        const { domains, domainOf } = cache.topology(key);
        for (const domain of values.flatMap((value) => domains.get(value) ?? []))
          for (let at = domainOf.indexOf(domain); at >= 0; at = domainOf.indexOf(domain, at + 1)) outdated.push(at);
      }
    }
    return isAll ? [...cache.slots.keys()] : outdated;
  }

  planOn(node: Node): VolumePlan {
    const plan: VolumePlan = { bindings: [], provisions: [...this.started], conflicts: [] };
    const stuck = this.bound.find(({ volume }) => !volume || !isReachable(volume, node));
    if (stuck) plan.conflicts.push({ kind: stuck.volume ? 'unreachable' : 'volume-gone', claim: stuck.claim });

    const elsewhere = this.started.find((claim) => selectedNode(claim) !== node.name);
    if (elsewhere) {
      plan.conflicts.push({ kind: 'no-volume', claim: elsewhere });
      return plan;
    }
    for (const { claim, candidates } of this.open) {
      const volume = candidates.bestOn(
        node,
        plan.bindings.map((binding) => binding.volume),
      );
      if (volume) plan.bindings.push({ claim, volume });
      else plan.provisions.push(claim);
    }
    for (const claim of plan.provisions) {
      const isPossible = canProvision(this.objects, claim, node);
      if (isPossible && hasSpace(this.objects, claim, node)) continue;
      plan.conflicts.push({ kind: isPossible ? 'no-space' : 'no-volume', claim });
      break;
    }
    return plan;
  }
}

/** The claims and volumes that a plan without conflicts changes, as they will be once it is carried out. */
export function assumedObjects({ bindings, provisions }: VolumePlan, node: Node): KubeObject[] {
  const bound = bindings.flatMap(({ claim, volume }): KubeObject[] => {
    const { namespace, name, uid } = claim.metadata;
    return [
      { ...volume, spec: { ...volume.spec, claimRef: { namespace, name, uid } }, status: { phase: 'Bound' } },
      {
        ...annotated(claim, BIND_COMPLETED, 'yes'),
        spec: { ...claim.spec, volumeName: volume.metadata.name },
        status: { phase: 'Bound' },
      },
    ];
  });
  return [...bound, ...provisions.map((claim) => annotated(claim, SELECTED_NODE, node.name))];
}

function selectedNode(claim: PersistentVolumeClaim): string | undefined {
  return claim.metadata.annotations?.[SELECTED_NODE];
}

export function annotated(claim: PersistentVolumeClaim, key: string, value: string): PersistentVolumeClaim {
  return { ...claim, metadata: { ...claim.metadata, annotations: { ...claim.metadata.annotations, [key]: value } } };
}
