import { Random } from '../base/random.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { SimulatedEvictor, SimulatedScheduler } from './actors.ts';
import { SimulatedVolcano, submitAwaitedPods } from './volcano/volcano.ts';
import { replaceEvicted } from './controllers.ts';
import { policiesIn, SimulatedDescheduler } from './descheduler/descheduler.ts';
import { DisruptionController } from './disruption-controller.ts';
import { SimulatedExtenders, type ExtenderScenario } from './extenders/extenders.ts';
import type { Omissions } from './gaps/inputs.ts';
import { SimulatedKubeScheduler } from './kube-scheduler.ts';
import { addObjects, type Added } from './scenarios/add.ts';
import { Drain } from './scenarios/drain.ts';
import { movablePods, requeue } from './scenarios/replay.ts';
import type { Setup } from './setup.ts';
import { World } from './world.ts';

/** A cluster that has not settled this many rounds after a drain last made progress is reported as unsettled. */
const MOST_ROUNDS = 250;
/** A replacement that has to preempt holds up a drain for this long. */
const DRAIN_PAUSE = 2;

export interface Scenario {
  /** Place afresh the movable pods of these scheduler names. */
  replay?: ReadonlySet<string>;
  /** Those of `replay` that the change under test leaves alone, so that their pods are not judged for being replayed. */
  unchanged?: ReadonlySet<string>;
  add?: readonly KubeObject[];
  drain?: readonly string[];
  extenders?: ExtenderScenario;
  omissions?: Omissions;
}

export interface RunOptions {
  seed: number;
  /** Epoch milliseconds. */
  now: number;
  /** Stop after this many, settled or not. */
  rounds?: number;
  /** The descheduler evicts only pods that would land on another node. */
  requireDestination?: boolean;
  onProgress?: (progress: { round: number; done: number; total: number }) => void;
}

/** Runs a setup's programs on a cluster, round by round. It changes the cluster: use the journal to get it back. */
export class Simulation {
  readonly world: World;
  readonly schedulers: readonly SimulatedScheduler[];
  readonly volcano: SimulatedVolcano | undefined;
  readonly requeued: readonly Pod[];
  readonly added: Added;
  readonly drain: Drain;
  readonly descheduler: SimulatedDescheduler | undefined;
  readonly inputs: { setup: Setup; scenario: Scenario; options: RunOptions };
  /** Whether another round would change nothing. */
  isSettled = false;
  private readonly evictors: readonly SimulatedEvictor[];
  private readonly budgets: DisruptionController;

  constructor(cluster: Cluster, setup: Setup, scenario: Scenario, options: RunOptions) {
    const { seed, now, requireDestination, onProgress } = options;
    this.inputs = { setup, scenario, options };
    this.budgets = new DisruptionController(cluster);
    const extenders = new SimulatedExtenders(cluster, setup, scenario.extenders);
    this.requeued = scenario.replay ? movablePods(cluster, scenario.replay) : [];
    requeue(cluster, this.requeued);
    this.added = addObjects(cluster, scenario.add ?? []);
    const conf = setup.find((config) => config.kind === 'volcano');
    if (conf) submitAwaitedPods(cluster);
    extenders.start();
    this.budgets.watchNewBudgets();

    const world = new World(cluster, new Random(seed), now, extenders);
    const report = (done: number, total: number): void => onProgress?.({ round: world.round, done, total });
    this.world = world;
    this.drain = new Drain(world, scenario.drain ?? []);
    this.descheduler =
      policiesIn(setup).length > 0 ? new SimulatedDescheduler(world, setup, requireDestination) : undefined;
    this.evictors = this.descheduler ? [this.descheduler, this.drain] : [this.drain];
    this.volcano = conf && new SimulatedVolcano(world, conf.resolved);
    const kubeSchedulers = setup.flatMap((config) =>
      config.kind === 'kube-scheduler' ? new SimulatedKubeScheduler(world, config.resolved, report) : [],
    );
    this.schedulers = this.volcano ? [...kubeSchedulers, this.volcano] : kubeSchedulers;
  }

  run(): this {
    const { world, descheduler } = this;
    const { rounds } = this.inputs.options;
    const isOver = (): boolean => {
      if (rounds) return world.round >= rounds;
      const idle = world.round - this.drain.lastProgress;
      return idle >= MOST_ROUNDS || (idle > DRAIN_PAUSE && descheduler?.watch.isConfirmed === true);
    };
    while (!this.isSettled && !isOver()) {
      world.round++;
      const evicted = this.evictors.map((evictor) => evictor.cycle()).includes(true);
      replaceEvicted(world);
      const scheduled = this.schedule();
      descheduler?.roundEnded();
      const mayEvictMore = (descheduler !== undefined || this.drain.blocked.length > 0) && (evicted || scheduled);
      this.isSettled = !mayEvictMore && !world.unreplaced.some(({ pod }) => pod.controller);
    }
    return this;
  }

  pendingPods(): Pod[] {
    return [...this.world.cluster.pods.values()].filter((pod) => pod.isPending);
  }

  schedulerFor(pod: Pod): SimulatedScheduler | undefined {
    return this.schedulers.find(({ names }) => names.includes(pod.schedulerName));
  }

  /** Runs the schedulers until nothing changes. True if anything did. */
  private schedule(): boolean {
    let pending = this.pendingPods();
    for (let cycles = 0; ; cycles++) {
      const acted = this.schedulers.map((scheduler) =>
        scheduler.cycle(pending.filter((pod) => scheduler.names.includes(pod.schedulerName))),
      );
      const moved = this.world.settle();
      if (!moved && !acted.includes(true)) return cycles > 0;
      this.budgets.sync();
      pending = pending.filter((pod) => pod.isPending);
    }
  }
}
