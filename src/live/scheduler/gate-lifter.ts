import type { Pod } from '../../cluster/pod.ts';
import { QUEUE_GATE } from '../../engine/volcano/queue-gate.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { apiPath } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { pause } from '../time.ts';
import type { WriteContext } from './context.ts';
import { asFailure } from './failures.ts';

/** How long a pod whose gate could not be lifted is left alone. */
const RETRY_MS = 5000;

/** Removes Volcano's queue gate from pods. The API server binds no gated pod, so cycles go by the watch until then. */
export class GateLifter {
  readonly #context: WriteContext;
  readonly #lifting = new Set<string | undefined>();

  constructor(context: WriteContext) {
    this.#context = context;
  }

  lift(pod: Pod): void {
    if (this.#lifting.has(pod.uid)) return;
    this.#lifting.add(pod.uid);
    this.#context.spawn(this.#send(pod).finally(() => this.#lifting.delete(pod.uid)));
  }

  async #send({ name, namespace, uid, key }: Pod): Promise<void> {
    const { term, logger } = this.#context;
    const patch = { metadata: { uid }, spec: { schedulingGates: [{ name: QUEUE_GATE, $patch: 'delete' }] } };
    try {
      await term.client.patch(apiPath(RESOURCES.Pod, { name, namespace }), patch, { type: 'strategic-merge' });
      logger.debug({ pod: key }, 'Lifted the queue gate');
    } catch (error) {
      // The pod is gone, or its name now belongs to another.
      if (isApiError(error, 404, 409, 422) || !term.isLeader()) return;
      logger.warn({ err: asFailure(error), pod: key }, 'Cannot lift the queue gate');
      await pause(RETRY_MS, term.signal);
    }
  }
}
