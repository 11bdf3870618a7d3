import { formatCount } from '../../src/base/text.ts';
import { clusterFile, type ClusterSpec } from '../clusters.ts';
import { timeRealDecisions } from '../live/kube-scheduler.ts';
import { onStage } from '../live/stage.ts';
import { measureSimulation, medians, type Row, type Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

const SIZE = { nodes: scaled(5000), pending: scaled(10_000) };

export const decision: Suite = {
  name: 'decision',
  run: async () => [await row('plain'), await row('unique'), await row('mixed')],
};

/** The real scheduler and then at once the simulation, so that both meet the machine in the same state. */
async function row(mix: ClusterSpec['mix']): Promise<Row> {
  const real = options.offline ? undefined : await onStage({ mix, ...SIZE }, timeRealDecisions);
  const args = ['--snapshot', clusterFile({ mix, ...SIZE })];
  const [meanMs] = medians(
    7,
    (ms) => ms,
    () => measureSimulation(args).timings.decideMs / SIZE.pending,
  );
  return {
    work: `One decision, ${formatCount(SIZE.nodes)} nodes, ${formatCount(SIZE.pending)} ${mix} pods`,
    kind: 'simulated',
    result: `${(meanMs * 1000).toFixed(1)} µs`,
    against:
      real &&
      `kube-scheduler ${real.release}, live, over ${formatCount(real.decisions)} decisions: ` +
        `${real.meanMs.toFixed(2)} ms, ${(real.meanMs / meanMs).toFixed(0)} times as long`,
  };
}
