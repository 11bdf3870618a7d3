// What all the questions of `capacity` share: their inputs, seeds, workers and stop.
import { setImmediate } from 'node:timers/promises';
import { Trials } from '../../simulation/capacity/trials.ts';
import { affordableRuns } from '../../simulation/comparison/runs.ts';
import type { NotModelled } from '../../simulation/outcome.ts';
import { Simulator } from '../../simulation/simulator/simulator.ts';
import { spareWorkers } from '../../simulation/simulator/worker-pool.ts';
import { parseWaitLimit } from '../../simulation/trace/wait-limits.ts';
import { withExtenders } from '../inputs/extender-scenario.ts';
import { resolveOptions, type SimulationOptions } from '../inputs/options.ts';
import { loadInputs, type SimulationInputs } from '../inputs/simulation-inputs.ts';
import { checkWaitLimits } from '../plans/wait-thresholds.ts';

const LEAST_RUNS = 2;
const MOST_RUNS = 5;
const MS_BETWEEN_PAUSES = 50;

export interface CommonOptions extends SimulationOptions {
  /** On how many seeds an answer must hold. The default is 5, and down to 2 on large clusters. */
  runs?: number;
  /** The answer may pass although something that is not modelled touches its pods. */
  allowUnmodelled?: boolean;
  /** For `grow` and `shrink` with a trace: how long its jobs may wait, as for `plan`. */
  maxWait?: readonly string[];
  /** Stops the work between two simulations, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** @internal Called once the inputs are read. */
  onLoaded?: () => void;
}

export interface TrialInputs extends SimulationInputs {
  seeds: number[];
}

export async function loadForTrials(
  configs: readonly string[],
  options: CommonOptions,
  bringsNodes = false,
): Promise<TrialInputs> {
  checkWaitLimits(options.maxWait ?? [], options.trace !== undefined);
  const resolved = resolveOptions(options);
  const inputs = await loadInputs(configs, { ...resolved, scenario: { ...resolved.scenario, bringsNodes } });
  const { pods, nodeCount } = inputs.loaded.cluster;
  const length = options.runs ?? Math.max(LEAST_RUNS, Math.min(MOST_RUNS, 2 * affordableRuns(pods.size, nodeCount)));
  return { ...inputs, seeds: Array.from({ length }, (_, at) => inputs.run.seed + at) };
}

export function withTrials<T>(
  { loaded, setup, scenario, run, seeds }: TrialInputs,
  options: CommonOptions,
  work: (trials: Trials) => Promise<T>,
): Promise<T> {
  const { signal, maxWait = [], onProgress = () => {} } = options;
  let pausedAt = -Infinity;
  // Signals are heard only while this thread waits.
  const pause = async (): Promise<void> => {
    if (signal && performance.now() - pausedAt > MS_BETWEEN_PAUSES) {
      await setImmediate();
      pausedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
  options.onLoaded?.();
  return withExtenders(setup, options, async (extenders) => {
    const start = { setup, scenario: { ...scenario, extenders }, options: run };
    const workers = extenders.call ? 0 : spareWorkers();
    const trials = new Trials(new Simulator(loaded.cluster), start, {
      seeds,
      waitLimits: maxWait.map(parseWaitLimit),
      workers,
      pause,
      onProgress,
    });
    return work(trials).finally(() => trials.close());
  });
}

/** The gaps that keep an answer from passing. A cluster that no API server ever held has just the budgets that are written. */
export function doubtsOf(gaps: readonly NotModelled[], { loaded }: SimulationInputs): string[] {
  const isDump = loaded.cluster.nodes.some(({ object }) => object!.metadata.resourceVersion !== undefined);
  const isUnlisted = loaded.info.unlisted.length > 0;
  return gaps
    .filter(({ name, touches }) => touches.length > 0 && (name !== 'PodDisruptionBudget' || isDump || isUnlisted))
    .map(({ name }) => name);
}
