import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { pod } from '../../test/support/objects.ts';
import { clusterFile, listFile } from '../clusters.ts';
import { onStage } from '../live/stage.ts';
import { measure, medians, seconds, STOWAGE, type Row, type Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

/** cluster-capacity fills in few defaults. */
const COPY = pod('copy', { requests: { cpu: '2', memory: '1Gi' }, terminationGracePeriodSeconds: 30 });
Object.assign(COPY.spec.containers[0]!, { imagePullPolicy: 'IfNotPresent' });
const QUESTIONS: [string[], (result: any) => string][] = [
  [['survive', '--each=node'], ({ cases }) => `${cases.filter((each: any) => !each.survives).length} cases do harm`],
  [['shrink'], ({ remove }) => `${remove.length} nodes can go`],
  [['upgrade'], ({ batches }) => `${batches.length} batches`],
];

function sweeps(): Row[] {
  const inputs = [
    '--snapshot',
    clusterFile({ mix: 'mixed', nodes: scaled(5000), bound: scaled(40_000), pending: 0 }),
    '--output=json',
  ];
  const takes = [['simulate'], ...QUESTIONS.map(([args]) => ['capacity', ...args])].map(
    (args) => () => measure([STOWAGE, ...args, ...inputs], 1),
  );
  const [simulated, ...answers] = medians(3, ({ wallMs }) => wallMs, ...takes);
  return answers.map(({ stdout, wallMs, peakMiB }, at) => ({
    work: `capacity ${QUESTIONS[at]![0].join(' ')}, 5,000 nodes, 40,000 pods: ${QUESTIONS[at]![1](JSON.parse(stdout))}`,
    kind: 'simulated',
    result: `${seconds(wallMs)}, ${Math.round(peakMiB)} MiB`,
    against: `${(wallMs / simulated!.wallMs).toFixed(1)} times simulate, and ${(peakMiB / simulated!.peakMiB).toFixed(1)} times its memory`,
  }));
}

/** Both read the same live cluster. */
function fit(peer: string): Promise<Row> {
  return onStage({ mix: 'plain', nodes: scaled(5000), bound: scaled(10_000), pending: 0 }, async (stage) => {
    const timed = async (file: string, args: string[]) => {
      const started = performance.now();
      const { stdout } = await promisify(execFile)(file, [...args, `--kubeconfig=${stage.kubeconfig}`], {
        maxBuffer: 2 ** 30,
      });
      return { stdout, wallMs: performance.now() - started };
    };
    const ours = await timed(process.execPath, [
      STOWAGE,
      'capacity',
      'fit',
      listFile('copy', () => [COPY]),
      '--output=json',
    ]);
    const theirs = await timed(peer, [`--podspec=${stage.writeFile('pod.json', JSON.stringify(COPY))}`]);
    if (!/^\d+$/m.test(theirs.stdout)) throw new Error(`cluster-capacity gave no number: ${theirs.stdout}`);
    return {
      work: 'capacity fit of a pod on 5,000 nodes',
      kind: 'live',
      result: `${JSON.parse(ours.stdout).copies} copies in ${seconds(ours.wallMs)}`,
      against: `cluster-capacity: ${theirs.stdout.trim().split('\n').at(-1)} in ${seconds(theirs.wallMs)}, ${Math.round(theirs.wallMs / ours.wallMs)} times as long`,
    };
  });
}

export const capacity: Suite = { name: 'capacity', run: sweeps };

export const capacityFit: Suite = {
  name: 'capacity-fit',
  run: async () => (options['cluster-capacity'] && !options.offline ? [await fit(options['cluster-capacity'])] : []),
};
