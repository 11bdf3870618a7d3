import type { Path } from '../../../documents/document.ts';
import type { Context } from '../rules.ts';
import type { WrittenExtender } from '../schema.ts';

/** Judges what the config itself holds. The files that it names are on the scheduler's host. */
export function checkTls(
  { enableHTTPS, tlsConfig = {}, urlPrefix = '' }: WrittenExtender,
  path: Path,
  context: Context,
): void {
  const { findings, release } = context;
  const at = [...path, 'tlsConfig'];
  const { insecure, caFile, caData, certFile, certData, keyFile, keyData } = tlsConfig;
  const hasCa = Boolean(caFile || caData);

  if (insecure && hasCa) {
    findings.add('extender-tls', [...at, 'insecure'], 'insecure cannot be set together with a CA', 'Remove insecure.');
  }
  if (/^http:/i.test(urlPrefix) && (enableHTTPS || hasCa || certFile || certData)) {
    const message = 'urlPrefix says http, so the TLS settings are not used';
    findings.add('no-effect', [...path, 'urlPrefix'], message, 'Use an https URL, or remove them.');
  } else if (enableHTTPS && !hasCa && !insecure) {
    const message = "enableHTTPS without a CA turns off verification of the extender's certificate";
    findings.add('extender-unverified', [...path, 'enableHTTPS'], message, 'Set tlsConfig.caFile.');
  }
  if (Boolean(certFile || certData) !== Boolean(keyFile || keyData)) {
    const [has, lacks] = certFile || certData ? ['certificate', 'keyFile'] : ['key', 'certFile'];
    findings.add('extender-client-certificate', at, `a client ${has} alone is not used`, `Add ${lacks}.`);
  }

  if (caData && !holdsCertificate(caData)) {
    findings.report('extender-tls', {
      path: [...at, 'caData'],
      at: 'key',
      message: 'caData holds no PEM certificate',
      hint: 'Give the base64 of the whole PEM file.',
      // Older releases start, and then trust no server.
      severity: release < 22 ? 'warning' : undefined,
    });
  }
  if (certData && keyData && !isKeyPair(certData, keyData)) {
    const message = 'certData and keyData are not a PEM certificate and its key';
    findings.add('extender-tls', at, message, 'Give the base64 of each whole PEM file.');
  }
}

function holdsCertificate(data: string): boolean {
  const blocks = Buffer.from(data, 'base64')
    .toString()
    .match(/^-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/gm);
  return (blocks ?? []).some((block) => succeeds(() => Boolean(new (crypto().X509Certificate)(block))));
}

function isKeyPair(certData: string, keyData: string): boolean {
  const { X509Certificate, createPrivateKey } = crypto();
  const certificate = Buffer.from(certData, 'base64');
  const key = Buffer.from(keyData, 'base64');
  return (
    holdsCertificate(certData) &&
    succeeds(() => new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key)))
  );
}

/** Loaded on first use: few configs hold certificates. */
function crypto(): typeof import('node:crypto') {
  return process.getBuiltinModule('node:crypto');
}

function succeeds(attempt: () => boolean): boolean {
  try {
    return attempt();
  } catch {
    return false;
  }
}
