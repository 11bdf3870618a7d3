// The real API server, with Volcano's CRDs and webhook if they are there, judges the cases that `--add` judges.
import { beforeAll, expect, it } from 'vitest';
import type { ControlPlane } from '../support/control-plane.ts';
import { describeWithControlPlane, describeWithVolcano } from '../support/kubernetes.ts';
import { GPU_DEFAULT, MANIFEST_CASES } from '../support/manifest-cases.ts';
import { installVolcanoCrds, startVolcanoManagers } from '../support/real-volcano.ts';
import { queue } from '../support/volcano.ts';
import { waitFor } from '../support/wait.ts';

const isVolcanos = ([, { apiVersion }]: (typeof MANIFEST_CASES)[number]) => apiVersion.includes('.volcano.sh/');

function judge(plane: ControlPlane, cases: typeof MANIFEST_CASES) {
  it.each(cases)('agrees on case %#: "%s"', async (refusal, object) => {
    const answer = await plane.dryRun(object).then(() => '', String);
    if (/^in 1\.|not served/.test(refusal)) expect(answer).toMatch(/: 404 |has no \w+ in/);
    else if (refusal.includes('namespace')) expect(answer).toMatch(/namespaces .* not found/);
    else expect(answer).toMatch(refusal ? /is invalid|"code":400|denied the request/ : /^$/);
  });
}

describeWithControlPlane('the API server', (plane) => {
  beforeAll(async () => {
    await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: GPU_DEFAULT.metadata.namespace } });
    await plane.create(GPU_DEFAULT);
  });
  judge(
    plane,
    MANIFEST_CASES.filter((each) => !isVolcanos(each)),
  );
});

describeWithVolcano((release) => {
  describeWithControlPlane('its CRDs and webhook', (plane) => {
    const cases = MANIFEST_CASES.filter(isVolcanos);
    beforeAll(async () => {
      await installVolcanoCrds(plane, release);
      await startVolcanoManagers(plane, release);
      await waitFor('the default queue', () => plane.create(queue('default')));
      const [, group] = cases[0]!;
      await waitFor('the webhook to see it', () => plane.dryRun(group));
    });
    judge(plane, cases);
  });
});
