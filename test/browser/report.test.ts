import { expect, it } from 'vitest';
import { describeWithBrowser } from '../support/browser.ts';
import { tempHost } from '../support/host.ts';
import { listOf, node, packingProfile, pod, runningReplicas, schedulerConfig } from '../support/objects.ts';
import { LOOP, PACK_GPUS } from '../support/plans.ts';
import { GANG_STARTS, report, textOf } from './pages.ts';

const MARKUP = `</script><img src=x onerror="console.log(1)"><!--'&amp;`;

describeWithBrowser('the HTML report', (open) => {
  it('leads with the verdict, and shows the same figures in every part of the chosen view', async () => {
    const page = await open(await report(['plan', ...PACK_GPUS]));
    await textOf(page, 'header').toContain('Better once pods are replaced: 2 fewer pods pending');
    await textOf(page, '.figures:visible').toContain('Pods pending 2 → 0 −2 better');
    await textOf(page, '.side:last-child h3').toBe('After 67% requested, 16 free (2 stranded), 1 node at zero');
    await textOf(page, '#capacity').toContain('nvidia.com/gpu of 48 before 33% after 67%');
    await textOf(page, '#pending').toContain('Insufficient nvidia.com/gpu Job ml/train before 2 after 0');
    await textOf(page, '#settings').toContain('LeastAllocated MostAllocated');

    await page.getByRole('radio', { name: /^Now/ }).check();
    await textOf(page, '.figures:visible').toContain('Pods pending 2 same');
    await textOf(page, '.side:last-child h3').toBe('After 33% requested, 32 free');

    await page.getByLabel('Resource').first().selectOption('cpu');
    await page.getByLabel('Group by').selectOption({ index: 1 });
    await textOf(page, '.side:last-child h3').toBe('After 17% requested, 398 free');
    expect(await page.locator('.side:last-child figcaption').allInnerTexts()).toEqual(
      Array(3).fill(expect.stringContaining('4 nodes')),
    );
  });

  it('works by keyboard alone', async () => {
    const page = await open(await report(['plan', ...PACK_GPUS]));
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.waitForSelector('.map svg');
    await press('Tab', 'ArrowLeft');
    await textOf(page, '.side:last-child h3').toBe('After 33% requested, 32 free');
    await press('Tab', 'Tab', 'Tab', 'ArrowDown', 'Tab', 'Tab', 'Tab', 'ArrowRight');
    await textOf(page, '.node h3').toMatch(/^gpu-1 /);
    await press('ArrowRight');
    await textOf(page, '.node h3').toMatch(/^gpu-2 /);
    await press('End');
    await textOf(page, '.node h3').toMatch(/^gpu-6 /);
    await press('Escape');
    await page.waitForSelector('.node', { state: 'detached' });

    await press('/');
    await page.keyboard.type('CPU-3');
    await textOf(page, '[role=status]').toBe('Found 1 node and 0 pods.');
    await press('Tab', 'Tab', 'Enter');
    await textOf(page, '.node h3').toMatch(/^cpu-3 /);
  });

  it('shows markup in any name as text', async () => {
    const name = `node${MARKUP}`;
    const objects = [
      node(name, { labels: { pool: MARKUP }, resources: { [`example.com/${MARKUP}`]: '2' } }),
      node('plain'),
      pod('held', { on: name, metadata: { name: `pod${MARKUP}` }, requests: { [`example.com/${MARKUP}`]: '1' } }),
      pod('big', { owner: 'Job/<i>big<i>', requests: { cpu: '64' } }),
    ];
    const config = '<b>pack<b>.json';
    const files = { 'cluster.json': listOf(objects), [config]: schedulerConfig({ profiles: [packingProfile()] }) };
    const page = await open(await report(['plan', config, '--snapshot', 'cluster.json'], files));
    await page.getByRole('searchbox').fill('onerror');
    await textOf(page, '.results tbody').toContain(
      `default/pod${MARKUP} bare pods in default · 1 example.com/${MARKUP} ${name}`,
    );
    await page.locator('.results button').first().click();
    await textOf(page, '.node h3').toBe(`${name} ${MARKUP}`);
    await textOf(page, '#capacity').toContain(`example.com/${MARKUP}`);
    await textOf(page, '#pending').toContain('Job default/<i>big<i>');
    expect(await page.title()).toContain(config);
    expect(await page.locator('img, i').count()).toBe(0);
  });

  it('finds a pod and draws every node of 5,000, with few elements', async () => {
    const nodes = Array.from({ length: 5000 }, (_, index) => node(`n-${index}`, { zone: `zone-${index % 5}` }));
    const pods = runningReplicas(
      'web',
      nodes.slice(0, 4000).map(({ metadata }) => metadata.name),
    );
    const args = ['simulate', '--snapshot', 'cluster.json', '--drain', 'n-3210'];
    const page = await open(await report(args, { 'cluster.json': listOf([...nodes, ...pods]) }));
    await textOf(page, '.side h3').toBe('Before 20% requested, 16,000 free, 1,000 nodes at zero');
    const outlines = await page
      .locator('.side:first-child .free')
      .evaluateAll((all) => all.map((each) => each.getAttribute('d')));
    expect(outlines.join('').match(/M/g)).toHaveLength(5000);
    expect(await page.locator('*').count()).toBeLessThan(600);

    await page
      .locator('.map svg')
      .first()
      .click({ position: { x: 2, y: 2 } });
    await textOf(page, '.node').toMatch(/^n-0 zone-0 .* 4 cpu 1 requested, 3 free /);
    await page.getByRole('searchbox').fill('web-3210');
    await textOf(page, '.results tbody').toMatch(
      /^default\/web-3210 .* n-3210 Evicted from n-3210 by drain; moved to n-\d+$/,
    );
  });

  it('shows a failed threshold, the loop and its evictions by round, even without scripts', async () => {
    const page = await open(await report(['plan', ...LOOP, '--fail-on-loop']), {
      javaScriptEnabled: false,
    });
    await textOf(page, 'header').toMatch(/This plan fails a threshold .*Failed: 1 workload in an eviction loop/);
    await textOf(page, '#loops').toContain('HighNodeUtilization keeps evicting ReplicaSet shop/reports');
    await textOf(page, '#evictions').toMatch(/Evicted 1 1 .*Round 1 2 .*shop\/reports HighNodeUtilization/);
  });

  it('shows what each queue is allocated and deserves', async () => {
    const page = await open(await report(GANG_STARTS));
    await textOf(page, '#queues').toMatch(/nvidia.com\/gpu .*before 0 after 6 4 6/);
    await textOf(page, '#settings').toContain('plugins.binpack.binpack.resources not set nvidia.com/gpu');
  });

  it("shows a host's diffs, and says what a plan without a cluster leaves out", async () => {
    const page = await open(await report(['plan', PACK_GPUS[0]!, '--root', tempHost().root]));
    expect(await page.locator('#files .added').allInnerTexts()).toContain(
      '+    - --config=/etc/kubernetes/scheduler/config.yaml',
    );
    await textOf(page, '#left-out').toContain('no cluster is configured');
    expect(await page.locator('#nodes, script').count()).toBe(0);
  });

  it('follows a dark scheme, fits a phone, and marks a cordoned node by shape', async () => {
    const file = await report(['simulate', ...PACK_GPUS, '--drain', 'gpu-1']);
    const page = await open(file, { viewport: { width: 360, height: 700 } });
    await page.waitForSelector('.side:last-child .cordoned');
    expect(await page.locator('.side:first-child .cordoned').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    const red = async (property: string) =>
      Number(/\d+/.exec(await page.evaluate(`getComputedStyle(document.body).${property}`))![0]);
    expect(await red('backgroundColor')).toBeGreaterThan((await red('color')) + 150);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await red('color')).toBeGreaterThan((await red('backgroundColor')) + 150);
  });
});
