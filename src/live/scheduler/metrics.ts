// vc-scheduler's metrics, under its names. Where a later release renamed one, both names are served.
import { Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import type { Pod } from '../../cluster/pod.ts';
import type { CycleResult, GroupState, QueueShare } from '../../engine/volcano/result.ts';
import { timeOf } from '../../kube/time.ts';

type Sample = [labels: Record<string, string>, value: number];

/** What is remembered of a group, for as long as it exists. */
interface GroupRecord {
  state: GroupState;
  retries: number;
  /** Epoch milliseconds of the last cycle that placed a pod of it. */
  lastPlaced: number | undefined;
}

const PHASES = ['Pending', 'Inqueue', 'Running', 'Unknown'] as const;

/** Gauges are read off the last cycle when they are scraped, so a deleted group or queue leaves no series behind. */
export class SchedulerMetrics {
  readonly registry = new Registry();
  readonly #cycles = this.#histogram('e2e_scheduling_latency_milliseconds', 'Time that a cycle took', 5);
  readonly #jobs = this.#histogram('e2e_job_scheduling_latency_milliseconds', 'Age of a group when placed', 32);
  readonly #tasks = this.#histogram('task_scheduling_latency_milliseconds', 'Age of a pod when bound', 5);
  readonly #steps = {
    action: this.#timesOf('action', ['action']),
    plugin: this.#timesOf('plugin', ['plugin', 'OnSession']),
  };
  readonly #attempts = this.#counter('schedule_attempts_total', 'Tries to schedule a pod, by result', ['result']);
  readonly #preemptions = this.#counter('total_preemption_attempts', 'Pods for which others were evicted');
  #groups = new Map<string, GroupRecord>();
  #queues: readonly QueueShare[] = [];
  #victims = 0;

  constructor() {
    this.#gauge('pod_preemption_victims', 'Victims of the last cycle that had any', [], () => [[{}, this.#victims]]);
    this.#addGroupMetrics();
    this.#addQueueMetrics();
  }

  readonly time = <T>(kind: 'plugin' | 'action', name: string, work: () => T): T => {
    const start = performance.now();
    const result = work();
    const ms = performance.now() - start;
    const labels = kind === 'action' ? { action: name } : { plugin: name, OnSession: 'OnSessionOpen' };
    this.#steps[kind].milliseconds.observe(labels, ms);
    this.#steps[kind].microseconds.observe(labels, ms * 1000);
    return result;
  };

  cycleEnded({ gangs, evictions, groups, queues, waiting }: CycleResult, now: number, tookMs: number): void {
    this.#cycles.observe(tookMs);
    this.#attempts.inc({ result: 'unschedulable' }, waiting.length);
    this.#preemptions.inc(new Set(evictions.flatMap(({ preemptor }) => preemptor ?? [])).size);
    this.#victims = evictions.length || this.#victims;
    this.#queues = queues;
    const placed = new Set(gangs.map(({ group }) => group));
    const recordOf = (state: GroupState): [string, GroupRecord] => {
      const { retries = 0, lastPlaced } = this.#groups.get(state.key) ?? {};
      const isPlaced = placed.has(state.key);
      if (isPlaced && state.object) this.#jobs.observe(Math.max(0, now - createdAt(state)));
      return [
        state.key,
        { state, retries: retries + Number(missing(state) > 0), lastPlaced: isPlaced ? now : lastPlaced },
      ];
    };
    this.#groups = new Map(groups.map(recordOf));
  }

  /** A replica that no longer leads knows nothing of groups and queues. */
  termEnded(): void {
    this.#groups = new Map();
    this.#queues = [];
  }

  podBound({ created }: Pod): void {
    this.#attempts.inc({ result: 'scheduled' });
    this.#tasks.observe(Math.max(0, Date.now() - created));
  }

  bindFailed(): void {
    this.#attempts.inc({ result: 'error' });
  }

  #addGroupMetrics(): void {
    const records = (): GroupRecord[] => [...this.#groups.values()];
    const byName = (valueOf: (record: GroupRecord) => number): Sample[] =>
      records().map((record) => [{ job_id: namesOf(record.state).name }, valueOf(record)]);
    this.#gauge('unschedule_job_count', 'Groups below their minimum', [], () => [
      [{}, records().filter(({ state }) => missing(state) > 0).length],
    ]);
    this.#gauge('unschedule_task_count', 'Pods that a group lacks for its minimum', ['job_id'], () =>
      byName(({ state }) => missing(state)),
    );
    const retries = this.#counter('job_retry_counts', 'Cycles that left a group below its minimum', ['job_id'], () => {
      retries.reset();
      for (const [labels, count] of byName((record) => record.retries)) if (count > 0) retries.inc(labels, count);
    });
    this.#gauge('job_share', "A group's dominant share of the cluster", ['job_ns', 'job_id'], () =>
      records().map(({ state }) => [{ job_ns: namesOf(state).namespace, job_id: namesOf(state).name }, state.share]),
    );

    const times: [string, string, (created: number, placed: number) => number][] = [
      ['duration', 'Milliseconds from the creation of a group to its last placement', (from, to) => to - from],
      ['start_time', 'When a group was created, in Unix seconds', (from) => from / 1000],
      ['last_time', 'When a pod of a group was last placed, in Unix seconds', (_, to) => Math.floor(to / 1000)],
    ];
    for (const [suffix, help, valueOf] of times) {
      this.#gauge(`e2e_job_scheduling_${suffix}`, help, ['job_name', 'queue', 'job_namespace'], () =>
        records().flatMap(({ state, lastPlaced }): Sample[] => {
          const { name, namespace } = namesOf(state);
          const labels = { job_name: name, queue: state.queue, job_namespace: namespace };
          return state.object && lastPlaced ? [[labels, valueOf(createdAt(state), lastPlaced)]] : [];
        }),
      );
    }
  }

  #addQueueMetrics(): void {
    const add = (name: string, help: string, valueOf: (queue: QueueShare) => number): void =>
      this.#gauge(`queue_${name}`, help, ['queue_name'], () =>
        this.#queues.map((queue) => [{ queue_name: queue.name }, valueOf(queue)]),
      );
    add('share', 'Allocated over deserved', ({ share }) => share);
    add('weight', "A queue's weight", ({ weight }) => weight);
    add('overused', '1 if a queue has all that it deserves', ({ overused }) => Number(overused));
    for (const phase of PHASES) {
      add(`pod_group_${phase.toLowerCase()}_count`, `Groups of a queue that are ${phase}`, ({ name }) => {
        return [...this.#groups.values()].filter(({ state }) => state.queue === name && state.phase === phase).length;
      });
    }
    for (const amount of ['allocated', 'request', 'deserved'] as const) {
      add(`${amount}_milli_cpu`, `A queue's ${amount} CPU`, (queue) => queue[amount]?.['cpu'] ?? 0);
      add(`${amount}_memory_bytes`, `A queue's ${amount} memory`, (queue) => queue[amount]?.['memory'] ?? 0);
      const help = `A queue's other ${amount} resources: pods in units, the rest in thousandths`;
      this.#gauge(`queue_${amount}_scalar_resources`, help, ['queue_name', 'resource'], () =>
        this.#queues.flatMap((queue) =>
          Object.entries(queue[amount] ?? {})
            .filter(([resource]) => resource !== 'cpu' && resource !== 'memory')
            .map(([resource, units]): Sample => [
              { queue_name: queue.name, resource },
              resource === 'pods' ? units : units * 1000,
            ]),
        ),
      );
    }
  }

  #timesOf(kind: string, labelNames: string[]): Record<'microseconds' | 'milliseconds', Histogram> {
    const inUnit = (unit: string, first: number): Histogram =>
      this.#histogram(`${kind}_scheduling_latency_${unit}`, `Time that one ${kind} took`, first, labelNames);
    return { microseconds: inUnit('microseconds', 5), milliseconds: inUnit('milliseconds', 0.125) };
  }

  #histogram(name: string, help: string, first: number, labelNames: string[] = []): Histogram {
    return new Histogram({ ...this.#named(name, help, labelNames), buckets: exponentialBuckets(first, 2, 15) });
  }

  #counter(name: string, help: string, labelNames: string[] = [], collect?: () => void): Counter {
    return new Counter({ ...this.#named(name, help, labelNames), collect });
  }

  #gauge(name: string, help: string, labelNames: string[], samples: () => Sample[]): void {
    new Gauge({
      ...this.#named(name, help, labelNames),
      collect() {
        this.reset();
        for (const [labels, value] of samples()) this.set(labels, value);
      },
    });
  }

  #named(
    name: string,
    help: string,
    labelNames: string[],
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: `volcano_${name}`, help, labelNames, registers: [this.registry] };
  }
}

function missing({ minMember, placed, succeeded }: GroupState): number {
  return Math.max(0, minMember - placed - succeeded);
}

function createdAt({ object }: GroupState): number {
  return timeOf(object?.metadata.creationTimestamp);
}

function namesOf({ key }: GroupState): { namespace: string; name: string } {
  const [namespace = '', name = ''] = key.split('/');
  return { namespace, name };
}
