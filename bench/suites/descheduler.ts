import path from 'node:path';
import { formatCount } from '../../src/base/text.ts';
import type { Child } from '../../test/support/child.ts';
import { policy } from '../../test/support/descheduler.ts';
import { clusterFile } from '../clusters.ts';
import { writeConfig } from '../configs.ts';
import { timeCycle } from '../live/descheduler.ts';
import { onStage, type Stage } from '../live/stage.ts';
import { measureSimulation, medians, seconds, type Row, type Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

const CLUSTER = { mix: 'mixed', nodes: scaled(1000), bound: scaled(20_000), pending: 0 } as const;
const SIZE = `${formatCount(CLUSTER.nodes)} nodes, ${formatCount(CLUSTER.bound)} pods`;

const POLICY = policy({
  DefaultEvictor: { nodeFit: true },
  RemovePodsViolatingInterPodAntiAffinity: {},
  RemovePodsViolatingNodeAffinity: { nodeAffinityType: ['requiredDuringSchedulingIgnoredDuringExecution'] },
  RemoveDuplicates: {},
  RemovePodsViolatingTopologySpreadConstraint: {},
  LowNodeUtilization: {
    thresholds: { cpu: 30, memory: 30, pods: 30 },
    targetThresholds: { cpu: 60, memory: 60, pods: 60 },
  },
});

export const descheduler: Suite = {
  name: 'descheduler',
  async run() {
    const file = writeConfig('descheduler-policy', POLICY);
    if (options.offline) return [simulatedRound(file)];
    const cycle = (start: (stage: Stage, flags: string[]) => Child) =>
      onStage(CLUSTER, (stage) => timeCycle(stage, file, (flags) => start(stage, flags)));
    const ours = await cycle((stage, flags) => stage.startStowage(['run', 'descheduler', ...flags]));
    const peerPath = options.descheduler;
    const peer = peerPath
      ? await cycle((stage, flags) => stage.startProgram(path.resolve(peerPath), flags))
      : undefined;
    const live: Row = {
      work: `\`run descheduler\`, one cycle, ${SIZE}`,
      kind: 'live',
      result: describe(ours),
      against: peer && `descheduler: ${describe(peer)}`,
    };
    return [simulatedRound(file, peer && peer.cpuSeconds * 1000), live];
  },
};

function describe({ wallMs, cpuSeconds, peakMiB, evicted }: Awaited<ReturnType<typeof timeCycle>>) {
  return `${seconds(wallMs)}, ${seconds(cpuSeconds * 1000)} of CPU, ${peakMiB} MiB, ${formatCount(evicted)} evictions`;
}

function simulatedRound(file: string, peerCpuMs?: number): Row {
  const args = ['--snapshot', clusterFile(CLUSTER), '--rounds=1'];
  // With no policy and no pending pod, a run only starts, loads and reports.
  const [whole, idle] = medians(
    5,
    ({ cpuMs }) => cpuMs,
    () => measureSimulation([file, ...args]),
    () => measureSimulation(args),
  );
  const roundMs = whole.cpuMs - idle.cpuMs;
  const ratios = peerCpuMs && [roundMs, whole.cpuMs].map((ms) => (peerCpuMs / ms).toFixed(1)).join(' and ');
  return {
    work: `One descheduler round, ${SIZE}, ${formatCount(whole.summary.evicted)} evicted and placed again`,
    kind: 'simulated',
    result: `${seconds(roundMs)} of CPU; ${seconds(whole.cpuMs)} with start-up and loading`,
    against: ratios ? `${ratios} times less than the descheduler's live cycle` : undefined,
  };
}
