import path from 'node:path';
import { InputError } from '../../base/errors.ts';
import { parseCertificate, parsePrivateKey } from '../certificates.ts';
import { commandLineOf, flagNamed } from '../command-line.ts';
import type { HostView } from '../files.ts';
import { podsIn, hostPathOf } from '../static-pod.ts';

/** Where a CA's certificate and key are on the host. */
export interface CaFiles {
  certificate: string;
  key: string;
}

const CONTROLLER_MANAGER = 'kube-controller-manager';
const KUBEADM_CA: CaFiles = { certificate: '/etc/kubernetes/pki/ca.crt', key: '/etc/kubernetes/pki/ca.key' };
const AKS_ENGINE_CA: CaFiles = { certificate: '/etc/kubernetes/certs/ca.crt', key: '/etc/kubernetes/certs/ca.key' };

/** The pair that the controller manager beside this manifest signs with, else an installer's usual one. */
export function findClusterCa(view: HostView, manifest: string): CaFiles {
  const signers = podsIn(view, path.posix.dirname(manifest))
    .filter(({ staticPod }) => staticPod.pod.metadata.name === CONTROLLER_MANAGER)
    .flatMap(({ staticPod }): CaFiles[] => {
      const line = commandLineOf(staticPod, CONTROLLER_MANAGER);
      const [certificate, key] = ['cert', 'key'].map((part) =>
        hostPathOf(staticPod, flagNamed(line, `cluster-signing-${part}-file`)?.value),
      );
      return certificate && key ? [{ certificate, key }] : [];
    });
  return [...signers, KUBEADM_CA, AKS_ENGINE_CA].find((ca) => view.kindOf(ca.certificate)) ?? KUBEADM_CA;
}

/** Whether two files hold the same private key, however it is encoded. */
export function holdsSameKey(view: HostView, file: string, other: string): boolean {
  const key = parsePrivateKey(view.read(file)?.bytes);
  return Boolean(key && parsePrivateKey(view.read(other)?.bytes)?.equals(key));
}

/** The certificates in a PEM file and nothing else, since it may hold the CA's key as well. */
export function trustedCertificates(view: HostView, file: string): string {
  const blocks = String(view.read(file)?.bytes).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (blocks && parseCertificate(blocks[0])) return `${blocks.join('\n')}\n`;
  throw new InputError(`there is no certificate in ${view.nameOf(file)}`, {
    hint: "Give the CA's certificate in PEM.",
  });
}
