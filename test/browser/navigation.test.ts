import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { describeWithBrowser } from '../support/browser.ts';
import { listOf, node, pod, runningReplicas } from '../support/objects.ts';
import { LOOP, PACK_GPUS } from '../support/plans.ts';
import { GANG_STARTS, report, SHOP, textOf } from './pages.ts';

/** 300 nodes with a pod each, and two pending pods, one of them since the drain. */
function crowd() {
  const names = Array.from({ length: 300 }, (_, index) => `n-${index}`);
  const objects = [
    ...names.map((name) => node(name)),
    ...runningReplicas('web', names, { requests: { cpu: '3' } }),
    pod('huge', { requests: { cpu: '64' } }),
  ];
  return report(['simulate', '--snapshot', 'c.json', '--drain', 'n-7'], { 'c.json': listOf(objects) });
}

/** Whether a click at the start of the focused element would reach it. */
function isFocusInSight(page: Page) {
  return page.evaluate(`(() => {
    const { left, top } = document.activeElement.getBoundingClientRect();
    return document.activeElement.contains(document.elementFromPoint(left + 8, top + 8));
  })()`);
}

describeWithBrowser('getting about the HTML report', (open) => {
  it('has the same choices, and the map that goes with them, after Back and after a reload', async () => {
    const page = await open(await report(['plan', ...PACK_GPUS]));
    const resource = page.getByLabel('Resource').first();
    await page.getByRole('radio', { name: /^Now/ }).check();
    await resource.selectOption('cpu');
    await page.getByRole('searchbox').fill('train');
    await expect.poll(() => page.evaluate('history.state?.query'), { timeout: 20_000 }).toBe('train');
    await page.goto('about:blank');
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await textOf(page, '.side:last-child h3').toBe('After 17% requested, 398 free');
      await textOf(page, '.figures:visible').toContain('Pods pending 2 same');
      await textOf(page, '[role=status]').toBe('Found 0 nodes and 2 pods.');
      expect([await resource.inputValue(), await page.getByRole('searchbox').inputValue()]).toEqual(['cpu', 'train']);
    }
  });

  it('keeps the focus in sight while a node is open, and gives it back', async () => {
    const page = await open(await crowd());
    await page.getByRole('searchbox').fill('web');
    await page.getByRole('button', { name: /^Show 40 of/ }).click();
    const opener = page.locator('.results td button').first();
    const hasFocus = () => opener.and(page.locator(':focus')).count();
    for (const close of [['Escape'], ['Tab', 'Enter']]) {
      await opener.press('Enter');
      await textOf(page, '.node:focus h3').toBe('n-7');
      expect(await isFocusInSight(page)).toBe(true);
      for (const key of close) await page.keyboard.press(key);
      await page.waitForSelector('.node', { state: 'detached' });
      expect([await hasFocus(), await isFocusInSight(page)]).toEqual([1, true]);
    }

    await opener.press('Enter');
    await opener.focus();
    for (let stop = 0; stop < 40; stop++) {
      await page.keyboard.press('Tab');
      expect(await isFocusInSight(page), `stop ${stop}`).toBe(true);
    }
  });

  it('finds pods by workload and by status, and reaches the last result', async () => {
    const page = await open(await crowd());
    await page.getByRole('searchbox').fill('pending');
    await textOf(page, '.results tbody').toMatch(/^default\/web-\S+ simulated .* default\/huge /);
    await page.getByRole('searchbox').fill('ReplicaSet default/web');
    for (const name of ['Show 40 of 301 pods', 'Show 200 of 301 pods', 'Show all 301 pods'])
      await page.getByRole('button', { name }).click();
    await expect.poll(() => page.locator('.results tbody tr:visible').count()).toBe(301);
    await page.getByRole('searchbox').fill('n-');
    for (const name of ['Show 100 of 300 nodes', 'Show all 300 nodes'])
      await page.getByRole('button', { name }).click();
    await expect.poll(() => page.locator('.results .keys button').count()).toBe(300);
  });

  it.each([
    ['gangs and queues', GANG_STARTS],
    ['an outage', ['plan', ...SHOP, '--fail', 'node-a']],
    ['a loop', ['simulate', ...LOOP]],
  ])('cuts off no cell on a phone: %s', async (_, args) => {
    const page = await open(await report(args), { viewport: { width: 390, height: 800 } });
    await page.getByRole('searchbox').fill('-');
    await page.locator('.results button').first().click();
    await page.waitForSelector('.node');
    const tooWide = await page.evaluate(`[...document.querySelectorAll('html, .scroller, .node, th, td')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.textContent.slice(0, 80))`);
    expect(tooWide).toEqual([]);
  });
});
