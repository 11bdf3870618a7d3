import { formatCount } from '../src/base/text.ts';
import { timeBareLoop } from './bare-loop.ts';
import { clusterFile, type ClusterSpec } from './clusters.ts';
import { timeRealDecisions } from './live/kube-scheduler.ts';
import { onStage } from './live/stage.ts';
import { measureSimulation, medians, type Row } from './measure.ts';
import { options } from './options.ts';

/** The real scheduler and then at once the simulation, so that both meet the machine in the same state. */
export async function decisionRow(
  work: string,
  cluster: ClusterSpec | string,
  pods: number,
  isLive = !options.offline,
): Promise<Row> {
  const real = isLive ? await onStage(cluster, timeRealDecisions) : undefined;
  const args = ['--snapshot', typeof cluster === 'string' ? cluster : clusterFile(cluster)];
  const [bareMs, meanMs] = medians(
    7,
    (ms) => ms,
    timeBareLoop,
    () => measureSimulation(args).timings.decideMs / pods,
  );
  return {
    work: `One decision, ${work}`,
    kind: 'simulated',
    result: `${(meanMs * 1000).toFixed(1)} µs, or ${(meanMs / bareMs).toFixed(1)} bare loops of ${(bareMs * 1000).toFixed(1)} µs`,
    against:
      real &&
      `kube-scheduler ${real.release}, live, over ${formatCount(real.decisions)} decisions: ` +
        `${real.meanMs.toFixed(2)} ms, ${(real.meanMs / meanMs).toFixed(0)} times as long`,
  };
}
