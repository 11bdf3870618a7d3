import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../../test/support/engine.ts';
import { HOST, node } from '../../../test/support/objects.ts';
import { gang, NOW, priorityClass, queue, volcanoConf } from '../../../test/support/volcano.ts';
import { sumOf } from '../../base/collections.ts';
import { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { amountOf } from '../../cluster/resources.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { SimulatedVolcano } from '../../simulation/volcano/volcano.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { VolcanoScheduler } from './scheduler.ts';

const GPU = 'nvidia.com/gpu';
const upTo = (max: number, min = 0) => fc.integer({ min, max });

const scene = fc.record({
  nodes: fc.array(fc.record({ cpu: upTo(8, 2), gpus: upTo(2), pods: upTo(8, 2) }), { minLength: 1, maxLength: 4 }),
  queues: fc.array(fc.record({ weight: upTo(3, 1), capability: upTo(16, 2), deserved: upTo(8) }), {
    minLength: 3,
    maxLength: 3,
  }),
  gangs: fc.array(
    fc.record({
      queue: upTo(2),
      minMember: upTo(3, 1),
      extra: upTo(4),
      cpu: upTo(2, 1),
      gpus: upTo(1),
      isHigh: fc.boolean(),
      isApart: fc.boolean(),
      reserves: fc.boolean(),
    }),
    { minLength: 2, maxLength: 8 },
  ),
  release: upTo(16, 9),
  shares: fc.constantFrom('proportion', 'capacity'),
  actions: fc.constantFrom(
    'enqueue, allocate, backfill, preempt, reclaim',
    'enqueue, reclaim, preempt, allocate',
    'allocate',
  ),
});

type Scene = typeof scene extends fc.Arbitrary<infer T> ? T : never;

const confOf = ({ release, shares, actions }: Scene) => ({
  release,
  actions,
  tiers: ['priority gang conformance', `overcommit drf predicates ${shares} nodeorder binpack`],
});

function gangsOf({ gangs }: Scene) {
  return gangs.map(({ queue: index, minMember, extra, cpu, gpus, isHigh, isApart, reserves }, i) => {
    const labels = { app: `g${i}` };
    const apart = {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: HOST, labelSelector: { matchLabels: labels } }],
      },
    };
    const each = { labels, requests: { cpu: String(cpu), [GPU]: String(gpus) }, affinity: isApart ? apart : undefined };
    const minResources = reserves ? { cpu: String(cpu * minMember) } : undefined;
    return gang(`g${i}`, {
      queue: `q${index}`,
      minMember,
      pods: minMember + extra,
      each,
      minResources,
      priorityClassName: isHigh ? 'high' : undefined,
    });
  });
}

/** Submits the gangs one at a time, so that later ones meet a full cluster, and calls `check` around each cycle. */
function play(given: Scene, check: (cluster: Cluster, cycle: () => SimulatedVolcano['result']) => void) {
  const cluster = clusterOf([
    priorityClass('high', 9),
    ...given.nodes.map(({ cpu, gpus, pods }, i) =>
      node(`n${i}`, { resources: { cpu: String(cpu), [GPU]: String(gpus), pods: String(pods) } }),
    ),
    ...given.queues.map(({ weight, capability, deserved }, i) =>
      queue(`q${i}`, { weight, capability: { cpu: String(capability) }, deserved: { cpu: String(deserved) } }),
    ),
  ]);
  const { volcano, kubelets } = new Simulation(cluster, [volcanoConf(confOf(given))], {}, { seed: 1, now: NOW });
  for (const objects of gangsOf(given)) {
    for (const object of normalized(objects)) cluster.set(object);
    for (let changed = true; changed;) {
      check(cluster, () => ((changed = volcano!.runCycle()), volcano!.result));
      changed = kubelets.sync() || changed;
    }
  }
}

const always = (numRuns: number, holds: (given: Scene) => void) =>
  fc.assert(fc.property(scene, holds), { seed: 5, numRuns });

it('overcommits no node, starts no gang below its minimum, and takes no queue past its capability', () => {
  const seen = { binds: 0, preempt: 0, reclaim: 0 };
  always(80, (given) => {
    play(given, (cluster, cycle) => {
      const { gangs, evictions } = cycle();
      seen.binds += gangs.length;
      for (const { action } of evictions) seen[action]++;
      for (const { requested, allocatable } of cluster.resources)
        expect(requested.filter((amount, index) => amount > allocatable[index]!)).toHaveLength(0);

      const placed = [...cluster.pods.values()].filter((pod) => pod.node);
      const groupOf = (pod: (typeof placed)[number]) =>
        cluster.objects.get('PodGroup', `default/${pod.labels['app']}`)!;
      for (const { group, minMember } of gangs)
        expect(placed.filter((pod) => `default/${pod.labels['app']}` === group).length).toBeGreaterThanOrEqual(
          minMember,
        );
      given.queues.forEach(({ capability }, i) => {
        const own = placed.filter((pod) => !pod.isTerminating && groupOf(pod).spec.queue === `q${i}`);
        expect(sumOf(own, (pod) => amountOf(pod.requests, cluster.resources.cpu))).toBeLessThanOrEqual(
          capability * 1000,
        );
      });
    });
  });
  // The scenes must reach each kind of decision.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

it('leaves the cluster exactly as it was, and so decides the same again', () => {
  const stateOf = (cluster: Cluster) =>
    JSON.stringify([
      cluster.revision,
      cluster.nodes.map(({ revision, pods, nominated }) => [
        revision,
        [pods, nominated].map((list) => list.map(({ key }) => key)),
      ]),
      Array.from(cluster.resources, ({ requested, nonZeroRequested }) => [...requested, ...nonZeroRequested]),
      Array.from(cluster.pods.values(), (pod) => pod.toObject()),
      [...cluster.objects.list('PodGroup')],
    ]);
  always(30, (given) => {
    const { resolved } = volcanoConf(confOf(given));
    play(given, (cluster, cycle) => {
      const before = stateOf(cluster);
      const decide = () => {
        const { gangs, evictions, waiting } = new VolcanoScheduler(
          cluster,
          resolved,
          DEFAULT_OPTIONS,
          new Random(1),
        ).cycle({ now: NOW });
        return [...gangs.flatMap(({ binds }) => binds), ...evictions]
          .map((each) => `${each.pod.key} ${each.node.name}`)
          .concat(waiting.map(({ message }) => message));
      };
      expect(decide()).toEqual(decide());
      expect(stateOf(cluster)).toBe(before);
      cycle();
    });
  });
});
