import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

for (const { name, files, expected } of casesOf('gangs')) {
  it(name, async () => {
    const cluster = writeFiles(files)('cluster.json');
    const args = ['--snapshot', cluster, '--kube-version', expected.release, '--feature-gates', expected.featureGates];
    const { bindings } = await jsonOutputOf(['simulate', ...args]);
    for (const [pod, real] of Object.entries<any>(expected.pods)) {
      const { node, message, nominated, victims } = await jsonOutputOf(['explain', pod, ...args]);
      expect({ node, victims }, pod).toEqual({ node: real.node, victims: expected.victims });
      // Nothing is written on a pod that waits outside the queue, or for its permit.
      if (real.message)
        expect({ message, nominated }, pod).toEqual({ message: real.message, nominated: real.nominated ?? null });
      if (victims.length === 0) expect(bindings.find((each) => each.pod === pod)?.node ?? null, pod).toBe(real.node);
    }
  });
}
