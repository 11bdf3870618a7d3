import { execFileSync } from 'node:child_process';
import { packingProfile } from '../../test/support/objects.ts';
import { clusterFile } from '../clusters.ts';
import { configFile } from '../configs.ts';
import { ENVIRONMENT, measure, measureBareParse, medians, seconds, STOWAGE, type Suite } from '../measure.ts';

/** Without `measure`'s reporter, whose loading would weigh on so short a run. */
function timeStart(args: string[]) {
  const started = performance.now();
  execFileSync(process.execPath, args, { env: ENVIRONMENT });
  return performance.now() - started;
}

/** Whole commands, start-up included. */
export const wholeProcess: Suite = {
  name: 'process',
  run() {
    const config = configFile('packing', { profiles: [packingProfile()] });
    const snapshot = clusterFile({ mix: 'mixed', nodes: 5000, pending: 150_000 });
    const [startMs, checkMs] = medians(
      21,
      (ms) => ms,
      () => timeStart(['--eval', '']),
      () => timeStart([STOWAGE, 'check', config]),
    );
    const [{ wallMs: parseMs }, simulate, plan] = medians(
      3,
      ({ wallMs }) => wallMs,
      () => measureBareParse(snapshot),
      () => measure([STOWAGE, 'simulate', '--snapshot', snapshot]),
      () => measure([STOWAGE, 'plan', config, '--snapshot', snapshot]),
    );
    return [
      {
        work: '`check` of one file',
        kind: 'offline',
        result: `${checkMs.toFixed(0)} ms`,
        against: `bare Node, ${startMs.toFixed(0)} ms: ${(checkMs / startMs).toFixed(1)} times`,
      },
      {
        work: '`simulate`, 5,000 nodes, 150,000 mixed pods',
        kind: 'simulated',
        result: `${seconds(simulate.wallMs)}, ${simulate.peakMiB.toFixed(0)} MiB`,
        against: `bare \`JSON.parse\`, ${seconds(parseMs)}: ${(simulate.wallMs / parseMs).toFixed(1)} times`,
      },
      {
        work: '`plan` on the same',
        kind: 'simulated',
        result: `${seconds(plan.wallMs)}, ${plan.peakMiB.toFixed(0)} MiB`,
        against: `\`simulate\`: ${(plan.wallMs / simulate.wallMs).toFixed(2)} times`,
      },
    ];
  },
};
