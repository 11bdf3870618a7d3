import { Agent, request } from 'node:https';
import { text } from 'node:stream/consumers';
import { waitFor } from './wait.ts';

/** Enough of an object to find it. */
export interface Ref {
  apiVersion: string;
  kind: string;
  metadata: { name?: string; namespace?: string };
}

/** An administrator's view of the API server. It shares no code with the client under test. */
export class Api {
  url = '';
  token = '';
  /** The PEM that the server's certificate is checked against. */
  ca = '';
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 16 });
  readonly #resources = new Map<string, { name: string; namespaced: boolean }>();

  /** Gives the parsed body. Any status but 2xx rejects, with `status` on the error. */
  request(method: string, path: string, body?: unknown, contentType?: string): Promise<any> {
    const type = contentType ?? (method === 'PATCH' ? 'application/merge-patch+json' : 'application/json');
    const payload = body === undefined ? '' : JSON.stringify(body);
    const headers = {
      authorization: `Bearer ${this.token}`,
      'content-type': type,
      'content-length': Buffer.byteLength(payload),
    };
    return new Promise((resolve, reject) => {
      const options = { method, headers, ca: this.ca, agent: this.#agent, timeout: 90_000 };
      const outgoing = request(this.url + path, options, (response) => {
        const status = response.statusCode!;
        text(response)
          .then((answer) => {
            if (status >= 300) throw Object.assign(new Error(`${method} ${path}: ${status} ${answer}`), { status });
            return response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer;
          })
          .then(resolve, reject);
      });
      outgoing.on('timeout', () => outgoing.destroy(new Error(`${method} ${path} timed out`)));
      outgoing.on('error', reject).end(payload);
    });
  }

  /** Creates the object, in `default` unless it names a namespace. Its `status`, if any, is written too. */
  async create(object: Ref & Record<string, any>) {
    const created = await this.request('POST', await this.#collection(object), object);
    if (object.kind === 'CustomResourceDefinition') await this.#served(created);
    else if (object.status && object.kind !== 'Node') return this.updateStatus(created, object.status);
    return created;
  }

  /** Gives the object as it would be created, with kubectl's strict check of its keys. */
  async dryRun(object: Ref & Record<string, any>) {
    return this.request('POST', `${await this.#collection(object)}?dryRun=All&fieldValidation=Strict`, object);
  }

  /** Several at a time, so create first what others depend on: namespaces, priority classes, CRDs. */
  createAll(objects: (Ref & Record<string, any>)[]) {
    return Promise.all(objects.map((object) => this.create(object)));
  }

  /** Undefined when there is no such object. */
  async get(object: Ref) {
    return this.request('GET', await this.#path(object)).catch(unlessMissing);
  }

  /** From all namespaces unless one is given. */
  async list(apiVersion: string, kind: string, namespace = ''): Promise<any[]> {
    const { items } = await this.request('GET', await this.#collection({ apiVersion, kind, metadata: { namespace } }));
    return items.map((item: object) => ({ apiVersion, kind, ...item }));
  }

  async patch(object: Ref, mergePatch: object) {
    return this.request('PATCH', await this.#path(object), mergePatch);
  }

  /** Merges `status` into the object's. */
  async updateStatus(object: Ref, status: object) {
    return this.request('PATCH', `${await this.#path(object)}/status`, { status });
  }

  /** At once by default, since no kubelet finishes a graceful deletion. */
  async delete(object: Ref, options: object = { gracePeriodSeconds: 0 }) {
    await this.request('DELETE', await this.#path(object), options).catch(unlessMissing);
  }

  /** Empties a kind, in every namespace, between the tests of a file. */
  async deleteAll(apiVersion: string, kind: string) {
    await Promise.all((await this.list(apiVersion, kind)).map((object) => this.delete(object)));
  }

  protected closeConnections() {
    this.#agent.destroy();
  }

  async #served({ spec }: any) {
    const apiVersion = `${spec.group}/${spec.versions.find((version: any) => version.served).name}`;
    await waitFor(`${spec.names.kind} to be served`, () => this.list(apiVersion, spec.names.kind));
  }

  async #path(object: Ref) {
    return `${await this.#collection(object)}/${object.metadata.name}`;
  }

  async #collection({ apiVersion, kind, metadata: { namespace = 'default' } }: Ref) {
    const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    if (!this.#resources.has(`${root} ${kind}`)) {
      for (const resource of (await this.request('GET', root)).resources) {
        if (!resource.name.includes('/')) this.#resources.set(`${root} ${resource.kind}`, resource);
      }
    }
    const resource = this.#resources.get(`${root} ${kind}`);
    if (!resource) throw new Error(`The API server has no ${kind} in ${apiVersion}`);
    return `${root}${resource.namespaced && namespace ? `/namespaces/${namespace}` : ''}/${resource.name}`;
  }
}

function unlessMissing(error: { status?: number }) {
  if (error.status !== 404) throw error;
}
