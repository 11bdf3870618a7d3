import { BlockList, isIP, isIPv6 } from 'node:net';
import path from 'node:path';
import { noneOnInputError } from '../../base/errors.ts';
import { parseDocuments } from '../../documents/parse.ts';
import { listAt, textAt } from '../../documents/values.ts';
import { hostsOf, parseCertificate } from '../certificates.ts';
import { commandLineOf, flagNamed } from '../command-line.ts';
import { readText, type HostView } from '../files.ts';
import { hostPathOf, podsIn } from '../static-pod.ts';

const API_SERVER = 'kube-apiserver';
/** Where kubeadm and aks-engine keep them. */
const CERTIFICATES = ['/etc/kubernetes/pki/apiserver.crt', '/etc/kubernetes/certs/apiserver.crt'];
const KUBECONFIGS = ['admin', 'kubelet', 'scheduler'].map((name) => `/etc/kubernetes/${name}.conf`);
/** As pods reach it, under any cluster domain. */
const SERVICE_NAME = /^kubernetes(\.default(\..*)?|\.)?$/i;
const KUBEADM_SERVICE_IP = '10.96.0.1';
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/** Whether a certificate for `host`, a DNS name or an IP address, could pass for that of the API server beside this manifest. */
export function isApiServerName(view: HostView, manifest: string, host: string): boolean {
  if (SERVICE_NAME.test(host)) return true;
  const names = [
    KUBEADM_SERVICE_IP,
    // `check` also runs for users who may not read these files, and so not the CA's key either.
    ...noneOnInputError(() => namesInManifests(view, path.posix.dirname(manifest))),
    ...CERTIFICATES.flatMap((file) => namesInCertificate(view, file)),
    ...KUBECONFIGS.flatMap((file) => noneOnInputError(() => namesInKubeconfig(view, file))),
  ];
  return names.some((name) => matches(name, host));
}

function namesInManifests(view: HostView, folder: string): string[] {
  return podsIn(view, folder)
    .filter(({ staticPod }) => staticPod.pod.metadata.name === API_SERVER)
    .flatMap(({ staticPod }) => {
      const line = commandLineOf(staticPod, API_SERVER);
      const value = (name: string): string => flagNamed(line, name)?.value ?? '';
      // Each is CERT,KEY or CERT,KEY:NAME,NAME.
      const sni = line.flags.filter(({ name }) => name === 'tls-sni-cert-key').map((flag) => flag.value ?? '');
      const files = [value('tls-cert-file'), ...sni.map((each) => each.replace(/,.*/s, ''))];
      return [
        value('advertise-address'),
        value('external-hostname'),
        ...sni.flatMap((each) => /:(.*)/s.exec(each)?.[1]?.split(',') ?? []),
        ...files.flatMap((file) => namesInCertificate(view, hostPathOf(staticPod, file))),
      ];
    })
    .filter(Boolean);
}

function namesInCertificate(view: HostView, file: string | undefined): string[] {
  return noneOnInputError(() => {
    const certificate = file && parseCertificate(view.read(file)?.bytes);
    return certificate ? hostsOf(certificate) : [];
  });
}

/** These show a load balancer that has a certificate of its own. Loopback is judged by the API server's certificate. */
function namesInKubeconfig(view: HostView, file: string): string[] {
  const source = readText(view, file);
  return listAt(source && parseDocuments(source)[0].value, ['clusters'])
    .map((entry) => {
      const server = textAt(entry, ['cluster', 'server']);
      const hostname = URL.canParse(server) ? new URL(server).hostname.replace(/^\[|\]$/g, '') : '';
      return textAt(entry, ['cluster', 'tls-server-name']) || hostname;
    })
    .filter((name) => name && !LOOPBACK.test(name));
}

/** As Go compares them: any letter case, a wildcard for one label, and an address however it is written. */
function matches(name: string, host: string): boolean {
  if (isIP(name) && isIP(host)) {
    const addresses = new BlockList();
    addresses.addAddress(name, isIPv6(name) ? 'ipv6' : 'ipv4');
    return addresses.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
  }
  const plain = (text: string): string => text.toLowerCase().replace(/\.$/, '');
  return [plain(host), plain(host).replace(/^[^.]+/, '*')].includes(plain(name));
}
