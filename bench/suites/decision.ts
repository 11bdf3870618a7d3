import { clusterFile } from '../clusters.ts';
import { measureSimulation, medianOf, type Suite } from '../measure.ts';
import { realDecisionMs } from './kube-scheduler.ts';

const PODS = 10_000;

export const decision: Suite = {
  name: 'decision',
  run: () =>
    (['plain', 'unique', 'mixed'] as const).map((mix) => {
      const snapshot = clusterFile({ mix, nodes: 5000, pending: PODS });
      const decideMs = medianOf(5, () => measureSimulation(['--snapshot', snapshot]).timings.decideMs);
      const realMs = realDecisionMs.get(mix);
      return {
        work: `One decision, 5,000 nodes, 10,000 ${mix} pods`,
        kind: 'simulated',
        result: `${((decideMs * 1000) / PODS).toFixed(1)} µs`,
        against: realMs
          ? `kube-scheduler, live: ${realMs.toFixed(2)} ms (${((realMs * PODS) / decideMs).toFixed(0)} times)`
          : '',
      };
    }),
};
