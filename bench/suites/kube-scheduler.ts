import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatCount } from '../../src/base/text.ts';
import { Api } from '../../test/support/api.ts';
import { freePort } from '../../test/support/child.ts';
import { onStage, type Stage } from '../live/stage.ts';
import { scrape, usageOf } from '../live/usage.ts';
import type { Row, Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';

const [NODES, PODS, DECISIONS] = [scaled(5000), scaled(10_000), scaled(2000)];
const LIMIT_MS = 25_000;

/** By mix, once this suite has run at full size. */
export const realDecisionMs = new Map<string, number>();

export const kubeScheduler: Suite = {
  name: 'kube-scheduler',
  run: () =>
    onStage(async (stage) => {
      const rows: Row[] = [];
      for (const mix of ['plain', 'unique', 'mixed'] as const) {
        await stage.load({ mix, nodes: NODES, pending: PODS });
        const { decisions, meanMs, peakMiB } = await timeDecisions(stage);
        if (options.scale === 1) realDecisionMs.set(mix, meanMs);
        rows.push({
          work: `One decision of kube-scheduler ${stage.release}, ${formatCount(NODES)} nodes, ${formatCount(PODS)} ${mix} pods`,
          kind: 'live',
          result: '',
          against: `${meanMs.toFixed(2)} ms, stopped after ${formatCount(decisions)} decisions; ${peakMiB} MiB`,
        });
      }
      return rows;
    }),
};

/** By the scheduler's own clock, which leaves out binding. */
async function timeDecisions(stage: Stage) {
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
    if (reading.decisions >= DECISIONS || performance.now() > end) return { ...reading, ...usageOf(scheduler) };
  }
}
