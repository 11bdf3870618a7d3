import { expect, it, onTestFinished, vi } from 'vitest';
import { clusterOf, configOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { WorkerPool } from '../simulator/worker-pool.ts';
import { spaceOf } from './settings/space.ts';
import { Tuner } from './tuner.ts';

it('still searches when the first run took more than half of the budget', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const setup = [configOf()];
  const tuner = new Tuner(
    new WorkerPool(clusterOf([node('a'), pod('p')]), 0),
    { setup, scenario: {}, options: { seed: 1, now: 0 } },
    { objective: { figure: 'nodesUsed', goal: 'minimize' }, trials: Infinity, budgetMs: 1000 },
  );
  await tuner.start();
  clock.mockReturnValue(600);
  const space = spaceOf(setup[0], { nodes: 1, extendedResources: [] });
  const build = (changes) => ({ config: setup, key: `${changes.size > 0}` });
  expect(await tuner.search({ space, build })).toMatchObject({ trials: 1, stoppedBy: 'exhausted' });
});
