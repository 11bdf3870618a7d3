import { explainIn } from '../../src/simulation/explain/explain.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { clusterOf, configOf, normalized } from './engine.ts';
import { NOW } from './volcano.ts';

type Fields = Record<string, any>;

export function simulationOf(objects: any[], { setup = [configOf()], add = [], ...scenario }: Fields = {}) {
  return new Simulation(
    clusterOf(objects.flat(2)),
    setup,
    { add: normalized(add), ...scenario },
    { seed: 1, now: NOW },
  );
}

/** `why` has the causes as one text, and `changes` the remedies' instructions. */
export function explained(objects: any[], { name = 'p', namespace, ...options }: Fields = {}) {
  const result = explainIn(simulationOf(objects, options), name, namespace);
  return { ...result, why: result.causes.join('\n'), changes: result.remedies.map(({ change }) => change) };
}
