import { formatCount } from '../../src/base/text.ts';
import { clusterFile } from '../clusters.ts';
import { timeRealDecisions } from '../live/kube-scheduler.ts';
import { onStage, type Stage } from '../live/stage.ts';
import { measureSimulation, medians, type Row, type Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

const SIZE = { nodes: scaled(5000), pending: scaled(10_000) };

export const decision: Suite = {
  name: 'decision',
  run: () => (options.offline ? measureOn(undefined) : onStage(measureOn)),
};

/** For each mix, the real scheduler and then at once the simulation, so that both meet the machine in the same state. */
async function measureOn(stage: Stage | undefined) {
  const rows: Row[] = [];
  for (const mix of ['plain', 'unique', 'mixed'] as const) {
    await stage?.load({ mix, ...SIZE });
    const real = stage && (await timeRealDecisions(stage));
    const args = ['--snapshot', clusterFile({ mix, ...SIZE })];
    const [meanMs] = medians(
      7,
      (ms) => ms,
      () => measureSimulation(args).timings.decideMs / SIZE.pending,
    );
    rows.push({
      work: `One decision, ${formatCount(SIZE.nodes)} nodes, ${formatCount(SIZE.pending)} ${mix} pods`,
      kind: 'simulated',
      result: `${(meanMs * 1000).toFixed(1)} µs`,
      against:
        real &&
        `kube-scheduler ${stage.release}, live, over ${formatCount(real.decisions)} decisions: ` +
          `${real.meanMs.toFixed(2)} ms, ${(real.meanMs / meanMs).toFixed(0)} times as long`,
    });
  }
  return rows;
}
