import { getOrCreate } from '../../../base/collections.ts';
import { StowageError } from '../../../base/errors.ts';
import { telemetryOf, type Telemetry } from '../../../engine/extenders/tas/strategies.ts';
import type { MetricValue } from '../../../kube/objects/telemetry.ts';
import { isFresh } from '../custom-metrics.ts';

export interface MetricSource {
  read(name: string): Promise<MetricValue[]>;
  /** A metric has had a reading that failed, or that found no node. */
  onTrouble(name: string, error: StowageError | undefined): void;
  /** Epoch milliseconds. */
  now(): number;
  maxAgeMs: number;
}

/** The last values of each metric. They outlast a failed reading, but only until they are too old. */
export class MetricCache {
  readonly #source: MetricSource;
  readonly #held = new Map<string, { values: MetricValue[]; readAt: number }>();
  readonly #reading = new Map<string, Promise<void>>();

  constructor(source: MetricSource) {
    this.#source = source;
  }

  /** Reads these metrics again, and forgets all others. */
  async refresh(names: ReadonlySet<string>): Promise<void> {
    for (const name of this.#held.keys()) if (!names.has(name)) this.#held.delete(name);
    await Promise.all([...names].map((name) => this.#read(name)));
  }

  /** The values that still count. A metric that was never asked for is read first, so a new policy applies at once. */
  async current(names: Iterable<string>): Promise<Telemetry> {
    const wanted = [...new Set(names)];
    await Promise.all(wanted.filter((name) => !this.#held.has(name)).map((name) => this.#read(name)));
    const { maxAgeMs } = this.#source;
    const now = this.#source.now();
    return telemetryOf(
      wanted.flatMap((name) => {
        const held = this.#held.get(name);
        return held && now - held.readAt <= maxAgeMs ? held.values.filter((each) => isFresh(each, now, maxAgeMs)) : [];
      }),
    );
  }

  #read(name: string): Promise<void> {
    return getOrCreate(this.#reading, name, () => this.#replace(name).finally(() => this.#reading.delete(name)));
  }

  async #replace(name: string): Promise<void> {
    const source = this.#source;
    try {
      const values = await source.read(name);
      const readAt = source.now();
      if (!values.some((each) => isFresh(each, readAt, source.maxAgeMs))) source.onTrouble(name, undefined);
      // An adapter that has just restarted knows no metric for a while.
      if (values.length > 0) this.#held.set(name, { values, readAt });
    } catch (error) {
      if (!(error instanceof StowageError)) throw error;
      source.onTrouble(name, error);
    }
    if (!this.#held.has(name)) this.#held.set(name, { values: [], readAt: 0 });
  }
}
