import { Simulation } from '../simulation.ts';
import type { Churn } from './loop-watch.ts';
import type { Fix, Loop } from './outcome.ts';
import { describePlacementCause, decidingScore } from './placement-cause.ts';
import { remediesFor, type Remedy } from './remedies.ts';

/** Pods times rounds, over all the changes tried: a few seconds. It is not a time, so that results repeat. */
const WORK_FOR_TRIALS = 600_000;

/** The churn that a finished simulation has left going on. */
export function loopingIn({ descheduler, isSettled }: Simulation): Churn[] {
  return descheduler && !isSettled ? descheduler.watch.loops() : [];
}

/** The loops of a finished simulation, each with the first change that ends it. Leaves the cluster as it was. */
export function loopsOf(simulation: Simulation): Loop[] {
  const remedyRuns = new RemedyRuns(simulation);
  const looping = loopingIn(simulation);
  return looping.map((churn) => ({
    workload: churn.workload,
    strategy: churn.step.name,
    profile: churn.step.profile.name,
    nodes: [...churn.nodes].sort(),
    evictions: churn.evictions,
    confirmed: simulation.descheduler!.watch.isConfirmed,
    score: decidingScore(churn.cause),
    cause:
      describeFight(churn, looping) ??
      describePlacementCause(churn.cause, !simulation.volcano?.names.includes(churn.schedulerName)),
    fix: remedyRuns.fixFor(churn),
  }));
}

/** For a replacement that lands where one strategy wants it, and is evicted from there by another. */
function describeFight({ workload, cause, nodes }: Churn, looping: readonly Churn[]): string | undefined {
  if (cause?.kind !== 'overshoot' || nodes.has(cause.node)) return undefined;
  const rival = looping.find((other) => other.workload === workload && other.nodes.has(cause.node));
  return rival && `it lands on ${cause.node}, as the strategy hoped, and ${rival.step.name} evicts it from there`;
}

/** Tries changes on the looping cluster. One run serves every loop that suggests the same change. */
class RemedyRuns {
  private readonly simulation: Simulation;
  /** For each change tried, the workloads that still loop; null if it leaves more pods pending. */
  private readonly results = new Map<string, ReadonlySet<string> | null>();
  private work = 0;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
  }

  /** When the work runs out, a change that is known to help comes before the first untried one. */
  fixFor(churn: Churn): Fix {
    const remedies = remediesFor(churn, this.simulation.inputs.setup);
    const works = (remedy: Remedy): boolean => this.resultOf(remedy)?.has(churn.workload) === false;
    const found = remedies.find(works);
    const { program, change } = found ?? remedies.find((each) => !this.results.has(each.change)) ?? remedies.at(-1)!;
    return { program, change, verified: found !== undefined };
  }

  private resultOf(remedy: Remedy): ReadonlySet<string> | null | undefined {
    if (!this.results.has(remedy.change) && this.work < WORK_FOR_TRIALS)
      this.results.set(remedy.change, this.run(remedy));
    return this.results.get(remedy.change);
  }

  private run({ setup, requireDestination }: Remedy): ReadonlySet<string> | null {
    const { cluster } = this.simulation;
    const { scenario, options } = this.simulation.inputs;
    const pendingBefore = cluster.pendingPods().length;
    return cluster.journal.whatIf(() => {
      const changed = {
        ...options,
        rounds: undefined,
        requireDestination: requireDestination ?? options.requireDestination,
      };
      const trial = new Simulation(cluster, setup, { extenders: { down: scenario.extenders?.down } }, changed).run();
      this.work += cluster.pods.size * trial.events.round;
      return cluster.pendingPods().length > pendingBefore
        ? null
        : new Set(loopingIn(trial).map(({ workload }) => workload));
    });
  }
}
