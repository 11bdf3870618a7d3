import { setImmediate as yieldToTimers } from 'node:timers/promises';
import { messageOf } from '../../base/errors.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, Step } from '../../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { Cycle } from '../../engine/descheduler/cycle.ts';
import { Destinations } from '../../engine/descheduler/destinations.ts';
import type { Eviction } from '../../engine/descheduler/evictor.ts';
import type { Measurements } from '../../engine/descheduler/measurements.ts';
import type { Refusal } from '../../engine/descheduler/refusal.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatTime } from '../../kube/time.ts';
import { apiPath } from '../client/client.ts';
import { ApiError } from '../client/errors.ts';
import type { ClusterMirror } from '../cluster-mirror.ts';
import type { Term } from '../election/election.ts';
import type { BackgroundEvictions } from './background.ts';
import type { Pace } from './pace.ts';
import { reportOutcome, type ReporterOptions } from './reporter.ts';
import { changeSince, mayHaveLanded } from './second-thoughts.ts';

const EVICTION_MS = 20_000;
/** A budget or a webhook said no, or the pod has gone or been replaced. */
const REFUSALS = [429, 404, 409];

export interface LiveCycleOptions extends ReporterOptions {
  policy: ResolvedPolicy;
  /** Given when a pod may go only if it has a destination. */
  schedulers: readonly ResolvedScheduler[] | undefined;
  mirror: ClusterMirror;
  term: Term;
  pace: Pace | undefined;
  background: BackgroundEvictions | undefined;
}

/** Ends a cycle early. The next one starts afresh. */
class Interruption extends Error {}

/** One cycle against the API server, and the only place that evicts. */
export class LiveCycle {
  readonly tally = { evicted: 0, spared: 0, failures: 0 };
  readonly #options: LiveCycleOptions;
  readonly #inBackground = new Set<Pod>();
  #hasBegunEvicting = false;

  constructor(options: LiveCycleOptions) {
    this.#options = options;
  }

  /** Decides on the mirror as it stands, and leaves it as it was but for the evicted pods. */
  async run(measurements: Measurements): Promise<void> {
    const { policy, schedulers, mirror, background, metrics, logger } = this.#options;
    const { cluster } = mirror;
    const stopTimer = metrics.startTimer();
    const now = Date.now();
    mirror.refresh();
    metrics.tidy(cluster);
    const cycle = new Cycle(cluster, policy, {
      now,
      measurements,
      destinations: schedulers && new Destinations(cluster, schedulers),
      underway: background?.underway(cluster, now),
      onOutcome: (outcome) => {
        this.tally[outcome.refusal ? 'spared' : 'evicted']++;
        reportOutcome(outcome, this.#inBackground.has(outcome.pod), this.#options);
      },
    });
    if (cycle.view.nodes.length < 2) logger.info('Nothing to do with fewer than two ready nodes');
    cluster.journal.begin();
    try {
      for (const step of cycle.steps) await this.#runStep(cycle, step);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (!this.#options.term.signal.aborted) this.tally.failures++;
      logger.warn({ why: error.message }, 'Ending the cycle early');
    } finally {
      cluster.journal.undo();
      stopTimer();
    }
    logger.info(this.tally, this.#options.onDryRun ? 'Finished a dry run' : 'Finished a cycle');
  }

  async #runStep(cycle: Cycle, step: Step): Promise<void> {
    const stopTimer = this.#options.metrics.startTimer(step);
    const attempts = cycle.run(step);
    try {
      let next = attempts.next();
      while (!next.done) next = attempts.next(await this.#evict(next.value));
      if (next.value) {
        this.tally.failures++;
        this.#options.logger.error(
          { strategy: step.name, profile: step.profile.name, why: next.value.message },
          'A strategy could not run',
        );
      }
    } finally {
      attempts.return(undefined);
      stopTimer();
    }
    await yieldToTimers();
  }

  async #evict(eviction: Eviction): Promise<Refusal | undefined> {
    const { mirror, term, pace, policy, onDryRun } = this.#options;
    const { pod } = eviction;
    if (onDryRun) return undefined;
    if (!this.#hasBegunEvicting) await pace?.mark();
    this.#hasBegunEvicting = true;
    if (term.signal.aborted) throw new Interruption('this replica is stopping, or no longer the leader');
    if (!mirror.synced) throw new Interruption('the cache has lost touch with the API server');
    const change = changeSince(eviction, mirror.watched);
    if (change) return change;
    try {
      const body = evictionBody(eviction, policy.settings.gracePeriodSeconds);
      await term.client.post(apiPath(RESOURCES.Pod, pod, 'eviction'), body, { retries: 0, timeoutMs: EVICTION_MS });
      mirror.assumeTerminating(pod, formatTime(Date.now()));
      return undefined;
    } catch (error) {
      return this.#refusalOf(pod, error);
    }
  }

  #refusalOf(pod: Pod, error: unknown): Refusal | undefined {
    const { background, logger } = this.#options;
    if (background?.accepts(pod, error, Date.now())) {
      this.#inBackground.add(pod);
      return undefined;
    }
    // The limits can no longer be vouched for.
    if (mayHaveLanded(error)) throw new Interruption(messageOf(error));
    if (!(error instanceof ApiError)) throw error;
    if (!REFUSALS.includes(error.code)) {
      this.tally.failures++;
      logger.error({ err: error, pod: pod.key }, 'Cannot evict a pod');
    }
    return { by: 'api', rule: `HTTP ${error.code}`, message: error.status.message ?? error.message };
  }
}

/** The uid keeps a newer pod of the same name safe. */
function evictionBody({ pod, step, reason }: Eviction, gracePeriodSeconds: number | undefined): object {
  const annotations = {
    reason: `triggered by ${step.profile.name}/${step.name}: ${reason}`,
    'requested-by': 'sigs.k8s.io/descheduler',
  };
  return {
    apiVersion: 'policy/v1',
    kind: 'Eviction',
    metadata: { name: pod.name, namespace: pod.namespace, annotations },
    deleteOptions: { gracePeriodSeconds, preconditions: { uid: pod.uid } },
  };
}
