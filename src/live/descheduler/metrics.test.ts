import { expect, it } from 'vitest';
import { clusterOf } from '../../../test/support/engine.ts';
import { node, pod } from '../../../test/support/objects.ts';
import { DeschedulerMetrics } from './metrics.ts';

it('drops the series of a node or a namespace that is gone, once there has been time to scrape it', async () => {
  const pods = [pod('web/stays', { on: 'a' }), pod('web/loses-node', { on: 'b' }), pod('ci/last', { on: 'a' })];
  const cluster = clusterOf([node('a'), node('b'), ...pods]);
  const metrics = new DeschedulerMetrics();
  const step = { name: 'PodLifeTime', profile: { name: 'main' } };
  for (const each of cluster.pods.values()) metrics.countEviction({ pod: each, node: each.node, step }, 'success');
  cluster.delete('Node', 'b');
  cluster.delete('Pod', 'ci/last');
  const seriesAfter = async (ms) => {
    metrics.tidy(cluster, performance.now() + ms);
    const { values } = await metrics.registry.getSingleMetric('descheduler_pods_evicted_total').get();
    return values.map(({ labels }) => `${labels.namespace} ${labels.node}`);
  };
  expect(await seriesAfter(0)).toEqual(['web a', 'web b', 'ci a']);
  expect(await seriesAfter(120_000)).toEqual(['web a']);
});
