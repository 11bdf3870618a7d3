// Small clusters on which releases have been applied.
import { Simulator } from '../../src/simulation/simulator/simulator.ts';
import { clusterOf, configOf, normalized } from './engine.ts';
import { node, workload } from './objects.ts';

export const NODES = ['a', 'b', 'c'].map((name) => node(name, { zone: name === 'c' ? 'two' : 'one' }));

export const withSpec = (made: any, spec: object) => ({ ...made, spec: { ...made.spec, ...spec } });

export const web = (spec: object = {}, podSpec: object = {}) =>
  withSpec(workload('Deployment', 'web', { replicas: 3, ...podSpec }), spec);

/** The cluster once these objects have been applied and have settled. */
export function settled(add: object[], objects: object[] = NODES, now = Date.UTC(2030, 0), scenario = {}): any[] {
  const options = { seed: 1, now };
  const job = {
    setup: [configOf()],
    scenario: { add: normalized(add), ...scenario },
    options,
    outputs: ['endState' as const],
  };
  return JSON.parse(JSON.stringify(new Simulator(clusterOf(objects)).run(job).endState!.objects));
}
