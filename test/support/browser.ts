import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MISSING =
  'needs Chromium: install it (on Debian, "apt-get install chromium"), or name it in STOWAGE_TEST_CHROMIUM';
/** So that the browser itself calls nobody. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

type Open = (file: string, options?: BrowserContextOptions) => Promise<Page>;

function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.STOWAGE_TEST_CHROMIUM || candidates.find((file) => existsSync(file));
}

/**
 * Tests that share one browser; without one they are skipped, or fail under CI. A test fails if a page that it
 * opened makes a request, throws, or logs anything, which includes a breach of its security policy.
 */
export function describeWithBrowser(title: string, body: (open: Open) => void) {
  const executablePath = findChromium();
  if (!executablePath) {
    return describe(title, () => {
      it('runs in a browser', ({ skip }) => (process.env.CI === 'true' ? expect.fail(MISSING) : skip(MISSING)));
    });
  }
  describe(title, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: QUIET });
    });
    afterAll(() => browser?.close());

    body(async (file, options) => {
      const page = await browser.newPage(options);
      const url = pathToFileURL(file).href;
      const incidents: string[] = [];
      page.on('request', (request) => request.url() !== url && incidents.push(`request for ${request.url()}`));
      page.on('pageerror', (error) => incidents.push(error.message));
      page.on('console', (message) => incidents.push(message.text()));
      onTestFinished(async () => {
        await page.close();
        expect(incidents).toEqual([]);
      });
      await page.goto(url);
      return page;
    });
  });
}
