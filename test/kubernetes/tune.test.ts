import path from 'node:path';
import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { node } from '../support/objects.ts';
import { program } from '../support/programs.ts';
import { installVolcanoCrds, startVcScheduler, volcanoPath } from '../support/real-volcano.ts';
import { openForTuning, SCHEDULERS, someChanges, VOLCANO_CONF } from '../support/tuning.ts';
import { gang, queue } from '../support/volcano.ts';

/** Those of many edits that change the most. */
async function largestEdits(text: string, count: number) {
  const { file } = await openForTuning(text);
  const largest = someChanges(file, 60).sort((a, b) => b.size - a.size);
  return largest.slice(0, count).map((changes) => file.textWith(changes));
}

describeWithControlPlane('tuned files', (plane) => {
  it.each(Object.values(SCHEDULERS))('are loaded by kube-scheduler (%#)', async (original) => {
    for (const text of await largestEdits(original, 4)) {
      const child = new Child(program('kube-scheduler'), [
        `--config=${plane.writeFile('tuned.yaml', text)}`,
        `--write-config-to=${path.join(plane.folder, 'out.yaml')}`,
        `--master=${plane.url}`,
        '--secure-port=0',
      ]);
      expect(await child.exited, `${text}\n${child.output}`).toBe(0);
    }
  });

  it.skipIf(!volcanoPath('1.15', 'vc-scheduler'))('are run by vc-scheduler', async () => {
    await installVolcanoCrds(plane, '1.15');
    await plane.createAll([node('a'), node('b'), queue('open')]);
    for (const [index, text] of (await largestEdits(VOLCANO_CONF, 6)).entries()) {
      const scheduler = startVcScheduler(plane, '1.15', plane.writeFile('tuned.conf', text), ['--v=2']);
      const [group, pod] = gang(`g${index}`, { queue: 'open' });
      await plane.create({ ...group, status: undefined });
      const member = await plane.create(pod);
      await scheduler.waitFor('a bind', async () => (await plane.get(member)).spec.nodeName);
      await scheduler.stop();
      // The default conf, which stands in for one that is rejected, has no deviceshare.
      expect(scheduler.output).toContain('deviceshare.go');
      expect(scheduler.output).not.toMatch(/Could not parse|Failed to (get plugin|load)|using previous conf/i);
    }
  });
});
