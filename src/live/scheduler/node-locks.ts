// deviceshare's NodeLockEnable: the device plugin must find only one pod on its node that awaits cards.
import { OperationError, type StowageError } from '../../base/errors.ts';
import { isLocked } from '../../engine/volcano/plugins/deviceshare-node-lock.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatTime } from '../../kube/time.ts';
import { apiPath } from '../client/client.ts';
import type { WriteContext } from './context.ts';
import { asFailure } from './failures.ts';
import type { GangPlacement, Placement } from './placement.ts';

/** The locks of one gang. The device plugin removes that of a pod which is bound. */
export class NodeLocks {
  readonly #context: WriteContext;
  readonly #lock: string;
  readonly #wanted: Placement[];
  readonly #held: Placement[] = [];

  constructor(context: WriteContext, { nodeLock, placements }: GangPlacement) {
    this.#context = context;
    this.#lock = nodeLock ?? '';
    this.#wanted = nodeLock ? placements.filter(({ annotations }) => annotations) : [];
  }

  /** Gives the placements whose node could not be locked. */
  async take(): Promise<Map<Placement, StowageError>> {
    const failures = new Map<Placement, StowageError>();
    const take = async (placement: Placement): Promise<void> => {
      const { name } = placement.node.metadata;
      const { annotations, resourceVersion } = this.#context.live.watched.get('Node', name)?.metadata ?? {};
      if (isLocked(annotations, this.#lock, Date.now())) throw new OperationError(`node ${name} is locked`);
      await this.#write(name, formatTime(Date.now()), resourceVersion);
      this.#held.push(placement);
    };
    await Promise.all(
      this.#wanted.map((each) => take(each).catch((error: unknown) => failures.set(each, asFailure(error)))),
    );
    return failures;
  }

  /** Unlocks the nodes of the pods that were not bound. A lock that stays behind expires. */
  async settle(bound: ReadonlySet<Placement>): Promise<void> {
    for (const { node } of this.#held.filter((each) => !bound.has(each))) {
      const { name } = node.metadata;
      await this.#write(name, null).catch((error: unknown) =>
        this.#context.logger.warn({ err: asFailure(error), node: name }, 'Cannot unlock a node'),
      );
    }
  }

  async #write(name: string, value: string | null, resourceVersion?: string): Promise<void> {
    const patch = { metadata: { resourceVersion, annotations: { [this.#lock]: value } } };
    await this.#context.term.client.patch(apiPath(RESOURCES.Node, { name }), patch, { type: 'merge' });
  }
}
