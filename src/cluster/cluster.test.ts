import { expect, it } from 'vitest';
import { clusterOf, normalized } from '../../test/support/engine.ts';
import { budget, node, pod, runningReplicas } from '../../test/support/objects.ts';

it('counts pods that came before their node, but not finished ones', () => {
  const cluster = clusterOf([
    pod('early', { on: 'a' }),
    pod('done', { on: 'a', status: { phase: 'Succeeded' } }),
    pod('lost', { on: 'gone' }),
    node('a'),
  ]);
  expect(cluster.nodes.map(({ name }) => name)).toEqual(['a']);
  expect([...cluster.resources.cpu.requested].filter(Boolean)).toEqual([1000]);
});

it('keeps sums exact past 2^53', () => {
  const huge = pod('huge', { on: 'a', requests: { memory: '9007199254740993' } });
  const cluster = clusterOf([node('a'), pod('tiny', { on: 'a', requests: { memory: '3' } }), huge]);
  expect(cluster.node('a')!.exactRequested(cluster.resources.memory)).toBe(9007199254740996n);
  cluster.delete('Pod', 'default/huge');
  expect(cluster.resources.memory.requested[0]).toBe(3);
});

it('orders nodes by taking one from each zone in turn', () => {
  const zones = { a1: 'a', a2: 'a', a3: 'a', b1: 'b', b2: 'b', c1: 'c' };
  const cluster = clusterOf(
    Object.entries(zones)
      .reverse()
      .map(([name, zone]) => node(name, { zone })),
  );
  expect(cluster.nodes.map(({ name }) => name)).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

it('forgets the signatures of pods that are long gone', () => {
  const cluster = clusterOf([node('a'), pod('kept', { labels: { app: 'kept' } })]);
  const signatureOf = (name: string, app: string) =>
    cluster.addPod(normalized([pod(name, { labels: { app } })])[0] as any).signature;
  const [kept, gone] = [cluster.pod('default/kept')!.signature, signatureOf('churn', 'first')];
  for (let i = 0; i < 1100; i++) signatureOf('churn', `app-${i}`);
  cluster.compact();
  expect(signatureOf('again', 'first')).not.toBe(gone);
  expect(signatureOf('twin', 'kept')).toBe(kept);
});

it('forgets the resources that no node offers and no pod names any more', () => {
  const asking = (name, resource) => pod(name, { on: 'kept', requests: { [resource]: '1' } });
  const cluster = clusterOf([node('kept', { resources: { 'a.io/offered': '1' } }), asking('kept', 'a.io/named')]);
  for (let i = 0; i < 200; i++) {
    const churn = [node('churn', { resources: { [`b.io/${i}`]: '1' } }), asking('churn', `c.io/${i}`)];
    for (const object of normalized(churn)) cluster.set(object);
    cluster.compact();
  }
  expect([...cluster.resources].length).toBeLessThan(50);

  cluster.set(normalized([asking('churn', 'c.io/0')])[0]!);
  const onKept = (name) => cluster.resources.get(name).requested[cluster.node('kept')!.index];
  expect([onKept('c.io/0'), onKept('a.io/named'), cluster.resources.get('a.io/offered').largest]).toEqual([1, 1, 1]);
});

it.each([
  [{ minAvailable: 2 }, 2],
  [{ minAvailable: '60%' }, 1],
  [{ maxUnavailable: '30%' }, 2],
  [{ maxUnavailable: 0 }, 0],
])('lets a hand-written budget of %o allow %i of 4 evictions', (spec, allowed) => {
  const cluster = clusterOf([node('a'), ...runningReplicas('web', ['a', 'a', 'a', 'a']), budget('web', spec)]);
  expect([...cluster.pods.values()].filter((each) => !cluster.budgets.requestEviction(each))).toHaveLength(allowed);
});
