import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import manifest from '../../../package.json' with { type: 'json' };
import type { Step } from '../../config/descheduler/resolved.ts';
import type { Eviction } from '../../engine/eviction/evictor.ts';

/** The release of the descheduler whose behaviour is matched. */
const UPSTREAM_VERSION = '0.36';
const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 50, 100];

/** Upstream's metrics, each also under the deprecated name that it still serves. */
export class Metrics {
  readonly registry = new Registry();
  readonly #evicted: Counter[];
  readonly #loop: Histogram[];
  readonly #strategy: Histogram[];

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

  countEviction({ pod, node, step }: Eviction, result: string): void {
    const labels = {
      result,
      strategy: step.name,
      profile: step.profile.name,
      namespace: pod.namespace,
      node: node.name,
    };
    for (const counter of this.#evicted) counter.inc(labels);
  }

  /** Gives the function that ends the timing: of a step, or without one of a whole cycle. */
  startTimer(step?: Step): () => void {
    const ends = step
      ? this.#strategy.map((each) => each.startTimer({ strategy: step.name, profile: step.profile.name }))
      : this.#loop.map((each) => each.startTimer());
    return () => ends.forEach((end) => end());
  }
}
