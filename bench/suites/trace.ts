import { writeFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { heliosJobs } from '../../test/support/third-party.ts';
import { GPU, gpuNodes } from '../../test/support/trace.ts';
import { queue } from '../../test/support/volcano.ts';
import { clusterFile, listFile } from '../clusters.ts';
import { writeConfig } from '../configs.ts';
import { measureSimulation, medians, seconds, type Row, type Suite } from '../measure.ts';

const NODES = { vcvgl: 20, vcvly: 2 };
const DAYS = 26 * 86_400;

/** Stands in for the Helios trace, with as many jobs and about as many pods. */
function generatedJobs() {
  const random = new Random(1);
  return Array.from({ length: 1867 }, (_, i) => {
    const isSmall = random.below(5) === 0;
    const replicas = isSmall ? 1 : [1, 2, 16][random.below(3)]!;
    const duration = 30 + random.below(replicas > 2 ? 4000 : 15_000);
    return {
      name: `job-${i}`,
      submit: random.below(DAYS),
      duration,
      queue: isSmall ? 'vcvly' : 'vcvgl',
      replicas,
      gpus: 8,
    };
  });
}

export const trace: Suite = {
  name: 'trace',
  run() {
    const helios = heliosJobs();
    const jobs = helios ?? generatedJobs();
    const cluster = listFile('trace', () => [
      ...gpuNodes(NODES.vcvgl + NODES.vcvly),
      ...Object.entries(NODES).map(([name, nodes]) =>
        queue(name, { weight: nodes, capability: { [GPU]: `${8 * nodes}` } }),
      ),
    ]);
    const binpack = { name: 'binpack', arguments: { 'binpack.resources': GPU, [`binpack.resources.${GPU}`]: 1 } };
    const tiers = [
      [{ name: 'priority' }, { name: 'gang' }],
      [{ name: 'predicates' }, { name: 'proportion' }, binpack],
    ];
    const conf = writeConfig('trace', {
      actions: 'enqueue, allocate, backfill',
      tiers: tiers.map((plugins) => ({ plugins })),
    });

    /** The trace this many times over, one after another. */
    const repeated = (times: number): string => {
      const file = cluster.replace(/\.json$/, `-${times}.csv`);
      const rows = Array.from({ length: times }, (_, turn) =>
        jobs.map((job) => [
          `${job.name}-${turn}`,
          job.submit + turn * DAYS,
          job.duration,
          job.queue,
          job.replicas,
          job.gpus,
        ]),
      );
      writeFileSync(file, [`name,submit,duration,queue,replicas,${GPU}`, ...rows.flat()].join('\n'));
      return file;
    };
    const [once, tenTimes] = [repeated(1), repeated(10)];
    const plain = clusterFile({ mix: 'plain', nodes: 5000, pending: 40_000 });

    const rowsOf = (how: string, args: string[]): Row[] => {
      const play = (file: string) => () => measureSimulation([...args, '--snapshot', cluster, '--trace', file]);
      const still = () => measureSimulation(['--snapshot', plain]);
      const [base, short, long] = medians(3, ({ cpuMs }) => cpuMs, still, play(once), play(tenTimes));
      const row = (work: string, { cpuMs, peakMiB }: any, other: any, what: string): Row => ({
        work: `${work}, ${how}`,
        kind: 'simulated',
        result: `${seconds(cpuMs)} of CPU, ${Math.round(peakMiB)} MiB`,
        against: `${(cpuMs / other.cpuMs).toFixed(2)} times ${what}`,
      });
      return [
        row(
          `26 days of ${helios ? 'Helios' : 'generated'} jobs`,
          short,
          base,
          'simulate of 40,000 plain pods on 5,000 nodes',
        ),
        row('Ten times those jobs', long, short, 'the 26 days'),
      ];
    };
    return [
      ...rowsOf('under Volcano', [conf]),
      ...rowsOf('under Volcano at twice the load', [conf, '--load=2']),
      ...rowsOf('under kube-scheduler', []),
    ];
  },
};
