import { randomInt } from 'node:crypto';
import { sumOf } from '../../base/collections.ts';
import { Random } from '../../base/random.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { VolcanoOptions } from '../../engine/volcano/options.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';
import { VolcanoScheduler } from '../../engine/volcano/scheduler.ts';
import type { LiveCluster } from '../live-cluster.ts';
import { whenSynced } from '../informer.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import type { ReloadingConf } from './conf.ts';
import { asFailure } from './failures.ts';
import type { SchedulerMetrics } from './metrics.ts';
import type { DecisionSink } from './decision-sink.ts';

/**
 * How long the next cycle is put off while the cluster does not change: a multiple of the last cycle's duration, up to
 * a number of periods. SchedulingLoop cannot stop altogether, since some plugins depend on the time.
 */
const IDLE_DELAY = { cycleMultiple: 100, maxPeriods: 30 };

/** The same while binds are queued. A cycle would take processor time from them, and only add to their queue. */
const BUSY_DELAY = { cycleMultiple: 20, maxPeriods: 10 };

export interface SchedulingLoopOptions {
  live: LiveCluster;
  conf: Pick<ReloadingConf, 'current'>;
  engine: VolcanoOptions;
  sink: DecisionSink;
  metrics: SchedulerMetrics;
  logger: Logger;
}

/** The scheduling loop of one term. */
export class SchedulingLoop {
  /** When the loop last finished a cycle, or found that none was needed, on the monotonic clock. */
  upToDateAt = performance.now();
  /** How long the last cycle took. */
  tookMs = 0;
  readonly #options: SchedulingLoopOptions;
  readonly #random = new Random(randomInt(2 ** 31));
  #engine: { conf: ResolvedVolcano; scheduler: VolcanoScheduler } | undefined;
  #finishedWrites = 0;
  #idleUntil = 0;
  #busyUntil = 0;
  #lastProblem = '';

  constructor(options: SchedulingLoopOptions) {
    this.#options = options;
  }

  async run(periodMs: number, signal: AbortSignal): Promise<void> {
    const { live, conf } = this.#options;
    while (await whenSynced([live], signal)) {
      if (this.#isCycleDue()) this.#cycle(conf.current, periodMs);
      if (!this.#lastProblem) this.upToDateAt = performance.now();
      await pause(periodMs, signal);
    }
  }

  #isCycleDue(): boolean {
    const { live, conf, sink } = this.#options;
    const now = performance.now();
    if (sink.isBusy && now < this.#busyUntil) return false;
    if (conf.current !== this.#engine?.conf || now >= this.#idleUntil) return true;
    // The last cycle already took the queued binds as done.
    if (sink.isBusy) return live.hasUnexpectedChanges;
    return live.refresh() || sink.finishedWrites !== this.#finishedWrites;
  }

  #cycle(conf: ResolvedVolcano, periodMs: number): void {
    const { live, sink, metrics, logger } = this.#options;
    const [start, now] = [performance.now(), Date.now()];
    this.#finishedWrites = sink.finishedWrites;
    live.refresh();
    sink.prepare(conf);
    // Again, for the pods that `prepare` has deleted.
    live.refresh();
    const result = this.#decide(conf, now);
    if (!result) return;
    sink.apply(result, conf, now);

    const tookMs = (this.tookMs = performance.now() - start);
    this.#idleUntil = start + Math.min(IDLE_DELAY.cycleMultiple * tookMs, IDLE_DELAY.maxPeriods * periodMs);
    this.#busyUntil = start + Math.min(BUSY_DELAY.cycleMultiple * tookMs, BUSY_DELAY.maxPeriods * periodMs);
    metrics.cycleEnded(result, now, tookMs);
    const [placed, evicted] = [sumOf(result.gangs, ({ binds }) => binds.length), result.evictions.length];
    logger.debug({ placed, evicted, waiting: result.waiting.length, ms: Math.round(tookMs) }, 'Cycle');
  }

  /** Gives nothing when a plugin from `--plugins-dir` fails: a new conf can mend that, so the daemon stays up. */
  #decide(conf: ResolvedVolcano, now: number): CycleResult | undefined {
    const { live, engine, metrics, logger } = this.#options;
    if (this.#engine?.conf !== conf)
      this.#engine = {
        conf,
        scheduler: new VolcanoScheduler(live.cluster, conf, { ...engine, startedAt: now }, this.#random),
      };
    try {
      const result = this.#engine.scheduler.cycle({ now, time: metrics.time });
      this.#lastProblem = '';
      return result;
    } catch (error) {
      const { message } = asFailure(error);
      if (message !== this.#lastProblem) logger.error({ err: error }, 'The cycle failed');
      this.#lastProblem = message;
      return undefined;
    }
  }
}
