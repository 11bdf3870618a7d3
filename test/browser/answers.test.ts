import { expect, it } from 'vitest';
import { describeWithBrowser } from '../support/browser.ts';
import { budget, listOf, node, packingProfile, pod, runningReplicas, schedulerConfig } from '../support/objects.ts';
import { example, LOOP, PACK_GPUS } from '../support/plans.ts';
import { GANG_STARTS, GANGS, report, SHOP, textOf } from './pages.ts';

const GPU = 'nvidia.com/gpu';
const range = (length: number) => [...Array(length).keys()];

describeWithBrowser('what the HTML report answers', (open) => {
  it('gives the amounts free and stranded of each group, the most stranded first', async () => {
    const gpuNode = (name: string, model: string, gpus: number) =>
      node(name, { labels: { 'nvidia.com/gpu.product': model }, resources: { [GPU]: String(gpus) } });
    const objects = [
      gpuNode('a', 'A10', 4),
      gpuNode('b', 'G2', 1000),
      pod('small', { on: 'a', requests: { cpu: '1', [GPU]: '1' } }),
      pod('large', { on: 'b', requests: { cpu: '4', [GPU]: '997' } }),
    ];
    const page = await open(await report(['simulate', '--snapshot', 'c.json'], { 'c.json': listOf(objects) }));
    await textOf(page, '.groups tbody').toBe('G2 1 1,000 997 3 3 A10 1 4 1 3 0');
    await textOf(page, '.side h3').toBe('Before 99% requested, 6 free (3 stranded)');
    await textOf(page, '.side figure:last-child figcaption').toBe('G2 1 node 3 free (3 stranded)');

    await page.getByLabel('Resource').first().selectOption('pods');
    await textOf(page, '.side h3').toBe('Before 1% requested, 218 free');
    await page.getByRole('searchbox').fill('g2');
    await textOf(page, '.results').toBe('Found 1 node and 0 pods. b');
  });

  it('names the bad news beside the verdict, with a link, and puts its tiles first', async () => {
    const page = await open(await report(['plan', ...PACK_GPUS]));
    await textOf(page, '.news:visible').toMatch(/^Less spread out: Deployment ml\/inference \(6 pods\), 6 → 2 hosts/);
    await textOf(page, '.figures:visible').toMatch(/^Workloads less spread out 0 → 4 \+4 worse /);
    await page.getByRole('link', { name: 'Less spread out' }).click();
    await textOf(page, ':target h2').toBe('Workloads less spread out');
  });

  it('says that a gang starts, and holds against it no node that it uses', async () => {
    const page = await open(await report(GANG_STARTS));
    await textOf(page, '.news').toBe('Gangs that would start: ml/asr.');
    await textOf(page, '.figures').toMatch(/Gangs running 0 → 1 \+1 Nodes in use, of 2 0 → 2 \+2 nvidia/);
    await textOf(page, '#gangs tbody').toMatch(/^ml\/detector vision waits .* ml\/asr speech would start /);
  });

  it('shows a resource that only pending pods ask for', async () => {
    const page = await open(await report(['simulate', ...GANGS]));
    await textOf(page, '.side:last-child h3').toBe('After 0% requested, 8 free, 2 nodes at zero');
    await textOf(page, '#capacity tbody').toMatch(/^nvidia.com\/gpu of 8 /);
    await page.locator('.map').first().press('Home');
    await textOf(page, '.node tbody').toMatch(/^4 nvidia.com\/gpu 0 requested, 4 free /);
  });

  it("shows a loop's setting and its line, and tells replacements from real pods", async () => {
    const page = await open(await report(['simulate', ...LOOP]));
    await textOf(page, 'header').toContain('1 replica is evicted 6 times');
    await textOf(page, '#loops').toContain('policy.yaml:12 { thresholds: { cpu: 25, memory: 25 } }');
    await page.getByRole('searchbox').fill('reports');
    await textOf(page, '.results tbody').toMatch(/^shop\/reports-1 ReplicaSet shop\/reports · 500m cpu, 2Gi memory /);
    expect(await page.locator('.results').getByText('simulated').count()).toBe(6);
  });

  it('lists every workload that loses spread, the worst first, and sorts them', async () => {
    const nodes = range(12).map((index) => node(`n-${index}`, { resources: { cpu: '1000', pods: '1000' } }));
    const replicas = (name: string, count: number) =>
      runningReplicas(
        name,
        range(count).map((index) => `n-${index}`),
        { requests: { cpu: '1' } },
      );
    const objects = [...nodes, ...replicas('wide', 12), ...range(210).flatMap((index) => replicas(`w-${index}`, 2))];
    const profile = { ...packingProfile(), plugins: { multiPoint: { disabled: [{ name: 'PodTopologySpread' }] } } };
    const files = { 'c.json': listOf(objects), 's.json': schedulerConfig({ profiles: [profile] }) };
    const page = await open(await report(['plan', 's.json', '--snapshot', 'c.json', '--replay', '--runs=3'], files));
    const rows = page.locator('#spread tbody tr:visible');
    await textOf(page, '#spread tbody tr').toMatch(/^ReplicaSet default\/wide 12 no fewer \d+ → 1$/);
    await page.getByRole('button', { name: 'Workload', exact: true }).click();
    await textOf(page, '#spread tbody').toMatch(/^ReplicaSet default\/w-0 .*w-9 2 no fewer 2 → 1$/);
    await page.getByRole('button', { name: 'Pods', exact: true }).click();
    await textOf(page, '#spread [aria-sort=descending]').toBe('Pods');
    await textOf(page, '#spread tbody tr').toContain('default/wide');
    await page.locator('#spread summary').click();
    expect(await rows.count()).toBe(211);
  });

  it('shows a stuck rollout with its remedy, and lists the pod that it leaves pending', async () => {
    const page = await open(await report(['plan', ...SHOP, '--add', example('shop/manifests'), '-n', 'shop']));
    await textOf(page, '#workloads tbody').toMatch(/^Deployment shop\/web stuck .*maxUnavailable to 1.*api complete/);
    await page.getByRole('button', { name: 'List 1 newly pending pod' }).click();
    await textOf(page, '.results thead').toBe('Pod In the cluster today Before After');
    await textOf(page, '.results tbody').toMatch(/^shop\/web-\S+ simulated Deployment shop\/web · 1 cpu.* Pending: /);
  });

  it('tells a failed node from a cordoned one, and calls the loss of neither better', async () => {
    const page = await open(await report(['plan', ...SHOP, '--fail', 'node-a', '--drain', 'node-b']));
    await textOf(page, '.figures').toMatch(/Nodes in use, of 3 3 → \d −\d cpu/);
    await textOf(page, '.side:last-child .map').toMatch(/^zone-a 1 node 0 free, 1 node down .*zone-b .* cordoned\)/);
    const marks = (zone: number) => page.locator(`.side:last-child figure:nth-child(${zone}) path`).last();
    expect([await marks(1).getAttribute('class'), await marks(2).getAttribute('class')]).toEqual([
      'unreachable',
      'cordoned',
    ]);
    await page.getByRole('searchbox').fill('unreachable');
    await page.getByRole('button', { name: 'node-a' }).click();
    await textOf(page, '.node tbody').toMatch(/^8 cpu 4 requested, 4 free unreachable /);
  });

  it('shows refused pods, the flags that a drain needs, and a hundred rounds in a few columns', async () => {
    const large = { resources: { cpu: '200' } };
    const objects = [
      node('a', large),
      node('b', large),
      pod('ops/bare', { on: 'a' }),
      ...runningReplicas('web', Array(100).fill('a')),
      budget('web', { maxUnavailable: 1 }),
    ];
    const files = { 'c.json': listOf(objects), 'new.json': listOf([pod('vip', { priorityClassName: 'gold' })]) };
    const page = await open(await report('simulate --snapshot c.json --drain a --add new.json'.split(' '), files));
    await textOf(page, '#refused tbody').toMatch(/^1 default\/vip .*gold/);
    await textOf(page, '#drain-flags tbody').toMatch(/^--force ops\/bare /);
    await textOf(page, '.rounds').toMatch(/^Evicted 8 (7 ){13}2 Round 1–7 8–14 .* 99–100$/);
  });

  it('says how the figures of the chosen view were made, and of no other', async () => {
    const page = await open(await report(['plan', ...PACK_GPUS, '--runs=3']));
    await textOf(page, 'footer').toMatch(/^Means of 3 runs a side.*--replay/);
    await page.getByRole('radio', { name: /^Now/ }).check();
    await textOf(page, 'footer').not.toContain('--replay');
  });
});
