import { connectionFailureReason } from '../../base/http/request.ts';
import { metricsTypeOf } from '../../config/volcano/metrics.ts';
import type { NodeUsage } from '../../engine/volcano/options.ts';
import { readsUsage } from '../../engine/volcano/registry.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import type { ApiClient } from '../client/client.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import type { ReloadingConf } from './conf.ts';
import { USAGE_SOURCES, type Measurement } from './usage-sources.ts';

const DEFAULT_INTERVAL_MS = 30_000;
/** How often to look whether a new conf wants metrics. */
const IDLE_MS = 1000;
const MAX_AGE_MS = 5 * 60_000;

interface CollectorOptions {
  conf: Pick<ReloadingConf, 'current'>;
  client: ApiClient;
  nodeNames: () => string[];
  logger: Logger;
}

/** Each node's load, from the source that the conf's `metrics` name. */
export class NodeUsageCollector {
  readonly #options: CollectorOptions;
  #measurementOf: ((node: string) => Measurement | undefined) | undefined;

  constructor(options: CollectorOptions) {
    this.#options = options;
  }

  usageOf(node: string): NodeUsage | undefined {
    const measured = this.#measurementOf?.(node);
    return measured && performance.now() - measured.at <= MAX_AGE_MS ? measured : undefined;
  }

  /** Collects once, if the conf asks for it. A failure is logged, and the last figures stay. */
  async collect(signal: AbortSignal): Promise<void> {
    const { conf, client, nodeNames, logger } = this.#options;
    const { current } = conf;
    if (!readsUsage(current)) return;
    try {
      const source = USAGE_SOURCES[metricsTypeOf(current)!];
      this.#measurementOf = await source({ metrics: current.metrics, nodes: nodeNames(), client, signal });
    } catch (error) {
      if (!signal.aborted) logger.warn({ reason: connectionFailureReason(error) }, 'Cannot get the usage of nodes');
    }
  }

  /** Collects after each interval, until `signal` aborts. */
  async follow(signal: AbortSignal): Promise<void> {
    const { conf } = this.#options;
    while (!signal.aborted) {
      const given = parseDurationMs(conf.current.metrics['interval'] ?? '') ?? 0;
      await pause(readsUsage(conf.current) ? (given > 0 ? given : DEFAULT_INTERVAL_MS) : IDLE_MS, signal);
      await this.collect(signal);
    }
  }
}
