// The one owner of writes to ResourceClaims: a kubelet starts no pod whose claims are not allocated and reserved for it.
import { groupBy } from '../../base/collections.ts';
import { OperationError, type StowageError } from '../../base/errors.ts';
import type { Pod } from '../../cluster/pod.ts';
import { claimsHeldBy, isPod } from '../../cluster/pod-claims.ts';
import type { ClaimConsumer, ResourceClaim } from '../../kube/objects/devices.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { apiPath } from '../client/client.ts';
import { ConnectionError, isApiError } from '../client/errors.ts';
import { pause } from '../time.ts';
import { isReadyForBinding, readClaim, reserveClaim, unreserveClaim } from './claim-writes.ts';
import type { WriteContext } from './context.ts';
import { retryWhile } from './failures.ts';
import type { Placement } from './placement.ts';

const CONFLICT_RETRIES = 5;
const POLL_MS = 500;
/** kube-scheduler's default `bindingTimeout`. */
const BINDING_TIMEOUT_MS = 600_000;

/** One pod's part in one claim. */
interface Use {
  placement: Placement;
  claim: ResourceClaim;
  /** The claim's resource version, once it holds the reservation. */
  written?: bigint;
  forget?: () => void;
}

/** The claims of one gang. From the moment that it is made, later cycles find their devices taken. */
export interface GangClaims {
  /** Writes them, and waits for any binding conditions. Gives the placements that cannot be bound. */
  reserve(): Promise<Map<Placement, StowageError>>;
  /** Takes back what was reserved for the pods that were not bound. */
  settle(bound: ReadonlySet<Placement>): Promise<void>;
}

export class DeviceClaims {
  readonly #context: WriteContext;
  /** The last write to each claim that has one under way. Those of one claim go one at a time, in order. */
  readonly #writes = new Map<string, Promise<unknown>>();

  constructor(context: WriteContext) {
    this.#context = context;
  }

  assume(placements: readonly Placement[]): GangClaims {
    const uses = placements.flatMap((placement) => placement.claims.map((claim): Use => ({ placement, claim })));
    for (const use of uses) use.forget = this.#assume(use);
    const byClaim = (some: Use[]): Use[][] => [...groupBy(some, ({ claim }) => objectKey(claim.metadata)).values()];
    return {
      reserve: async () => {
        const failed = new Map<Placement, StowageError>();
        const reserve = async (ofClaim: Use[]): Promise<void> => {
          const failure = await this.#reserve(ofClaim, () => failed.size > 0);
          if (failure) for (const { placement } of ofClaim) failed.set(placement, failure);
        };
        await Promise.all(byClaim(uses).map(reserve));
        return failed;
      },
      settle: async (bound) => {
        const unbound = uses.filter(({ placement }) => !bound.has(placement));
        const release = (ofClaim: Use[]): Promise<void> =>
          this.#release(
            ofClaim[0]!.claim,
            ofClaim.map(({ placement }) => placement.pod),
          );
        await Promise.all(byClaim(unbound).map(release));
        for (const { forget } of unbound) forget!();
      },
    };
  }

  /** Frees what is still reserved for pods that a cycle has left waiting, as after a leader has died amid a gang. */
  releaseHeldBy(waiting: Iterable<{ pod: Pod }>): void {
    for (const { pod } of waiting) {
      for (const claim of pod.spec.resourceClaims ? claimsHeldBy(this.#context.live.cluster.objects, pod) : [])
        if (!this.#writes.has(objectKey(claim.metadata))) this.#context.spawn(this.#release(claim, [pod]));
    }
  }

  /** It goes by the resource version, since the watch may still show a reservation that has been taken back. */
  #assume(use: Use): () => void {
    const { claim, placement } = use;
    return this.#context.live.assume('ResourceClaim', objectKey(claim.metadata), claim.metadata.uid, (watched) => {
      if (use.written !== undefined && BigInt(watched.metadata.resourceVersion!) >= use.written) return undefined;
      const others = watched.status?.reservedFor?.filter((each) => !isPod(each, placement.pod)) ?? [];
      const reservedFor = [...others, consumerOf(placement.pod)];
      return { ...watched, status: { allocation: claim.status!.allocation, reservedFor } };
    });
  }

  /** `isInVain` ends the wait for binding conditions. */
  async #reserve(uses: readonly Use[], isInVain: () => boolean): Promise<StowageError | undefined> {
    const { client, signal } = this.#context.term;
    const { claim } = uses[0]!;
    const consumers = uses.map(({ placement }) => consumerOf(placement.pod));
    let isReady = false;
    let failure = await this.#write(claim, async () => {
      const stored = await reserveClaim(client, claim, consumers);
      for (const use of uses) use.written = BigInt(stored.metadata.resourceVersion!);
      isReady = isReadyForBinding(stored);
    });
    for (const deadline = performance.now() + BINDING_TIMEOUT_MS; !failure && !isReady;) {
      if (signal.aborted || isInVain() || performance.now() > deadline)
        return new OperationError(`the devices of claim ${objectKey(claim.metadata)} did not become ready`);
      await pause(POLL_MS, signal);
      failure = await this.#write(claim, async () => {
        isReady = isReadyForBinding(await readClaim(client, claim.metadata));
      });
    }
    return failure;
  }

  /** A bind can take effect although its request failed, so each pod is looked up first. */
  async #release(claim: ResourceClaim, pods: readonly Pod[]): Promise<void> {
    const { term, logger } = this.#context;
    const failure = await this.#write(claim, async () => {
      const areBound = await Promise.all(pods.map((pod) => this.#isBound(pod)));
      await unreserveClaim(
        term.client,
        claim.metadata,
        pods.filter((_, i) => !areBound[i]).map(({ uid }) => uid),
      );
    });
    if (failure && !isApiError(failure, 404))
      logger.warn({ err: failure, claim: objectKey(claim.metadata) }, 'Cannot take back a device claim');
  }

  async #isBound({ name, namespace, uid }: Pod): Promise<boolean> {
    try {
      const { metadata, spec } = await this.#context.term.client.get<PodObject>(
        apiPath(RESOURCES.Pod, { name, namespace }),
      );
      return metadata.uid === uid && Boolean(spec.nodeName);
    } catch (error) {
      if (isApiError(error, 404)) return false;
      throw error;
    }
  }

  /** `request` reads the claim afresh, so it is safe to repeat. */
  #write({ metadata }: ResourceClaim, request: () => Promise<void>): Promise<StowageError | undefined> {
    const key = objectKey(metadata);
    let conflicts = 0;
    const isTransient = (failure: StowageError): boolean =>
      failure instanceof ConnectionError || (isApiError(failure, 409) && ++conflicts <= CONFLICT_RETRIES);
    const write: Promise<StowageError | undefined> = Promise.resolve(this.#writes.get(key))
      .then(() => retryWhile(isTransient, this.#context.term.signal, request))
      .finally(() => this.#writes.get(key) === write && this.#writes.delete(key));
    this.#writes.set(key, write);
    return write;
  }
}

function consumerOf({ name, uid }: Pod): ClaimConsumer {
  return { resource: 'pods', name, uid };
}
