import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../../test/support/api.ts';
import { freePort } from '../../test/support/child.ts';
import { scaled } from '../options.ts';
import type { Stage } from './stage.ts';
import { scrape } from './usage.ts';

const DECISIONS = scaled(2000);
const LIMIT_MS = 25_000;

/** The real kube-scheduler's mean time to decide on the stage's pods, by its own clock, which leaves out binding. */
export async function timeRealDecisions(stage: Stage) {
  const port = await freePort();
  const serving = `--bind-address=127.0.0.1 --secure-port=${port} --cert-dir=scheduler-certs`;
  const scheduler = stage.startScheduler({
    flags: [...serving.split(' '), '--authorization-always-allow-paths=/metrics'],
  });
  const server = Object.assign(new Api(), { url: `https://127.0.0.1:${port}` });
  const read = async () => {
    server.ca = readFileSync(path.join(stage.folder, 'scheduler-certs/kube-scheduler.crt'), 'utf8');
    const sum = await scrape(server);
    const decisions = sum(/^scheduler_scheduling_algorithm_duration_seconds_count/);
    return { decisions, meanMs: (sum(/^scheduler_scheduling_algorithm_duration_seconds_sum/) * 1000) / decisions };
  };
  await scheduler.waitFor('a first decision', async () => (await read()).decisions > 0);
  for (const end = performance.now() + LIMIT_MS; ; await sleep(1000)) {
    const reading = await read();
    if (reading.decisions >= DECISIONS || performance.now() > end) return { ...reading, release: stage.release };
  }
}
