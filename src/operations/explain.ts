import { InputError } from '../base/errors.ts';
import type { Finding } from '../documents/finding.ts';
import { explainIn, type PodExplanation } from '../simulation/explain/explain.ts';
import { explainPendingIn, type PendingCause } from '../simulation/explain/pending.ts';
import { Simulation } from '../simulation/simulation.ts';
import { explainJobIn, findJob, longestWaiting, type WaitExplanation } from '../simulation/trace/explain-job.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import { resolveOptions, type SimulationOptions } from './inputs/options.ts';
import { loadInputs } from './inputs/simulation-inputs.ts';

export interface Explanation extends PodExplanation {
  findings: Finding[];
}

export interface PendingExplanation {
  causes: PendingCause[];
  findings: Finding[];
}

export interface JobExplanation extends WaitExplanation {
  findings: Finding[];
}

/** An answer, and the text of the files that its findings point into. */
export interface InDetail<T> {
  explanation: T;
  sources: ReadonlyMap<string, string>;
}

/**
 * The first scheduling attempt for a pod or PodGroup (`namespace/name`) or a workload (`deployment/name`). Throws
 * `ConfigError` if a config has an error.
 */
export async function explain(
  name: string,
  configs: readonly string[] = [],
  options: SimulationOptions = {},
): Promise<Explanation> {
  return (await explainInDetail(name, configs, options)).explanation;
}

/** All that stays pending, grouped by cause. */
export async function explainPending(
  configs: readonly string[] = [],
  options: SimulationOptions = {},
): Promise<PendingExplanation> {
  return (await explainPendingInDetail(configs, options)).explanation;
}

/** Why a job of `options.trace` waits as long as it does. Without a name, the job that waits longest. */
export async function explainJob(
  name: string | undefined,
  configs: readonly string[],
  options: SimulationOptions & { trace: string },
): Promise<JobExplanation> {
  return (await explainJobInDetail(name, configs, options)).explanation;
}

export async function explainJobInDetail(
  name: string | undefined,
  configs: readonly string[],
  options: SimulationOptions,
): Promise<InDetail<JobExplanation>> {
  const resolved = resolveOptions(options);
  const { loaded, scenario, run, setup, findings, sources } = await loadInputs(configs, resolved, name);
  const explanation = await withExtenders(setup, resolved.extenders, (extenders) => {
    const start = (): Simulation => new Simulation(loaded.cluster, setup, { ...scenario, extenders }, run);
    const key =
      name === undefined
        ? loaded.cluster.journal.whatIf(() => longestWaiting(start()))
        : findJob(loaded.cluster, scenario.trace!, name, options.namespace);
    return explainJobIn(start(), key);
  });
  return { explanation: { ...explanation, findings }, sources };
}

export function explainInDetail(
  name: string,
  configs: readonly string[],
  options: SimulationOptions,
): Promise<InDetail<Explanation>> {
  return inSimulation(configs, options, (simulation) => explainIn(simulation, name, options.namespace), name);
}

export function explainPendingInDetail(
  configs: readonly string[],
  options: SimulationOptions,
): Promise<InDetail<PendingExplanation>> {
  return inSimulation(configs, options, (simulation) => ({ causes: explainPendingIn(simulation) }));
}

async function inSimulation<T>(
  configs: readonly string[],
  options: SimulationOptions,
  ask: (simulation: Simulation) => T,
  name?: string,
): Promise<InDetail<T & { findings: Finding[] }>> {
  if (options.trace !== undefined)
    throw new InputError('a trace has jobs to explain, not pods', { hint: 'Call explainJob.' });
  const resolved = resolveOptions(options);
  const { loaded, scenario, run, setup, findings, sources } = await loadInputs(configs, resolved, name);
  const explanation = await withExtenders(setup, resolved.extenders, (extenders) =>
    ask(new Simulation(loaded.cluster, setup, { ...scenario, extenders }, run)),
  );
  return { explanation: { ...explanation, findings }, sources };
}
