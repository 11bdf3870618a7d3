import type { Agent, OutgoingHttpHeaders } from 'node:http';
import { hostOf } from '../../base/address.ts';
import { InputError } from '../../base/errors.ts';
import { createAgent } from '../../base/http/agent.ts';
import { tlsOptions, type TlsConfig } from '../../base/http/tls.ts';
import { ConnectionError } from './errors.ts';
import { runExecPlugin, type ExecCredential } from './exec-plugin.ts';
import { Http2Connection } from './http2.ts';
import { readNamedFile, readPem } from './kubeconfig-file.ts';
import type { UserEntry } from './kubeconfig-schema.ts';
import { OidcProvider } from './oidc.ts';
import type { Target } from './target.ts';

/** How often token and certificate files are read again, since they may be rotated. */
const RELOAD_MS = 60_000;

/** What a request needs in order to reach the server and prove who sends it. */
export interface Authentication {
  agent: Agent;
  /** Undefined behind a proxy, and without TLS. */
  http2: Http2Connection | undefined;
  headers: OutgoingHttpHeaders;
  /** The token or password in `headers`, to be removed from anything that a server says back. */
  secret: string | undefined;
}

type Credential = Partial<Record<'token' | 'cert' | 'key', string | undefined>> & { expiresAt?: number };

/** Keeps a target's credentials fresh. Connections stay open for as long as the certificates stay the same. */
export class Credentials {
  readonly #target: Target;
  readonly #closed = new AbortController();
  #current: Promise<Authentication> | undefined;
  #loaded: Authentication | undefined;
  #reloadAt = 0;
  #agent: Agent | undefined;
  #http2: Http2Connection | undefined;
  /** The TLS settings that `#agent` was made with, as JSON. */
  #agentTls = '';
  #lastFileToken: string | undefined;
  #fromPlugin: ExecCredential | undefined;
  #oidc: OidcProvider | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  /** Concurrent requests share one load, so a plugin prompts only once. */
  current(): Promise<Authentication> {
    if (this.#current && performance.now() < this.#reloadAt) return this.#current;
    this.#reloadAt = Infinity;
    this.#loaded = undefined;
    return (this.#current = this.#load().catch((error: unknown) => {
      this.#current = undefined;
      throw error;
    }));
  }

  /** What the last `current` gave, if it has resolved. */
  get loaded(): Authentication | undefined {
    return this.#loaded;
  }

  /** After a 401, makes the next request read the files or run the plugin again, unless that has already happened. */
  invalidate(refused: Promise<Authentication>): void {
    if (this.#current === refused) this.#current = this.#fromPlugin = undefined;
  }

  /** When one connection has died without closing, the idle ones probably have too. */
  dropIdleConnections(): void {
    for (const socket of Object.values(this.#agent?.freeSockets ?? {}).flat()) socket?.destroy();
    this.#http2?.retire();
  }

  close(): void {
    this.#closed.abort();
    this.#agent?.destroy();
    this.#http2?.destroy();
  }

  async #load(): Promise<Authentication> {
    const { cluster, user } = this.#target;
    const ca = await readPem(cluster, 'certificate-authority');
    const { token, cert, key, expiresAt = Infinity } = await this.#credential();
    const agent = await this.#agentFor({
      ca,
      cert: cert || undefined,
      key: key || undefined,
      serverName: cluster['tls-server-name'] ?? undefined,
      insecure: cluster['insecure-skip-tls-verify'] ?? false,
    });
    this.#reloadAt = performance.now() + Math.min(RELOAD_MS, expiresAt - Date.now());
    const basic = user.username ? Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64') : undefined;
    const secret = token?.trim() || basic;
    const authorization = secret && { Authorization: `${secret === basic ? 'Basic' : 'Bearer'} ${secret}` };
    const headers = { ...authorization, ...impersonationHeaders(user) };
    return (this.#loaded = { agent, http2: this.#http2, headers, secret });
  }

  /** As in kubectl, a token outranks the auth-provider, and a plugin runs only when the user has nothing else. */
  async #credential(): Promise<Credential> {
    const { user } = this.#target;
    const [cert, key] = [await readPem(user, 'client-certificate'), await readPem(user, 'client-key')];
    if (cert && !key) {
      throw new InputError("cannot load the credentials: the kubeconfig's user has a client certificate, but no key", {
        hint: 'Add client-key or client-key-data.',
      });
    }
    const token = await this.#staticToken();
    if (token || user.username) return { token, cert, key };
    if (user['auth-provider']) return { ...(await this.#oidcProvider().credential()), cert, key };
    if (cert || !user.exec) return { cert, key };
    if (!this.#fromPlugin || this.#fromPlugin.expiresAt <= Date.now())
      this.#fromPlugin = await runExecPlugin(user.exec, this.#target, this.#closed.signal);
    return this.#fromPlugin;
  }

  /** The file outranks `token`. While the file is missing or empty, as during a rotation, the last token serves. */
  async #staticToken(): Promise<string | undefined> {
    const { token, tokenFile } = this.#target.user;
    const known = this.#lastFileToken || token || undefined;
    if (!tokenFile) return known;
    try {
      return (this.#lastFileToken = (await readNamedFile('tokenFile', tokenFile)).trim() || known);
    } catch (error) {
      if (known) return known;
      throw error;
    }
  }

  #oidcProvider(): OidcProvider {
    const { user, userSource } = this.#target;
    const name = user['auth-provider']?.name;
    if (name === 'oidc' && userSource) return (this.#oidc ??= new OidcProvider(userSource, this.#closed.signal));
    throw new InputError(`the kubeconfig's auth-provider "${name}" is not supported, here or by kubectl since 1.26`, {
      hint: 'Use a credential plugin in its place: gke-gcloud-auth-plugin for gcp, or kubelogin for azure.',
    });
  }

  async #agentFor(tls: TlsConfig): Promise<Agent> {
    const { server, proxy } = this.#target;
    const settings = JSON.stringify(tls);
    if (this.#agent && settings === this.#agentTls) return this.#agent;
    const agent = await createAgent(server, { tls, proxy }).catch((cause: Error) => {
      throw new ConnectionError(server.origin, cause);
    });
    this.dropIdleConnections();
    this.#agentTls = settings;
    const isDirect = server.protocol === 'https:' && !proxy;
    this.#http2 = isDirect ? new Http2Connection(server, () => tlsOptions(tls, hostOf(server))) : undefined;
    return (this.#agent = agent);
  }
}

function impersonationHeaders(user: UserEntry): OutgoingHttpHeaders {
  const values = {
    'Impersonate-User': user.as ? [user.as] : [],
    'Impersonate-Uid': user['as-uid'] ? [user['as-uid']] : [],
    'Impersonate-Group': user['as-groups'],
    ...Object.fromEntries(
      Object.entries(user['as-user-extra'] ?? {}).map(([key, list]) => [`Impersonate-Extra-${escapeKey(key)}`, list]),
    ),
  };
  // Node sends a header's characters as Latin-1, and the API server reads UTF-8.
  const asBytes = (value: string): string => Buffer.from(value).toString('latin1');
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, list]) => (list?.length ? [[name, list.map(asBytes)]] : [])),
  );
}

/** Percent-encodes the characters that a header's name may not have. */
function escapeKey(key: string): string {
  return encodeURIComponent(key).replaceAll('(', '%28').replaceAll(')', '%29');
}
