import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { isApiError } from '../client/errors.ts';

const REQUEST_ANNOTATION = 'descheduler.alpha.kubernetes.io/request-evict-only';
const PROGRESS_ANNOTATION = 'descheduler.alpha.kubernetes.io/eviction-in-progress';
const ACCEPTED_TEXT = 'Eviction triggered evacuation';
/** How long an accepted request counts as under way before the pod has the progress annotation. */
const ASSUMED_MS = 600_000;

/** Evictions that a webhook turns into slower work, as KubeVirt does with a live migration. */
export class BackgroundEvictions {
  /** By the pod's uid. */
  readonly #acceptedAt = new Map<string | undefined, number>();

  /** Whether this error means that the webhook has begun to evict the pod. If so, the eviction is recorded. */
  accepts(pod: Pod, error: unknown, now: number): boolean {
    const isAccepted = has(pod, REQUEST_ANNOTATION) && isApiError(error, 429) && error.message.includes(ACCEPTED_TEXT);
    if (isAccepted) this.#acceptedAt.set(pod.uid, now);
    return isAccepted;
  }

  underway(cluster: Cluster, now: number): Pod[] {
    for (const [uid, at] of this.#acceptedAt) if (now - at > ASSUMED_MS) this.#acceptedAt.delete(uid);
    const optedIn = [...cluster.pods.values()].filter(
      (pod) => pod.node && !pod.isFinished && has(pod, REQUEST_ANNOTATION),
    );
    // Once a pod has the progress annotation only that counts, since its removal means that the eviction was given up.
    for (const pod of optedIn) if (has(pod, PROGRESS_ANNOTATION)) this.#acceptedAt.delete(pod.uid);
    return optedIn.filter((pod) => has(pod, PROGRESS_ANNOTATION) || this.#acceptedAt.has(pod.uid));
  }
}

function has(pod: Pod, annotation: string): boolean {
  return pod.annotations?.[annotation] !== undefined;
}
