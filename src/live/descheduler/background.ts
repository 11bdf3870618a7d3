import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { isApiError } from '../client/errors.ts';

const REQUEST_ANNOTATION = 'descheduler.alpha.kubernetes.io/request-evict-only';
const PROGRESS_ANNOTATION = 'descheduler.alpha.kubernetes.io/eviction-in-progress';
const ACCEPTED_TEXT = 'Eviction triggered evacuation';
/** How long an accepted request counts without the pod's saying that it is in progress. */
const ASSUMED_MS = 600_000;

/** Evictions that a webhook turns into slower work, as KubeVirt does with a live migration. */
export class BackgroundEvictions {
  /** By the pod's uid. */
  readonly #acceptedAt = new Map<string | undefined, number>();

  /** Whether this refusal is the webhook's way to say that it has begun. If so, the eviction is under way. */
  accepts(pod: Pod, error: unknown, now: number): boolean {
    const isAccepted = has(pod, REQUEST_ANNOTATION) && isApiError(error, 429) && error.message.includes(ACCEPTED_TEXT);
    if (isAccepted) this.#acceptedAt.set(pod.uid, now);
    return isAccepted;
  }

  underway(cluster: Cluster, now: number): Pod[] {
    for (const [uid, at] of this.#acceptedAt) if (now - at > ASSUMED_MS) this.#acceptedAt.delete(uid);
    const asking = [...cluster.pods.values()].filter(
      (pod) => pod.node && !pod.isFinished && has(pod, REQUEST_ANNOTATION),
    );
    // From here on the annotation speaks, and its removal means that the eviction was given up.
    for (const pod of asking) if (has(pod, PROGRESS_ANNOTATION)) this.#acceptedAt.delete(pod.uid);
    return asking.filter((pod) => has(pod, PROGRESS_ANNOTATION) || this.#acceptedAt.has(pod.uid));
  }
}

function has(pod: Pod, annotation: string): boolean {
  return pod.annotations?.[annotation] !== undefined;
}
