import { formatCount } from '../../src/base/text.ts';
import { nodesToFind } from '../../src/engine/placement/sampler.ts';
import { clusterFile } from '../clusters.ts';
import { measure, STOWAGE, type Row, type Suite } from '../measure.ts';

function row(nodes: number): Row {
  const pods = nodes * 30;
  const { stdout, peakMiB } = measure([
    STOWAGE,
    'simulate',
    '--snapshot',
    clusterFile({ mix: 'mixed', nodes, pending: pods }),
    '--timings',
  ]);
  const decideMs = Number(/decided in ([\d,]+) ms/.exec(stdout)![1]!.replaceAll(',', ''));
  const [perPodUs, scored] = [(decideMs * 1000) / pods, nodesToFind(nodes, 0)];
  return {
    work: `${formatCount(nodes)} nodes, ${formatCount(pods)} mixed pods`,
    kind: 'simulated',
    result: `${perPodUs.toFixed(0)} µs a pod, ${formatCount(Math.round(peakMiB))} MiB`,
    against: `${formatCount(scored)} nodes scored a pod: ${((perPodUs * 1000) / scored).toFixed(0)} ns each`,
  };
}

export const scale: Suite = { name: 'scale', run: () => [500, 5000, 50_000].map(row) };
