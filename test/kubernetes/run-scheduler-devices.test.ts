import { afterEach, beforeAll, expect, it } from 'vitest';
import {
  claimTemplate,
  deviceClass,
  DRIVER,
  fromTemplate,
  heldClaim,
  resourceClaim,
  slice,
  usingClaim,
} from '../support/devices.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { bindingsIn, gangOf, logOf, moreCycles, openQueue, whenBound } from '../support/live-scheduler.ts';
import { node } from '../support/objects.ts';
import { schedulerSuite } from '../support/scheduler-suite.ts';
import { waitFor } from '../support/wait.ts';

const API = 'resource.k8s.io/v1';
const ADMISSION = 'admissionregistration.k8s.io/v1';
const FINALIZER = 'resource.kubernetes.io/delete-protection';
const opaque = (parameters: object) => ({ opaque: { driver: DRIVER, parameters } });

describeWithControlPlane(
  'run scheduler with device claims',
  (plane) => {
    const { start } = schedulerSuite(plane);
    const claims = () => plane.list(API, 'ResourceClaim');
    const devicesOf = ({ status }: any) =>
      status.allocation?.devices.results.map(({ pool, device }) => `${pool}/${device}`);
    /** A gang whose pods each have the claim of their own name. */
    const claimingGang = (name: string, size: number) => {
      const [group, ...pods] = gangOf(name, size);
      const claiming = (each: any) => ({ ...each, spec: { ...each.spec, ...usingClaim(each.metadata.name) } });
      return [group, ...pods.map(({ metadata }) => resourceClaim(metadata.name)), ...pods.map(claiming)];
    };

    beforeAll(async () => {
      await plane.create(deviceClass('gpu', { config: [opaque({ sharing: 'none' })] }));
      // The API server refuses to allocate a claim that has the label `refused`.
      const metadata = { name: 'refuse-allocations' };
      const resourceRules = [
        {
          apiGroups: ['resource.k8s.io'],
          apiVersions: ['*'],
          operations: ['UPDATE'],
          resources: ['resourceclaims/status'],
        },
      ];
      const validations = [{ expression: '!object.metadata.?labels.refused.hasValue()' }];
      const spec = { matchConstraints: { resourceRules }, validations };
      await plane.create({ apiVersion: ADMISSION, kind: 'ValidatingAdmissionPolicy', metadata, spec });
      const binding = { policyName: metadata.name, validationActions: ['Deny'] };
      await plane.create({ apiVersion: ADMISSION, kind: 'ValidatingAdmissionPolicyBinding', metadata, spec: binding });
    });

    afterEach(async () => {
      await plane.stopPrograms();
      for (const claim of await claims()) await plane.patch(claim, { metadata: { finalizers: null } });
      for (const kind of ['ResourceClaim', 'ResourceClaimTemplate', 'ResourceSlice']) await plane.deleteAll(API, kind);
    });

    it('allocates each device once, with its config, and leaves the release to Kubernetes', async () => {
      const requests = [{ name: 'gpu', exactly: { deviceClassName: 'gpu', count: 2 } }];
      const [first, second] = [gangOf('first', 2, fromTemplate('two')), gangOf('second', 2, fromTemplate('two'))];
      await plane.createAll([node('plain'), node('a'), node('b'), slice('a', 3), slice('b', 2), openQueue('default')]);
      await plane.createAll([claimTemplate('two', { requests, config: [opaque({ mode: 'fast' })] }), ...first]);
      const daemon = start();
      // No claim has been made yet.
      await moreCycles(daemon, 1);
      expect(await bindingsIn(plane)).toEqual({});
      plane.startControllerManager(['resourceclaim-controller']);
      const bindings = await whenBound(plane, daemon, 2);

      for (const { metadata, status } of await claims()) {
        const [{ name, uid }] = metadata.ownerReferences;
        expect(metadata.finalizers).toEqual([FINALIZER]);
        expect(devicesOf({ status })).toEqual([`${bindings[name]}/gpu-0`, `${bindings[name]}/gpu-1`]);
        expect(status.reservedFor).toEqual([{ resource: 'pods', name, uid }]);
        expect(status.allocation.devices.config).toEqual([
          { source: 'FromClass', requests: ['gpu'], ...opaque({ sharing: 'none' }) },
          { source: 'FromClaim', ...opaque({ mode: 'fast' }) },
        ]);
      }
      expect(Object.values(bindings).sort()).toEqual(['a', 'b']);

      await plane.createAll(second);
      await daemon.waitFor('the reason', async () =>
        (await plane.get(second[1])).status.conditions?.[0].message.includes('cannot allocate all claims'),
      );
      for (const pod of first.slice(1)) await plane.updateStatus(pod, { phase: 'Succeeded' });
      expect(Object.keys(await whenBound(plane, daemon, 4))).toContain('second-1');
    });

    it('reserves a shared claim for each of its pods, on the node of its device', async () => {
      await plane.createAll([node('a'), node('b'), slice('a', 1), slice('b', 1), openQueue('default')]);
      await plane.createAll([
        resourceClaim('shared'),
        ...['x', 'y'].flatMap((name) => gangOf(name, 2, usingClaim('shared'))),
      ]);
      const [on, ...others] = Object.values(await whenBound(plane, start(), 4));
      expect(others).toEqual([on, on, on]);
      const [claim] = await claims();
      expect(devicesOf(claim)).toEqual([`${on}/gpu-0`]);
      expect(claim.status.reservedFor).toHaveLength(4);
    });

    it('binds none of a gang, and takes its devices back, if one claim is refused', async () => {
      await plane.createAll([node('a'), slice('a', 2), openQueue('default'), ...claimingGang('job', 2)]);
      const [allowed, refused] = [resourceClaim('job-0'), resourceClaim('job-1')];
      await plane.patch(refused, { metadata: { labels: { refused: 'yes' } } });
      await waitFor('the policy', () =>
        plane.updateStatus(refused, {}).then(
          () => false,
          ({ status }) => status === 422,
        ),
      );
      const { resourceVersion } = (await plane.get(allowed)).metadata;
      const daemon = start();
      await daemon.waitForOutput('Cannot bind a pod');
      // Without its node the gang is not tried again, so the claims stay as they were left.
      await plane.delete(node('a'));
      await daemon.waitFor('the devices to be taken back', async () => {
        const { metadata, status } = await plane.get(allowed);
        return (
          metadata.resourceVersion !== resourceVersion &&
          !metadata.finalizers &&
          !status.allocation &&
          !status.reservedFor
        );
      });
      expect(await bindingsIn(plane)).toEqual({});

      await plane.patch(refused, { metadata: { labels: null } });
      await plane.create(node('a'));
      await whenBound(plane, daemon, 2);
      expect((await claims()).flatMap(devicesOf).sort()).toEqual(['a/gpu-0', 'a/gpu-1']);
    });

    it('frees the devices that an earlier leader left with a gang that cannot start', async () => {
      await plane.createAll([node('a'), slice('a', 1), openQueue('default'), ...claimingGang('stuck', 2)]);
      const { name, uid } = (await plane.get(gangOf('stuck', 1)[1])).metadata;
      await plane.patch(resourceClaim(name), { metadata: { finalizers: [FINALIZER] } });
      const { allocation } = heldClaim(name, 'a', 'gpu-0').status;
      await plane.updateStatus(resourceClaim(name), { allocation, reservedFor: [{ resource: 'pods', name, uid }] });
      await plane.createAll(claimingGang('small', 1));
      expect(await whenBound(plane, start(), 1)).toEqual({ 'small-0': 'a' });
      expect((await claims()).map(devicesOf)).toEqual([['a/gpu-0'], undefined, undefined]);
    });

    it('waits for the binding conditions of a device', async () => {
      const device = { bindingConditions: ['Attached'], bindingFailureConditions: ['Failed'] };
      await plane.createAll([node('a'), slice('a', [device]), openQueue('default'), ...claimingGang('job', 1)]);
      const daemon = start('--feature-gates=DRADeviceBindingConditions=true');
      await daemon.waitFor('the allocation', async () => devicesOf((await claims())[0]));
      await moreCycles(daemon, 1);
      expect(await bindingsIn(plane)).toEqual({});
      const condition = {
        type: 'Attached',
        status: 'True',
        reason: 'Done',
        message: '',
        lastTransitionTime: '2026-01-01T00:00:00Z',
      };
      const devices = [{ driver: DRIVER, pool: 'a', device: 'gpu-0', conditions: [condition] }];
      await plane.updateStatus(resourceClaim('job-0'), { devices });
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'job-0': 'a' });
    });

    it('serves other pods, and says why claims wait, under a role without the device kinds', async () => {
      const apiGroups = ['', 'apps', 'policy', 'storage.k8s.io', 'scheduling.k8s.io', 'scheduling.volcano.sh'];
      const kubeconfig = await plane.serviceAccountKubeconfig('older', [{ apiGroups, resources: ['*'], verbs: ['*'] }]);
      await plane.createAll([
        node('a'),
        slice('a', 1),
        openQueue('default'),
        ...claimingGang('job', 1),
        ...gangOf('plain', 1),
      ]);
      const daemon = start(`--kubeconfig=${kubeconfig}`);
      await daemon.waitFor('the reason', async () =>
        (await plane.get(gangOf('job', 1)[1])).status.conditions?.[0].message.includes('may not read them'),
      );
      expect(await whenBound(plane, daemon, 1)).toEqual({ 'plain-0': 'a' });
      expect(logOf(daemon, 'Pods with device claims are left alone')).toMatchObject([
        { forbidden: ['deviceclasses', 'resourceclaims', 'resourceslices'] },
      ]);
    });
  },
  { programs: ['kube-controller-manager'], apiServerFlags: ['--feature-gates=DRADeviceBindingConditions=true'] },
);
