import { setImmediate as yieldToTimers } from 'node:timers/promises';
import { messageOf } from '../../base/errors.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, Step } from '../../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { DeschedulingCycle } from '../../engine/descheduler/cycle.ts';
import { Destinations } from '../../engine/descheduler/destinations.ts';
import type { ProposedEviction } from '../../engine/descheduler/pod-evictor.ts';
import type { Measurements } from '../../engine/descheduler/measurements.ts';
import type { Refusal } from '../../engine/descheduler/refusal.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatTime } from '../../kube/time.ts';
import { apiPath } from '../client/client.ts';
import { ApiError } from '../client/errors.ts';
import type { LiveCluster } from '../live-cluster.ts';
import type { Term } from '../election/election.ts';
import type { BackgroundEvictions } from './background-evictions.ts';
import type { LastEviction } from './last-eviction.ts';
import { reportOutcome, type ReporterOptions } from './reporter.ts';
import { changeSince, mayHaveLanded } from './eviction-recheck.ts';

const EVICTION_MS = 20_000;
/** A budget or a webhook said no, or the pod has gone or been replaced. */
const REFUSALS = [429, 404, 409];

export interface LiveCycleOptions extends ReporterOptions {
  policy: ResolvedPolicy;
  /** Given when a pod may go only if it has a destination. */
  schedulers: readonly ResolvedScheduler[] | undefined;
  live: LiveCluster;
  term: Term;
  lastEviction: LastEviction | undefined;
  background: BackgroundEvictions | undefined;
}

/** Ends a cycle early. The next one starts afresh. */
class CycleAborted extends Error {}

/** One cycle against the API server, and the only place that evicts. */
export class LiveCycle {
  readonly counts = { evicted: 0, spared: 0, failures: 0 };
  readonly #options: LiveCycleOptions;
  readonly #inBackground = new Set<Pod>();
  #hasBegunEvicting = false;

  constructor(options: LiveCycleOptions) {
    this.#options = options;
  }

  /** Afterwards the cached cluster is unchanged, except that the evicted pods are assumed to be terminating. */
  async run(measurements: Measurements): Promise<void> {
    const { policy, schedulers, live, background, metrics, logger } = this.#options;
    const { cluster } = live;
    const stopTimer = metrics.startTimer();
    const now = Date.now();
    live.refresh();
    metrics.tidy(cluster);
    const cycle = new DeschedulingCycle(cluster, policy, {
      now,
      measurements,
      destinations: schedulers && new Destinations(cluster, schedulers),
      underway: background?.underway(cluster, now),
      onOutcome: (outcome) => {
        this.counts[outcome.refusal ? 'spared' : 'evicted']++;
        reportOutcome(outcome, this.#inBackground.has(outcome.pod), this.#options);
      },
    });
    if (cycle.view.nodes.length < 2) logger.info('Nothing to do with fewer than two ready nodes');
    cluster.journal.begin();
    try {
      for (const step of cycle.steps) await this.#runStep(cycle, step);
    } catch (error) {
      if (!(error instanceof CycleAborted)) throw error;
      if (!this.#options.term.signal.aborted) this.counts.failures++;
      logger.warn({ why: error.message }, 'Ending the cycle early');
    } finally {
      cluster.journal.undo();
      stopTimer();
    }
    logger.info(this.counts, this.#options.onDryRun ? 'Finished a dry run' : 'Finished a cycle');
  }

  async #runStep(cycle: DeschedulingCycle, step: Step): Promise<void> {
    const stopTimer = this.#options.metrics.startTimer(step);
    const attempts = cycle.run(step);
    try {
      let next = attempts.next();
      while (!next.done) next = attempts.next(await this.#evict(next.value));
      if (next.value) {
        this.counts.failures++;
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

  async #evict(eviction: ProposedEviction): Promise<Refusal | undefined> {
    const { live, term, lastEviction, policy, onDryRun } = this.#options;
    const { pod } = eviction;
    if (onDryRun) return undefined;
    if (!this.#hasBegunEvicting) await lastEviction?.record();
    this.#hasBegunEvicting = true;
    if (term.signal.aborted) throw new CycleAborted('this replica is stopping, or no longer the leader');
    if (!live.synced) throw new CycleAborted('the cache has lost touch with the API server');
    const change = changeSince(eviction, live.watched);
    if (change) return change;
    try {
      const body = evictionBody(eviction, policy.settings.gracePeriodSeconds);
      await term.client.post(apiPath(RESOURCES.Pod, pod, 'eviction'), body, { retries: 0, timeoutMs: EVICTION_MS });
      live.assumeTerminating(pod, formatTime(Date.now()));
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
    // The pod may or may not have been evicted, so another eviction could exceed a limit.
    if (mayHaveLanded(error)) throw new CycleAborted(messageOf(error));
    if (!(error instanceof ApiError)) throw error;
    if (!REFUSALS.includes(error.code)) {
      this.counts.failures++;
      logger.error({ err: error, pod: pod.key }, 'Cannot evict a pod');
    }
    return { by: 'api', rule: `HTTP ${error.code}`, message: error.status.message ?? error.message };
  }
}

/** The uid is a precondition, so that a newer pod of the same name is not evicted. */
function evictionBody({ pod, step, reason }: ProposedEviction, gracePeriodSeconds: number | undefined): object {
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
