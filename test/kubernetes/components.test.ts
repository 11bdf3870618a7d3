import { createPrivateKey } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { apply } from '../../src/operations/apply.ts';
import { API_SERVER_CONFIG, apimodel, AZURE_STACK, disabled } from '../support/apimodel.ts';
import { createAuthority } from '../support/certificates.ts';
import { freePort } from '../support/child.ts';
import { tempFolder } from '../support/cli.ts';
import { MANIFEST, tempHost } from '../support/host.ts';
import { describeWithControlPlane } from '../support/kubernetes.ts';
import { RELEASE } from '../support/programs.ts';
import { startStaticPods } from '../support/static-pods.ts';
import { waitFor } from '../support/wait.ts';

const FOLDER = path.dirname(MANIFEST);
const fileOf = (text) => path.join(tempFolder({ 'apimodel.json': text }), 'apimodel.json');

function hostWithNoPods(files = {}) {
  const host = tempHost(files);
  fs.rmSync(host.at(MANIFEST));
  return host;
}

describeWithControlPlane(
  "an apimodel's manifests",
  (plane) => {
    it.each([
      ['1.16', {}],
      ['1.20', AZURE_STACK],
      [RELEASE, {}],
    ])('are all accepted by the API server, as generated for %s', async (release, cloud) => {
      const host = hostWithNoPods();
      const settings = {
        apiServerConfig: API_SERVER_CONFIG,
        useCloudControllerManager: true,
        enableEncryptionWithExternalKms: true,
        components: [
          { name: 'kube-scheduler', containers: [{ name: 'kube-scheduler', cpuRequests: '1', memoryLimits: '1Gi' }] },
        ],
      };
      const { changes } = await apply([fileOf(apimodel(settings, release, cloud))], { root: host.root, wait: false });
      expect(changes).toHaveLength(6);
      for (const { file } of changes) {
        const route = '/api/v1/namespaces/kube-system/pods?dryRun=All&fieldValidation=Strict';
        const pod = await waitFor('the priority classes', () => plane.request('POST', route, host.yaml(file)));
        expect(pod.spec.containers[0].image).toBe(host.yaml(file).spec.containers[0].image);
      }
    });

    it('start the real scheduler, which then binds a pod', async () => {
      const host = hostWithNoPods({ '/var/lib/kubelet/kubeconfig': fs.readFileSync(plane.kubeconfig, 'utf8') });
      startStaticPods(host.root);
      const components = disabled('kube-apiserver', 'kube-controller-manager', 'kube-addon-manager');
      const model = apimodel({ components, schedulerConfig: { '--secure-port': String(await freePort()) } }, RELEASE);
      await apply([fileOf(model)], { root: host.root, settleMs: 500 });

      const allocatable = { cpu: '1', memory: '1Gi', pods: '10' };
      await plane.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'a' }, status: { allocatable } });
      const spec = { containers: [{ name: 'app', image: 'app' }] };
      const pod = await plane.create({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name: 'app', namespace: 'default' },
        spec,
      });
      expect(await waitFor('the binding', async () => (await plane.get(pod)).spec.nodeName)).toBe('a');
    });

    it('roll back whole when an upgrade fails at its second component', { timeout: 300_000 }, async () => {
      const authority = await createAuthority();
      const { cert, key } = await authority.issue();
      const certs = {
        'ca.crt': authority.ca,
        'apiserver.crt': cert,
        'apiserver.key': createPrivateKey(key).export({ type: 'sec1', format: 'pem' }),
      };
      const host = hostWithNoPods(
        Object.fromEntries(Object.entries(certs).map(([name, pem]) => [`/etc/kubernetes/certs/${name}`, pem])),
      );
      const apiServerConfig = {
        ...API_SERVER_CONFIG,
        '--etcd-servers': plane.etcdUrl,
        '--etcd-prefix': '/second',
        '--bind-address': '127.0.0.1',
        '--advertise-address': '127.0.0.1',
        '--endpoint-reconciler-type': 'none',
        '--secure-port': String(await freePort()),
      };
      const ownPort = async () => ({ '--secure-port': String(await freePort()) });
      const old = {
        name: 'kube-apiserver',
        containers: [{ name: 'kube-apiserver', image: `images.example/kube-apiserver:v${RELEASE}.0` }],
      };
      const running = [old, ...disabled('kube-controller-manager', 'kube-scheduler', 'kube-addon-manager')];
      await apply([fileOf(apimodel({ apiServerConfig, components: running }, RELEASE))], {
        root: host.root,
        wait: false,
      });
      const kubelet = startStaticPods(host.root);
      const first = await waitFor('the first API server', () => kubelet.child('kube-apiserver.yaml'));
      await first.waitForOutput('Serving securely');
      const before = host.tree();

      // No check knows the controller manager's flags, so only its start shows the mistake.
      const settings = {
        components: [old, ...disabled('kube-addon-manager')],
        controllerManagerConfig: { ...(await ownPort()), '--no-such-flag': '1' },
        schedulerConfig: await ownPort(),
      };
      const steps = [];
      const upgrading = apply([fileOf(apimodel(settings, RELEASE))], {
        root: host.root,
        upgrade: true,
        settleMs: 500,
        onProgress: (step) => steps.push(step),
        // The API server gets all the time that a slow machine needs, and the pod that cannot start gets little.
        get timeoutMs() {
          return /^Wrote .*controller-manager/.test(steps.at(-1)) ? 3000 : 120_000;
        },
      });
      await expect(upgrading).rejects.toThrow(/rolled back: the new kube-controller-manager was not healthy/);

      expect(steps.filter((step) => /^Wrote|is healthy$/.test(step))).toEqual([
        `Wrote ${host.at(FOLDER)}/kube-apiserver.yaml`,
        'kube-apiserver is healthy',
        `Wrote ${host.at(FOLDER)}/kube-controller-manager.yaml`,
        'kube-apiserver is healthy',
      ]);
      expect(host.tree()).toEqual(before);
    });
  },
  { programs: ['kube-scheduler', 'kube-controller-manager'] },
);
