import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatCount } from '../../src/base/text.ts';
import { freePort, type Child } from '../../test/support/child.ts';
import { onStage, type Stage } from '../live/stage.ts';
import { granted, scrape, usageOf } from '../live/usage.ts';
import type { Suite } from '../measure.ts';
import { options, scaled } from '../options.ts';
import { POLICY } from './descheduler.ts';

const [NODES, PODS] = [scaled(1000), scaled(20_000)];

/** Runs when it is named, or when there is a peer: loading its running pods takes a minute. */
export const runDescheduler: Suite = {
  name: 'run-descheduler',
  async run() {
    const peerPath = options.descheduler;
    if (!peerPath && !options.suites.includes(this.name)) return [];
    return onStage(async (stage) => {
      const result = await oneCycle(stage, (flags) => stage.startStowage(['run', 'descheduler', ...flags]));
      const peer = peerPath && (await oneCycle(stage, (flags) => stage.startProgram(path.resolve(peerPath), flags)));
      const work = `\`run descheduler\`, one cycle, ${formatCount(NODES)} nodes, ${formatCount(PODS)} pods`;
      return [{ work, kind: 'live', result, against: peer && `descheduler: ${peer}` }];
    });
  },
};

async function oneCycle(stage: Stage, start: (flags: string[]) => Child) {
  await stage.load({ mix: 'mixed', nodes: NODES, bound: PODS, pending: 0 });
  const evictions = async () => (await scrape(stage))(granted('eviction'));
  const [before, port, started] = [await evictions(), await freePort(), performance.now()];
  const child = start([
    `--policy-config-file=${stage.writeFile('policy.json', JSON.stringify(POLICY))}`,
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
  const seconds = (performance.now() - started) / 1000;
  const evicted = formatCount((await evictions()) - before);
  return `${seconds.toFixed(1)} s, ${usage.cpuSeconds.toFixed(1)} s of CPU, ${usage.peakMiB} MiB, ${evicted} evictions`;
}
