import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import type { SimulatedDescheduler } from '../descheduler/descheduler.ts';
import { Alarm, nextTick } from './alarm.ts';
import type { TimedProgram, TraceContext } from './programs.ts';

/** That of the descheduler's own Deployment and chart. */
const DEFAULT_INTERVAL_MS = 300_000;

/** Runs the descheduler once an interval, but only if the cluster has changed or a pod has reached an age that counts. */
export class DeschedulerCycles implements TimedProgram {
  /** Whether it has at any time evicted the same workload in cycle after cycle. */
  hasLooped = false;
  private readonly context: TraceContext;
  private readonly descheduler: SimulatedDescheduler;
  private readonly intervalMs: number;
  private readonly alarm: Alarm;
  private readonly firstCycle: number;
  private readonly agesMs: readonly number[];
  private lastCycle = -Infinity;

  constructor(
    context: TraceContext,
    descheduler: SimulatedDescheduler,
    policies: readonly ResolvedPolicy[],
    intervalMs = DEFAULT_INTERVAL_MS,
  ) {
    this.context = context;
    this.descheduler = descheduler;
    this.intervalMs = intervalMs;
    this.alarm = new Alarm(context.events, 'evict', () => this.cycle());
    this.firstCycle = context.events.now;
    this.agesMs = [...new Set(policies.flatMap(agesIn))].filter((age) => age > 0);
  }

  wake(): void {
    this.wakeAt(this.context.events.now);
  }

  private wakeAt(time: number): void {
    const { firstCycle, intervalMs } = this;
    this.alarm.set(Math.max(firstCycle + nextTick(time - firstCycle, intervalMs), this.lastCycle + intervalMs));
  }

  private cycle(): void {
    const { cluster, events } = this.context;
    if (!this.context.takeTurn()) return;
    if (this.lastCycle > -Infinity) this.descheduler.roundEnded(true);
    this.hasLooped ||= this.descheduler.watch.isConfirmed;
    this.lastCycle = events.now;
    this.descheduler.cycle();
    let next = Infinity;
    for (const age of this.agesMs) {
      for (const { created, started, status } of cluster.pods.values()) {
        const transitions = status.conditions?.map(({ lastTransitionTime: time }) => Date.parse(time ?? '')) ?? [];
        for (const since of [created, started, ...transitions])
          if (since + age > events.now) next = Math.min(next, since + age);
      }
    }
    this.wakeAt(next);
  }
}

function agesIn({ profiles, steps }: ResolvedPolicy): number[] {
  const seconds = steps.flatMap(({ name, args }) => {
    if (name === 'RemoveFailedPods') return args.minPodLifetimeSeconds;
    if (name !== 'PodLifeTime') return [];
    const ofConditions = args.conditions?.map((each) => each.minTimeSinceLastTransitionSeconds ?? 0) ?? [];
    // A pod must be older than this, in whole seconds.
    return [(args.maxPodLifeTimeSeconds ?? -1) + 1, ...ofConditions];
  });
  return [
    ...seconds.map((each) => each * 1000),
    ...profiles.map(({ evictor }) => parseDurationMs(evictor.minPodAge ?? '0') ?? 0),
  ];
}
