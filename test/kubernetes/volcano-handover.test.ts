// One scheduler is stopped in the middle of its work, and the other goes on. test/conformance/README.md says how to run it.
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { chartKubeconfig } from '../support/chart.ts';
import { describeWithControlPlane, describeWithVolcano } from '../support/kubernetes.ts';
import { bindingsIn, confOf, gangOf, VOLCANO, whenBound } from '../support/live-scheduler.ts';
import { node, pod } from '../support/objects.ts';
import { installVolcanoCrds, startVcScheduler, startVolcanoManagers } from '../support/real-volcano.ts';
import { priorityClass, volcanoJob } from '../support/volcano.ts';
import { waitFor } from '../support/wait.ts';

const ADMISSION = 'admissionregistration.k8s.io/v1';
const FLAGS = ['--leader-elect=true', '--leader-elect-retry-period=500ms', '--schedule-period=100ms'];
/** Four such pods fill the two nodes. */
const LARGE = { requests: { cpu: '2' } };
const largeGang = (name, size, group = {}) =>
  gangOf(name, size, { ...LARGE, group: { minResources: { cpu: `${2 * size}` }, ...group } });

describeWithVolcano((release) => {
  describeWithControlPlane('and run scheduler', (plane) => {
    let [conf, kubeconfig] = ['', ''];
    const started: { stop(): Promise<unknown> }[] = [];
    const start = (name) => {
      const own = [`--kubeconfig=${kubeconfig}`, `--scheduler-conf=${conf}`, `--volcano-version=${release}`];
      const args = ['run', 'scheduler', ...own, ...FLAGS];
      const child = name === 'Stowage' ? plane.startStowage(args) : startVcScheduler(plane, release, conf, FLAGS);
      started.push(child);
      return child;
    };
    const namesBound = async () => Object.keys(await bindingsIn(plane)).sort();
    const fourOf = (prefix) => [0, 1, 2, 3].map((i) => `${prefix}-${i}`);

    /** Makes the API server refuse some writes. Gives the function that ends that. */
    async function refuse(resource: string, allowed: string, probe: () => Promise<unknown>) {
      const metadata = { name: `refuse-${resource.replace('/', '-')}` };
      const resourceRules = [
        { apiGroups: ['*'], apiVersions: ['*'], operations: ['CREATE', 'UPDATE'], resources: [resource] },
      ];
      const objects = Object.entries({
        ValidatingAdmissionPolicy: { matchConstraints: { resourceRules }, validations: [{ expression: allowed }] },
        ValidatingAdmissionPolicyBinding: { policyName: metadata.name, validationActions: ['Deny'] },
      }).map(([kind, spec]) => ({ apiVersion: ADMISSION, kind, metadata, spec }));
      const isRefused = () =>
        probe().then(
          () => false,
          ({ status }) => status === 422,
        );
      await plane.createAll(objects);
      await waitFor('the policy to hold', isRefused);
      return async () => {
        for (const object of objects) await plane.delete(object);
        await waitFor('the policy to end', async () => !(await isRefused()));
      };
    }
    const refuseLaterBinds = () =>
      refuse('pods/binding', "!object.metadata.name.matches('-[23]$')", () =>
        plane.request('POST', '/api/v1/namespaces/default/pods/probe-2/binding', {
          metadata: { name: 'probe-2' },
          target: { name: 'a' },
        }),
      );

    beforeAll(async () => {
      await installVolcanoCrds(plane, release);
      await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'volcano-system' } });
      await plane.createAll([node('a'), node('b'), priorityClass('high', 9)]);
      const plugins = ['priority', 'gang', 'predicates', 'proportion'];
      conf = plane.writeFile('volcano.conf', confOf('enqueue, allocate, preempt', ...plugins));
      kubeconfig = await chartKubeconfig(plane, 'scheduler');
      await startVolcanoManagers(plane, release);
    });

    afterEach(async () => {
      await Promise.all(started.splice(0).map((each) => each.stop()));
      await plane.deleteAll('coordination.k8s.io/v1', 'Lease');
      await plane.deleteAll('batch.volcano.sh/v1alpha1', 'Job');
      await plane.deleteAll('v1', 'Pod');
      await plane.deleteAll(VOLCANO, 'PodGroup');
    });

    describe.each([
      ['vc-scheduler', 'Stowage'],
      ['Stowage', 'vc-scheduler'],
    ])('%s hands over to %s', (from, to) => {
      it.each(['SIGKILL', 'SIGTERM'] as const)('a Job with half of its pods bound, after %s', async (signal) => {
        const allowBinds = await refuseLaterBinds();
        started.push(plane.startKubelet());
        const first = start(from);
        const spec = { metadata: { namespace: 'default' }, tasks: { w: { replicas: 4, ...LARGE } } };
        const job = await waitFor('the default queue to open', () => plane.create(volcanoJob('job', spec)));
        const before = await whenBound(plane, first, 2);
        const second = start(to);
        await second.waitForOutput(/Waiting for the lease|attempting to acquire leader lease/i);
        await plane.createAll(largeGang('rival', 2));
        await first.stop(signal);
        await allowBinds();

        expect(await whenBound(plane, second, 4)).toMatchObject(before);
        expect(await namesBound()).toEqual(fourOf('job-w'));
        await waitFor('the Job to run', async () => (await plane.get(job)).status.running === 4);
        for (const name of fourOf('job-w')) await plane.updateStatus(pod(name), { phase: 'Succeeded' });
        await waitFor('the Job to complete', async () => (await plane.get(job)).status.state.phase === 'Completed');
        expect((await plane.get(job)).status.retryCount).toBeUndefined();
        await second.waitFor('the rival', async () => (await namesBound()).includes('rival-1'));
      });

      it('a gang with half of its pods bound and none running, in a group that was Pending', async () => {
        const gang = largeGang('half', 4);
        await plane.createAll(gang);
        const allowBinds = await refuseLaterBinds();
        // vc-scheduler binds during a cycle, and writes the phase only at its end.
        const allowPhases =
          from === 'vc-scheduler' &&
          (await refuse('podgroups', 'false', () => plane.patch(gang[0], { status: { phase: 'Pending' } })));
        const first = start(from);
        await whenBound(plane, first, 2);
        await first.stop();
        if (allowPhases) await allowPhases();
        await allowBinds();
        await plane.createAll(largeGang('rival', 2));

        await whenBound(plane, start(to), 4);
        expect(await namesBound()).toEqual(fourOf('half'));
      });

      it('a preemption whose victims have not left yet', async () => {
        const low = gangOf('low', 4, { ...LARGE, group: { minMember: 1 } });
        await plane.createAll(low);
        const first = start(from);
        await whenBound(plane, first, 4);
        for (const each of low.slice(1)) await plane.updateStatus(each, { phase: 'Running' });
        const high = gangOf('high', 2, { ...LARGE, priorityClassName: 'high', group: { priorityClassName: 'high' } });
        await plane.createAll(high);
        await first.waitFor('two victims and two nominations', async () => {
          const nominated = (await plane.list('v1', 'Pod')).filter(({ status }) => status.nominatedNodeName);
          return nominated.length === 2 && (await namesBound()).length === 2;
        });
        const spared = await namesBound();
        await first.stop();

        // A cycle of the new leader has seen the victims once it has placed a pod that needs next to nothing.
        const second = start(to);
        await plane.createAll(gangOf('tiny', 1, { requests: { memory: '1Mi' } }));
        await whenBound(plane, second, 3);
        started.push(plane.startKubelet());
        await whenBound(plane, second, 5);
        expect(await namesBound()).toEqual(['high-0', 'high-1', ...spared, 'tiny-0']);
      });
    });
  });
});
