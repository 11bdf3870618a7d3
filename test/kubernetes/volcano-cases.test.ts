// Checks the recorded `batch` and `volcano-conf` answers on a real vc-scheduler. See test/conformance/README.md.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { casesOf } from '../conformance/support/cases.ts';
import { answerIn, batchAnswers, RELEASES } from '../conformance/support/volcano-cases.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { installVolcanoCrds, startVcScheduler, SteppedVolcano, volcanoPath } from '../support/real-volcano.ts';
import { waitFor } from '../support/wait.ts';

const named = (objects: any[], id: string) =>
  objects.find(({ metadata }) => `${metadata.namespace}/${metadata.name}` === id);

describe.each(RELEASES)('vc-scheduler %s', (release) => {
  if (!volcanoPath(release, 'vc-scheduler')) return it.skip(`needs ${release}/vc-scheduler in STOWAGE_VOLCANO`);

  describeWithControlPlane('on a real API server', (plane) => {
    beforeAll(() => installVolcanoCrds(plane, release, /scheduling|topology|nodeinfo|shard/));

    it.for(casesOf('volcano-conf'))('volcano-conf $name', async (recorded) => {
      // It reads the conf again whenever a file beside it changes.
      mkdirSync(path.join(plane.folder, recorded.name));
      const conf = plane.writeFile(`${recorded.name}/input.conf`, recorded.files['input.conf']!);
      const volcano = startVcScheduler(plane, release, conf, ['--schedule-period=20ms', '-v=4']);
      // A cycle that panics also logs its end, so it takes a second one to tell.
      await waitFor('two cycles', () => !volcano.running || volcano.output.split('End scheduling').length > 2);
      const valid = volcano.running && !volcano.output.includes(' is invalid: ');
      await volcano.stop();
      expect(valid, volcano.output.slice(-2000)).toBe(answerIn(recorded, release).valid);
    });

    describe('batch', () => {
      const volcano = new SteppedVolcano(plane);
      beforeAll(() => volcano.start(release).then(() => {}));
      afterAll(() => volcano.stop());

      it.for(casesOf('batch'))('$name', async (recorded) => {
        const { 'cluster.json': cluster, 'scheduler.conf': conf } = recorded.files;
        const { pods, groups } = await volcano.settle(JSON.parse(String(cluster)).items, parse(String(conf)));
        const { actual, expected } = batchAnswers(recorded, release, {
          nodeOf: (id) => named(pods, id)?.spec.nodeName,
          isEvicted: (id) => !named(pods, id),
          phaseOf: (id) => named(groups, id)?.status.phase,
        });
        expect(actual).toStrictEqual(expected);
      });
    });
  });
});
