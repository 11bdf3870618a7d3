import { completeObjects } from '../../src/apiserver/complete.ts';
import { Random } from '../../src/base/random.ts';
import { Cluster } from '../../src/cluster/cluster.ts';
import { normalizeObject } from '../../src/snapshot/normalize.ts';
import { load as loadPolicy } from '../../src/config/descheduler/load.ts';
import { load } from '../../src/config/kube-scheduler/load.ts';
import { parseDocuments } from '../../src/documents/parse.ts';
import { attempt } from '../../src/engine/kube-scheduler/attempt.ts';
import { Scheduler } from '../../src/engine/kube-scheduler/scheduler.ts';
import { outcomeOf } from '../../src/simulation/results.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { schedulerConfig } from './objects.ts';

export function normalized(objects: readonly object[]) {
  return objects.map((object) => normalizeObject(JSON.parse(JSON.stringify(object)))!);
}

export function clusterOf(objects: readonly object[], options?: { cacheEntries: number }) {
  const cluster = new Cluster(options);
  for (const object of normalized(objects)) cluster.set(object);
  completeObjects(cluster);
  return cluster;
}

/** A kube-scheduler 1.34 config with these fields. */
export function configOf(fields: object = {}) {
  const { config, findings } = load(parseDocuments({ file: 'test', text: schedulerConfig(fields) })[0], {
    kubeVersion: 34,
  });
  if (!config) throw new Error(JSON.stringify(findings));
  return config;
}

/** The first attempt for the pod `default/incoming`. */
export function firstAttempt(objects: readonly object[], config: object = {}) {
  const cluster = clusterOf(objects);
  return attempt(new Scheduler(cluster, configOf(config).resolved, new Random(1)), cluster.pod('default/incoming')!);
}

export function simulated(
  objects: readonly object[],
  { config, add = [], replay, restart, seed = 1, rounds, ...rest }: Record<string, any> = {},
) {
  const served = new Set(['default-scheduler']);
  const scenario = { ...rest, add: normalized(add), replay: replay && served, restart: restart && served };
  return outcomeOf(
    new Simulation(clusterOf(objects), [configOf(config)], scenario, { seed, rounds, now: Date.UTC(2030, 0) }).run(),
  );
}

/** A DeschedulerPolicy, loaded. */
export function policyConfigOf(value: object) {
  const { config, findings } = loadPolicy(parseDocuments({ file: 'policy', text: JSON.stringify(value) })[0], {});
  if (!config) throw new Error(JSON.stringify(findings));
  return config;
}
