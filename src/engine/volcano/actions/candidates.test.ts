import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { clusterOf } from '../../../../test/support/engine.ts';
import { node } from '../../../../test/support/objects.ts';
import { gang, oneCycle, priorityClass, queue } from '../../../../test/support/volcano.ts';
import { VictimCandidates } from './candidates.ts';

const NODES = 3;
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const job = fc.record({ queue: fc.constantFrom('a', 'b'), minMember: upTo(3, 1), isHigh: fc.boolean() });

const scene = fc.record({
  running: fc.array(job, { minLength: 3, maxLength: 3 }),
  /** Three on each node. */
  pods: fc.array(fc.record({ job: upTo(2), cpu: upTo(2, 1) }), { minLength: 3 * NODES, maxLength: 3 * NODES }),
  waiting: fc.array(fc.tuple(job, upTo(3, 1)), { minLength: 1, maxLength: 3 }),
  release: upTo(16, 9),
  tiers: fc.constantFrom(
    ['priority gang conformance', 'drf proportion'],
    ['priority gang conformance drf proportion'],
    ['gang capacity', 'priority'],
    ['conformance', 'capacity'],
  ),
});

type Scene = typeof scene extends fc.Arbitrary<infer T> ? T : never;

function evictionsIn({ running, pods, waiting, release, tiers }: Scene) {
  const spec = ({ isHigh, ...rest }: Scene['running'][number]) => ({
    ...rest,
    priorityClassName: isHigh ? 'high' : undefined,
  });
  const placed = pods.map((each, i) => ({ job: each.job, on: `n${i % NODES}`, requests: { cpu: String(each.cpu) } }));
  const podsOf = (index: number) => placed.flatMap(({ job: owner, ...fields }) => (owner === index ? fields : []));
  const cluster = clusterOf([
    priorityClass('high', 9),
    ...['a', 'b'].map((name) => queue(name, { deserved: { cpu: '7' } })),
    ...Array.from({ length: NODES }, (_, i) => node(`n${i}`, { resources: { cpu: '5' } })),
    ...running.flatMap((each, i) => gang(`old${i}`, { ...spec(each), phase: 'Running', pods: podsOf(i) })),
    ...waiting.flatMap(([each, cpu], i) =>
      gang(`new${i}`, { ...spec(each), pods: 3, each: { requests: { cpu: String(cpu) } } }),
    ),
  ]);
  const { evictions } = oneCycle(cluster, { release, tiers, actions: 'enqueue, allocate, reclaim, preempt' });
  return evictions.map(({ action, pod, preemptor }) => ({ action, victim: pod.key, preemptor: preemptor.key }));
}

it('rules out by job only the nodes where asking pod by pod finds no victim', () => {
  const seen = { preempt: 0, reclaim: 0 };
  const holds = (given: Scene) => {
    const quick = evictionsIn(given);
    const everyNode = vi.spyOn(VictimCandidates.prototype, 'mayHaveVictims').mockReturnValue(true);
    const thorough = evictionsIn(given);
    everyNode.mockRestore();
    expect(quick).toEqual(thorough);
    for (const { action } of quick) seen[action]++;
  };
  fc.assert(fc.property(scene, holds), { seed: 1, numRuns: 100 });
  expect(Math.min(seen.preempt, seen.reclaim)).toBeGreaterThan(10);
});
