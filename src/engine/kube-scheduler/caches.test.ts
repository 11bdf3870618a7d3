import { expect, it } from 'vitest';
import { clusterOf, configOf } from '../../../test/support/engine.ts';
import { packingProfile } from '../../../test/support/objects.ts';
import { changeAtRandom, rebuilt } from '../../../test/support/random-changes.ts';
import { randomCluster } from '../../../test/support/random-cluster.ts';
import { Random } from '../../base/random.ts';
import type { Pod } from '../../cluster/pod.ts';
import { featuresOf } from '../../kube/features.ts';
import { Feasibility } from '../framework/feasibility.ts';
import { CandidateFinder } from '../plugins/preemption/candidate-finder.ts';
import { selectVictims } from '../plugins/preemption/candidates.ts';
import { dryRunWithFilters } from '../plugins/preemption/dry-run.ts';
import { isResolvableIn, resolvableAmong, resolvableNodes } from '../plugins/preemption/potential-nodes.ts';
import { PotentialVictims } from '../plugins/preemption/potential-victims.ts';
import { attempt } from './attempt.ts';
import { Scheduler } from './scheduler.ts';

const CONFIGS = [configOf().resolved, configOf({ profiles: [packingProfile()] }).resolved];

/** Always takes the first of equals, so that two schedulers with different pasts agree. */
class FirstOfEquals extends Random {
  override below() {
    return 0;
  }
}

it.each([1, 2, 3, 4, 5, 6])('decides each pod of a long run as freshly built state does (seed %i)', (seed) => {
  const { first, nodes, others, pods } = randomCluster(seed, { nodes: 14, pods: 130, priorities: seed % 3 > 0 });
  const arrivals = [...clusterOf([...first, ...pods]).pods.values()].map((pod) => pod.toObject());
  const cluster = clusterOf([...first, ...nodes, ...others], seed > 4 ? { cacheEntries: 12 } : undefined);
  const config = CONFIGS[seed % 2]!;
  const scheduler = new Scheduler(cluster, config, new FirstOfEquals(0));
  const dice = new Random(seed);
  const seen = { bound: 0, refused: 0 };

  const decide = (pod: Pod) => {
    const fresh = rebuilt(cluster);
    const result = attempt(scheduler, pod);
    const expected = attempt(new Scheduler(fresh, config, new FirstOfEquals(0)), fresh.pod(pod.key)!);
    // Which of equals comes first depends on where the last search stopped.
    expect({ ...result, node: result.totals[result.node!] }).toEqual({
      ...expected,
      node: expected.totals[expected.node!],
    });

    if (result.node) cluster.bind(pod, cluster.node(result.node)!);
    else cluster.nominate(pod, result.nominated ? cluster.node(result.nominated) : undefined);
    for (const victim of result.victims) cluster.removePod(cluster.pod(victim)!);
    seen[result.node ? 'bound' : 'refused']++;
  };
  for (const object of arrivals) {
    decide(cluster.addPod(object));
    if (dice.below(2) === 0) changeAtRandom(cluster, dice);
    if (dice.below(8) === 0) cluster.journal.whatIf(() => [0, 1, 2].forEach(() => changeAtRandom(cluster, dice)));
    const waiting = cluster.pendingPods();
    if (waiting.length && dice.below(2) === 0) decide(waiting[dice.below(waiting.length)]!);
  }
  expect(Math.min(seen.bound, seen.refused)).toBeGreaterThan(20);
});

it.each([7, 8, 9])('finds the same nodes and victims by arithmetic as by moving pods (seed %i)', (seed) => {
  const { first, nodes, pods } = randomCluster(seed, { nodes: 8, pods: 200, priorities: true });
  const cluster = clusterOf([...first, ...nodes, ...pods]);
  const scheduler = new Scheduler(cluster, CONFIGS[0]!, new Random(1));
  const keysOf = (outcome: unknown) => (Array.isArray(outcome) ? outcome.map(({ key }) => key) : undefined);
  let withVictims = 0;
  for (const pod of cluster.pods.values()) {
    const feasibility = new Feasibility(cluster, pod, scheduler.frameworkFor(pod).prepare(pod));
    const verdicts = feasibility.checkAll();
    const batch = (feasibility.preFilterNodes?.nodes ?? cluster.nodeOrder.indexes).slice();
    const passing = batch.subarray(0, feasibility.narrow(batch, batch.length));
    expect(passing).toEqual(cluster.nodeOrder.indexes.filter((index) => !verdicts[index]));
    for (const features of [featuresOf(29), featuresOf(34)]) {
      const expected = resolvableAmong(cluster, verdicts, isResolvableIn(features, feasibility));
      expect(resolvableNodes(cluster, feasibility, features)).toEqual(expected);
    }
    const [quick, general] = [new CandidateFinder(cluster, feasibility, true), dryRunWithFilters(cluster, feasibility)];
    for (const node of cluster.nodes) {
      const expected = keysOf(
        selectVictims(new PotentialVictims(node, pod.priority), general, cluster.budgets).victims,
      );
      expect(keysOf(quick.on(node)?.victims)).toEqual(expected);
      if (expected?.length) withVictims++;
    }
    const decision = scheduler.decide(pod);
    if (decision.action === 'bind') cluster.bind(pod, decision.node);
    if (decision.action === 'preempt') cluster.nominate(pod, decision.node);
  }
  expect(withVictims).toBeGreaterThan(10);
});
