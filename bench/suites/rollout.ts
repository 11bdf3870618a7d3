import { formatCount } from '../../src/base/text.ts';
import { defaultSchedulerConfig } from '../../src/config/kube-scheduler/load.ts';
import type { KubeObject } from '../../src/kube/objects/kinds.ts';
import { loadCluster } from '../../src/operations/inputs/load-cluster.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { workloadsOf } from '../../src/simulation/workloads/workloads.ts';
import { normalized } from '../../test/support/engine.ts';
import { workload } from '../../test/support/objects.ts';
import { clusterFile } from '../clusters.ts';
import type { Row, Suite } from '../measure.ts';

const NODES = 5000;
const RUNS = 5;
const SETUP = [defaultSchedulerConfig(34)];

const STRATEGIES: [kind: string, title: string, spec: object][] = [
  ['Deployment', 'by the default strategy', {}],
  ['Deployment', 'one pod at a time', { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }],
  ['StatefulSet', 'one pod at a time', { podManagementPolicy: 'Parallel' }],
  ['DaemonSet', 'one pod at a time', {}],
];

/** A rollout, beside placing the same pods all at once. They take turns, and the least CPU time of each counts. */
export const rollout: Suite = {
  name: 'rollout',
  async run() {
    const { cluster } = await loadCluster({
      snapshot: [clusterFile({ mix: 'plain', nodes: NODES, pending: 0, bound: 15_000 })],
    });
    const cpuMsOf = (add: KubeObject[]) => {
      const started = process.cpuUsage();
      const simulation = new Simulation(cluster, SETUP, { add }, { seed: 1, now: 0 }).run();
      const { user, system } = process.cpuUsage(started);
      const [outcome] = workloadsOf(simulation);
      if (outcome?.status !== 'complete' || simulation.log.bindings.length !== NODES)
        throw new Error(JSON.stringify(outcome));
      return (user + system) / 1000;
    };

    return STRATEGIES.map(([kind, title, spec]): Row => {
      const version = (image: string) => {
        const made = workload(kind, 'web', { replicas: NODES, image, requests: { memory: '16Mi' } });
        return normalized([{ ...made, spec: { ...made.spec, ...spec } }]);
      };
      const runs = Array.from({ length: RUNS }, () =>
        cluster.journal.whatIf(() => [cpuMsOf(version('web:1')), cpuMsOf(version('web:2'))]),
      );
      const [atOnce, rolling] = [0, 1].map((side) => Math.min(...runs.map((run) => run[side]!))) as [number, number];
      return {
        work: `Rolling out a ${kind} of ${formatCount(NODES)} pods ${title}, ${formatCount(NODES)} nodes`,
        kind: 'simulated',
        result: `${rolling.toFixed(0)} ms`,
        against: `placing them at once: ${atOnce.toFixed(0)} ms; ${(rolling / atOnce).toFixed(1)} times`,
      };
    });
  },
};
