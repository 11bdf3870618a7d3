// Binds first-consumer claims as kube-scheduler does: it marks a volume or a claim, and Kubernetes does the rest.
import { OperationError, type StowageError } from '../../base/errors.ts';
import { BIND_COMPLETED, claimNameOf, isFullyBound, SELECTED_NODE } from '../../engine/plugins/volumes/claims.ts';
import { annotated } from '../../engine/plugins/volumes/pod-volumes.ts';
import { isReachable } from '../../engine/plugins/volumes/volume-matching.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import type { PersistentVolume, PersistentVolumeClaim } from '../../kube/objects/storage.ts';
import { apiPath } from '../client/client.ts';
import { pause } from '../time.ts';
import type { WriteContext } from './context.ts';
import { asFailure } from './failures.ts';
import type { Placement } from './placement.ts';

const POLL_MS = 100;
const BOUND_BY_CONTROLLER = 'pv.kubernetes.io/bound-by-controller';

/** Resolves once every claim of every pod is bound, or to the first failure. Meanwhile they are assumed. */
export async function bindVolumes(
  context: WriteContext,
  placements: readonly Placement[],
  timeoutMs: number,
): Promise<{ placement: Placement; failure: StowageError } | undefined> {
  const withVolumes = placements.filter(({ volumes }) => volumes);
  const bindings = withVolumes.map((placement) => new VolumeBinding(context, placement));
  const deadline = performance.now() + timeoutMs;
  const refusals = await Promise.all(bindings.map((binding) => binding.write()));
  try {
    for (let waiting = bindings; waiting.length > 0; await pause(waiting.length && POLL_MS, context.term.signal)) {
      const hasTimedOut = context.term.signal.aborted || performance.now() > deadline;
      for (const binding of waiting) {
        const failure = refusals[bindings.indexOf(binding)] ?? binding.problem(hasTimedOut);
        if (failure) return { placement: binding.placement, failure };
      }
      waiting = waiting.filter((binding) => !binding.isDone);
    }
    return undefined;
  } finally {
    for (const binding of bindings) binding.forget();
  }
}

/** The claims of one pod. */
class VolumeBinding {
  readonly placement: Placement;
  readonly #context: WriteContext;
  readonly #claimKeys: string[];
  readonly #forgets: (() => void)[] = [];
  /** The claims that were given a node, as they were before. */
  readonly #provisioning = new Map<string, PersistentVolumeClaim | undefined>();

  constructor(context: WriteContext, placement: Placement) {
    const { pod } = placement;
    this.placement = placement;
    this.#context = context;
    this.#claimKeys = pod.signature.specInfo.storage
      .flatMap((volume) => claimNameOf(pod, volume) ?? [])
      .map((name) => `${pod.namespace}/${name}`);
  }

  get isDone(): boolean {
    return this.#claimKeys.every((key) => isFullyBound(this.#claim(key)!));
  }

  async write(): Promise<StowageError | undefined> {
    const { bindings, provisions } = this.placement.volumes!;
    const writes = [
      ...bindings.map(({ claim, volume }) => this.#reserve(volume, claim)),
      ...provisions.map((claim) => this.#provision(claim)),
    ];
    return (await Promise.all(writes.map((write) => write.then(() => undefined, asFailure)))).find(Boolean);
  }

  problem(hasTimedOut: boolean): StowageError | undefined {
    for (const key of this.#claimKeys) {
      const problem = this.#problemOf(key, hasTimedOut);
      if (problem) return new OperationError(`claim ${key} ${problem}`);
    }
    return undefined;
  }

  forget(): void {
    for (const forget of this.#forgets) forget();
  }

  #problemOf(key: string, hasTimedOut: boolean): string | undefined {
    const { live } = this.#context;
    const { name } = this.placement.node.metadata;
    const [claim, node] = [this.#claim(key), live.cluster.node(name)];
    if (!claim) return 'has been deleted';
    if (!node) return `was meant for node ${name}, which has been deleted`;
    if (isFullyBound(claim)) {
      const volume = live.watched.get('PersistentVolume', claim.spec.volumeName!);
      return volume && !isReachable(volume, node) ? `got a volume that node ${name} cannot reach` : undefined;
    }
    // A provisioner asks for another node by taking the annotation away.
    const hasChanged = this.#provisioning.has(key) && this.#provisioning.get(key) !== claim;
    if (hasChanged && claim.metadata.annotations?.[SELECTED_NODE] !== name) return `cannot be provisioned on ${name}`;
    return hasTimedOut ? 'was not bound in time' : undefined;
  }

  async #reserve(volume: PersistentVolume, { metadata }: PersistentVolumeClaim): Promise<void> {
    const { live } = this.#context;
    const { name: volumeName, uid: volumeUid } = volume.metadata;
    const { namespace, name, uid } = metadata;
    const claimRef = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', namespace, name, uid };
    this.#forgets.push(
      live.assume('PersistentVolume', volumeName, volumeUid, (watched) =>
        watched.spec.claimRef?.uid ? undefined : { ...watched, spec: { ...watched.spec, claimRef } },
      ),
      live.assume('PersistentVolumeClaim', objectKey(metadata), uid, (watched) =>
        watched.spec.volumeName
          ? undefined
          : { ...annotated(watched, BIND_COMPLETED, 'yes'), spec: { ...watched.spec, volumeName } },
      ),
    );
    if (volume.spec.claimRef?.uid === uid) return;
    await this.#patch(volume, volume.spec.claimRef ? {} : { [BOUND_BY_CONTROLLER]: 'yes' }, { claimRef });
  }

  async #provision(claim: PersistentVolumeClaim): Promise<void> {
    const key = objectKey(claim.metadata);
    const node = this.placement.node.metadata.name;
    const before = this.#claim(key);
    this.#provisioning.set(key, before);
    // Another pod of the claim, or an earlier try, has already chosen the node.
    if (claim.metadata.annotations?.[SELECTED_NODE] === node) return;
    this.#forgets.push(
      this.#context.live.assume('PersistentVolumeClaim', key, claim.metadata.uid, (watched) =>
        watched === before ? annotated(watched, SELECTED_NODE, node) : undefined,
      ),
    );
    await this.#patch(claim, { [SELECTED_NODE]: node });
  }

  /** Fails if anyone else has changed the object since the cycle read it. */
  #patch(
    { kind, metadata }: PersistentVolume | PersistentVolumeClaim,
    annotations: object,
    spec = {},
  ): Promise<unknown> {
    const { live, term } = this.#context;
    const { resourceVersion } = live.watched.get(kind, objectKey(metadata))?.metadata ?? metadata;
    return term.client.patch(apiPath(RESOURCES[kind], metadata), { metadata: { resourceVersion, annotations }, spec });
  }

  #claim(key: string): PersistentVolumeClaim | undefined {
    return this.#context.live.watched.get('PersistentVolumeClaim', key);
  }
}
