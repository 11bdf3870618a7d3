import { StowageError } from '../../base/errors.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { metricsSourceOf, type ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import { totalUsage, usageOfPod, type Measurements, type Usage } from '../../engine/descheduler/measurements.ts';
import type { Kinds } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import type { ApiClient } from '../client/client.ts';
import { listPages } from '../client/list.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';
import { queryPrometheus } from './prometheus.ts';

const SAMPLE_MS = 5000;
/** The weight of the past in a node's moving average. */
const SMOOTHING = 0.9;

/** Fetches what the policy's strategies measure, from the metrics API and from Prometheus. */
export class UsageCollector {
  readonly #client: ApiClient;
  readonly #policy: ResolvedPolicy;
  readonly #logger: Logger;
  readonly #usesMetricsApi: boolean;
  #nodes = new Map<string, Usage>();

  constructor(client: ApiClient, policy: ResolvedPolicy, logger: Logger) {
    this.#client = client;
    this.#policy = policy;
    this.#logger = logger;
    this.#usesMetricsApi = policy.steps.some((step) => metricsSourceOf(step) === 'KubernetesMetrics');
  }

  /** Keeps the nodes' averages going between cycles, so that a short spike evicts nothing. */
  async keepSampling(signal: AbortSignal): Promise<void> {
    while (this.#usesMetricsApi && !signal.aborted) {
      await pause(SAMPLE_MS, signal);
      await this.#sampleNodes(signal);
    }
  }

  async measure(signal: AbortSignal): Promise<Measurements> {
    if (this.#nodes.size === 0) await this.#sampleNodes(signal);
    const nodes = this.#nodes;
    const pods = await this.#list('PodMetrics', signal);
    const provider = this.#policy.settings.metricsProviders?.find(({ source }) => source === 'Prometheus')?.prometheus;
    const results = new Map<string, ReadonlyMap<string, number> | string>();
    for (const step of this.#policy.steps) {
      const query = step.name === 'LowNodeUtilization' ? step.args.metricsUtilization?.prometheus?.query : undefined;
      if (provider && query && metricsSourceOf(step) === 'Prometheus')
        results.set(query, await queryPrometheus(this.#client, provider, query, signal));
    }
    return {
      nodeUsage: (name) => nodes.get(name),
      podUsage: ({ key }) => usageOfPod(pods.get(key)),
      queryResult: (query) => results.get(query)!,
    };
  }

  /** A node that is no longer measured is forgotten: nothing is evicted on old figures. */
  async #sampleNodes(signal: AbortSignal): Promise<void> {
    const samples = await this.#list('NodeMetrics', signal);
    this.#nodes = new Map(
      Array.from(samples, ([name, { usage }]) => [name, smoothed(this.#nodes.get(name), totalUsage([usage]))]),
    );
  }

  async #list<K extends 'NodeMetrics' | 'PodMetrics'>(kind: K, signal: AbortSignal): Promise<Map<string, Kinds[K]>> {
    const objects = new Map<string, Kinds[K]>();
    if (!this.#usesMetricsApi) return objects;
    try {
      for await (const { items } of listPages(this.#client, RESOURCES[kind], { signal })) {
        for (const raw of items) objects.set(objectKey(raw.metadata), normalizeAs(kind, raw));
      }
    } catch (error) {
      if (!signal.aborted && !(error instanceof StowageError)) throw error;
      if (!signal.aborted) this.#logger.warn({ err: error }, `Cannot list ${kind}`);
    }
    return objects;
  }
}

function smoothed(past: Usage | undefined, sample: Usage): Usage {
  const blend = (name: keyof Usage): number =>
    Math.round(SMOOTHING * (past ?? sample)[name] + (1 - SMOOTHING) * sample[name]);
  return { cpu: blend('cpu'), memory: blend('memory') };
}
