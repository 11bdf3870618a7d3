import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Pod } from '../cluster/pod.ts';
import type { Kind, ObjectLookup } from '../kube/objects/kinds.ts';
import { objectKey, type ObjectOf } from '../kube/objects/meta.ts';
import { apiPath, type ApiClient } from './client/client.ts';
import { isApiError } from './client/errors.ts';
import { TokenBucket } from './client/throttle.ts';
import type { Logger } from './logger.ts';
import { microTime, pause } from './time.ts';

const EVENTS = { group: '', version: 'v1', plural: 'events', namespaced: true };
/** Events expire after an hour, so one that still holds is written again before then. */
const REFRESH_MS = 30 * 60_000;
/** client-go's spam filter allows this for each object. Here it applies to each reason of an object. */
const RATE_LIMIT = { burst: 25, perSecond: 1 / 300 };
const MAX_SERIES = 50_000;
const FIRST_SWEEP = 64;
const MAX_QUEUED = 25_000;
const WRITERS = 4;
/** How long a writer waits after each event while `shouldYield` is true. */
const YIELD_MS = 2000;
const MAX_MESSAGE_LENGTH = 1024;
const FLUSH_MS = 5000;

export interface EventFields {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  action?: string;
}

/** The latest event for one object and reason, and how often it has repeated. */
interface EventSeries {
  subject: { apiVersion: string; kind: string; name: string; namespace: string | undefined; uid: string | undefined };
  fields: EventFields;
  count: number;
  queuedAt: number;
  /** The Event that holds this message, once there is one. */
  eventName?: string;
  rateLimiter: TokenBucket;
}

export interface EventRecorderOptions {
  component: string;
  logger: Logger;
  /** The API to write to, for a daemon whose upstream role grants only the newer one. It never patches an event. */
  api?: 'core' | 'events.k8s.io';
  /** Milliseconds on a monotonic clock. */
  now?: () => number;
  /** While this is true, events are written slowly, to leave the API server to more urgent writes. */
  shouldYield?: () => boolean;
  /** How long events gather before they are written. A burst takes less processor time than a trickle. */
  gatherMs?: number;
  /** The objects that exist. The record of a deleted object's events is dropped. */
  objects?: ObjectLookup;
}

/** A pod as the subject of an event. */
export function subjectOf({ name, namespace, uid }: Pod): ObjectOf<'Pod'> {
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name, namespace, uid } };
}

/** Writes events in the background, on a best effort. A repeat of the last event costs no request. */
export class EventRecorder {
  readonly #client: ApiClient;
  readonly #options: EventRecorderOptions & Required<Omit<EventRecorderOptions, 'objects'>>;
  readonly #series = new Map<string, EventSeries>();
  readonly #waiting = new Map<string, EventSeries>();
  readonly #writers = new Set<Promise<void>>();
  readonly #closing = new AbortController();
  readonly #closed = new AbortController();
  #sweepAt = FIRST_SWEEP;

  constructor(client: ApiClient, options: EventRecorderOptions) {
    this.#client = client;
    this.#options = { api: 'core', now: () => performance.now(), shouldYield: () => false, gatherMs: 0, ...options };
  }

  /** Cheap enough to call for every object in every cycle. Pass `once` for an event that cannot repeat. */
  record({ apiVersion, kind, metadata }: ObjectOf<string>, fields: EventFields, { once = false } = {}): void {
    const { name, namespace, uid } = metadata;
    const key = `${kind} ${objectKey(metadata)} ${uid} ${fields.reason}`;
    const now = this.#options.now();
    const last = this.#series.get(key);
    const repeated = last?.fields.message === fields.message && last.fields.type === fields.type;
    if (repeated) last.count++;
    if (repeated && now - last.queuedAt < REFRESH_MS) return;

