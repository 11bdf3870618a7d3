import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { stowage, tempFolder } from '../support/cli.ts';
import { example } from '../support/plans.ts';

export const SHOP = ['--snapshot', example('shop/cluster.json')];
export const GANGS = [example('volcano-gangs/proportion.conf'), '--snapshot', example('volcano-gangs/cluster.yaml')];
/** A plan under which one of two waiting gangs starts. */
export const GANG_STARTS = ['plan', example('volcano-gangs/capacity.conf'), '--baseline', ...GANGS];

/** Runs a command in a folder with these files, and gives the page that it writes. */
export async function report(args: string[], files: Record<string, string> = {}) {
  const cwd = tempFolder(files);
  const { code, stderr } = await stowage([...args, '--html', 'report.html'], { cwd });
  expect(code, stderr).toBeLessThan(2);
  return path.join(cwd, 'report.html');
}

/** Waits for the visible text of an element, with its white space made plain. */
export function textOf(page: Page, selector: string) {
  const read = async () => (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ').trim();
  return expect.poll(read, { timeout: 20_000 });
}
