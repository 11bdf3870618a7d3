import type { Finding } from '../documents/finding.ts';
import { explainIn, type PodExplanation } from '../simulation/explain/explain.ts';
import { Simulation } from '../simulation/simulation.ts';
import { withExtenders } from './inputs/extender-scenario.ts';
import { loadInputs, runOptionsOf, type SimulationOptions } from './inputs/simulation-inputs.ts';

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
  const { loaded, setup, findings, sources, additions } = await loadInputs(configs, options);
  const explanation = await withExtenders(setup, options, (extenders) => {
    const scenario = { add: additions.objects, omissions: additions.omissions, extenders };
    return explainIn(new Simulation(loaded.cluster, setup, scenario, runOptionsOf(loaded, options)), name);
  });
  return { explanation: { ...explanation, findings }, sources };
}
