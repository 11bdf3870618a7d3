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
const SEEDS = Array.from({ length: 40 }, (_, i) => SEED * 100 + i);
/** The real controllers race with each other. A case that they end otherwise in every attempt is a disagreement. */
const ATTEMPTS = 3;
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

    const startScheduler = () => plane.startScheduler({ config: { podMaxBackoffSeconds: 1 } });

    /** For each case, the predicted outcome and the real one; nothing if the prediction differs from seed to seed. */
    async function runBoth(cases: RolloutCase[], down: Set<string>) {
      await plane.createAll(
        cases.map(({ namespace }) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } })),
      );
      await plane.createAll(cases.flatMap(({ nodes }) => nodes));
      let scheduler = startScheduler();
      await apply(cases.flatMap(({ before }) => before));
      await settle();
      await apply(cases.flatMap(({ earlier }) => earlier));
      await settle();

      const file = path.join(plane.folder, 'snapshot.json');
      await writeSnapshot(file, { kubeconfig: plane.kubeconfig, format: 'json', gzip: false });
      const simulator = new Simulator((await loadCluster({ snapshot: [file] })).cluster);

      // A simulation evicts a failed node's pods at once. A replacement that is placed between two evictions sees another spread.
      await scheduler.stop();
      await fail(
        cases.flatMap((each) => each.fail),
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
      scheduler = startScheduler();
      await settle();
      await apply(cases.flatMap(({ add }) => add));
      await settle();
      await Promise.all([scheduler.stop(), nodeController.stop()]);

      const [pods, workloads] = [await plane.list('v1', 'Pod'), await listWorkloads()];
      return cases.map((each) => {
        const predicted = predict(simulator, each);
        const figures = workloads.map(({ kind, metadata, spec, status }): [string, number[]] => [
          `${kind} ${metadata.namespace}/${metadata.name}`,
          kind === 'DaemonSet'
            ? [status.desiredNumberScheduled, status.updatedNumberScheduled ?? 0, status.numberAvailable ?? 0]
            : [spec.replicas, status.updatedReplicas ?? 0, status.availableReplicas ?? 0],
        ]);
        const real =
          predicted &&
          outcomeOf(
            pods.filter(({ metadata }) => metadata.namespace === each.namespace),
            figures.filter(([name]) => name in predicted),
          );
        return { namespace: each.namespace, predicted, real };
      });
    }

    it('agrees on every outcome that is not random', { timeout: 900_000 }, async () => {
      await plane.createAll([LOW_PRIORITY]);
      const down = new Set<string>();
      plane.startKubelet(300, down);
      plane.startControllerManager(
        ['deployment', 'replicaset', 'statefulset', 'daemonset', 'resourcequota'],
        ['--resource-quota-sync-period=2s'],
      );

      let open: { seed: number }[] = SEEDS.map((seed) => ({ seed }));
      for (let attempt = 1; attempt <= ATTEMPTS && open.length > 0; attempt++) {
        const results = await runBoth(
          open.map(({ seed }) => randomRollout(seed, `case-${seed}-${attempt}`)),
          down,
        );
        const mostlyPredicted = results.filter(({ predicted }) => predicted).length > 0.75 * SEEDS.length;
        expect(attempt > 1 || mostlyPredicted).toBe(true);
        open = open
          .map(({ seed }, index) => ({ seed, ...results[index]! }))
          .filter(({ predicted, real }) => !isDeepStrictEqual(predicted, real));
        for (const each of open)
          process.stderr.write(`The real controllers ended otherwise: ${JSON.stringify(each)}\n`);
      }
      expect(open).toEqual([]);
    });
  },
  {
    programs: ['kubectl', 'kube-scheduler', 'kube-controller-manager'],
    apiServerFlags: ['--default-unreachable-toleration-seconds=1'],
  },
);
