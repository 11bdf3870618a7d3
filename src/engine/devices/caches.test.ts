import { expect, it } from 'vitest';
import { clusterOf, configOf, normalized } from '../../../test/support/engine.ts';
import { randomDevices } from '../../../test/support/random-devices.ts';
import { ClusterApi } from '../../apiserver/cluster-api.ts';
import { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { featuresOf } from '../../kube/features.ts';
import { attempt } from '../kube-scheduler/attempt.ts';
import { Scheduler } from '../kube-scheduler/scheduler.ts';

const CONFIG = { ...configOf().resolved, features: featuresOf(36) };

it.each([1, 2])('decides as freshly built state does while pods, nodes and slices come and go (seed %i)', (seed) => {
  const { nodes, classes, slices, pods } = randomDevices(seed, {
    nodes: 6,
    pods: 6,
    gated: true,
    consumable: seed > 1,
  });
  const cluster = clusterOf([...nodes, ...classes, ...slices]);
  const api = new ClusterApi(cluster);
  const scheduler = new Scheduler(cluster, CONFIG, new Random(1));
  const random = new Random(seed);
  const pick = <T>(items: readonly T[]) => items[random.below(items.length)]!;
  const outcomeIn = (of: Cluster, by: Scheduler, key: string) => {
    const { feasible, message } = attempt(by, of.pod(key)!);
    // Which node meets an error first depends on the order of the nodes.
    return { feasible, message: message?.replace(/^running .*/, 'an error') };
  };
  let bound = 0;

  for (let step = 0; step < 120; step++) {
    // A few kinds of pod come again and again, so that what is known for one serves the next.
    const { claims, pod } = JSON.parse(JSON.stringify(pick(pods)).replaceAll(/"p\d+(?=["-])/g, `"step${step}`));
    for (const object of normalized([...claims, pod])) cluster.set(object);
    const key = `default/step${step}`;
    const all = [...cluster.nodes.map(({ object }) => object!), ...cluster.objects.all()];
    const fresh = clusterOf([...all, ...cluster.pods.values().map((each) => each.toObject())]);
    expect(outcomeIn(cluster, scheduler, key)).toEqual(outcomeIn(fresh, new Scheduler(fresh, CONFIG, random), key));

    const decision = scheduler.decide(cluster.pod(key)!);
    if (decision.action === 'bind') {
      const bind = () => api.bind(cluster.pod(key)!, decision.node, decision.reservations);
      if (step % 4 === 0) cluster.journal.whatIf(bind);
      else if (!bind()) bound++;
    }
    if (cluster.pods.size > 10) api.removePod(pick(cluster.pods.values()));
    const [changed] = normalized([pick(step % 20 === 0 ? slices : nodes)]) as any[];
    if (step % 10 === 0) api.delete(changed);
    else if (changed.kind === 'Node' && step % 3 === 0) api.apply(changed);
  }
  expect(bound).toBeGreaterThan(20);
});
