import { expect, it } from 'vitest';
import { ALL_HOSTS, Cluster, GATED, programsFor } from '../support/machines/cluster.ts';
import { describeWithNetwork } from '../support/machines/network.ts';

describeWithNetwork(
  'three hosts under real kubelets',
  new Cluster(),
  (cluster) => {
    it('take a good change, the leader last, while pods are bound', async () => {
      const binder = await cluster.bindPods();
      const leader = await cluster.leader();
      const run = cluster.startStowage('apply', cluster.config('one'), ...ALL_HOSTS, ...GATED, '-o', 'json');
      for (let turn = 1; turn <= 3; turn++) {
        await cluster.awaitOutput(run, new RegExp(`(Waiting for the new[^]*){${turn}}`));
        await binder.next();
      }
      expect(await run.exited, run.output).toBe(0);
      expect(JSON.parse(run.stdout).order.at(-1)).toBe(leader.name);
      expect(await cluster.running()).toEqual(['one', 'one', 'one']);
      await binder.next();
      process.stderr.write(`The longest of ${binder.waits().length} pods waited ${Math.max(...binder.waits())} ms.\n`);
    });
  },
  programsFor(),
);
