import { formatCount } from '../../src/base/text.ts';
import { nodesToFind } from '../../src/engine/framework/sampler.ts';
import { clusterFile } from '../clusters.ts';
import { measure, STOWAGE, type Row, type Suite } from '../measure.ts';

function row(nodes: number): Row {
  const pods = nodes * 30;
  const { cpuMs, peakMiB } = measure([
    STOWAGE,
    'simulate',
    '--snapshot',
    clusterFile({ mix: 'mixed', nodes, pending: pods }),
  ]);
  const [perPodUs, scored] = [(cpuMs * 1000) / pods, nodesToFind(nodes, 0)];
  return {
    work: `${formatCount(nodes)} nodes, ${formatCount(pods)} mixed pods`,
    kind: 'simulated',
    result: `${perPodUs.toFixed(0)} µs of CPU a pod, loading included; ${formatCount(Math.round(peakMiB))} MiB`,
    against: `${formatCount(scored)} nodes scored a pod: ${((perPodUs * 1000) / scored).toFixed(0)} ns each`,
  };
}

export const scale: Suite = { name: 'scale', run: () => [500, 5000, 50_000].map(row) };
