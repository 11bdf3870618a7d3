import { readdirSync, readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import path from 'node:path';
import tls, { type ConnectionOptions } from 'node:tls';

/** What a TLS client trusts and presents. Certificates and keys are PEM. Plain data, so it can be sent to a worker. */
export interface TlsConfig {
  /** The certificates to trust. Default: the system's. */
  ca?: string | undefined;
  /** Trusts the system's certificates as well as `ca`. */
  withSystemCas?: boolean;
  cert?: string | undefined;
  key?: string | undefined;
  /** The name that the server's certificate must have. Default: the host that is called. */
  serverName?: string | undefined;
  /** Accepts any certificate. */
  insecure?: boolean;
}

/** Where Linux distributions and macOS keep their bundle of trusted certificates. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];

/** Options that make Node verify `host` as a Go client does. Throws if the client's certificate or key is unusable. */
export function tlsOptions(config: TlsConfig, host: string): ConnectionOptions {
  const { ca, withSystemCas, cert, key, insecure } = config;
  const name = config.serverName || host;
  const trusted = (): string[] => [...(ca ? [ca] : []), ...(!ca || withSystemCas ? systemCas() : [])];
  return {
    // Go trusts every certificate that it is given. Without a partial chain, Node trusts only self-signed roots.
    secureContext: tls.createSecureContext({ ca: insecure ? [] : trusted(), cert, key, allowPartialTrustChain: true }),
    rejectUnauthorized: !insecure,
    // An address may not be sent as a server name.
    servername: isIP(name) ? '' : name,
    // Go, unlike Node, never falls back on the common name.
    checkServerIdentity: (_, peer) => tls.checkServerIdentity(name, { ...peer, subject: { ...peer.subject, CN: '' } }),
  };
}

/** Node's own list lacks the CAs that a company installs on its machines, which kubectl trusts. */
function systemCas(): string[] {
  const { SSL_CERT_FILE, SSL_CERT_DIR = '', NODE_EXTRA_CA_CERTS = '' } = process.env;
  const inFolders = SSL_CERT_DIR.split(path.delimiter).flatMap((folder) =>
    orNone(() => readdirSync(folder).map((name) => path.join(folder, name))),
  );
  const files = [...(SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_BUNDLES), ...inFolders, NODE_EXTRA_CA_CERTS];
  // From Node 22.15, this reads the stores of macOS and Windows, which are not files.
  const { getCACertificates } = tls as { getCACertificates?: (store: 'system') => string[] };
  return [
    ...tls.rootCertificates,
    ...(getCACertificates?.('system') ?? []),
    ...new Set(files.flatMap((file) => orNone(() => [readFileSync(file, 'utf8')]))),
  ];
}

function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
