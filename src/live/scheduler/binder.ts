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
import { subjectOf, type WriteContext } from './context.ts';
import { retryWhile } from './failures.ts';
import type { GangPlacement, Placement } from './placement.ts';
import { bindVolumes } from './volumes.ts';

/** A few more than the client has connections, so that none stands idle. */
const BINDS_AT_ONCE = 40;
/** Further tries after the API server has refused a bind. */
const RETRIES = 3;
const CATCH_UP_MS = 10;

interface Gang extends GangPlacement {
  /** Settles when the gang's first pod has its turn: true if the gang is to be bound. */
  isOn?: Promise<boolean>;
}

/** The one owner of binds. They go out in order, a gang after a gang, so that few gangs are ever half bound. */
export class Binder {
  /** Counts the gangs whose binds have ended, one way or the other. */
  settled = 0;
  readonly #context: WriteContext;
  readonly #turns = new Throttle({ qps: 0, burst: 0, concurrency: BINDS_AT_ONCE });
  readonly #starting = new Set<Gang>();
  /** The pods whose last bind failed, by uid. */
  readonly #refused = new Map<string | undefined, Pod>();
  #sending = 0;

  constructor(context: WriteContext) {
    this.#context = context;
  }

  get isBusy(): boolean {
    return this.#sending > 0;
  }

  /** The groups whose way to their minimum is still being written. */
  startingGroups(): Set<string> {
    return new Set(Array.from(this.#starting, ({ group }) => group));
  }

  /** Keeps memory bounded. */
  tidy(): void {
    for (const [uid, pod] of this.#refused) if (!this.#watched(pod)) this.#refused.delete(uid);
  }

  /** From the next cycle on the pods hold their room, until their binds fail. */
  submit(gang: Gang): void {
    const { mirror } = this.#context;
    const forgets = gang.placements.map(({ pod, node }) => mirror.assumeBound(pod, node.metadata.name));
    if (gang.starts !== undefined) this.#starting.add(gang);
    this.#context.spawn(
      this.#bindGang(gang).then((bound) => {
        gang.placements.forEach((placement, index) => bound.has(placement) || forgets[index]!());
        this.#starting.delete(gang);
        this.settled++;
      }),
    );
  }

  /** Whatever is likely to fail comes before the other binds, so that it does not leave the gang half bound. */
  async #bindGang(gang: Gang): Promise<Set<Placement>> {
    const bound = new Set<Placement>();
    const bindAll = (placements: Placement[]): Promise<unknown> =>
      Promise.all(placements.map(async (each) => (await this.#bind(gang, each)) && bound.add(each)));

    const unbound = await bindVolumes(this.#context, gang.placements, gang.volumeTimeoutMs);
    if (unbound) {
      this.#report(unbound.placement, unbound.failure);
      return bound;
    }
    // What the watches brought during the cycle is still unread.
    await pause(CATCH_UP_MS).then(() => setImmediate());
    const suspects = new Set(gang.placements.filter(({ pod }) => this.#refused.has(pod.uid)));
    await bindAll([...suspects]);
    if (bound.size === suspects.size || gang.starts === undefined)
      await bindAll(gang.placements.filter((each) => !suspects.has(each)));
    return bound;
  }

  async #bind(gang: Gang, placement: Placement): Promise<boolean> {
    const { term, events, metrics, logger } = this.#context;
    const { pod, node } = placement;
    let isOn = false;
    this.#sending++;
    let failure = await this.#turns.run(async () => {
      isOn = await (gang.isOn ??= this.#mayBegin(gang));
      return isOn ? this.#send(gang, placement) : undefined;
    });
    this.#sending--;
    if (!isOn) return false;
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

  /** The cluster may have changed since the decision. A gang that has lost a pod or a node is decided afresh. */
  async #mayBegin({ placements, starts }: Gang): Promise<boolean> {
    const { mirror, term } = this.#context;
    if (!(await whenSynced([mirror], term.signal))) return false;
    return starts === undefined || placements.every((placement) => !this.#objection(placement));
  }

  /** Goes on until the API server has answered. */
  async #send({ starts }: Gang, placement: Placement): Promise<StowageError | undefined> {
    const { term } = this.#context;
    const { name, namespace, uid } = placement.pod;
    const binding = {
      apiVersion: 'v1',
      kind: 'Binding',
      // The API server copies a binding's annotations to the pod.
      metadata: { name, namespace, uid, annotations: starts === undefined ? undefined : { [STARTS_GANG]: starts } },
      target: { kind: 'Node', name: placement.node.metadata.name },
    };
    const path = apiPath(RESOURCES.Pod, binding.metadata, 'binding');
    return retryWhile(isUnanswered, term.signal, async () => {
      const objection = this.#objection(placement);
      if (objection) throw new OperationError(objection);
      await term.client.post(path, binding);
    });
  }

  /** A bind may take effect and still seem to fail, and room that is given up too early would be given out twice. */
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

  #objection({ pod, node: chosen }: Placement): string | undefined {
    const watched = this.#watched(pod);
    if (!watched || watched.metadata.deletionTimestamp) return 'the pod has been deleted';
    const { name, uid } = chosen.metadata;
    const node = this.#context.mirror.watched.get('Node', name);
    if (!node || node.metadata.uid !== uid) return `node ${name} has been deleted`;
    return node.spec?.unschedulable && !chosen.spec?.unschedulable ? `node ${name} has been cordoned` : undefined;
  }

  #watched({ key, uid }: Pod): PodObject | undefined {
    const watched = this.#context.mirror.watched.get('Pod', key);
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

/** An API server that is starting also refuses everyone for a moment, until it has read its roles. */
function isUnavailable(failure: StowageError): boolean {
  return !(failure instanceof OperationError) && !isApiError(failure, 404);
}
