import { describe, expect, it } from 'vitest';
import { CA, caFiles, CONFIG, tempHost } from '../../test/support/host.ts';
import { issueCertificate } from '../host/certificates.ts';
import { apply } from './apply.ts';
import { check } from './check.ts';
import { issueTasCertificate } from './tas-certificate.ts';

const SERVICE = 'tas-service.telemetry-aware-scheduling.svc.cluster.local';
const certificateFor = async (...hosts: string[]) =>
  (await issueCertificate('self', { commonName: 'api', usage: 'server', hosts, now: new Date() })).certificate;
const command = [
  'kube-apiserver',
  '--advertise-address=192.0.2.9',
  '--tls-cert-file=/tls/own.crt',
  '--tls-sni-cert-key=/tls/sni.crt,/tls/sni.key:named.example,other.example',
];
const FILES = {
  ...(await caFiles({ type: 'ec' })),
  '/etc/kubernetes/pki/apiserver.crt': await certificateFor('CP-1', '*.api.example', '192.0.2.1', 'fd00::1'),
  '/opt/tls/own.crt': await certificateFor('own.example'),
  '/opt/tls/sni.crt': await certificateFor('sni.example'),
  '/etc/kubernetes/admin.conf': 'clusters: [{cluster: {server: "https://balancer.example:6443"}}]\n',
  '/etc/kubernetes/manifests/kube-apiserver.yaml': JSON.stringify({
    kind: 'Pod',
    metadata: { name: 'kube-apiserver' },
    spec: {
      containers: [{ name: 'kube-apiserver', command, volumeMounts: [{ name: 'tls', mountPath: '/tls' }] }],
      volumes: [{ name: 'tls', hostPath: { path: '/opt/tls' } }],
    },
  }),
};
const withTas = (root: string, tas = {}) => apply([], { root, wait: false, with: ['tas'], tas });

describe("TAS's server certificate", () => {
  it.each([
    'kubernetes',
    'KUBERNETES.default',
    'kubernetes.default.svc',
    'kubernetes.default.svc.corp.example',
    '10.96.0.1',
    'cp-1',
    'tas.api.example',
    '192.0.2.1',
    '::ffff:192.0.2.1',
    'fd00:0::01',
    '192.0.2.9',
    'own.example',
    'sni.example',
    'other.example',
    'balancer.example',
  ])("is never for the API server's name %s, even from a named CA", async (name) => {
    const options = { root: tempHost(FILES).root, host: ['tas.example', name], caCert: CA.certificate, caKey: CA.key };
    await expect(issueTasCertificate(options)).rejects.toThrow(`${name} is a name of the API server`);
  });

  it.each(['*.default.svc', '*', 'kubernetes.'])('is never for %s', async (name) => {
    await expect(issueTasCertificate({ root: tempHost(FILES).root, host: [name] })).rejects.toThrow('not a DNS name');
  });

  it('is for names that only look alike', async () => {
    const host = ['kubernetes.example', 'a.tas.api.example', 'api.example', '192.0.2.10', '127.0.0.1'];
    expect((await issueTasCertificate({ root: tempHost(FILES).root, host })).hosts).toEqual(host);
  });

  it.each([
    [undefined, SERVICE],
    ['https://192.0.2.50:9001', '192.0.2.50'],
    ['https://192.0.2.1:9001', SERVICE],
  ])('for the URL %s is by default for %s alone', async (url, name) => {
    const { root } = tempHost(FILES);
    await withTas(root, { url });
    expect((await issueTasCertificate({ root })).hosts).toEqual([name]);
    expect((await withTas(root, { url })).id).toBeNull();
    expect((await check([], { root })).findings).toEqual([]);
  });

  it("comes with the CA of the scheduler's client certificate, if another signs it", async () => {
    const files = { certificate: '/opt/ca.crt', key: '/opt/ca.key' };
    const { root, read } = tempHost({ ...FILES, ...(await caFiles({ name: 'own', files, type: 'ec' })) });
    await withTas(root, { serverCa: files.certificate });
    const issued = await issueTasCertificate({ root, caCert: files.certificate, caKey: files.key });
    expect(issued.files['ca.crt']).toBe(read(files.certificate) + read(CA.certificate));
  });

  it('is refused to a scheduler that expects "kubernetes", until the step that check names is taken', async () => {
    const host = tempHost(FILES);
    const { root } = host;
    await withTas(root, { serverName: 'kubernetes' });
    const hint = expect.stringContaining("apply --with tas --tas-server-name ''");
    expect((await check([], { root })).findings).toMatchObject([{ rule: 'host/api-server-name', hint }]);
    await expect(issueTasCertificate({ root })).rejects.toMatchObject({ hint });
    expect((await withTas(root)).id).toBeNull();

    expect((await withTas(root, { serverName: '' })).findings).toMatchObject([{ rule: 'host/unverifiable-server' }]);
    expect(host.yaml(CONFIG).extenders[0].tlsConfig.serverName).toBeUndefined();
    expect((await issueTasCertificate({ root })).hosts).toEqual([SERVICE]);
  });
});
