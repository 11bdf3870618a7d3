import manifest from '../../../package.json' with { type: 'json' };
import { apiVersionOf, type ApiResource } from '../../kube/objects/resources.ts';
import { findTarget, type ClusterChoice } from './target.ts';
import type { Limits } from './throttle.ts';
import { Transport, type RequestOptions, type TransportOptions, type WriteGuard } from './transport.ts';

export interface ConnectOptions extends ClusterChoice, Partial<Limits> {
  /** Who is asking, for audit logs and managed fields. */
  component?: string;
  multiplex?: TransportOptions['multiplex'];
}

/** Finds the cluster, without contacting it yet. Throws `NoClusterError` when none is configured. */
export async function connect(options: ConnectOptions = {}): Promise<ApiClient> {
  const { qps = 50, burst = 100, concurrency = 32, component = 'stowage', multiplex = false } = options;
  const userAgent = `${component}/${manifest.version}`;
  return new ApiClient(new Transport(await findTarget(options), { qps, burst, concurrency, userAgent, multiplex }));
}

/** The path of a collection, or with `name` of one object: `apiPath(RESOURCES.Pod, pod.metadata, 'binding')`. */
export function apiPath(
  resource: Pick<ApiResource, 'group' | 'version' | 'plural' | 'namespaced'>,
  { namespace, name }: { namespace?: string | undefined; name?: string | undefined } = {},
  subresource?: string,
): string {
  const scope = resource.namespaced && namespace ? ['namespaces', namespace] : [];
  const steps = [...scope, resource.plural, name, subresource].filter((step) => step !== undefined);
  return `/${resource.group ? 'apis' : 'api'}/${apiVersionOf(resource)}/${steps.map(encodeURIComponent).join('/')}`;
}

/** Requests reject with `ApiError` or `ConnectionError`. Responses are not validated against `T`. */
export class ApiClient {
  readonly transport: Transport;
  readonly #guard: WriteGuard | undefined;

  constructor(transport: Transport, guard?: WriteGuard) {
    this.transport = transport;
    this.#guard = guard;
  }

  /** A client on the same connections and limits, whose every write must pass `guard`. */
  guarded(guard: WriteGuard): ApiClient {
    return new ApiClient(this.transport, guard);
  }

  get<T = unknown>(path: string, options?: RequestOptions): Promise<T> {
    return this.transport.json({ ...options, method: 'GET', path }) as Promise<T>;
  }

  post<T = unknown>(path: string, body: object, options?: RequestOptions): Promise<T> {
    return this.#write('POST', path, body, options);
  }

  /** Only for an object that was read whole: a reduced one would erase the fields it dropped. */
  put<T = unknown>(path: string, body: object, options?: RequestOptions): Promise<T> {
    return this.#write('PUT', path, body, options);
  }

  patch<T = unknown>(
    path: string,
    body: object,
    options: RequestOptions & { type?: 'merge' | 'strategic-merge' | 'json' } = {},
  ): Promise<T> {
    return this.#write('PATCH', path, body, {
      ...options,
      contentType: `application/${options.type ?? 'merge'}-patch+json`,
    });
  }

  /** `body` is a DeleteOptions. */
  delete<T = unknown>(path: string, body: object = {}, options?: RequestOptions): Promise<T> {
    return this.#write('DELETE', path, body, options);
  }

  close(): void {
    this.transport.close();
  }

  #write<T>(
    method: string,
    path: string,
    body: object,
    options?: RequestOptions & { contentType?: string },
  ): Promise<T> {
    const request = { method, path, body: JSON.stringify(body), guard: this.#guard };
    return this.transport.json(Object.assign(request, options)) as Promise<T>;
  }
}
