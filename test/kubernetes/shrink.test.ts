import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { shunning } from '../support/capacity.ts';
import { stowage } from '../support/cli.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { budget, node, workload } from '../support/objects.ts';
import { program } from '../support/programs.ts';
import { waitFor } from '../support/wait.ts';

/** Pods of one size, so that the real scheduler's own ties cannot decide whether they fit. */
const WORKLOADS = [
  workload('Deployment', 'web', { replicas: 6 }),
  workload('StatefulSet', 'db', { replicas: 2 }),
  workload('Deployment', 'gateway', { replicas: 4, requests: { memory: '1Gi' }, ...shunning('gateway') }),
  workload('DaemonSet', 'agent', { requests: { cpu: '500m' } }),
];

describeWithControlPlane(
  'capacity shrink',
  (plane) => {
    const kubectl = (...args: string[]) =>
      promisify(execFile)(program('kubectl'), [
        `--kubeconfig=${plane.kubeconfig}`,
        `--cache-dir=${plane.folder}/cache`,
        ...args,
      ]);
    const allRun = (count: number) =>
      waitFor(`${count} pods to run, and no other`, async () => {
        const pods = await plane.list('v1', 'Pod');
        return (
          pods.length === count &&
          pods.every(({ metadata, status }) => status.phase === 'Running' && !metadata.deletionTimestamp)
        );
      });

    it('is carried out with kubectl, and leaves nothing pending', async () => {
      await plane.createAll(Array.from({ length: 7 }, (_, i) => node(`n${i}`)));
      plane.startKubelet();
      plane.startScheduler({ config: { podMaxBackoffSeconds: 1 } });
      plane.startControllerManager(['deployment', 'replicaset', 'statefulset', 'daemonset', 'disruption']);
      await plane.createAll([...WORKLOADS, budget('web', { maxUnavailable: 1 })]);
      await allRun(12 + 7);
      await waitFor(
        'the budget to allow an eviction',
        async () => (await plane.list('policy/v1', 'PodDisruptionBudget'))[0].status.disruptionsAllowed === 1,
      );

      const { code, stdout } = await stowage(['capacity', 'shrink', `--kubeconfig=${plane.kubeconfig}`, '-o', 'json']);
      const { remove, keep } = JSON.parse(stdout);
      expect([code, remove.length, keep[0].reason]).toEqual([0, 3, expect.stringContaining('anti-affinity')]);

      await kubectl('cordon', ...remove);
      for (const name of remove) await kubectl('drain', name, '--ignore-daemonsets', '--timeout=120s');
      await allRun(12 + 7);
      const left = (await plane.list('v1', 'Pod')).filter(({ spec }) => remove.includes(spec.nodeName));
      expect(left.map(({ metadata }) => metadata.labels.app)).toEqual(['agent', 'agent', 'agent']);
    });
  },
  { programs: ['kubectl', 'kube-scheduler', 'kube-controller-manager'] },
);
