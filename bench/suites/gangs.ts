import { clusterFile } from '../clusters.ts';
import { measureSimulation, medianOf, type Suite } from '../measure.ts';

const SIZE = { nodes: 5000, pending: 10_000 };
const CONF = 'examples/volcano-gangs/proportion.conf';

export const gangs: Suite = {
  name: 'gangs',
  run() {
    const decideMs = (...args: string[]) => medianOf(5, () => measureSimulation(args).timings.decideMs);
    const plain = decideMs('--snapshot', clusterFile({ mix: 'plain', ...SIZE }));
    const gang = decideMs(CONF, '--snapshot', clusterFile({ mix: 'gang', ...SIZE }));
    return [
      {
        work: "5,000 nodes, 10,000 pods in gangs, Volcano's default conf with binpack",
        kind: 'simulated',
        result: `${(gang / 1000).toFixed(2)} s`,
        against: `${(gang / plain).toFixed(1)} times the plain mix`,
      },
    ];
  },
};
