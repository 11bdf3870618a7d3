import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, type Child } from '../../test/support/child.ts';
import type { Stage } from './stage.ts';
import { granted, scrape, usageOf } from './usage.ts';

/** One cycle of a descheduler on the stage's pods, from its start to its exit. */
export async function timeCycle(stage: Stage, policyFile: string, start: (flags: string[]) => Child) {
  const evictions = async () => (await scrape(stage))(granted('eviction'));
  const [before, port, started] = [await evictions(), await freePort(), performance.now()];
  const child = start([
    `--policy-config-file=${policyFile}`,
    `--kubeconfig=${stage.kubeconfig}`,
    ...`--client-connection-qps=2000 --client-connection-burst=2000 --bind-address=127.0.0.1 --secure-port=${port}`.split(
      ' ',
    ),
  ]);
  // Its figures go when it exits, so the last reading stands for them.
  let usage = usageOf(child);
  while (child.process.exitCode === null && child.process.signalCode === null) {
    const reading = usageOf(child);
    if (reading.peakMiB > 0) usage = reading;
    await sleep(20);
  }
  if ((await child.exited) !== 0) throw new Error(`the descheduler failed:\n${child.output.slice(-4000)}`);
  return { wallMs: performance.now() - started, ...usage, evicted: (await evictions()) - before };
}
