import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedPolicy, Step } from '../../config/descheduler/resolved.ts';
import { Evictor, type Attempts, type EvictorOptions } from './evictor.ts';
import type { Limit } from './limits.ts';
import type { Measurements } from './measurements.ts';
import { startStrategy } from './strategies/table.ts';
import { View } from './view.ts';

export interface CycleOptions extends EvictorOptions {
  measurements: Measurements;
  /** Goes on nominating past the total limit, to show who would be next. */
  isExhaustive?: boolean;
}

/** A strategy that could not run, for want of metrics. */
export interface Failure {
  step: Step;
  message: string;
}

/** One pass of a policy over a cluster. Nothing else may change the cluster until it is over. */
export class Cycle {
  readonly view: View;
  readonly evictor: Evictor;
  /** In running order. Empty with fewer than two nodes, where upstream does nothing. */
  readonly steps: readonly Step[];
  private readonly options: CycleOptions;
  private readonly hasNoGrace: boolean;

  constructor(cluster: Cluster, policy: ResolvedPolicy, options: CycleOptions) {
    this.view = new View(cluster, policy.settings.nodeSelector);
    this.evictor = new Evictor(this.view, policy, options);
    this.steps = this.view.nodes.length < 2 ? [] : policy.steps;
    this.options = options;
    this.hasNoGrace = policy.settings.gracePeriodSeconds === 0;
  }

  /** Runs every step with an API server that agrees to all that the budgets allow. */
  runAll(): Failure[] {
    return this.steps.flatMap((step) => {
      const attempts = this.run(step);
      let next = attempts.next();
      while (!next.done) next = attempts.next();
      return next.value ?? [];
    });
  }

  *run(step: Step): Attempts<Failure | undefined> {
    const { view, evictor } = this;
    const { now, measurements, isExhaustive } = this.options;
    const nominations = startStrategy(step, {
      view,
      now,
      measurements,
      protections: evictor.protectionsOf(step.profile),
    });
    const deleted = new Set<Pod>();
    let next = nominations.next();
    while (!next.done) {
      const { pod } = next.value;
      const refusal = yield* evictor.consider({ node: view.nodeOf(pod), step, ...next.value });
      if (!refusal && (pod.isFinished || this.hasNoGrace)) deleted.add(pod);
      const isOver = refusal?.rule === ('maxNoOfPodsToEvictTotal' satisfies Limit) && !isExhaustive;
      next = isOver ? nominations.return() : nominations.next(refusal === undefined);
    }
    for (const pod of deleted) view.forget(pod);
    return typeof next.value === 'string' ? { step, message: next.value } : undefined;
  }
}
