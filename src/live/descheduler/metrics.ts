import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import manifest from '../../../package.json' with { type: 'json' };
import type { Cluster } from '../../cluster/cluster.ts';
import type { Step } from '../../config/descheduler/resolved.ts';
import type { ProposedEviction } from '../../engine/descheduler/pod-evictor.ts';

/** The release of the descheduler whose behaviour is matched. */
const UPSTREAM_VERSION = '0.36';
const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100];
/** Twice Prometheus's default interval, so that the last count of a series is scraped before the series goes. */
const LINGER_MS = 120_000;

type EvictionLabels = Record<'result' | 'strategy' | 'profile' | 'namespace' | 'node', string>;

/** Upstream's metrics, each also under the deprecated name that it still serves. */
export class DeschedulerMetrics {
  readonly registry = new Registry();
  readonly #evicted: Counter[];
  readonly #loop: Histogram[];
  readonly #strategy: Histogram[];
  /** The series of `#evicted`, each with when it last rose, on the monotonic clock. */
  readonly #series = new Map<string, { labels: EvictionLabels; countedAt: number }>();

  constructor() {
    const registers = [this.registry];
    const histograms = (name: string, help: string, labelNames: string[], buckets: number[]): Histogram[] =>
      [`descheduler_${name}`, `descheduler_descheduler_${name}`].map(
        (each) => new Histogram({ name: each, help, labelNames, buckets, registers }),
      );
    this.#evicted = ['descheduler_pods_evicted_total', 'descheduler_pods_evicted'].map(
      (name) =>
        new Counter({
          name,
          help: 'Evictions tried, by their result',
          labelNames: ['result', 'strategy', 'profile', 'namespace', 'node'],
          registers,
        }),
    );
    this.#loop = histograms('loop_duration_seconds', 'Time that a cycle took', [], [...BUCKETS, 250, 500]);
    this.#strategy = histograms(
      'strategy_duration_seconds',
      'Time that a strategy took',
      ['strategy', 'profile'],
      BUCKETS,
    );

    const build = {
      GoVersion: '',
      AppVersion: UPSTREAM_VERSION,
      DeschedulerVersion: `stowage-${manifest.version}`,
      GitBranch: '',
      GitSha1: '',
    };
    new Gauge({
      name: 'descheduler_build_info',
      help: 'The build, in its labels',
      labelNames: Object.keys(build),
      registers,
    }).set(build, 0);
    collectDefaultMetrics({ register: this.registry });
  }

  countEviction({ pod, node, step }: ProposedEviction, result: string): void {
    const labels = {
      result,
      strategy: step.name,
      profile: step.profile.name,
      namespace: pod.namespace,
      node: node.name,
    };
    for (const counter of this.#evicted) counter.inc(labels);
    this.#series.set(JSON.stringify(labels), { labels, countedAt: performance.now() });
  }

  /** Drops the series of nodes that are gone and of namespaces with no pod left, which would pile up for ever. */
  tidy(cluster: Cluster, now = performance.now()): void {
    const namespaces = new Set(Array.from(cluster.pods.values(), (pod) => pod.namespace));
    for (const [key, { labels, countedAt }] of this.#series) {
      if (now - countedAt < LINGER_MS || (cluster.node(labels.node) && namespaces.has(labels.namespace))) continue;
      for (const counter of this.#evicted) counter.remove(labels);
      this.#series.delete(key);
    }
  }

  /** Gives the function that ends the timing: of a step, or without one of a whole cycle. */
  startTimer(step?: Step): () => void {
    const ends = step
      ? this.#strategy.map((each) => each.startTimer({ strategy: step.name, profile: step.profile.name }))
      : this.#loop.map((each) => each.startTimer());
    return () => ends.forEach((end) => end());
  }
}
