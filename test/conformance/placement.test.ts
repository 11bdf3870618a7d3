import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { filterReasons } from './support/compare.ts';

function decisionOf({ feasible, scores, totals, node, victims, nominated, message }) {
  const preemption = { victims: victims ?? [], nominated: nominated ?? null };
  return { feasible, scores, totals, node, ...preemption, reasons: filterReasons(message) };
}

for (const { name, files, expected } of casesOf('placement')) {
  it(name, async () => {
    const at = writeFiles(files);
    const args = [at('config.yaml'), '--snapshot', at('cluster.json'), '--kube-version', '1.34'];
    const explanation = await jsonOutputOf(['explain', expected.pod, ...args]);
    expect(decisionOf(explanation)).toStrictEqual(decisionOf(expected));
  });
}
