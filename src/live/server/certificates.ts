import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createSecureContext, type Server } from 'node:tls';
import { InputError, messageOf } from '../../base/errors.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../time.ts';

const RELOAD_MS = 2000;

/** OpenSSL's trust settings, in DER: this certificate is an anchor for client authentication. */
const TRUSTED_FOR_CLIENTS = Buffer.from('300c300a06082b06010505070302', 'hex');

export interface Certificates {
  cert: Buffer;
  key: Buffer;
  ca?: Buffer | undefined;
}

export interface TlsSettings {
  certFile: string;
  keyFile: string;
  /** The authorities that clients' certificates must come from. */
  caFile?: string | undefined;
  /** Refuses a client without such a certificate. Needs `caFile`. */
  verifyClients?: boolean;
  /** Turns the files' contents into PEM. Called again whenever they change. */
  decrypt?: ((stored: Certificates) => Certificates | Promise<Certificates>) | undefined;
  reloadMs?: number;
}

/** A server's certificate files. They are polled, since a mounted Secret changes by a swap of links. */
export class CertificateFiles {
  readonly #settings: TlsSettings;
  #loaded = '';

  constructor(settings: TlsSettings) {
    if (settings.verifyClients && !settings.caFile) {
      throw new InputError('clients cannot be verified without a CA certificate', {
        hint: 'Name the file that holds it.',
      });
    }
    this.#settings = settings;
  }

  /** Undefined when the files are as they were at the last good load. */
  async load(): Promise<Certificates | undefined> {
    const { certFile, keyFile, caFile, decrypt } = this.#settings;
    try {
      const stored = {
        cert: await readFile(certFile),
        key: await readFile(keyFile),
        ca: caFile ? await readFile(caFile) : undefined,
      };
      const contents = Object.values(stored)
        .map((content) => content?.toString('base64'))
        .join();
      if (contents === this.#loaded) return undefined;
      const { cert, key, ca: authorities } = decrypt ? await decrypt(stored) : stored;
      // TLS itself takes an empty or garbled file without a word, and fails each handshake later.
      const ca = caFile ? asTrustAnchors(authorities) : undefined;
      new X509Certificate(cert);
      createSecureContext({ cert, key, ca });
      this.#loaded = contents;
      return { cert, key, ca };
    } catch (cause) {
      const files = [certFile, keyFile, caFile].filter(Boolean).join(', ');
      throw new InputError(`cannot serve TLS with ${files}: ${messageOf(cause)}`, {
        hint: 'Each must be a readable PEM file, and the key must belong to the certificate.',
        cause,
      });
    }
  }

  /** Until `signal` aborts. While the files are bad, as in the middle of a change, the last good ones serve. */
  async keepCurrent(server: Server, logger: Logger, signal: AbortSignal): Promise<void> {
    for (let lastProblem = ''; ;) {
      await pause(this.#settings.reloadMs ?? RELOAD_MS, signal);
      if (signal.aborted) return;
      try {
        const changed = await this.load();
        lastProblem = '';
        if (!changed) continue;
        server.setSecureContext(changed);
        logger.info('Reloaded the certificates');
      } catch (error) {
        if (messageOf(error) !== lastProblem) logger.warn({ err: error }, 'Keeping the last good certificates');
        lastProblem = messageOf(error);
      }
    }
  }
}

/**
 * Go trusts every certificate in a CA file, and OpenSSL only self-signed ones unless the others are marked as trusted.
 * Node's `allowPartialTrustChain` would do the same, but its servers ignore that option.
 */
function asTrustAnchors(pem: Buffer | undefined): Buffer {
  const blocks = String(pem).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  if (!blocks) throw new Error('the CA file holds no certificate');
  const anchors = blocks.map((block) => {
    const base64 = Buffer.concat([new X509Certificate(block).raw, TRUSTED_FOR_CLIENTS]).toString('base64');
    return `-----BEGIN TRUSTED CERTIFICATE-----\n${base64.replace(/.{1,64}/g, '$&\n')}-----END TRUSTED CERTIFICATE-----\n`;
  });
  return Buffer.from(anchors.join(''));
}
