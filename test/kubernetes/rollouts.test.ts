import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, promisify } from 'node:util';
import { expect, it } from 'vitest';
import { loadCluster } from '../../src/operations/inputs/load-cluster.ts';
import { writeSnapshot } from '../../src/operations/snapshot.ts';
import { Simulator } from '../../src/simulation/simulator/simulator.ts';
import { configOf, normalized } from '../support/engine.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { listOf } from '../support/objects.ts';
import { program } from '../support/programs.ts';
import { LOW_PRIORITY, randomRollout, type RolloutCase } from '../support/random-rollouts.ts';

const SEED = Number(process.env.STOWAGE_TEST_SEED ?? 1);
const CASES = Array.from({ length: 40 }, (_, i) => randomRollout(SEED * 100 + i));
const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];
const CONFIG = configOf();
const QUIET_MS = 3000;

describeWithControlPlane(
  'rollouts and outages against the real controllers',
  (plane) => {
    const apply = (objects: object[]) =>
      promisify(execFile)(program('kubectl'), [
        `--kubeconfig=${plane.kubeconfig}`,
        `--cache-dir=${plane.folder}/cache`,
        'apply',
        '--validate=false',
        '-f',
        plane.writeFile('apply.json', listOf(objects)),
      ]);
    const listWorkloads = async () => (await Promise.all(KINDS.map((kind) => plane.list('apps/v1', kind)))).flat();

    /** Controllers are woken: one that a quota has refused backs off for minutes, and a DaemonSet's status misses a taint. */
    async function settle() {
      const stateOf = async () =>
        (await plane.list('v1', 'Pod')).map(({ metadata, spec, status }) => [
          metadata.uid,
          metadata.deletionTimestamp,
          spec.nodeName,
          status.phase,
        ]);
      for (let before; ;) {
        const withQuota = new Set((await plane.list('v1', 'ResourceQuota')).map(({ metadata }) => metadata.namespace));
        for (const owner of [...(await listWorkloads()), ...(await plane.list('apps/v1', 'ReplicaSet'))]) {
          if (owner.kind === 'DaemonSet' || withQuota.has(owner.metadata.namespace))
            await plane.patch(owner, { metadata: { labels: { woken: `${Date.now()}` } } });
        }
        await sleep(QUIET_MS);
        const now = await stateOf();
        if (isDeepStrictEqual(now, before)) return;
        before = now;
      }
    }

    /** The stand-in kubelets stop, and their nodes and pods get what the node controller writes after its grace period. */
    async function fail(names: string[], down: Set<string>) {
      for (const name of names) down.add(name);
      const write = (route: string, status: string) =>
        plane.request(
          'PATCH',
          `/api/v1/${route}/status`,
          { status: { conditions: [{ type: 'Ready', status }] } },
          'application/strategic-merge-patch+json',
        );
      for (const name of names) await write(`nodes/${name}`, 'Unknown');
      for (const { metadata, spec } of await plane.list('v1', 'Pod'))
        if (down.has(spec.nodeName)) await write(`namespaces/${metadata.namespace}/pods/${metadata.name}`, 'False');
    }

    function outcomeOf(pods: any[], figures: [string, number[]][]) {
      const active = pods.filter(({ metadata }) => !metadata.deletionTimestamp);
      const pending = active.filter(({ spec }) => !spec.nodeName).length;
      return { pods: active.length, pending, terminating: pods.length - active.length, ...Object.fromEntries(figures) };
    }

    /** The outcome, unless it differs from seed to seed. */
    function predict(simulator: Simulator, { namespace, add, fail: lost }: RolloutCase) {
      const outcomes = Array.from({ length: 30 }, (_, seed) => {
        const { workloads, endState } = simulator.run({
          setup: [CONFIG],
          scenario: { add: normalized(add), fail: lost },
          options: { seed, now: Date.now() },
          outputs: ['workloads', 'endState'],
        });
        return outcomeOf(
          endState!.objects.filter(({ kind, metadata }) => kind === 'Pod' && metadata.namespace === namespace),
          workloads!
            .filter(({ workload }) => workload.includes(` ${namespace}/`))
            .map(({ workload, desired, updated, available }) => [workload, [desired, updated, available]]),
        );
      });
      return outcomes.every((each) => isDeepStrictEqual(each, outcomes[0])) ? outcomes[0] : undefined;
    }

    it('agrees on every outcome that is not random', { timeout: 900_000 }, async () => {
      await plane.createAll([
        LOW_PRIORITY,
        ...CASES.map(({ namespace }) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } })),
      ]);
      await plane.createAll(CASES.flatMap(({ nodes }) => nodes));
      const down = new Set<string>();
      plane.startKubelet(300, down);
      plane.startScheduler({ config: { podMaxBackoffSeconds: 1 } });
      plane.startControllerManager(
        ['deployment', 'replicaset', 'statefulset', 'daemonset', 'resourcequota'],
        ['--resource-quota-sync-period=2s'],
      );
      await apply(CASES.flatMap(({ before }) => before));
      await settle();
      await apply(CASES.flatMap(({ earlier }) => earlier));
      await settle();

      const file = path.join(plane.folder, 'snapshot.json');
      await writeSnapshot(file, { kubeconfig: plane.kubeconfig, format: 'json', gzip: false });
      const simulator = new Simulator((await loadCluster({ snapshot: [file] })).cluster);

      await fail(
        CASES.flatMap((each) => each.fail),
        down,
      );
      const nodeController = plane.startControllerManager(
        ['nodelifecycle', 'taint-eviction-controller'],
        [
          '--node-monitor-grace-period=1h',
          '--node-startup-grace-period=1h',
          '--node-monitor-period=1s',
          '--node-eviction-rate=100',
        ],
      );
      await nodeController.waitFor('the failed nodes are tainted', async () =>
        (await plane.list('v1', 'Node')).every(
          ({ metadata, spec }) => !down.has(metadata.name) || spec.taints?.length === 2,
        ),
      );
      await settle();
      await apply(CASES.flatMap(({ add }) => add));
      await settle();

      const [pods, workloads] = [await plane.list('v1', 'Pod'), await listWorkloads()];
      const predicted = CASES.map((each) => [each.namespace, predict(simulator, each)] as const).filter(
        ([, outcome]) => outcome,
      );
      const real = predicted.map(([namespace, outcome]) => {
        const figures = workloads.map(({ kind, metadata, spec, status }): [string, number[]] => [
          `${kind} ${metadata.namespace}/${metadata.name}`,
          kind === 'DaemonSet'
            ? [status.desiredNumberScheduled, status.updatedNumberScheduled ?? 0, status.numberAvailable ?? 0]
            : [spec.replicas, status.updatedReplicas ?? 0, status.availableReplicas ?? 0],
        ]);
        return [
          namespace,
          outcomeOf(
            pods.filter(({ metadata }) => metadata.namespace === namespace),
            figures.filter(([name]) => name in outcome!),
          ),
        ];
      });
      expect(Object.fromEntries(predicted)).toEqual(Object.fromEntries(real));
      expect(predicted.length).toBeGreaterThan(0.75 * CASES.length);
    });
  },
  {
    programs: ['kubectl', 'kube-scheduler', 'kube-controller-manager'],
    apiServerFlags: ['--default-unreachable-toleration-seconds=1'],
  },
);
