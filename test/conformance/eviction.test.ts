import { expect, it } from 'vitest';
import { casesOf } from './support/cases.ts';
import { jsonOutputOf, writeFiles } from './support/cli.ts';

for (const { name, files, expected } of casesOf('eviction')) {
  it(name, async () => {
    const at = writeFiles(files);
    const args = [at('policy.yaml'), '--snapshot', at('cluster.json'), '--now', expected.now, '--rounds', '1'];
    const { evictions } = await jsonOutputOf(['simulate', ...args]);
    const pluginByPod = new Map(
      evictions.filter(({ by }) => by === 'descheduler').map(({ pod, plugin }) => [pod, plugin]),
    );
    const evicted = [...pluginByPod.keys()];

    for (const pod of expected.always) {
      expect(evicted).toContain(pod);
      expect(pluginByPod.get(pod), `the plugin that evicted ${pod}`).toBe(expected.plugins[pod]);
    }
    const allowed = [...expected.always, ...expected.sometimes];
    const wronglyEvicted = evicted.filter((pod) => !allowed.includes(pod));
    expect(wronglyEvicted).toEqual([]);
    expect(evicted).toHaveLength(expected.count);
  });
}
