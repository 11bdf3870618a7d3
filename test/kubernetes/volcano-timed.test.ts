// Runs traces under Volcano's own programs, which takes minutes. test/conformance/README.md says how to run and record.
import { describe, expect, it } from 'vitest';
import { addAnswer, differences, NO_DIFFERENCES, TIMED_CASES } from '../conformance/support/timed-cases.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { runForReal } from '../support/real-trace.ts';
import { volcanoPath } from '../support/real-volcano.ts';

const RELEASE = '1.15';
const hasPrograms = ['vc-scheduler', 'vc-controller-manager', 'vc-webhook-manager'].every((name) =>
  volcanoPath(RELEASE, name),
);

describe.each(Object.entries(TIMED_CASES))('the trace %s', (name, timed) => {
  if (!timed || !hasPrograms || !process.env.STOWAGE_VOLCANO_TIMED)
    return it.skip('needs its jobs, STOWAGE_VOLCANO and STOWAGE_VOLCANO_TIMED');

  describeWithControlPlane(`under Volcano ${RELEASE}`, (plane) => {
    it('starts its jobs when a simulation does', { timeout: 0 }, async () => {
      const starts = await runForReal(plane, RELEASE, timed);
      if (process.env.STOWAGE_VOLCANO_RECORD) addAnswer(name, timed, starts);
      expect(differences(timed, starts)).toEqual(NO_DIFFERENCES);
    });
  });
});
