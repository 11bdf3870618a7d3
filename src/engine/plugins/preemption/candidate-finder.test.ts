import { expect, it } from 'vitest';
import { clusterOf, configOf } from '../../../../test/support/engine.ts';
import { budget, node, pod } from '../../../../test/support/objects.ts';
import { Random } from '../../../base/random.ts';
import { Feasibility } from '../../framework/feasibility.ts';
import { Scheduler } from '../../kube-scheduler/scheduler.ts';
import { CandidateFinder } from './candidate-finder.ts';
import { selectVictims } from './candidates.ts';
import { dryRunWithFilters } from './dry-run.ts';
import { PotentialVictims } from './potential-victims.ts';

it('reuses victims only for the sizes, priorities and allowances for which they hold', () => {
  const random = new Random(1);
  const size = (most: number) => ({ cpu: `${1 + random.below(most)}`, memory: `${1 + random.below(most)}Gi` });
  const cluster = clusterOf([
    ...Array.from({ length: 6 }, (_, i) => node(`n${i}`, { resources: { cpu: '10', memory: '10Gi' } })),
    budget('kept', { maxUnavailable: 1 }),
    ...Array.from({ length: 30 }, (_, i) =>
      pod(`low-${i}`, {
        on: `n${i % 6}`,
        priority: i % 4,
        labels: { app: i % 5 < 2 ? 'kept' : 'free' },
        requests: size(3),
      }),
    ),
    ...Array.from({ length: 300 }, (_, i) => pod(`high-${i}`, { priority: i % 40 < 30 ? 9 : 2, requests: size(11) })),
  ]);
  const scheduler = new Scheduler(cluster, configOf().resolved, random);
  const [kept] = cluster.objects.list('PodDisruptionBudget');
  const outcomes = new Set<string>();
  const describe = ({ victims, violations }: any = {}) => `${victims?.map(({ name }) => name)} ${violations}`;

  for (const [turn, incoming] of cluster.pendingPods().entries()) {
    if (turn % 25 === 0) cluster.budgets.setStatus(kept, { disruptionsAllowed: turn % 3 });
    const feasibility = new Feasibility(cluster, incoming, scheduler.frameworkFor(incoming).prepare(incoming));
    const finder = new CandidateFinder(cluster, feasibility, true);
    for (const each of cluster.nodes) {
      const potentialVictims = new PotentialVictims(each, incoming.priority);
      const expected = describe(
        selectVictims(potentialVictims, dryRunWithFilters(cluster, feasibility), cluster.budgets),
      );
      expect(describe(finder.on(each))).toBe(expected);
      outcomes.add(expected);
    }
  }
  expect(outcomes.size).toBeGreaterThan(50);
});
