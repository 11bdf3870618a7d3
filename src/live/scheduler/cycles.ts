import { randomInt } from 'node:crypto';
import { sumOf } from '../../base/collections.ts';
import { Random } from '../../base/random.ts';
import type { ResolvedVolcano } from '../../config/volcano/resolved.ts';
import type { BatchOptions } from '../../engine/volcano/options.ts';
import type { CycleResult } from '../../engine/volcano/result.ts';
import { BatchScheduler } from '../../engine/volcano/scheduler.ts';
import type { ClusterMirror } from '../cluster-mirror.ts';
import { whenSynced } from '../informer.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import type { ConfSource } from './conf.ts';
import { asFailure } from './failures.ts';
import type { SchedulerMetrics } from './metrics.ts';
import type { Outlet } from './outlet.ts';

/** While nothing changes only the clock can change a decision, so cycles then get a hundredth of the time. */
const REST = { timesTheCycle: 100, mostPeriods: 30 };

/** Behind a backlog of binds a cycle mostly takes processor time from them, so cycles then get a twentieth. */
const BACKLOG = { timesTheCycle: 20, mostPeriods: 10 };

export interface CycleParts {
  mirror: ClusterMirror;
  conf: Pick<ConfSource, 'current'>;
  engine: BatchOptions;
  outlet: Outlet;
  metrics: SchedulerMetrics;
  logger: Logger;
}

/** The scheduling loop of one term. */
export class Cycles {
  /** When the loop last found the cluster decided on, on the monotonic clock. */
  upToDateAt = performance.now();
  /** How long the last cycle took. */
  tookMs = 0;
  readonly #parts: CycleParts;
  readonly #random = new Random(randomInt(2 ** 31));
  #engine: { conf: ResolvedVolcano; scheduler: BatchScheduler } | undefined;
  #progress = 0;
  #restUntil = 0;
  #giveWayUntil = 0;
  #lastProblem = '';

  constructor(parts: CycleParts) {
    this.#parts = parts;
  }

  async run(periodMs: number, signal: AbortSignal): Promise<void> {
    const { mirror, conf, outlet } = this.#parts;
    while (await whenSynced([mirror], signal)) {
      if (!outlet.isBusy || performance.now() >= this.#giveWayUntil) {
        const hasChanged =
          mirror.refresh() || conf.current !== this.#engine?.conf || outlet.progress !== this.#progress;
        if (hasChanged || performance.now() >= this.#restUntil) this.#cycle(conf.current, periodMs);
      }
      if (!this.#lastProblem) this.upToDateAt = performance.now();
      await pause(periodMs, signal);
    }
  }

  #cycle(conf: ResolvedVolcano, periodMs: number): void {
    const { mirror, outlet, metrics, logger } = this.#parts;
    const [start, now] = [performance.now(), Date.now()];
    this.#progress = outlet.progress;
    outlet.prepare(conf);
    mirror.refresh();
    const result = this.#decide(conf, now);
    if (!result) return;
    outlet.carryOut(result, conf, now);

    const tookMs = (this.tookMs = performance.now() - start);
    this.#restUntil = start + Math.min(REST.timesTheCycle * tookMs, REST.mostPeriods * periodMs);
    this.#giveWayUntil = start + Math.min(BACKLOG.timesTheCycle * tookMs, BACKLOG.mostPeriods * periodMs);
    metrics.cycleEnded(result, now, tookMs);
    const [placed, evicted] = [sumOf(result.gangs, ({ binds }) => binds.length), result.evictions.length];
    logger.debug({ placed, evicted, waiting: result.waiting.length, ms: Math.round(tookMs) }, 'Cycle');
  }

  /** Gives nothing when a plugin from `--plugins-dir` fails: a new conf can mend that, so the daemon stays up. */
  #decide(conf: ResolvedVolcano, now: number): CycleResult | undefined {
    const { mirror, engine, metrics, logger } = this.#parts;
    if (this.#engine?.conf !== conf)
      this.#engine = { conf, scheduler: new BatchScheduler(mirror.cluster, conf, engine, this.#random) };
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
