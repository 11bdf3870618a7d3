import type { Agent, OutgoingHttpHeaders } from 'node:http';
import type { RequestOptions } from 'node:https';
import type { KubeConfig } from '@kubernetes/client-node';
import { InputError, messageOf } from '../../base/errors.ts';
import { isFields, type Fields } from './kubeconfig-file.ts';
import type { Target } from './target.ts';

const REFRESH_MS = 60_000;
/** Below the API server's 90 s, so that no write goes to a connection that it is closing. */
const IDLE_CONNECTION_MS = 30_000;

export interface Session {
  agent: Agent;
  headers: OutgoingHttpHeaders;
}

/** Keeps a target's headers and TLS identity fresh. The agent, and so its connections, last as long as that identity. */
export class Credentials {
  readonly #target: Target;
  #config: KubeConfig | undefined;
  #session: Promise<Session> | undefined;
  #refreshAt = 0;
  #agent: Agent | undefined;
  #identity = '';

  constructor(target: Target) {
    this.#target = target;
  }

  current(): Promise<Session> {
    if (this.#session && performance.now() < this.#refreshAt) return this.#session;
    this.#refreshAt = Infinity;
    return (this.#session = this.#load());
  }

  /** After a 401, reads the token file or runs the plugin again. Requests that shared `refused` share one reload. */
  reject(refused: Promise<Session>): void {
    if (this.#session === refused) this.#session = this.#config = undefined;
  }

  /** When one connection has died unannounced, the idle ones probably have too. */
  dropIdleConnections(): void {
    for (const socket of Object.values(this.#agent?.freeSockets ?? {}).flat()) socket?.destroy();
  }

  close(): void {
    this.#agent?.destroy();
  }

  async #load(): Promise<Session> {
    const options: RequestOptions & { headers: OutgoingHttpHeaders } = { headers: {}, timeout: IDLE_CONNECTION_MS };
    try {
      this.#config ??= await toKubeConfig(this.#target);
      await this.#config.applyToHTTPSOptions(options);
    } catch (cause) {
      this.#session = undefined;
      throw credentialsError(this.#target, cause);
    }
    this.#refreshAt = performance.now() + REFRESH_MS;
    const identity = [options.ca, options.cert, options.key].map(String).join();
    if (!this.#agent || identity !== this.#identity) {
      this.dropIdleConnections();
      // It has one server and one identity, so one pool. Node would name the pool by all its certificates, for each request.
      this.#agent = Object.assign(options.agent as Agent, { keepAlive: true, getName: () => 'server' });
      this.#identity = identity;
    }
    return { agent: this.#agent, headers: headersOf(options, this.#target.user) };
  }
}

function headersOf(
  { headers, auth }: { headers: OutgoingHttpHeaders; auth?: string | null },
  user: Fields,
): OutgoingHttpHeaders {
  const basic = auth ? `Basic ${Buffer.from(auth).toString('base64')}` : undefined;
  const all = {
    ...headers,
    // A token file may end in a newline.
    Authorization: (headers.Authorization as string | undefined)?.trim() ?? basic,
    'Impersonate-Group': user['as-groups'],
    'Impersonate-Uid': user['as-uid'],
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value)) as OutgoingHttpHeaders;
}

async function toKubeConfig({ server, cluster, user }: Target): Promise<KubeConfig> {
  // The build bundles this module without the generated API: see scripts/build.mjs.
  const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
  // The library takes a plain HTTP address only with this switch.
  const plain = server.protocol === 'http:' && { 'insecure-skip-tls-verify': true };
  const config = new KubeConfig();
  config.loadFromString(
    JSON.stringify({
      clusters: [{ name: 'target', cluster: { ...cluster, ...plain } }],
      users: [{ name: 'target', user: adaptUser(user, server) }],
      contexts: [{ name: 'target', context: { cluster: 'target', user: 'target' } }],
      'current-context': 'target',
    }),
  );
  return config;
}

/** The library knows a rotating token file only as a provider, and does not tell a plugin what is asked of it. */
function adaptUser(user: Fields, server: URL): Fields {
  const { tokenFile, exec } = user;
  if (tokenFile) return { ...user, token: undefined, 'auth-provider': { name: 'tokenFile', config: { tokenFile } } };
  if (!isFields(exec)) return user;
  const spec = { interactive: false, cluster: exec.provideClusterInfo ? { server: server.href } : undefined };
  const value = JSON.stringify({ apiVersion: exec.apiVersion, kind: 'ExecCredential', spec });
  return { ...user, exec: { ...exec, env: [exec.env ?? [], { name: 'KUBERNETES_EXEC_INFO', value }].flat() } };
}

function credentialsError({ server, user: { exec } }: Target, cause: unknown): InputError {
  if (!isFields(exec)) {
    const hint = "Check the files and settings that the kubeconfig's user and cluster name.";
    return new InputError(`cannot load the credentials for ${server.origin}: ${messageOf(cause)}`, { hint, cause });
  }
  // A parser's message would quote the output, which may be a token.
  const unreadable = cause instanceof SyntaxError || cause instanceof TypeError;
  const detail = unreadable ? 'it printed no ExecCredential' : messageOf(cause).trim() || 'it gave no reason';
  const hint = typeof exec.installHint === 'string' ? exec.installHint : 'Run it by hand to log in, then try again.';
  return new InputError(`the credential plugin ${String(exec.command)} failed: ${detail}`, { hint });
}
