import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { formatCount } from '../../src/base/text.ts';
import { policy } from '../../test/support/descheduler.ts';
import { clusterFile } from '../clusters.ts';
import { measureSimulation, type Suite } from '../measure.ts';

/** One live cycle of descheduler 0.36.0 with this policy, on a cluster of this size and mix. */
const UPSTREAM_CPU_MS = 26_000;
const RUNS = 5;

export const POLICY = policy({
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
  run() {
    const snapshot = clusterFile({ mix: 'mixed', nodes: 1000, bound: 20_000, pending: 0 });
    const file = path.resolve('.cache/bench/descheduler-policy.json');
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(POLICY));
    const median = (...configs: string[]) =>
      Array.from({ length: RUNS }, () => measureSimulation([...configs, '--snapshot', snapshot, '--rounds=1'])).sort(
        (a, b) => a.cpuMs - b.cpuMs,
      )[RUNS >> 1];
    const { cpuMs, summary } = median(file);
    // With no policy and no pending pod, a run only starts, loads and reports.
    const roundMs = cpuMs - median().cpuMs;
    const times = (ms: number) => (UPSTREAM_CPU_MS / ms).toFixed(1);
    const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
    return [
      {
        work: `One descheduler round, 1,000 nodes, 20,000 pods, ${formatCount(summary.evicted)} evicted and placed again`,
        kind: 'simulated',
        result: `${seconds(roundMs)} of CPU; ${seconds(cpuMs)} with start-up and loading`,
        against: `descheduler 0.36.0, one live cycle: 26 s of CPU (${times(roundMs)} and ${times(cpuMs)} times)`,
      },
    ];
  },
};
