import 'reflect-metadata';
import * as x509 from '@peculiar/x509';
import { KeyObject, webcrypto } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import YAML from 'yaml';
import { tempFolder } from './cli.ts';

export const MANIFEST = '/etc/kubernetes/manifests/kube-scheduler.yaml';
export const KUBECONFIG = '/etc/kubernetes/scheduler.conf';
export const CONFIG = '/etc/kubernetes/scheduler/config.yaml';
export const TOPOLVM_CONFIG = '/var/lib/kubelet/plugins/topolvm.io/scheduler/scheduler-config.yaml';
export const CA = { certificate: '/etc/kubernetes/pki/ca.crt', key: '/etc/kubernetes/pki/ca.key' };
export const CONFIG_HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';

const FOLDER = path.resolve(import.meta.dirname, '../fixtures/manifests');

/** Scheduler manifests as kubeadm writes them and as people edit them, by name. */
export const MANIFESTS = Object.fromEntries(
  fs.readdirSync(FOLDER).map((file) => [path.parse(file).name, fs.readFileSync(path.join(FOLDER, file), 'utf8')]),
);

/** kubeadm's manifest, for a release and with further flags. Give a `port` of your own whenever a health gate runs. */
export function manifestFor({ release = '1.34', flags = [] as string[], port = 0 } = {}) {
  const added = [...flags, ...(port ? [`--secure-port=${port}`] : [])].map((flag) => `    - ${flag}\n`).join('');
  return MANIFESTS['kubeadm-1.31']!.replace('v1.31.4', `v${release}.0`)
    .replace('    image:', `${added}    image:`)
    .replaceAll('10259', String(port || 10259));
}

/** A control-plane host in a temporary folder, with a scheduler manifest and its kubeconfig unless `files` has others. */
export function tempHost(files: Record<string, string> = {}) {
  const root = tempFolder({ [MANIFEST]: manifestFor(), [KUBECONFIG]: 'apiVersion: v1\nkind: Config\n', ...files });
  const at = (file: string) => path.join(root, file);
  const read = (file: string) => fs.readFileSync(at(file), 'utf8');
  const mode = (file: string) => fs.statSync(at(file)).mode & 0o777;
  return {
    root,
    at,
    read,
    mode,
    yaml: (file: string) => YAML.parse(read(file)),
    write(file: string, text: string) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), text);
    },
    /** Every file's mode and text, apart from Stowage's own state and the pods' logs. */
    tree() {
      const all = fs.readdirSync(root, { recursive: true }).map((name) => `/${String(name)}`);
      const kept = all.filter((file) => !/^\/var\/(lib\/stowage|log)\//.test(file) && fs.lstatSync(at(file)).isFile());
      return Object.fromEntries(kept.map((file) => [file, `${mode(file).toString(8)} ${read(file)}`]));
    },
  };
}

export type TempHost = ReturnType<typeof tempHost>;

/** A CA as kubeadm makes it, as files for `tempHost`. */
export async function caFiles({ name = 'kubernetes', files = CA, days = 3650, type = 'rsa' } = {}) {
  const algorithm =
    type === 'rsa'
      ? { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256', modulusLength: 2048, publicExponent: new Uint8Array([1, 0, 1]) }
      : { name: 'ECDSA', hash: 'SHA-256', namedCurve: 'P-384' };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const { keyCertSign, digitalSignature, keyEncipherment } = x509.KeyUsageFlags;
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: `CN=${name}`,
    notBefore: new Date(Date.now() - 400 * 86_400_000),
    notAfter: new Date(Date.now() + days * 86_400_000),
    keys,
    signingAlgorithm: algorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(keyCertSign | digitalSignature | keyEncipherment, true),
      new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: name }]),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: type === 'rsa' ? 'pkcs1' : 'sec1', format: 'pem' });
  return { [files.certificate]: `${certificate.toString('pem')}\n`, [files.key]: key.toString() };
}

/** Serves on loopback until the test ends, and gives the port. */
export async function serve(server: Server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => closeServer(server));
  return (server.address() as AddressInfo).port;
}

export function closeServer(server: Server) {
  server.close();
  server.closeAllConnections();
}
