// A large plan runs its baseline on a second thread. With --html it never does, so that is the result to match.
import { expect, it } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { listOf, node, packingProfile, pod, schedulerConfig } from '../support/objects.ts';

it('gives the same plan on two threads as on one, over several runs and a replay', async () => {
  const nodes = Array.from({ length: 1000 }, (_, i) => node(`node-${i}`, { resources: { cpu: String(2 + (i % 5)) } }));
  const pods = Array.from({ length: 7100 }, (_, i) =>
    pod(`pod-${i}`, {
      on: i < 100 ? `node-${i}` : undefined,
      owner: `ReplicaSet/web-${i % 9}`,
      requests: { cpu: `${200 + (i % 9) * 100}m` },
    }),
  );
  const cwd = tempFolder({
    'pack.json': schedulerConfig({ profiles: [packingProfile()] }),
    'cluster.json': listOf([...nodes, ...pods]),
  });
  const plan = async (...flags: string[]) => {
    const args = 'plan pack.json --snapshot cluster.json --runs 2 -o json'.split(' ');
    return JSON.parse((await stowage([...args, ...flags], { cwd })).stdout);
  };
  const onTwo = await plan();
  expect(onTwo.replayed.effects.runs).toBe(2);
  expect(onTwo).toEqual(await plan('--html', 'plan.html'));
});
