import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { PRIVATE_MODE } from '../../base/secrets.ts';
import { parseCertificate, parsePrivateKey } from '../../host/certificates.ts';
import { checkOutputs, writeOutput, type Output } from './outputs.ts';
import type { TasCertificate } from '../tas-certificate.ts';

/** Replaces only an earlier pair. It leaves `ca.crt` out, as the folder may be a CA's own. */
export async function writePair({ files }: TasCertificate, folder: string): Promise<void> {
  const { subject } = parseCertificate(files['tls.crt'])!;
  const certificate: Output = {
    file: path.join(folder, 'tls.crt'),
    kind: 'a certificate that Stowage issued for TAS',
    isEarlier: (head) => parseCertificate(head)?.subject === subject,
    makesFolder: true,
  };
  const key: Output = {
    file: path.join(folder, 'tls.key'),
    kind: `the key of ${certificate.kind}`,
    async isEarlier(head) {
      const [own, beside] = [parsePrivateKey(head), await readFile(certificate.file).catch(() => '')];
      return Boolean(own && parseCertificate(beside)?.checkPrivateKey(own));
    },
    maxMode: PRIVATE_MODE,
    makesFolder: true,
  };
  await checkOutputs([certificate, key]);
  await writeOutput(key, files['tls.key']);
  await writeOutput(certificate, files['tls.crt']);
}
