import { formatCount } from '../base/text.ts';
import type { Finding } from '../documents/finding.ts';
import { nodeUsageOf, type NodeUsagePair } from '../simulation/node-usage.ts';
import type { Outcome } from '../simulation/results.ts';
import { schedulerNamesOf } from '../simulation/setup.ts';
import { Simulator } from '../simulation/simulator/simulator.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import { loadInputs, runOptionsOf, type ScenarioOptions } from './inputs/simulation-inputs.ts';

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
  return (await simulateInDetail(configs, options)).result;
}

export interface SimulateDetails {
  result: SimulateResult;
  /** The text of the files that its findings point into. */
  sources: ReadonlyMap<string, string>;
  /** As the cluster stands, and as the simulation leaves it. */
  nodeUsage?: NodeUsagePair;
}

/** `simulate`, with what only its reports need. */
export async function simulateInDetail(configs: readonly string[], options: SimulateOptions): Promise<SimulateDetails> {
  const started = performance.now();
  const { loaded, setup, findings, sources, additions } = await loadInputs(configs, options);
  const before = options.withNodeUsage ? nodeUsageOf(loaded.cluster) : undefined;
  const loadMs = performance.now() - started;

  const replay = options.replay ? new Set(setup.flatMap(schedulerNamesOf)) : undefined;
  const { outcome, nodeUsage, elapsedMs } = await withExtenders(setup, options, (extenders) =>
    new Simulator(loaded.cluster).runLast(
      {
        setup,
        scenario: { replay, add: additions.objects, drain: options.drain, extenders, omissions: additions.omissions },
        options: runOptionsOf(loaded, options),
        outputs: before ? ['outcome', 'elapsedMs', 'nodeUsage'] : ['outcome', 'elapsedMs'],
      },
      ({ round, done, total }) =>
        options.onProgress?.(`Round ${round}: ${formatCount(done)} of ${formatCount(total)} pods`),
    ),
  );
  const timings = options.timings && { timings: { loadMs, decideMs: elapsedMs! } };
  return { result: { findings, ...outcome!, ...timings }, sources, nodeUsage: before && { before, after: nodeUsage! } };
}
