import { expect, it } from 'vitest';
import { describeWithBrowser } from '../support/browser.ts';
import { example } from '../support/plans.ts';
import { report, SHOP, textOf } from './pages.ts';

const CLUSTER = ['--snapshot', example('capacity/cluster.json')];

describeWithBrowser('the pages of capacity', (open) => {
  it('draw a tile for each case, with its harm', async () => {
    const page = await open(await report(['capacity', 'survive', ...SHOP]), { viewport: { width: 375, height: 700 } });
    await textOf(page, 'h1').toBe('The cluster does not survive the loss of a node in 3 of 3 cases');
    expect(await page.getByRole('img', { name: /^node-.: Deployment shop\/api/ }).count()).toBe(3);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(375);
  });

  it('draw what the copies take', async () => {
    const page = await open(await report(['capacity', 'fit', example('capacity/worker.yaml'), ...CLUSTER]));
    await textOf(page, '#picture tr:has-text("cpu")').toBe('cpu 95%');
  });
});
