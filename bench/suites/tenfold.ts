// Every offline command at a usual size, and with ten times as much of everything.
import { formatCount } from '../../src/base/text.ts';
import { measure, seconds, STOWAGE, type Row, type Suite } from '../measure.ts';
import { commandsFor } from '../tenfold/commands.ts';

const NODES = 200;

function row(work: string): Row {
  const take = (count: number) => measure([STOWAGE, ...commandsFor(count)[work]!()], 1);
  const [usual, large] = [take(NODES), take(10 * NODES)];
  const ratio = (figure: 'cpuMs' | 'peakMiB') => (large[figure] / usual[figure]).toFixed(1);
  return {
    work: `${work}, size ${formatCount(10 * NODES)}`,
    kind: /^(check|migrate|history)/.test(work) ? 'offline' : 'simulated',
    result: `${seconds(large.cpuMs)} of CPU, ${Math.round(large.peakMiB)} MiB`,
    against: `${ratio('cpuMs')} and ${ratio('peakMiB')} times a tenth of that`,
  };
}

export const tenfold: Suite = { name: 'tenfold', run: () => Object.keys(commandsFor(NODES)).map(row) };
