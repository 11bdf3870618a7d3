// Compares Stowage with a real vc-scheduler on generated cases. test/conformance/README.md says how to run and record.
import { beforeAll, describe, expect, it } from 'vitest';
import {
  agrees,
  digestOf,
  readRecordings,
  realAnswer,
  RELEASES,
  writeRecordings,
} from '../conformance/support/volcano-cycles.ts';
import { DEFECTS } from '../conformance/support/volcano-defects.ts';
import { FAMILIES, generate } from '../conformance/support/volcano-families.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { installVolcanoCrds, SteppedVolcano, volcanoPath } from '../support/real-volcano.ts';

const [FIRST = 1, LAST = FIRST] = (process.env.STOWAGE_VOLCANO_SEEDS ?? '1-3').split('-').map(Number);
/** vc-scheduler has random choices that Stowage's ways of breaking ties do not cover, so a case may run again. */
const RUNS = 5;

describe.each(RELEASES)('vc-scheduler 1.%i', (release) => {
  const version = `1.${release}`;
  if (!volcanoPath(version, 'vc-scheduler')) return it.skip(`needs ${version}/vc-scheduler in STOWAGE_VOLCANO`);

  describeWithControlPlane('on a real API server', (plane) => {
    beforeAll(() => installVolcanoCrds(plane, version, /scheduling|topology|nodeinfo|shard/));
    const families = Object.entries(FAMILIES).filter(([, { since = 0 }]) => since <= release);

    it.each(families)(
      'decides as Stowage does: %s',
      { timeout: 0 },
      async (family, { idlePlugins, readAtStart = [], featureGates = {} }) => {
        const flags = Object.entries(featureGates).map(([name, isOn]) => `--feature-gates=${name}=${isOn}`);
        await plane.createAll(readAtStart);
        const volcano = await new SteppedVolcano(plane, idlePlugins).start(version, flags, readAtStart.length > 0);
        const recordings = readRecordings(release);
        const disagreements: string[] = [];
        for (let seed = FIRST; seed <= LAST; seed++) {
          const [name, generated] = [`${family}/${seed}`, generate(family, seed)];
          const answers = new Set<string>();
          let isAgreed = false;
          for (let run = 0; run < RUNS && !isAgreed; run++) {
            answers.add(
              realAnswer(generated, await volcano.oneCycle(generated.objects, generated.conf, generated.usage)),
            );
            isAgreed = agrees(generated, release, [...answers]);
          }
          recordings.set(name, { digest: digestOf(generated), answers: [...answers] });
          if (!isAgreed && !DEFECTS.some(({ cases }) => cases[release]?.includes(name))) disagreements.push(name);
        }
        await volcano.stop();
        for (const object of readAtStart) await plane.delete(object);
        if (process.env.STOWAGE_VOLCANO_RECORD) writeRecordings(release, recordings);
        expect(disagreements).toEqual([]);
      },
    );
  });
});
