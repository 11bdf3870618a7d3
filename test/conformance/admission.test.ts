import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

for (const { name, files, expected } of casesOf('admission')) {
  it(name, async () => {
    const at = writeFiles(files);
    const args = ['--snapshot', at('cluster.json'), '--add', at('add.yaml'), '--kube-version', '1.34'];
    const { bindings, pending, refused, evictions } = await jsonOutputOf(['simulate', ...args]);

    for (const [namespace, real] of Object.entries<any>(expected.namespaces)) {
      const [bound, waiting, turnedDown] = [bindings, pending, refused].map((all) =>
        all.filter(({ pod }) => pod.startsWith(`${namespace}/`)),
      );
      expect([bound.length, waiting.length, turnedDown.length], namespace).toEqual([
        real.bound,
        real.pending,
        real.refused,
      ]);
      for (const { message } of turnedDown) for (const word of real.names) expect(message).toContain(word);
    }
    expect(evictions.map(({ pod }) => pod).sort()).toEqual(expected.evicted);
  });
}
