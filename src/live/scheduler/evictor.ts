import type { Pod } from '../../cluster/pod.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatTime } from '../../kube/time.ts';
import { apiPath } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { pause } from '../time.ts';
import { subjectOf } from '../events.ts';
import type { WriteContext } from './context.ts';
import { asFailure } from './failures.ts';

/** How long a pod that could not be deleted is left alone. */
const RETRY_MS = 5000;

/**
 * The one owner of deletions. As in Volcano, the pod is marked and then deleted: the Eviction API is not asked.
 * From the next cycle on it counts as terminating.
 */
export function evict(context: WriteContext, pod: Pod, cause: string): void {
  const { live, term, logger } = context;
  const forget = live.assumeTerminating(pod, formatTime(Date.now()));
  context.spawn(
    markAndDelete(context, pod, cause).catch(async (error: unknown) => {
      // The pod is gone, or its name now belongs to another.
      if (isApiError(error, 404, 409, 422) || !term.isLeader()) return forget();
      logger.warn({ err: asFailure(error), pod: pod.key }, 'Cannot evict a pod');
      await pause(RETRY_MS, term.signal);
      forget();
    }),
  );
}

async function markAndDelete({ term, events, logger }: WriteContext, pod: Pod, cause: string): Promise<void> {
  const subject = subjectOf(pod);
  const { uid } = pod;
  const message = `Pod is evicted, because of ${cause}`;
  const lastTransitionTime = formatTime(Date.now());
  const conditions = [
    { type: 'Ready', status: 'False', reason: 'Evict', message, lastTransitionTime },
    // A Job's failure policy reads this one, so as not to count the pod as failed.
    { type: 'DisruptionTarget', status: 'True', reason: 'PreemptionByScheduler', message, lastTransitionTime },
  ];
  await term.client.patch(
    apiPath(RESOURCES.Pod, subject.metadata, 'status'),
    { metadata: { uid }, status: { conditions } },
    { type: 'strategic-merge' },
  );
  await term.client.delete(apiPath(RESOURCES.Pod, subject.metadata), { preconditions: { uid } });
  events.record(subject, { type: 'Warning', reason: 'Evict', message }, { once: true });
  logger.info({ pod: pod.key, cause }, 'Evicted');
}
