import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../package.json' with { type: 'json' };
import { createAuthority } from '../support/certificates.ts';
import { CHART, helm, renderChart } from '../support/chart.ts';
import { startPod } from '../support/chart-pods.ts';
import { stowage } from '../support/cli.ts';
import { policy } from '../support/descheduler.ts';
import { example } from '../support/extenders.ts';
import { describeWithControlPlane, describeWithPrograms } from '../support/kubernetes.ts';
import { confOf, gangOf, openQueue, volcanoCrds, whenBound } from '../support/live-scheduler.ts';
import { node, pod, schedulerConfig } from '../support/objects.ts';

const POLICY = policy({ RemovePodsViolatingNodeTaints: {} });
const EVERYTHING = {
  pod: { labels: { team: 'platform' }, tolerations: [{ key: 'platform', operator: 'Exists' }] },
  scheduler: { enabled: true, conf: confOf('enqueue, allocate', 'gang', 'predicates'), lease: { namespace: '' } },
  descheduler: { enabled: true, policy: POLICY, requireDestination: true, schedulerConfig: schedulerConfig({}) },
  tas: { enabled: true, pod: { env: [{ name: 'NODE_OPTIONS', value: '--max-old-space-size=768' }] } },
  topolvm: { enabled: true, hostNetwork: false, divisors: { ssd: 0.5 } },
  reader: { enabled: true, subjects: [{ kind: 'Group', name: 'sre' }] },
};

const ofKind = (objects, wanted) => objects.filter(({ kind }) => kind === wanted);
const rulesIn = (objects) => objects.flatMap(({ rules = [] }) => rules);
const deschedulerWith = (values) => renderChart({ descheduler: { enabled: true, policy: POLICY, ...values } });

describeWithPrograms('the chart, rendered', ['helm'], () => {
  it("passes Helm's lint, and has the package's version", async () => {
    await helm(['lint', '--strict', CHART], EVERYTHING);
    const { version } = manifest;
    expect(parse(readFileSync(path.join(CHART, 'Chart.yaml'), 'utf8'))).toMatchObject({ version, appVersion: version });
  });

  it('lets extraArgs take the place of its own flags, so that none is given twice', async () => {
    const extraArgs = ['--descheduling_interval', '1m', '--leader-elect=false'];
    const [deployment] = ofKind(await deschedulerWith({ extraArgs }), 'Deployment');
    const { args } = deployment.spec.template.spec.containers[0];
    expect(args.filter((arg) => /interval|^1m|elect(=|$)/.test(arg))).toEqual(extraArgs);
    expect(args).toEqual(expect.arrayContaining(['run', 'descheduler', '--leader-elect-resource-name=descheduler']));
  });

  it('has nothing that is not enabled, and needs no image for the reader', async () => {
    expect(await renderChart({ image: {} })).toEqual([]);
    expect(await renderChart({ image: {}, reader: { enabled: true } })).toMatchObject([{ kind: 'ClusterRole' }]);
  });

  it.each([
    [{ image: {}, tas: { enabled: true } }, 'Set image.repository'],
    [{ scheduler: { enable: true } }, 'enable'],
    [{ scheduler: { enabled: true, conf: 'a', confMap: 'b/c' } }, 'not both'],
    [{ descheduler: { enabled: true } }, 'Set descheduler.policy'],
    [{ descheduler: { enabled: true, policy: 'policy.yaml' } }, 'is not a YAML mapping'],
    [{ descheduler: { enabled: true, policy: POLICY, schedulerConfig: 'a' } }, 'read only with'],
  ])('refuses %j', (values, message) => expect(renderChart(values)).rejects.toThrow(message));

  it('lets neither a dry run nor the reader write', async () => {
    const dry = { enabled: true, dryRun: true };
    const values = { scheduler: dry, descheduler: { ...dry, policy: POLICY }, reader: { enabled: true } };
    const verbs = rulesIn(await renderChart(values)).flatMap((rule) => rule.verbs);
    expect(new Set(verbs)).toEqual(new Set(['get', 'list', 'watch']));
  });

  it.each([
    [{}, []],
    [{ priorityThreshold: { value: 1 } }, []],
    [{ priorityThreshold: { name: 'gold' } }, ['priorityclasses']],
    [{ namespaceLabelSelector: { matchLabels: { a: 'b' } } }, ['namespaces']],
    [{ podProtections: { config: { PodsWithPVC: { protectedStorageClasses: [] } } } }, ['persistentvolumeclaims']],
  ])('lets a descheduler whose evictor has %j also read %j', async (DefaultEvictor, more) => {
    const objects = await deschedulerWith({ dryRun: true, policy: policy({ DefaultEvictor }) });
    expect(rulesIn(objects).flatMap((rule) => rule.resources)).toEqual([
      'nodes',
      'pods',
      'poddisruptionbudgets',
      ...more,
    ]);
  });

  it('restarts the descheduler when its policy changes', async () => {
    const templateFor = async (values) => ofKind(await deschedulerWith(values), 'Deployment')[0].spec.template;
    expect(await templateFor({ policy: policy({ RemoveDuplicates: {} }) })).not.toEqual(await templateFor({}));
  });

  it('keeps the configs where stowage check finds them, which takes no upstream release from our image', async () => {
    const values = { descheduler: { enabled: true, policy: { ...POLICY, maxNoOfPodsToEvictTotal: 'many' } } };
    const input = await helm(['template', CHART], values);
    expect(await stowage(['check', '-'], { input })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('maxNoOfPodsToEvictTotal'),
    });
  });
});

