// The pages of the manual whose examples need a cluster. test/cli/docs.test.ts runs the others.
import { beforeAll, it } from 'vitest';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { gangOf, openQueue, volcanoCrds } from '../support/live-scheduler.ts';
import { needsCluster, PAGES, runPage } from '../support/manual.ts';
import { node } from '../support/objects.ts';

describeWithControlPlane(
  'examples',
  (plane) => {
    beforeAll(async () => {
      const objects = [node('node-1'), node('node-2'), openQueue('default'), ...gangOf('train', 2)];
      for (const object of [...volcanoCrds(), ...objects]) await plane.create(object);
    });

    it.each(PAGES.filter(needsCluster))('in %s run as shown', (page) => runPage(page, plane.kubeconfig));
  },
  { programs: ['kubectl', 'helm'] },
);
