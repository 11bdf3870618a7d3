import { afterEach, beforeAll, expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { attempt } from '../../src/engine/placement/attempt.ts';
import { Scheduler } from '../../src/engine/placement/scheduler.ts';
import { clusterOf, configOf, normalized } from '../support/engine.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { packingProfile } from '../support/objects.ts';
import { randomCluster } from '../support/random-cluster.ts';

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
    const { first, nodes, others, pods } = randomCluster(SEED, { nodes: 40, pods: 300, priorities: false });
    beforeAll(async () => {
      await plane.createAll(first);
      await plane.createAll([...nodes, ...others]);
    });
    afterEach(() => plane.stopPrograms());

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

    it('finds each of its choices among the top-scored nodes, and gives its reasons for each refusal', async () => {
      plane.startScheduler({ config: CONFIG });
      const cluster = clusterOf([...(await plane.list('v1', 'Namespace')), ...nodes, ...others]);
      const scheduler = new Scheduler(cluster, configOf(CONFIG).resolved, new Random(1));
      const tally = { bound: 0, refused: 0, withoutTie: 0 };

      for (const [index, object] of pods.entries()) {
        const schedulerName = CONFIG.profiles[index % 3]!.schedulerName;
        const stored = await submit({ ...object, spec: { ...object.spec, schedulerName } });
        const pod = cluster.addPod(
          normalized([{ ...stored, spec: { ...stored.spec, nodeName: undefined } }])[0] as any,
        );
        const ours = attempt(scheduler, pod);

        if (stored.spec.nodeName) {
          const best = Math.max(...Object.values(ours.totals));
          const top = ours.feasible.filter((name) => ours.feasible.length === 1 || ours.totals[name] === best);
          expect(top, `the choice for ${pod.key}`).toContain(stored.spec.nodeName);
          cluster.bind(pod, cluster.node(stored.spec.nodeName)!);
          tally.bound++;
          if (top.length === 1) tally.withoutTie++;
        } else {
          // Patch releases before 1.34.2 name the taint.
          const { message } = stored.status.conditions[0];
          if (!message.includes('taint {')) expect(ours.message, `the refusal of ${pod.key}`).toBe(message);
          expect(ours.node).toBeNull();
          // Left pending, it could be retried at any moment, on a state that this test does not know.
          await plane.delete(stored);
          cluster.removePod(pod);
          tally.refused++;
        }
      }
      expect(tally.withoutTie).toBeGreaterThan(100);
      expect(tally.refused).toBeGreaterThan(5);
    });
  },
  { programs: ['kube-scheduler'] },
);