describeWithControlPlane(
  'the chart, installed',
  (plane) => {
    const namespace = 'restricted';
    const install = (release, into, values) =>
      helm(['upgrade', '--install', release, CHART, '--namespace', into], values, plane.kubeconfig);
    const workload = (name, kind = 'Deployment', from = namespace) =>
      plane.get({ apiVersion: 'apps/v1', kind, metadata: { name, namespace: from } });
    const admit = ({ spec: { template } }) =>
      plane.request('POST', `/api/v1/namespaces/${namespace}/pods?dryRun=All&fieldValidation=Strict`, {
        ...template,
        metadata: { ...template.metadata, name: 'admitted' },
      });
    const expectCleanStop = async (child) => {
      expect(child.output).not.toMatch(/forbidden|"level":"error"/i);
      expect(await child.stop('SIGTERM')).toBe(0);
    };

    beforeAll(async () => {
      const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
      await plane.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } });
      await plane.createAll([...volcanoCrds(), example('tas-crd.yaml')]);
      await install('all', namespace, EVERYTHING);
      const taints = [{ key: 'repair', effect: 'NoSchedule' }];
      await plane.createAll([node('sound'), { ...node('broken'), spec: { taints } }]);
    });
    afterEach(async () => {
      await plane.stopPrograms();
      await plane.deleteAll('v1', 'Pod');
    });

    it('has only pods that the restricted level admits', async () => {
      const deployments = await plane.list('apps/v1', 'Deployment', namespace);
      expect(deployments).toHaveLength(4);
      for (const each of deployments) {
        const { spec } = await admit(each);
        expect(spec.containers[0].securityContext.readOnlyRootFilesystem).toBe(true);
      }
    });

    it('runs a scheduler whose replicas are all ready, and bind a gang', async () => {
      const deployment = await workload('all-scheduler');
      const pods = await Promise.all([startPod(plane, deployment), startPod(plane, deployment)]);
      await plane.create(openQueue('team'));
      await plane.createAll(gangOf('job', 2, { group: { queue: 'team' } }));
      expect(await whenBound(plane, pods[0].child, 2)).toEqual({ 'job-0': 'sound', 'job-1': 'sound' });
      expect(await plane.list('coordination.k8s.io/v1', 'Lease', namespace)).toHaveLength(1);
      for (const { child, passes } of pods) {
        expect(await passes({ port: 'metrics', path: '/metrics' })).toBe(true);
        await expectCleanStop(child);
      }
    });

    it("runs the scheduler's dry run under a role that only reads", async () => {
      await install('dry', 'default', { scheduler: { enabled: true, dryRun: true } });
      await plane.create(openQueue('trial'));
      await plane.createAll(gangOf('trial', 1, { group: { queue: 'trial' } }));
      const { child } = await startPod(plane, await workload('dry-scheduler', 'Deployment', 'default'));
      await child.waitForOutput('Would bind');
      await expectCleanStop(child);
    });

    it('runs a descheduler that evicts', async () => {
      const victim = await plane.create(pod('web-0', { on: 'broken', owner: 'ReplicaSet/web' }));
      const { child } = await startPod(plane, await workload('all-descheduler'));
      await child.waitForOutput('Finished a cycle');
      expect((await plane.get(victim)).metadata.deletionTimestamp).toBeDefined();
      await expectCleanStop(child);
    });

    it('runs TAS from its Secret', async () => {
      const { ca, issue } = await createAuthority();
      const { cert, key } = await issue();
      const stringData = { 'tls.crt': cert, 'tls.key': key, 'ca.crt': ca };
      await plane.create({
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name: 'extender-secret', namespace },
        stringData,
      });
      await expectCleanStop((await startPod(plane, await workload('all-tas'))).child);
    });

    it("runs TopoLVM's extender behind a Service, or on the host's network, which is not restricted", async () => {
      await install('host', 'kube-system', { topolvm: { enabled: true } });
      const daemonSet = await workload('host-topolvm', 'DaemonSet', 'kube-system');
      await expect(admit(daemonSet)).rejects.toThrow('hostNetwork');
      for (const each of [daemonSet, await workload('all-topolvm')])
        await expectCleanStop((await startPod(plane, each)).child);
    });
  },
  { programs: ['helm'] },
);
