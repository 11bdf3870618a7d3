import { measure, measureSimulation, STOWAGE, type Row, type Suite } from '../measure.ts';
import { fractionalCluster, GPU_MILLI, withFiles } from '../openb.ts';
import { options, scaled } from '../options.ts';

const TRIALS = scaled(40);
/** The conf is tuned on the arrivals of seed 0, and judged on those of these. */
const SEEDS = Array.from({ length: scaled(10) }, (_, i) => 101 + i);

/** Pods are taken in the order of their arrival, and no queue limits them. */
const CONF = `actions: enqueue, allocate
tiers:
- plugins:
  - name: predicates
  - name: nodeorder
  - name: deviceshare
    arguments:
      deviceshare.VGPUEnable: true
`;

export const fractionalGpus: Suite = {
  name: 'fractional-gpus',
  run() {
    const { openb } = options;
    if (openb === undefined) return [];
    return withFiles((write) => {
      const snapshotOf = (seed: number) =>
        `--snapshot=${write(`cluster-${seed}.json`, JSON.stringify(fractionalCluster(openb, seed)))}`;
      const [plain, training, judged] = [write('plain.conf', CONF), snapshotOf(0), SEEDS.map(snapshotOf)];
      const tuned = write('tuned.conf', '');
      const search = ['tune', plain, `--maximize=requested.${GPU_MILLI}`, `--trials=${TRIALS}`, `--out=${tuned}`];
      console.error(measure([STOWAGE, ...search, training]).stdout);
      const rowOf = (work: string, conf: string): Row => {
        const shares = judged
          .map((snapshot) => measureSimulation([conf, snapshot]).summary)
          .map(({ requested, allocatable }) => (100 * requested[GPU_MILLI]) / allocatable[GPU_MILLI]);
        const mean = shares.reduce((sum, share) => sum + share) / shares.length;
        return {
          work: `openb with fractional GPUs, ${work}`,
          kind: 'simulated',
          result: `${mean.toFixed(2)}% (${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)})`,
          against: 'published: best fit 93.1%, FGD 95.4%',
        };
      };
      return [
        rowOf("Volcano's default scores", plain),
        rowOf(`tuned in ${TRIALS} trials`, tuned),
        rowOf('stowage-fragmentation as the only score', 'examples/shared-gpus/fragmentation.conf'),
      ];
    });
  },
};
