import type { Finding } from '../documents/finding.ts';
import { explainIn, type PodExplanation } from '../simulation/explain/explain.ts';
import { Simulation } from '../simulation/simulation.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import { resolveOptions, type SimulationOptions } from './inputs/options.ts';
import { loadInputs } from './inputs/simulation-inputs.ts';

export interface Explanation extends PodExplanation {
  findings: Finding[];
}

/** The first scheduling attempt for the pod or PodGroup `namespace/name`. Throws `ConfigError` if a config has an error. */
export async function explain(
  name: string,
  configs: readonly string[] = [],
  options: SimulationOptions = {},
): Promise<Explanation> {
  return (await explainInDetail(name, configs, options)).explanation;
}

/** `explain`, and the text of the files that its findings point into. */
export async function explainInDetail(
  name: string,
  configs: readonly string[],
  options: SimulationOptions,
): Promise<{ explanation: Explanation; sources: ReadonlyMap<string, string> }> {
  const resolved = resolveOptions(options);
  const { loaded, scenario, run, setup, findings, sources } = await loadInputs(configs, resolved);
  const explanation = await withExtenders(setup, resolved.extenders, (extenders) =>
    explainIn(new Simulation(loaded.cluster, setup, { ...scenario, extenders }, run), name),
  );
  return { explanation: { ...explanation, findings }, sources };
}
