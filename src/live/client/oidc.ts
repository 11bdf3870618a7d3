// A kubeconfig's `auth-provider: oidc`. Matches client-go's plugin/pkg/client/auth/oidc/oidc.go.
import { stat } from 'node:fs/promises';
import { InputError } from '../../base/errors.ts';
import { proxyFromEnvironment } from '../../base/http/proxy.ts';
import { connectionFailureReason, httpRequest, type HttpRequest, type HttpResponse } from '../../base/http/request.ts';
import type { Value } from '../../documents/document.ts';
import { Editor } from '../../documents/edit/editor.ts';
import { textAt, valueAt } from '../../documents/values.ts';
import { pause } from '../time.ts';
import { readKubeconfig, readPem, type Kubeconfig } from './kubeconfig-file.ts';
import { updateKubeconfig } from './kubeconfig-update.ts';
import type { UserSource } from './target.ts';

/** A token counts as expired this much early, in case the API server's clock is ahead. */
const EXPIRY_MARGIN_MS = 10_000;
/** How long another process gets to save the tokens of a refresh that it won. */
const RACE_WAIT_MS = 1000;
const MAX_REDIRECTS = 10;
const REQUEST_LIMITS = { timeoutMs: 20_000, maxBodyBytes: 2 ** 20 };
const LOG_IN_HINT = 'Log in again, to put a new id-token and refresh-token in the kubeconfig.';

type OidcConfig = Record<string, string | null | undefined>;
type Tokens = Record<string, string>;

/**
 * Gives a valid ID token. Many issuers accept a refresh token only once, and kubectl shares it through the
 * kubeconfig. So that file is read again before each use, and new tokens are saved in it at once.
 */
export class OidcProvider {
  readonly #source: UserSource;
  readonly #signal: AbortSignal;
  /** Tokens that the issuer gave, but that could not be saved yet. */
  #unsaved: Tokens | undefined;

  constructor(source: UserSource, signal: AbortSignal) {
    this.#source = source;
    this.#signal = signal;
  }

  async credential(): Promise<{ token: string; expiresAt: number }> {
    if (this.#unsaved) await this.#save(this.#unsaved);
    const config = await this.#readConfig();
    const token = isValid(config['id-token']) ? config['id-token'] : await this.#refresh(config);
    return { token, expiresAt: expiryOf(token) };
  }

  async #readConfig(): Promise<OidcConfig> {
    const { kubeconfig, name } = this.#source;
    const { file } = kubeconfig.source;
    // A pipe can be read only once.
    const latest = (await stat(file).catch(() => undefined))?.isFile() ? await readKubeconfig(file) : undefined;
    return (
      (latest?.names('user').includes(name) ? latest : kubeconfig).entry('user', name)['auth-provider']?.config ?? {}
    );
  }

  async #refresh(config: OidcConfig): Promise<string> {
    const missing = ['refresh-token', 'idp-issuer-url', 'client-id'].find((key) => !config[key]);
    if (missing) throw refreshError(`the kubeconfig has no ${missing}`, LOG_IN_HINT);
    const issuer = { tls: { ca: await readPem(config, 'idp-certificate-authority') }, signal: this.#signal };
    const endpoint = await discoverTokenEndpoint(config['idp-issuer-url']!, issuer);
    // Prove that new tokens can be saved before the old one is spent.
    await updateKubeconfig(this.#source.kubeconfig.source.file, (kubeconfig) => {
      this.#withTokens(kubeconfig, { 'id-token': 'new', 'refresh-token': 'new' });
      return kubeconfig.source.text;
    });
    // No signal: a refresh that is cut short would lose the only copy of the new refresh token.
    const { status, body } = await requestTokens(endpoint, config, { tls: issuer.tls });
    const response = parseJson(body);
    if (status !== 200) {
      await pause(RACE_WAIT_MS, this.#signal);
      const savedMeanwhile = (await this.#readConfig())['id-token'];
      if (isValid(savedMeanwhile)) return savedMeanwhile;
      // Only the standard code is shown, since some issuers repeat the token in their description.
      const code = /^[a-z]+(_[a-z]+)+$/.exec(textAt(response, ['error']))?.[0];
      throw refreshError(`${endpoint.host} answered ${status}${code ? ` (${code})` : ''}`, LOG_IN_HINT);
    }
    const [idToken, refreshToken] = [textAt(response, ['id_token']), textAt(response, ['refresh_token'])];
    await this.#save({
      ...(idToken && { 'id-token': idToken }),
      ...(refreshToken && { 'refresh-token': refreshToken }),
    });
    if (idToken) return idToken;
    throw refreshError(`${endpoint.host} sent no id_token`, 'Log in again, with the scope "openid".');
  }

  async #save(tokens: Tokens): Promise<void> {
    this.#unsaved = tokens;
    await updateKubeconfig(this.#source.kubeconfig.source.file, (kubeconfig) => this.#withTokens(kubeconfig, tokens));
    this.#unsaved = undefined;
  }

  #withTokens(kubeconfig: Kubeconfig, tokens: Tokens): string {
    const { name } = this.#source;
    if (!kubeconfig.names('user').includes(name)) throw new Error(`it no longer has the user "${name}"`);
    const at = [...kubeconfig.pathOf('user', name), 'auth-provider', 'config'];
    const editor = new Editor(kubeconfig.source);
    for (const [key, token] of Object.entries(tokens)) editor.set([...at, key], token);
    return editor.text;
  }
}

