import { clusterFile } from '../clusters.ts';
import { measureSimulation, medians, seconds, type Suite } from '../measure.ts';

const SIZE = { nodes: 5000, pending: 10_000 };
const CONF = 'examples/volcano-gangs/proportion.conf';

export const gangs: Suite = {
  name: 'gangs',
  run() {
    const decideMs = (...args: string[]) => measureSimulation(args).timings.decideMs;
    const [plain, gang] = medians(
      5,
      (ms) => ms,
      () => decideMs('--snapshot', clusterFile({ mix: 'plain', ...SIZE })),
      () => decideMs(CONF, '--snapshot', clusterFile({ mix: 'gang', ...SIZE })),
    );
    return [
      {
        work: "5,000 nodes, 10,000 pods in gangs, Volcano's default conf with binpack",
        kind: 'simulated',
        result: seconds(gang),
        against: `${(gang / plain).toFixed(1)} times the plain mix`,
      },
    ];
  },
};
