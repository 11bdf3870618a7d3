import { accepted } from '../../apiserver/refusal.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy } from '../../config/descheduler/resolved.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { DeschedulingCycle, type DeschedulingOptions, type StrategyFailure } from '../../engine/descheduler/cycle.ts';
import { Destinations, schedulersWithoutSampling } from '../../engine/descheduler/destinations.ts';
import type { IdleStrategy } from '../../engine/descheduler/idle.ts';
import type { EvictionOutcome } from '../../engine/descheduler/pod-evictor.ts';
import type { Scheduler } from '../../engine/kube-scheduler/scheduler.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { formatTime } from '../../kube/time.ts';
import type { Gap } from '../gaps/gap.ts';
import type { Eviction } from '../outcome.ts';
import type { SimulatedEvictor, SimulationContext } from '../programs.ts';
import type { Setup } from '../setup.ts';
import { LoopWatch, type Churn } from './loop-watch.ts';
import type { SparedPod } from './outcome.ts';
import { findPlacementCause } from './placement-cause.ts';
import { recordedUsage, UsageFollower } from './recorded-usage.ts';

export function policiesIn(setup: Setup): ResolvedPolicy[] {
  return setup.flatMap((config) => (config.kind === 'descheduler' ? config.resolved : []));
}

export function schedulersIn(setup: Setup): ResolvedScheduler[] {
  return setup.flatMap((config) => (config.kind === 'kube-scheduler' ? config.resolved : []));
}

export function cycleOptionsOf(
  cluster: Cluster,
  setup: Setup,
  now: number,
  requireDestination: boolean | undefined,
): DeschedulingOptions {
  const destinations = requireDestination ? new Destinations(cluster, schedulersIn(setup)) : undefined;
  return { now, measurements: recordedUsage(cluster), destinations };
}

export function gapOfFailure({ step, message }: StrategyFailure): Gap {
  return {
    kind: 'plugin',
    name: step.name,
    message: `${step.name} is left out: ${message}`,
    touches: ({ evictable }) => evictable,
  };
}

/** Runs a cycle of each policy in a setup at the start of a round, and watches where the evicted pods land. */
export class SimulatedDescheduler implements SimulatedEvictor {
  readonly watch = new LoopWatch();
  readonly hasWorkLeft = true;
  /** As of the last cycle. */
  spared: SparedPod[] = [];
  /** Those that have nominated no pod in any cycle, each with its reason in the first. */
  idleStrategies: IdleStrategy[] = [];
  readonly gaps: Gap[] = [];
  private readonly context: SimulationContext;
  private readonly policies: readonly ResolvedPolicy[];
  private readonly options: DeschedulingOptions;
  private readonly schedulers: ReadonlyMap<string, Scheduler>;
  private readonly usage: UsageFollower;
  /** The evictions that undid an earlier landing, until their replacements land. */
  private readonly repeats = new Map<Eviction, { outcome: EvictionOutcome; churn: Churn }>();
  private readonly measured = new Set<Churn>();
  private arrivals: Pod[] = [];
  private cycles = 0;

  constructor(context: SimulationContext, setup: Setup, requireDestination: boolean | undefined) {
    this.context = context;
    this.policies = policiesIn(setup);
    this.options = cycleOptionsOf(context.cluster, setup, context.events.now, requireDestination);
    this.schedulers = schedulersWithoutSampling(context.cluster, schedulersIn(setup), (config) =>
      context.extenders.chainFor(config),
    );
    this.usage = new UsageFollower(context);
    context.api.watchBindings((pod, node) => {
      const eviction = context.log.replaced.get(pod);
      if (eviction) this.landing(pod, node, eviction);
    });
  }

  cycle(): void {
    const { cluster, events } = this.context;
    const isFirst = this.cycles++ === 0;
    this.spared = [];
    this.measured.clear();
    for (const policy of this.policies) {
      const outcomes: EvictionOutcome[] = [];
      const cycle = new DeschedulingCycle(cluster, policy, {
        ...this.options,
        now: events.now,
        onOutcome: (outcome) => outcomes.push(outcome),
        onIdle: isFirst ? (idle): number => this.idleStrategies.push(idle) : undefined,
      });
      const failures = cluster.journal.whatIf(() => cycle.runAll());
      if (isFirst) this.gaps.push(...failures.map(gapOfFailure));
      this.idleStrategies = this.idleStrategies.filter(
        ({ plugin, profile }) => !outcomes.some(({ step }) => step.name === plugin && step.profile.name === profile),
      );
      this.carryOut(outcomes);
    }
  }

  /** With `takesTime`, as in a trace, pods age by themselves. */
  roundEnded(takesTime = false): void {
    this.usage.roundEnded();
    this.watch.roundEnded(this.context.random.draws);
    if (takesTime) this.arrivals = [];
    else this.ageArrivals();
  }

  private carryOut(outcomes: readonly EvictionOutcome[]): void {
    const { context } = this;
    const evicted = new Set(outcomes.filter(({ refusal }) => !refusal).map(({ pod }) => pod));
    for (const outcome of outcomes) {
      const { pod, node, step, reason, refusal } = outcome;
      if (refusal) {
        if (!evicted.has(pod)) this.spared.push({ pod: pod.key, node: node.name, plugin: step.name, ...refusal });
        continue;
      }
      // The cycle has asked the budgets already, on the same state.
      accepted(context.api.evict(pod, { by: 'descheduler', plugin: step.name, reason }));
      const eviction = context.log.evictions.at(-1)!;
      const { churn, isRepeat } = this.watch.evicted(eviction.workload, node.name, step, pod.schedulerName);
      if (isRepeat) this.repeats.set(eviction, { outcome, churn });
    }
  }

  private landing(pod: Pod, node: Node, eviction: Eviction): void {
    const repeat = this.repeats.get(eviction);
    this.repeats.delete(eviction);
    const scheduler = this.schedulers.get(pod.schedulerName);
    // One landing a round is scored for each workload that has begun to look like a loop.
    if (repeat && scheduler && !this.measured.has(repeat.churn)) {
      const { node: from, isTargetNode = (): boolean => true } = repeat.outcome;
      const cause = findPlacementCause(scheduler, pod, node, from, isTargetNode);
      if (cause.kind !== 'overshoot' || !repeat.churn.cause) repeat.churn.cause = cause;
      this.measured.add(repeat.churn);
    }
    this.watch.landed(eviction.workload, node.name);
    this.usage.noteLanding(pod, node.name, eviction.pod);
    this.arrivals.push(pod);
  }

  /**
   * Rounds take no time, so `minPodAge` would protect replacements for ever. In a real cluster it only slows a loop down.
   * So we backdate each replacement by that age.
   */
  private ageArrivals(): void {
    const { api, events } = this.context;
    const ages = this.policies.flatMap(({ profiles }) =>
      profiles.map(({ evictor }) => parseDurationMs(evictor.minPodAge ?? '0') ?? 0),
    );
    const age = Math.max(0, ...ages);
    for (const pod of age > 0 ? this.arrivals : [])
      api.setStatus(pod, { ...pod.status, startTime: formatTime(events.now - age) });
    this.arrivals = [];
  }
}