async function discoverTokenEndpoint(issuerUrl: string, request: Partial<HttpRequest>): Promise<URL> {
  let url = parseUrl(
    `${issuerUrl.replace(/\/$/, '')}/.well-known/openid-configuration`,
    "the kubeconfig's idp-issuer-url",
  );
  for (let redirects = 0; ; redirects++) {
    const { status, headers, body } = await callIssuer(url, request);
    const endpoint = textAt(parseJson(body), ['token_endpoint']);
    if (status === 200 && endpoint) return parseUrl(endpoint, "the issuer's token_endpoint", url);
    if (!headers.location || redirects === MAX_REDIRECTS)
      throw refreshError(`${url.origin}${url.pathname} answered ${status}, with no token_endpoint`);
    url = parseUrl(headers.location, "the issuer's redirect", url);
  }
}

/** Issuers take the client's credentials either in a header or in the form. Like Go, this tries both. */
async function requestTokens(endpoint: URL, config: OidcConfig, request: Partial<HttpRequest>): Promise<HttpResponse> {
  const [id, secret] = [config['client-id'] ?? '', config['client-secret'] ?? ''];
  const post = (fields: Record<string, string>, headers = {}): Promise<HttpResponse> => {
    const form = { grant_type: 'refresh_token', refresh_token: config['refresh-token'] ?? '', ...fields };
    return callIssuer(endpoint, {
      ...request,
      headers: { ...headers, 'Content-Type': 'application/x-www-form-urlencoded', Accept: 'application/json' },
      body: new URLSearchParams(form).toString(),
    });
  };
  const first = await post(
    {},
    { Authorization: `Basic ${btoa(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`)}` },
  );
  return first.status === 200 ? first : post({ client_id: id, ...(secret && { client_secret: secret }) });
}

async function callIssuer(url: URL, request: Partial<HttpRequest>): Promise<HttpResponse> {
  const proxy = proxyFromEnvironment(url);
  try {
    return await httpRequest(url, { ...REQUEST_LIMITS, ...request, proxy });
  } catch (error) {
    throw refreshError(`cannot reach ${url.host}: ${connectionFailureReason(error)}`);
  }
}

/** An https issuer may not send the refresh token on to a plain http address. */
function parseUrl(text: string, what: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && base?.protocol !== 'https:')) return url;
  throw refreshError(`${what} is not an https URL`);
}

function isValid(idToken: string | null | undefined): idToken is string {
  return expiryOf(idToken ?? '') > Date.now();
}

/** In milliseconds since 1970. A token that is not a JWT has expired. */
function expiryOf(idToken: string): number {
  const claims = parseJson(Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString());
  return (Number(valueAt(claims, ['exp'])) || 0) * 1000 - EXPIRY_MARGIN_MS;
}

function parseJson(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}

function refreshError(
  reason: string,
  hint = "Check the kubeconfig's idp-issuer-url and idp-certificate-authority.",
): InputError {
  return new InputError(`cannot refresh the expired OIDC token: ${reason}`, { hint });
}
