import { gpuTraceCluster } from '../../test/conformance/support/gpu-trace.ts';
import { measure, measureSimulation, seconds, STOWAGE, type Suite } from '../measure.ts';
import { withFiles } from '../openb.ts';
import { options } from '../options.ts';

const GPU = 'nvidia.com/gpu';
/** Neither the search nor its confirmation uses these. */
const UNSEEN_SEEDS = Array.from({ length: 10 }, (_, i) => 5001 + i);

export const tune: Suite = {
  name: 'tune',
  run() {
    const { openb } = options;
    if (openb === undefined) return [];
    return withFiles((write) => {
      const snapshot = `--snapshot=${write('cluster.json', JSON.stringify(gpuTraceCluster(openb)))}`;
      const tuned = write('tuned.yaml', '');
      const search = ['tune', `--maximize=requested.${GPU}`, '--budget=60s', '--kube-version=1.34', '--output=json'];
      const { stdout, wallMs } = measure([STOWAGE, ...search, snapshot, `--out=${tuned}`]);
      const { before, trials } = JSON.parse(stdout);
      const gpus = UNSEEN_SEEDS.map(
        (seed) => measureSimulation([tuned, snapshot, `--seed=${seed}`]).summary.requested[GPU],
      );
      return [
        {
          work: `openb with whole GPUs, after ${trials} trials of tune in ${seconds(wallMs)}`,
          kind: 'simulated',
          result: `${Math.min(...gpus)} to ${Math.max(...gpus)} GPUs on ten other seeds`,
          against: `${before.toFixed(0)} under the defaults`,
        },
      ];
    });
  },
};
