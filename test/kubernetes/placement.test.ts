import { expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { attempt } from '../../src/engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../../src/engine/kube-scheduler/scheduler.ts';
import { objectKey } from '../../src/kube/objects/meta.ts';
import { formatTime } from '../../src/kube/time.ts';
import { clusterOf, configOf, normalized } from '../support/engine.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { budget, packingProfile } from '../support/objects.ts';
import { randomCluster } from '../support/random-cluster.ts';
import { waitFor } from '../support/wait.ts';

const SEED = Number(process.env.STOWAGE_TEST_SEED ?? 1);

const RATIO_PROFILE = {
  schedulerName: 'ratio',
  plugins: { score: { enabled: [{ name: 'NodeResourcesFit', weight: 4 }] } },
  pluginConfig: [
    { name: 'InterPodAffinity', args: { hardPodAffinityWeight: 40 } },
    {
      name: 'NodeResourcesFit',
      args: {
        scoringStrategy: {
          type: 'RequestedToCapacityRatio',
          resources: [{ name: 'cpu', weight: 3 }, { name: 'memory' }, { name: 'example.com/gpu', weight: 5 }],
          requestedToCapacityRatio: {
            shape: [
              { utilization: 10, score: 0 },
              { utilization: 70, score: 10 },
              { utilization: 100, score: 3 },
            ],
          },
        },
      },
    },
  ],
};
const CONFIG = { profiles: [{ schedulerName: 'default-scheduler' }, packingProfile('packing'), RATIO_PROFILE] };

describeWithControlPlane(
  'the engine against the real kube-scheduler',
  (plane) => {
    /** Gives the pod once the scheduler has bound it or refused it. */
    async function submit(object: any) {
      await plane.create(object);
      for (const giveUp = Date.now() + 120_000; Date.now() < giveUp;) {
        const stored = await plane.get(object);
        if (stored.status.conditions?.some(({ type }: any) => type === 'PodScheduled')) return stored;
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      throw new Error(`the scheduler never tried ${object.metadata.name}`);
    }

    /** Checks that the real scheduler deletes just these pods, and then finishes their deletion. */
    async function expectVictims(victims: string[], nodeName: string, preemptor: any) {
      const terminating = async () => {
        const { items } = await plane.request('GET', `/api/v1/pods?fieldSelector=spec.nodeName=${nodeName}`);
        const found = items.filter(({ metadata }: any) => metadata.deletionTimestamp);
        return found.length >= victims.length && found;
      };
      const found = await waitFor(`victims on ${nodeName}`, terminating);
      expect(found.map(({ metadata }: any) => objectKey(metadata)).sort()).toEqual(victims);
      await plane.delete(preemptor);
      for (const victim of found) await plane.delete({ ...victim, apiVersion: 'v1', kind: 'Pod' });
    }

    it('has each choice among its top-scored nodes, and the same victims and reasons for refusal', async () => {
      const { first, nodes, others, pods } = randomCluster(SEED, { nodes: 24, pods: 400, priorities: true });
      const budgets = ['front', 'back'].map((tier, disruptionsAllowed) =>
        budget(tier, { selector: { matchLabels: { tier } } }, { disruptionsAllowed }),
      );
      await plane.createAll(first);
      await plane.createAll([...nodes, ...others, ...budgets]);
      plane.startScheduler({ config: CONFIG });
      const cluster = clusterOf([...(await plane.list('v1', 'Namespace')), ...nodes, ...others, ...budgets]);
      const scheduler = new Scheduler(cluster, configOf(CONFIG).resolved, new Random(1));
      const tally = { withoutTie: 0, refused: 0, preempted: 0 };

      for (const [index, object] of pods.entries()) {
        const schedulerName = CONFIG.profiles[index % 3]!.schedulerName;
        const stored = await submit({ ...object, spec: { ...object.spec, schedulerName } });
        const pod = cluster.addPod(
          normalized([{ ...stored, spec: { ...stored.spec, nodeName: undefined }, status: {} }])[0] as any,
        );
        const ours = attempt(scheduler, pod);

        if (stored.spec.nodeName) {
          const best = Math.max(...Object.values(ours.totals));
          const top = ours.feasible.filter((name) => ours.feasible.length === 1 || ours.totals[name] === best);
          expect(top, `the choice for ${pod.key}`).toContain(stored.spec.nodeName);
          if (top.length === 1) tally.withoutTie++;
          // Distinct start times leave preemption no ties.
          const status = { startTime: formatTime(Date.UTC(2025, 0) + index * 1000) };
          await plane.updateStatus(stored, status);
          cluster.bind(pod, cluster.node(stored.spec.nodeName)!);
          cluster.setStatus(pod, status);
          continue;
        }

        expect([ours.node, ours.nominated], `the refusal of ${pod.key}`).toEqual([
          null,
          stored.status.nominatedNodeName ?? null,
        ]);
        if (ours.nominated) await expectVictims(ours.victims, ours.nominated, stored);
        // Early patch releases of 1.34 name the taint.
        else if (!stored.status.conditions[0].message.includes('taint {'))
          expect(ours.message).toBe(stored.status.conditions[0].message);
        tally[ours.nominated ? 'preempted' : 'refused']++;
        // Left pending, it could be retried at any moment, on a state that this test does not know.
        await plane.delete(stored);
        for (const key of [pod.key, ...ours.victims]) cluster.delete('Pod', key);
      }
      expect(tally.withoutTie).toBeGreaterThan(100);
      expect(Math.min(tally.refused, tally.preempted)).toBeGreaterThan(10);
    });
  },
  { programs: ['kube-scheduler'] },
);
