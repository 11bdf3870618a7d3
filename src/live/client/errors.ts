import { InputError } from '../../base/errors.ts';
import { connectionFailureReason } from '../../base/http/request.ts';

/** No kubeconfig names a cluster, and this is not a pod. Work that can do without a cluster catches this one alone. */
export class NoClusterError extends InputError {
  override readonly name: string = 'NoClusterError';
}

/** The Status object with which the API server explains a failure. */
export interface Status {
  code?: number;
  reason?: string;
  message?: string;
  details?: { causes?: { reason?: string; message?: string }[] };
  metadata?: { continue?: string };
}

/** The server answered, and refused. */
export class ApiError extends InputError {
  override readonly name: string = 'ApiError';
  /** The HTTP status. */
  readonly code: number;
  readonly status: Status;

  constructor(code: number, status: Status, server: string) {
    const refusal = code === 401 ? 'did not accept the credentials' : `answered ${code}`;
    super(`the API server at ${server} ${refusal}${status.message ? `: ${status.message}` : ''}`, {
      hint: code >= 300 && code < 400 ? REDIRECT_HINT : HINTS[code],
    });
    this.code = code;
    this.status = status;
  }
}

const PROXY_HINT =
  "Check the proxy's user name and password in proxy-url or HTTPS_PROXY, or list the server in NO_PROXY.";
const REDIRECT_HINT =
  "A gateway redirected the request, perhaps to a login page. Log in, or make the kubeconfig's server the final address.";

const HINTS: Partial<Record<number, string>> = {
  401: "The kubeconfig's token or client certificate is wrong or has expired. Log in again, or choose another context.",
  403: 'Grant this permission with a role, or use credentials that have it.',
  407: PROXY_HINT,
  429: 'The API server is shedding load. Try again later.',
};

export function isApiError(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** No complete response came, so a write may or may not have taken effect. */
export class ConnectionError extends InputError {
  override readonly name: string = 'ConnectionError';

  constructor(server: string, cause: NodeJS.ErrnoException, proxy?: URL) {
    const { problem, hint } = CAUSES.find(({ codes }) => codes.test(cause.code ?? '')) ?? UNREACHABLE;
    const route = proxy ? ` through the proxy ${proxy.host}` : '';
    super(`${problem} ${server}${route}: ${connectionFailureReason(cause)}`, { hint, cause });
  }
}

const UNREACHABLE = {
  problem: 'cannot reach the API server at',
  hint: 'Check the address, your network or VPN, and that "kubectl version" works with the same kubeconfig.',
};

const CAUSES = [
  {
    codes: /^ERR_PROXY_TUNNEL$/,
    problem: UNREACHABLE.problem,
    hint: PROXY_HINT,
  },
  {
    codes: /^ERR_SSL_.*ALERT/,
    problem: 'the TLS handshake was refused by',
    hint: "Check the kubeconfig's client certificate and key.",
  },
  {
    codes: /^(?!ERR_OSSL).*(CERT|SIGNATURE)/,
    problem: 'cannot trust the certificate of',
    hint: "The kubeconfig's certificate-authority must be this cluster's, and its server or tls-server-name must be in the certificate.",
  },
  {
    codes: /^ERR_(OSSL|SSL_PEM)/,
    problem: 'cannot use the client certificate and key for',
    hint: 'Both must be PEM, and belong together.',
  },
];
