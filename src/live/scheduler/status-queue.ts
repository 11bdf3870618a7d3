import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { apiPath } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { backoffMs, pause } from '../time.ts';
import type { WriteContext } from './context.ts';
import { asFailure } from './failures.ts';

const WRITERS = { alone: 16, besideBinds: 1 };
/** While binds are queued, the delay after each write that is not urgent. */
const YIELD_MS = 1000;

/** A change to the status of one version of an object. It is dropped if the object has moved on. */
export interface StatusWrite {
  watched: KubeObject;
  /** The same for two writes that differ only in their timestamps. */
  dedupKey: string;
  /** The patch, made when its turn comes. */
  status(): object;
  /** A controller or an autoscaler acts on it. Other writes change only messages and counts. */
  isUrgent: boolean;
}

/** Writes statuses in the background, more slowly while binds are queued. */
export class StatusQueue {
  readonly #context: WriteContext;
  readonly #areBindsWaiting: () => boolean;
  /** What was sent for each version, so that nothing is sent again while the watch catches up. */
  readonly #sent = new WeakMap<KubeObject, string>();
  /** The next write to send is the last one. */
  #waiting: StatusWrite[] = [];
  #writers = 0;
  #failures = 0;

  constructor(context: WriteContext, areBindsWaiting: () => boolean) {
    this.#context = context;
    this.#areBindsWaiting = areBindsWaiting;
  }

  /** Each cycle gives every write that is still needed, so those left from earlier cycles are dropped. */
  replace(writes: readonly StatusWrite[]): void {
    const unsent = writes.filter(({ watched, dedupKey }) => this.#sent.get(watched) !== dedupKey).reverse();
    this.#waiting = [...unsent.filter(({ isUrgent }) => !isUrgent), ...unsent.filter(({ isUrgent }) => isUrgent)];
    this.#startWriters();
  }

  #startWriters(): void {
    const most = this.#failures > 0 ? 1 : this.#areBindsWaiting() ? WRITERS.besideBinds : WRITERS.alone;
    while (this.#writers < most && this.#waiting.length > 0 && !this.#context.term.signal.aborted) {
      this.#writers++;
      this.#context.spawn(this.#takeTurn(this.#waiting.pop()!));
    }
  }

  async #takeTurn(write: StatusWrite): Promise<void> {
    await this.#send(write);
    if (!write.isUrgent && this.#areBindsWaiting()) await pause(YIELD_MS, this.#context.term.signal);
    this.#writers--;
    this.#startWriters();
  }

  async #send(write: StatusWrite): Promise<void> {
    const { term, logger } = this.#context;
    const { watched, dedupKey } = write;
    const { kind, metadata } = watched;
    this.#sent.set(watched, dedupKey);
    try {
      await term.client.patch(
        // The PodGroup CRD has no status subresource.
        apiPath(RESOURCES[kind], metadata, kind === 'PodGroup' ? undefined : 'status'),
        { metadata: { resourceVersion: metadata.resourceVersion }, status: write.status() },
        { type: kind === 'Pod' ? 'strategic-merge' : 'merge' },
      );
      this.#failures = 0;
    } catch (error) {
      if (isApiError(error, 404, 409) || !term.isLeader()) return;
      this.#sent.delete(watched);
      logger.warn({ err: asFailure(error), kind, object: objectKey(metadata) }, 'Cannot write a status');
      await pause(backoffMs(this.#failures++), term.signal);
    }
  }
}
