import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';
import { filterReasons } from './support/compare.ts';

const decisionOf = ({ feasible, scores, totals, node, nominated }) => ({ feasible, scores, totals, node, nominated });

for (const { name, files, expected } of casesOf('dra')) {
  it(name, async () => {
    const at = writeFiles(files);
    const args = [at('config.yaml'), '--snapshot', at('cluster.json'), '--kube-version', '1.34'];
    const explanation = await jsonOutputOf(['explain', expected.pod, ...args]);
    expect(decisionOf(explanation)).toStrictEqual(decisionOf(expected));
    if (expected.message) expect(explanation.message).toBe(expected.message);

    const { bindings, pending, evictions, notModelled } = await jsonOutputOf(['simulate', ...args]);
    expect(evictions.map(({ pod }) => pod).sort()).toEqual(expected.victims);
    for (const [pod, { node, devices, message, waitsFor }] of Object.entries<any>(expected.settled)) {
      const binding = bindings.find((each) => each.pod === pod);
      const waiting = pending.find((each) => each.pod === pod)?.message;
      expect(binding?.node ?? null, `the node of ${pod}`).toBe(node);
      if (devices) expect(binding.devices, `the devices of ${pod}`).toEqual(devices);
      if (message) expect(filterReasons(waiting)).toBe(filterReasons(message));
      if (waitsFor) expect(waiting).toContain(waitsFor);
      else expect(notModelled.map(({ kind }) => kind)).not.toContain('resource-claims');
    }
  });
}
