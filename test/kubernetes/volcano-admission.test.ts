// Volcano's real webhook judges the cases that a simulation judges. test/conformance/README.md says how to run it.
import { beforeAll, expect, it } from 'vitest';
import { describeWithControlPlane, describeWithVolcano } from '../support/kubernetes.ts';
import { installVolcanoCrds, startVolcanoManagers } from '../support/real-volcano.ts';
import { ADMISSION_CASES } from '../support/volcano-admission.ts';
import { waitFor } from '../support/wait.ts';

describeWithVolcano((release) => {
  describeWithControlPlane('its webhook', (plane) => {
    let cases = 0;

    beforeAll(async () => {
      await installVolcanoCrds(plane, release);
      await startVolcanoManagers(plane, release);
    });

    /** Gives the refusal, or '' for none. */
    async function apply(object, query = '') {
      const { apiVersion, kind, metadata, spec } = object;
      const path = `/apis/${apiVersion}/${metadata.namespace ? 'namespaces/default/' : ''}${kind.toLowerCase()}s`;
      const answer = (await plane.get(object))
        ? plane.request('PATCH', `${path}/${metadata.name}${query}`, { spec })
        : plane.request('POST', path + query, object);
      return answer.then(() => '', String);
    }

    it.each(ADMISSION_CASES)('agrees on case %#: "%s"', async (refusal, ...objects) => {
      // Names of its own spare each case a cleanup.
      const id = `c${++cases}`;
      const own = (name) => (name && name !== 'root' ? id + name : name);
      const all = objects.map(({ metadata, spec, ...rest }) => ({
        ...rest,
        metadata: JSON.parse(
          JSON.stringify({ ...metadata, name: own(metadata.name) }).replace(/(?<=["/])x(?=["/])/, id),
        ),
        spec: { ...spec, parent: own(spec.parent) },
      }));
      for (const object of all.slice(0, -1)) await waitFor('it to be taken', async () => !(await apply(object)));
      // The webhook sees the other queues a little later.
      let answer = '';
      await waitFor('the same verdict', async () => {
        answer = await apply(all.at(-1), '?dryRun=All');
        return !answer === !refusal && (all.length === 1 || !answer.includes('not found'));
      });
      expect(answer).toMatch(refusal ? /denied the request|is invalid/ : /^$/);
    });
  });
});
