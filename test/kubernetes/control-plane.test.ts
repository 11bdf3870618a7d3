import { expect, it } from 'vitest';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { waitFor } from '../support/wait.ts';

describeWithControlPlane(
  'the control plane of the tests',
  (plane) => {
    it('takes a Deployment to running pods, and replaces one that is deleted', async () => {
      const allocatable = { cpu: '4', memory: '8Gi', pods: '10' };
      await plane.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' }, status: { allocatable } });
      const labels = { app: 'web' };
      const template = { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'web' }] } };
      const spec = { selector: { matchLabels: labels }, template };
      await plane.create({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec });
      plane.startControllerManager();
      plane.startScheduler();
      plane.startKubelet();
      const running = async () =>
        (await plane.list('v1', 'Pod')).find(
          (pod) => pod.status.phase === 'Running' && !pod.metadata.deletionTimestamp,
        );

      const first = await waitFor('a running pod', running);
      await plane.delete(first, { gracePeriodSeconds: 3600 });
      await waitFor('the pod to vanish', async () => !(await plane.get(first)));
      expect((await waitFor('its replacement', running)).spec.nodeName).toBe('a');
    });
  },
  { programs: ['kube-scheduler', 'kube-controller-manager'] },
);
