import { clusterFile } from '../clusters.ts';
import { measureSimulation, medianOf, type Suite } from '../measure.ts';

const PODS = 10_000;

export const decision: Suite = {
  name: 'decision',
  run: () =>
    (['plain', 'unique', 'mixed'] as const).map((mix) => {
      const snapshot = clusterFile({ mix, nodes: 5000, pending: PODS });
      const decideMs = medianOf(5, () => measureSimulation(['--snapshot', snapshot]).timings.decideMs);
      return {
        work: `One decision, 5,000 nodes, 10,000 ${mix} pods`,
        kind: 'simulated',
        result: `${((decideMs * 1000) / PODS).toFixed(1)} µs`,
      };
    }),
};
