import { formatCount } from '../../src/base/text.ts';
import { clusterFile } from '../clusters.ts';
import { configFile, writeConfig } from '../configs.ts';
import { measureSimulation, medians, type Row, type Suite } from '../measure.ts';
import {
  fullAndFailing,
  fullAndPreempting,
  fullAndReclaiming,
  localVolumes,
  manySelectors,
  oneLargeWorkload,
  zonalVolumes,
} from '../shapes.ts';

function row(work: string, pods: number, args: string[]): Row {
  const [plainMs] = medians(
    3,
    (ms) => ms,
    () => measureSimulation(['--snapshot', clusterFile({ mix: 'plain', nodes: 5000, pending: pods })]).timings.decideMs,
  );
  const { timings, wallMs, peakMiB, summary } = measureSimulation(args);
  const outcome = `${formatCount(summary.pending)} left pending, ${formatCount(summary.preempted)} preempted`;
  const result = `${((timings.decideMs * 1000) / pods).toFixed(0)} µs a pod; ${(wallMs / 1000).toFixed(1)} s in all, ${peakMiB.toFixed(0)} MiB`;
  return {
    work: `${work} (${outcome})`,
    kind: 'simulated',
    result,
    against: `${(timings.decideMs / plainMs).toFixed(1)} times a plain pod`,
  };
}

function reclaimRows(): Row[] {
  // In one tier, so that gang and proportion must agree on a victim.
  const plugins = ['priority', 'gang', 'conformance', 'drf', 'predicates', 'proportion', 'nodeorder'];
  const conf = { actions: 'enqueue, allocate, reclaim', tiers: [{ plugins: plugins.map((name) => ({ name })) }] };
  const file = writeConfig('reclaim', conf);
  const args = (spare: number) => [file, '--rounds=1', '--snapshot', fullAndReclaiming(spare)];
  return [
    row("10,000 of Volcano's pods find nothing to reclaim on 5,000 full nodes", 10_000, args(0)),
    row("10,000 of Volcano's pods reclaim on 5,000 full nodes", 10_000, args(50)),
  ];
}

export const shapes: Suite = {
  name: 'shapes',
  run: () => [
    row('10,000 pods fail on 5,000 full nodes', 10_000, ['--snapshot', fullAndFailing()]),
    row('10,000 pods preempt on 5,000 full nodes', 10_000, ['--snapshot', fullAndPreempting()]),
    ...reclaimRows(),
    row('10,000 replicas with anti-affinity, 5,000 nodes', 10_000, ['--snapshot', oneLargeWorkload()]),
    row('10,000 pods with 5,000 distinct selectors', 10_000, ['--snapshot', manySelectors()]),
    row('10,000 pods, each with a volume in one zone', 10_000, ['--snapshot', zonalVolumes()]),
    row('10,000 pods use up 10,000 local volumes', 10_000, ['--snapshot', localVolumes()]),
    row('10,000 mixed pods, scoring all 5,000 nodes', 10_000, [
      configFile('every-node', { percentageOfNodesToScore: 100 }),
      '--snapshot',
      clusterFile({ mix: 'mixed', nodes: 5000, pending: 10_000 }),
    ]),
  ],
};
