import { formatCount } from '../base/text.ts';
import type { Finding } from '../documents/finding.ts';
import { outcomeOf, type Outcome } from '../simulation/results.ts';
import { schedulerNamesOf } from '../simulation/setup.ts';
import { Simulation } from '../simulation/simulation.ts';
import { withExtenders } from './extender-scenario.ts';
import { loadInputs, runOptionsOf, type ScenarioOptions } from './simulation-inputs.ts';

export interface SimulateOptions extends ScenarioOptions {
  /** Add `timings`, which makes the result differ from run to run. */
  timings?: boolean;
}

export interface SimulateResult extends Outcome {
  findings: Finding[];
  timings?: { loadMs: number; decideMs: number };
}

/** What happens to the cluster under these configs. Throws `ConfigError` if one has an error. */
export async function simulate(configs: readonly string[], options: SimulateOptions = {}): Promise<SimulateResult> {
  const started = performance.now();
  const { loaded, setup, findings, additions } = await loadInputs(configs, options);

  options.recorder?.begin(loaded.cluster);
  const ready = performance.now();
  const replay = options.replay ? new Set(setup.flatMap(schedulerNamesOf)) : undefined;
  const simulation = await withExtenders(setup, options, (extenders) =>
    new Simulation(
      loaded.cluster,
      setup,
      { replay, add: additions.objects, drain: options.drain, extenders, omissions: additions.omissions },
      {
        ...runOptionsOf(loaded, options),
        onProgress: ({ round, done, total }) =>
          options.onProgress?.(`Round ${round}: ${formatCount(done)} of ${formatCount(total)} pods`),
      },
    ).run(),
  );
  const timings = { loadMs: ready - started, decideMs: performance.now() - ready };

  options.recorder?.record('after', replay !== undefined, simulation);
  return { findings, ...outcomeOf(simulation), ...(options.timings && { timings }) };
}