    const rateLimiter = last?.rateLimiter ?? new TokenBucket(RATE_LIMIT.perSecond, RATE_LIMIT.burst, now);
    if (this.#closed.signal.aborted || this.#waiting.size >= MAX_QUEUED || rateLimiter.take(now) > 0) return;
    const series = repeated
      ? last
      : { subject: { apiVersion, kind, name, namespace, uid }, fields, count: 1, queuedAt: now, rateLimiter };
    series.queuedAt = now;
    if (!once) this.#remember(key, series);
    this.#waiting.set(key, series);
    this.#startWriter();
  }

  /** Resolves when nothing is left to write. */
  async flush(): Promise<void> {
    while (this.#writers.size > 0) await Promise.all(this.#writers);
  }

  /** Writes what it can in a few seconds, and drops the rest. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.race([this.flush(), pause(FLUSH_MS, this.#closed.signal)]);
    this.#waiting.clear();
    this.#closed.abort();
  }

  /** Forgets the older half when full. */
  #remember(key: string, series: EventSeries): void {
    this.#series.delete(key);
    this.#series.set(key, series);
    if (this.#series.size >= this.#sweepAt) this.#sweep();
    if (this.#series.size <= MAX_SERIES) return;
    for (const old of [...this.#series.keys()].slice(0, MAX_SERIES / 2)) this.#series.delete(old);
  }

  #sweep(): void {
    const { objects } = this.#options;
    if (!objects) return;
    for (const [key, { subject }] of this.#series) {
      if (objects.get(subject.kind as Kind, objectKey(subject))?.metadata.uid !== subject.uid) this.#series.delete(key);
    }
    this.#sweepAt = FIRST_SWEEP + 2 * this.#series.size;
  }

  #startWriter(): void {
    if (this.#writers.size >= WRITERS || this.#waiting.size === 0) return;
    const writer = this.#drain().finally(() => {
      this.#writers.delete(writer);
      this.#startWriter();
    });
    this.#writers.add(writer);
  }

  async #drain(): Promise<void> {
    if (this.#options.gatherMs > 0) await pause(this.#options.gatherMs, this.#closing.signal);
    for (const [key, series] of this.#waiting) {
      this.#waiting.delete(key);
      try {
        await this.#write(series);
      } catch (error) {
        // The next `record` tries again, if the rate limit lets it.
        series.queuedAt = -Infinity;
        if (!this.#closed.signal.aborted)
          this.#options.logger.warn({ err: error, object: objectKey(series.subject) }, 'Cannot write an event');
      }
      if (this.#options.shouldYield()) await pause(YIELD_MS, this.#closed.signal);
    }
  }

  async #write(series: EventSeries): Promise<void> {
    const { subject, fields, count, eventName } = series;
    const { component, api } = this.#options;
    const namespace = subject.namespace ?? 'default';
    const lastTimestamp = new Date().toISOString();
    const options = { signal: this.#closed.signal, retries: 2 };
    if (eventName) {
      try {
        await this.#client.patch(apiPath(EVENTS, { namespace, name: eventName }), { count, lastTimestamp }, options);
        return;
      } catch (error) {
        if (!isApiError(error, 404)) throw error;
      }
    }
    const name = `${subject.name.slice(0, 200).replace(/[^a-z\d]+$/, '')}.${randomUUID()}`;
    const message = fields.message.slice(0, MAX_MESSAGE_LENGTH);
    const common = { ...fields, metadata: { name }, reportingInstance: hostname() };
    if (api === 'events.k8s.io') {
      const event = {
        ...common,
        message: undefined,
        note: message,
        regarding: subject,
        reportingController: component,
        eventTime: microTime(),
      };
      await this.#client.post(apiPath({ ...EVENTS, group: api }, { namespace }), event, options);
      return;
    }
    const event = {
      ...common,
      message,
      involvedObject: subject,
      source: { component },
      reportingComponent: component,
      firstTimestamp: lastTimestamp,
      lastTimestamp,
      count,
    };
    await this.#client.post(apiPath(EVENTS, { namespace }), event, options);
    series.eventName = name;
  }
}
