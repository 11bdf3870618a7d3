import { setImmediate } from 'node:timers/promises';
import { OperationError, type StowageError } from '../../base/errors.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { STARTS_GANG } from '../../kube/objects/volcano.ts';
import { apiPath } from '../client/client.ts';
import { ConnectionError, isApiError } from '../client/errors.ts';
import { Throttle } from '../client/throttle.ts';
import { whenSynced } from '../informer.ts';
import { backoffMs, pause } from '../time.ts';
import { subjectOf } from '../events.ts';
import type { WriteContext } from './context.ts';
import { DeviceClaims, type GangClaims } from './device-claims.ts';
import { asFailure, retryWhile } from './failures.ts';
import { NodeLocks } from './node-locks.ts';
import type { GangPlacement, Placement } from './placement.ts';
import { bindVolumes } from './volumes.ts';

/** Enough to keep the API server busy between refills. The client allows as many requests. */
export const BINDS_AT_ONCE = 128;
const REFILL_MS = 20;
/** Further tries after the API server has refused a bind. */
const RETRIES = 3;
const CATCH_UP_MS = 10;

interface Gang extends GangPlacement {
  /** Decided once, just before the gang's first bind is sent, so that either all of its binds are tried or none. */
  shouldBind?: Promise<boolean>;
}

/** The one owner of binds. They are sent one gang after another, so that few gangs are ever half bound. */
export class Binder {
  /** Counts the gangs whose binds have ended, one way or the other. */
  settled = 0;
  readonly claims: DeviceClaims;
  readonly #context: WriteContext;
  readonly #throttle = new Throttle({ qps: 0, burst: 0, concurrency: BINDS_AT_ONCE, refillMs: REFILL_MS });
  readonly #starting = new Set<Gang>();
  /** The pods whose last bind failed, by uid. */
  readonly #refused = new Map<string | undefined, Pod>();
  #sending = 0;

  constructor(context: WriteContext) {
    this.#context = context;
    this.claims = new DeviceClaims(context);
  }

  get isBusy(): boolean {
    return this.#sending > 0;
  }

