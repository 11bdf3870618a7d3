import { measure, medians, seconds, STOWAGE, type Row, type Suite } from '../measure.ts';
import { writeConfig } from '../configs.ts';
import { fullAndFailing, fullAndReclaiming } from '../shapes.ts';

function row(work: string, name: string[], args: string[]): Row {
  const run =
    (...command: string[]) =>
    () =>
      measure([STOWAGE, ...command, ...args]);
  const [explained, simulated] = medians(3, ({ cpuMs }) => cpuMs, run('explain', ...name), run('simulate'));
  const against = `${(explained.cpuMs / simulated.cpuMs).toFixed(2)} times simulate`;
  return { work, kind: 'simulated', result: `${seconds(explained.cpuMs)} of CPU`, against };
}

export const explain: Suite = {
  name: 'explain',
  run() {
    const full = ['--snapshot', fullAndFailing()];
    const plugins = ['priority', 'gang', 'predicates', 'proportion', 'nodeorder'].map((name) => ({ name }));
    const conf = writeConfig('explain', { actions: 'enqueue, allocate, reclaim', tiers: [{ plugins }] });
    return [
      row('explain of a pod, with remedies, on 5,000 full nodes', ['app-0-0'], full),
      row('explain of all that is pending there', [], full),
      row('explain of a gang there', ['app-0'], [conf, '--snapshot', fullAndReclaiming(0)]),
    ];
  },
};
