import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

/** A plugin that scores 0 is as good as one that says nothing. */
function withoutZeros(scores: Record<string, Record<string, number>>) {
  const nonZero = (byPlugin: object) => Object.fromEntries(Object.entries(byPlugin).filter(([, score]) => score !== 0));
  return Object.fromEntries(Object.entries(scores).map(([node, byPlugin]) => [node, nonZero(byPlugin)]));
}

function decisionOf({ feasible, scores, totals, node, message, victims = [], nominated = null }) {
  return { feasible, scores: withoutZeros(scores), totals, node, message: message ?? null, victims, nominated };
}

for (const { name, files, expected } of casesOf('releases')) {
  it(name, async () => {
    const at = writeFiles(files);
    const gates = expected.featureGates ? ['--feature-gates', expected.featureGates] : [];
    const args = [at('config.yaml'), '--snapshot', at('cluster.json'), '--kube-version', expected.release, ...gates];
    const explanation = await jsonOutputOf(['explain', expected.pod, ...args, '--snapshot', at('stored.json')]);
    expect(decisionOf(explanation)).toStrictEqual(decisionOf(expected));

    if (!files['submitted.json']) return;
    const { bindings } = await jsonOutputOf(['simulate', ...args, '--add', at('submitted.json')]);
    expect(
      bindings.find(({ pod }) => pod === expected.pod)?.node ?? null,
      'the node of the pod as it was written',
    ).toBe(expected.node);
  });
}