  /** The groups that need binds which are still in flight to reach their minimum. */
  startingGroups(): Set<string> {
    return new Set(Array.from(this.#starting, ({ group }) => group));
  }

  /** Forgets the failures of pods that no longer exist. */
  tidy(): void {
    for (const [uid, pod] of this.#refused) if (!this.#watched(pod)) this.#refused.delete(uid);
  }

  /** Starts the binds. Later cycles take the pods to be on their nodes, unless a bind fails. */
  submit(gang: Gang): void {
    const { live } = this.#context;
    const forgets = gang.placements.map(({ pod, node, annotations }) =>
      live.assumeBound(pod, node.metadata.name, annotations),
    );
    if (gang.starts !== undefined) this.#starting.add(gang);
    const claims = this.claims.assume(gang.placements);
    const locks = new NodeLocks(this.#context, gang);
    this.#context.spawn(
      this.#bindGang(gang, claims, locks).then(async (bound) => {
        await Promise.all([claims.settle(bound), locks.settle(bound)]);
        gang.placements.forEach((placement, index) => bound.has(placement) || forgets[index]!());
        this.#starting.delete(gang);
        this.settled++;
      }),
    );
  }

  /**
   * Gives the placements that were bound. The steps most likely to fail go first, so that a failure does not leave the
   * gang half bound: device claims, volumes and node locks, then the pods whose last bind failed, then the other pods.
   */
  async #bindGang(gang: Gang, claims: GangClaims, locks: NodeLocks): Promise<Set<Placement>> {
    const bound = new Set<Placement>();
    const bindAll = (placements: Placement[]): Promise<unknown> =>
      Promise.all(placements.map(async (each) => (await this.#bind(gang, each)) && bound.add(each)));

    // Together, since the volumes must be assumed before the next cycle.
    const [withoutDevices, unbound] = await Promise.all([
      claims.reserve(),
      bindVolumes(this.#context, gang.placements, gang.volumeTimeoutMs),
    ]);
    for (const [placement, failure] of withoutDevices) this.#report(placement, failure);
    if (withoutDevices.size > 0 && gang.starts !== undefined) return bound;
    if (unbound) {
      this.#report(unbound.placement, unbound.failure);
      return bound;
    }
    const unlocked = await locks.take();
    for (const [placement, failure] of unlocked) this.#report(placement, failure);
    if (unlocked.size > 0 && gang.starts !== undefined) return bound;
    const placements = gang.placements.filter((each) => !withoutDevices.has(each) && !unlocked.has(each));
    // The cycle blocked the event loop. Let the watch events that arrived meanwhile be read first.
    await pause(CATCH_UP_MS).then(() => setImmediate());
    const failedBefore = new Set(placements.filter(({ pod }) => this.#refused.has(pod.uid)));
    await bindAll([...failedBefore]);
    if (bound.size === failedBefore.size || gang.starts === undefined)
      await bindAll(placements.filter((each) => !failedBefore.has(each)));
    return bound;
  }

  async #bind(gang: Gang, placement: Placement): Promise<boolean> {
    const { term, events, metrics, logger } = this.#context;
    const { pod, node } = placement;
    let shouldBind = false;
    this.#sending++;
    let failure = await this.#throttle.run(async () => {
      shouldBind = await (gang.shouldBind ??= this.#begin(gang));
      return shouldBind ? this.#send(gang, placement) : undefined;
    });
    this.#sending--;
    if (!shouldBind) return false;
    for (let retry = 0; failure && retry < RETRIES && isWorthRetrying(failure); retry++) {
      await pause(backoffMs(retry), term.signal);
      failure = await this.#send(gang, placement);
    }
    if (failure && !(await this.#isBoundAfterAll(pod))) {
      this.#report(placement, failure);
      return false;
    }
    if (!failure) {
      const message = `Successfully assigned ${pod.key} to ${node.metadata.name}`;
      events.record(subjectOf(pod), { type: 'Normal', reason: 'Scheduled', message }, { once: true });
      logger.debug({ pod: pod.key, node: node.metadata.name }, 'Bound');
    }
    metrics.podBound(pod);
    return true;
  }

  /** Whether to go ahead. A gang that has lost a pod or a node since the decision is decided afresh. */
  async #begin({ group, placements, starts }: Gang): Promise<boolean> {
    const { live, term } = this.#context;
    if (!(await whenSynced([live], term.signal))) return false;
    if (starts === undefined) return true;
    await this.#markEnqueued(group, starts);
    return placements.every((placement) => !this.#whyStale(placement));
  }

  /**
   * Should this leader die in the middle of the gang, vc-scheduler keeps room for the rest only if the group is Inqueue.
   * Without minResources the phase reserves nothing. The binds go ahead even if this fails.
   */
  async #markEnqueued(key: string, uid: string): Promise<void> {
    const { live, term } = this.#context;
    const group = live.watched.get('PodGroup', key);
    if (!group?.spec.minResources || (group.status?.phase ?? 'Pending') !== 'Pending') return;
    const patch = { metadata: { uid }, status: { phase: 'Inqueue' } };
    await term.client.patch(apiPath(RESOURCES.PodGroup, group.metadata), patch).catch(asFailure);
  }

  /** Retries until the API server answers. Gives the failure, if there is one. */
  async #send({ starts }: Gang, placement: Placement): Promise<StowageError | undefined> {
    const { term } = this.#context;
    const { name, namespace, uid } = placement.pod;
    const binding = {
      apiVersion: 'v1',
      kind: 'Binding',
      // The API server copies a binding's annotations to the pod.
      metadata: { name, namespace, uid, annotations: { ...placement.annotations, [STARTS_GANG]: starts } },
      target: { kind: 'Node', name: placement.node.metadata.name },
    };
    const path = apiPath(RESOURCES.Pod, binding.metadata, 'binding');
    return retryWhile(isUnanswered, term.signal, async () => {
      const reason = this.#whyStale(placement);
      if (reason) throw new OperationError(reason);
      await term.client.post(path, binding);
    });
  }

  /** A bind can take effect although its request failed. Forgetting such a pod would give its resources to another. */
  async #isBoundAfterAll({ name, namespace, uid }: Pod): Promise<boolean> {
    const { term } = this.#context;
    let isBound = false;
    await retryWhile(isUnavailable, term.signal, async () => {
      const path = apiPath(RESOURCES.Pod, { name, namespace });
      const { metadata, spec } = await term.client.get<PodObject>(path, { signal: term.signal });
      isBound = metadata.uid === uid && Boolean(spec.nodeName);
    });
    return isBound;
  }

  #whyStale({ pod, node: chosen }: Placement): string | undefined {
    const watched = this.#watched(pod);
    if (!watched || watched.metadata.deletionTimestamp) return 'the pod has been deleted';
    const { name, uid } = chosen.metadata;
    const node = this.#context.live.watched.get('Node', name);
    if (!node || node.metadata.uid !== uid) return `node ${name} has been deleted`;
    return node.spec?.unschedulable && !chosen.spec?.unschedulable ? `node ${name} has been cordoned` : undefined;
  }

  #watched({ key, uid }: Pod): PodObject | undefined {
    const watched = this.#context.live.watched.get('Pod', key);
    return watched?.metadata.uid === uid ? watched : undefined;
  }

  #report({ pod, node }: Placement, failure: StowageError): void {
    const { term, events, metrics, logger } = this.#context;
    if (!this.#watched(pod) || term.signal.aborted) return;
    this.#refused.set(pod.uid, pod);
    metrics.bindFailed();
    const message = `failed to bind to node ${node.metadata.name}: ${failure.message}`;
    events.record(subjectOf(pod), { type: 'Warning', reason: 'FailedScheduling', message });
    logger.warn({ err: failure, pod: pod.key, node: node.metadata.name }, 'Cannot bind a pod');
  }
}

function isUnanswered(failure: StowageError): boolean {
  return failure instanceof ConnectionError;
}

function isWorthRetrying(failure: StowageError): boolean {
  return !(failure instanceof OperationError) && !isApiError(failure, 404, 409);
}

/** A 403 counts too: an API server that is starting refuses everyone until it has loaded its RBAC rules. */
function isUnavailable(failure: StowageError): boolean {
  return !(failure instanceof OperationError) && !isApiError(failure, 404);
}
