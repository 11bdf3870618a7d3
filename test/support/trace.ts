import { Simulator } from '../../src/simulation/simulator/simulator.ts';
import { readCsvTrace } from '../../src/snapshot/trace/csv.ts';
import { clusterOf } from './engine.ts';
import { node } from './objects.ts';
import { NOW } from './volcano.ts';

export const GPU = 'nvidia.com/gpu';

export const traceOf = (text: string) => readCsvTrace({ file: 'jobs.csv', text: text.replace(/^ +/gm, '') });

export const gpuNodes = (count: number, fields: object = {}) =>
  Array.from({ length: count }, (_, i) => node(`gpu-${i}`, { resources: { cpu: '64', [GPU]: '8' }, ...fields }));

/** `runs` has each job's start and end. */
export function played(objects: readonly object[], setup: any[], trace: any, options: object = {}) {
  const { timeline, outcome } = new Simulator(clusterOf(objects)).run({
    setup,
    scenario: { trace: typeof trace === 'string' ? traceOf(trace) : trace },
    options: { seed: 1, now: NOW, ...options },
    outputs: ['timeline', 'outcome'],
  });
  const runs = Object.fromEntries(timeline!.jobs.map(({ name, start, end }) => [name, [start, end]]));
  return { ...timeline!, outcome: outcome!, runs };
}
