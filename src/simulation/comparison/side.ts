import type { Cluster } from '../../cluster/cluster.ts';
import type { Setup } from '../setup.ts';
import { Simulation, type RunOptions, type Scenario } from '../simulation.ts';
import { affordableRuns, runOf, type Run } from './runs.ts';

export type SideName = 'before' | 'after';

/** One of the two things that a plan compares. */
export interface Side {
  setup: Setup;
  scenario: Scenario;
}

export interface SideOptions extends Omit<RunOptions, 'onProgress'> {
  /** Runs a side. The default is as many as are quick, from 1 to 9. */
  runs?: number;
  /** Nothing reads the cluster after this side, so the last of `runs` need not be recorded and undone. */
  isLastUse?: boolean;
  /** Sees the first run of a side before it is undone. */
  inspect?: (side: SideName, simulation: Simulation) => void;
  onProgress?: (progress: { side: SideName; run: number; done: number; total: number }) => void;
}

/** Simulates one side, once for each seed. Making it makes the first run, whose size decides how many follow. */
export class SideRunner {
  private readonly cluster: Cluster;
  private readonly name: SideName;
  private readonly side: Side;
  private readonly options: SideOptions;
  private readonly first: Run;

  constructor(cluster: Cluster, name: SideName, side: Side, options: SideOptions) {
    this.cluster = cluster;
    this.name = name;
    this.side = side;
    this.options = options;
    this.first = this.run(0);
  }

  /** How many runs were asked for, else how many there is time for. */
  get runsWanted(): number {
    return this.options.runs ?? affordableRuns(this.first.decisions, this.first.summary.nodes);
  }

  /** The first run and those that follow it. The first alone if it broke no tie, since every seed then gives the same. */
  upTo(count: number): Run[] {
    const runs = [this.first];
    while (this.first.isRandom && runs.length < count) runs.push(this.run(runs.length));
    return runs;
  }

  private run(index: number): Run {
    const { cluster, name, side, options } = this;
    const isFirst = index === 0;
    const simulate = (): Run => {
      const simulation = new Simulation(cluster, side.setup, side.scenario, {
        ...options,
        seed: options.seed + index,
        onProgress: ({ done, total }) => options.onProgress?.({ side: name, run: index + 1, done, total }),
      }).run();
      const run = runOf(simulation, { loops: isFirst && name === 'after' });
      if (isFirst) options.inspect?.(name, simulation);
      return run;
    };
    return options.isLastUse && index + 1 === options.runs ? simulate() : cluster.journal.whatIf(simulate);
  }
}
