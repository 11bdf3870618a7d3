import { expect, it } from 'vitest';
import { clusterOf, configOf, normalized } from '../../test/support/engine.ts';
import { node, pod } from '../../test/support/objects.ts';
import { changeAtRandom, rebuilt } from '../../test/support/random-changes.ts';
import { randomCluster } from '../../test/support/random-cluster.ts';
import { Random } from '../base/random.ts';
import { countOccupied, measureCapacity } from '../simulation/totals.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Cluster } from './cluster.ts';

/** All that an engine can read, in the order in which it reads it. As text, so that the order of keys counts too. */
function stateOf(cluster: Cluster) {
  const keys = (pods: readonly { key: string }[]) => pods.map(({ key }) => key);
  const byNode = (column: Float64Array) => cluster.nodes.map(({ index }) => column[index]);
  return JSON.stringify({
    revision: cluster.revision,
    nominations: cluster.nominations,
    objects: cluster.objects.all(),
    pods: cluster.pods.values().map((each) => each.toObject()),
    lists: [cluster.pendingPods(), cluster.terminatingPods(), cluster.podsMatching('default', [])].map(keys),
    nodes: cluster.nodes.map(({ object, revision, pods, nominated, portHolders }) => [
      object,
      revision,
      [pods, nominated, portHolders].map(keys),
    ]),
    columns: [...cluster.resources].map(({ name, allocatable, requested, nonZeroRequested }) => [
      name,
      [allocatable, requested, nonZeroRequested].map(byNode),
    ]),
    summary: [countOccupied(cluster), measureCapacity(cluster)],
  });
}

function busyCluster(seed: number) {
  const { first, nodes, others, pods } = randomCluster(seed, { nodes: 12, pods: 60, priorities: true });
  const cluster = clusterOf([...first, ...nodes, ...others, ...pods]);
  cluster.pendingPods().forEach((each, i) => i % 4 && cluster.bind(each, cluster.nodes[i % nodes.length]!));
  return cluster;
}

it.each([1, 2, 3, 4])('undoes nested transactions of random changes exactly, order included (seed %i)', (seed) => {
  const cluster = busyCluster(seed);
  const dice = new Random(seed);
  let undone = 0;
  const transact = (depth: number) => {
    const before = stateOf(cluster);
    cluster.journal.begin();
    for (let i = dice.below(12); i >= 0; i--) {
      if (depth < 2 && dice.below(8) === 0) transact(depth + 1);
      else changeAtRandom(cluster, dice);
    }
    if (dice.below(4) === 0) return cluster.journal.commit();
    if (stateOf(cluster) !== before) undone++;
    cluster.journal.undo();
    expect(stateOf(cluster)).toBe(before);
  };
  for (let i = 0; i < 25; i++) {
    transact(0);
    cluster.compact();
  }
  expect(undone).toBeGreaterThan(15);
});

it.each([1, 2])('keeps the summary equal to a count from scratch (seed %i)', (seed) => {
  const cluster = busyCluster(seed);
  const dice = new Random(seed);
  const summary = (of: Cluster) => ({ ...countOccupied(of), ...measureCapacity(of) });
  for (let i = 0; i < 120; i++) {
    changeAtRandom(cluster, dice);
    expect(summary(cluster)).toEqual(summary(rebuilt(cluster)));
  }
});

it('undoes more new nodes than the columns had slots for', () => {
  const cluster = busyCluster(1);
  const before = stateOf(cluster);
  cluster.journal.whatIf(() => {
    for (let i = 0; i < 100; i++) cluster.set(normalized([node(`new-${i}`, { zone: `zone-${i % 7}` })])[0]!);
    expect(cluster.nodes.map(({ name }) => name)).toEqual(rebuilt(cluster).nodes.map(({ name }) => name));
  });
  expect(stateOf(cluster)).toBe(before);
});

it.each([1, 2, 3])('undoes a whole simulation exactly, and no node is ever overcommitted (seed %i)', (seed) => {
  const { first, nodes, others, pods } = randomCluster(seed, { nodes: 12, pods: 150, priorities: true });
  const cluster = clusterOf([...first, ...nodes.slice(1), ...others, ...pods.slice(0, 100)]);
  const run = (scenario: object) => new Simulation(cluster, [configOf()], scenario, { seed, now: 0 }).run();
  run({});
  const before = stateOf(cluster);

  const evictions = cluster.journal.whatIf(() => {
    const { log } = run({ add: normalized([nodes[0]!, ...pods.slice(100)]), drain: ['node-3', 'node-4'] });
    for (const { allocatable, requested } of cluster.resources)
      expect(requested.every((amount, i) => amount <= allocatable[i]!)).toBe(true);
    return log.evictions.length;
  });
  expect(evictions).toBeGreaterThan(0);
  expect(stateOf(cluster)).toBe(before);
});

it('undoes a committed transaction with the one around it', () => {
  const cluster = clusterOf([node('a'), pod('web')]);
  cluster.journal.whatIf(() => {
    cluster.journal.begin();
    cluster.bind(cluster.pod('default/web')!, cluster.node('a')!);
    cluster.journal.commit();
    expect(cluster.resources.cpu.requested[0]).toBe(1000);
  });
  expect(cluster.resources.cpu.requested[0]).toBe(0);
});
