import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, Step } from '../../config/descheduler/resolved.ts';
import { ClusterView } from './cluster-view.ts';
import { TOO_FEW_NODES, whyNothingFound, type IdleStrategy } from './idle.ts';
import type { EvictionLimitName } from './limits.ts';
import type { Measurements } from './measurements.ts';
import { PodEvictor, type EvictionAttempts, type PodEvictorOptions } from './pod-evictor.ts';
import { startStrategy } from './strategies/registry.ts';
import type { StrategyContext } from './strategies/strategy.ts';

export interface DeschedulingOptions extends PodEvictorOptions {
  measurements: Measurements;
  /** Keeps running the strategies after the total limit is reached, to show which pods would be next. */
  isExhaustive?: boolean;
  /** Called for each strategy that nominates no pod. */
  onIdle?: ((idle: IdleStrategy) => void) | undefined;
  /** Called for each pod that a strategy would nominate, but for a rule of its own. */
  onHeldBack?: (pod: Pod, step: Step, why: () => string) => void;
}

/** A strategy that could not run because metrics were missing. */
export interface StrategyFailure {
  step: Step;
  message: string;
}

/** One pass of a policy over a cluster. Nothing else may change the cluster until it is over. */
export class DeschedulingCycle {
  readonly view: ClusterView;
  readonly evictor: PodEvictor;
  /** In running order. Empty if there are fewer than two nodes, since the descheduler then does nothing. */
  readonly steps: readonly Step[];
  private readonly options: DeschedulingOptions;
  private readonly hasNoGracePeriod: boolean;

  constructor(cluster: Cluster, policy: ResolvedPolicy, options: DeschedulingOptions) {
    this.view = new ClusterView(cluster, policy);
    this.evictor = new PodEvictor(this.view, policy, options);
    this.steps = this.view.nodes.length < 2 ? [] : policy.steps;
    this.options = options;
    this.hasNoGracePeriod = policy.settings.gracePeriodSeconds === 0;
    if (this.steps.length === 0) for (const step of policy.steps) options.onIdle?.(idle(step, TOO_FEW_NODES));
  }

  /** Runs every step, assuming that the API server accepts each eviction that the disruption budgets allow. */
  runAll(): StrategyFailure[] {
    return this.steps.flatMap((step) => {
      const attempts = this.run(step);
      let next = attempts.next();
      while (!next.done) next = attempts.next();
      return next.value ?? [];
    });
  }

  /**
   * Runs one strategy. The API server deletes a pod at once if it has finished or has no grace period, so later
   * strategies do not see such a pod.
   */
  *run(step: Step): EvictionAttempts<StrategyFailure | undefined> {
    const { view, evictor } = this;
    const { now, measurements, isExhaustive, onIdle, onHeldBack } = this.options;
    let whyHeldBack: (() => string) | undefined;
    const context: StrategyContext = {
      view,
      now,
      measurements,
      defaultEvictor: evictor.defaultEvictorOf(step.profile),
      holdBack(why, pod) {
        whyHeldBack ??= why;
        if (pod) onHeldBack?.(pod, step, why);
      },
    };
    const candidates = startStrategy(step, context);
    const deleted = new Set<Pod>();
    let next = candidates.next();
    if (next.done && next.value === undefined) onIdle?.(idle(step, whyHeldBack?.() ?? whyNothingFound(step, context)));
    while (!next.done) {
      const { pod } = next.value;
      const refusal = yield* evictor.tryEvict({ node: view.nodeOf(pod), step, ...next.value });
      if (!refusal && (pod.isFinished || this.hasNoGracePeriod)) deleted.add(pod);
      const isOver = refusal?.rule === ('maxNoOfPodsToEvictTotal' satisfies EvictionLimitName) && !isExhaustive;
      next = isOver ? candidates.return() : candidates.next(refusal === undefined);
    }
    for (const pod of deleted) view.removeDeletedPod(pod);
    return typeof next.value === 'string' ? { step, message: next.value } : undefined;
  }
}

function idle({ name, profile }: Step, reason: string): IdleStrategy {
  return { plugin: name, profile: profile.name, reason };
}
