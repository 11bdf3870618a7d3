import { InputError } from '../../base/errors.ts';
import type { ObjectMeta } from '../../kube/objects/meta.ts';
import { apiVersionOf, type ApiResource } from '../../kube/objects/resources.ts';
import { apiPath, type ApiClient } from './client.ts';
import { isApiError } from './errors.ts';
import type { RequestOptions } from './transport.ts';

export const PAGE_SIZE = 500;

/** An object as the server sent it. */
export interface RawObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  [field: string]: unknown;
}

export interface Selection {
  /** Default: all of them. */
  namespace?: string | undefined;
  labelSelector?: string | undefined;
  fieldSelector?: string | undefined;
}

export interface ListOptions extends Selection, Pick<RequestOptions, 'signal' | 'gzip'> {
  pageSize?: number | undefined;
}

export interface Page {
  /** With the API version that this server serves. */
  resource: ApiResource;
  items: RawObject[];
  resourceVersion: string;
  /** False if etcd compacted the list's resource version, so that the remaining pages come from a later one. */
  consistent: boolean;
  /** How many objects are still to come, where the server says. */
  remaining: number | undefined;
}

interface List {
  apiVersion: string;
  kind: string;
  metadata?: { resourceVersion?: string; continue?: string; remainingItemCount?: number };
  items: RawObject[] | null;
}

/** Lists a page at a time, at the reader's pace. No object comes twice. A kind that is not served is a 404. */
export async function* listPages(
  client: ApiClient,
  resource: ApiResource,
  options: ListOptions = {},
): AsyncGenerator<Page, void> {
  const { namespace, labelSelector, fieldSelector, pageSize: limit = PAGE_SIZE, signal, gzip } = options;
  let token: string | undefined;
  let consistent = true;
  do {
    const path = apiPath(resource, { namespace });
    let list: List;
    try {
      list = await client.get<List>(path, {
        query: { labelSelector, fieldSelector, limit, continue: token },
        signal,
        gzip,
      });
    } catch (error) {
      const [version, ...earlierVersions] = resource.earlierVersions ?? [];
      if (isApiError(error, 404) && version && !token) {
        return yield* listPages(client, { ...resource, version, earlierVersions }, options);
      }
      // The 410 for an expired continue token carries a new token, which resumes at the same object.
      const offered = isApiError(error, 410) ? error.status.metadata?.continue : undefined;
      if (!offered || offered === token) throw error;
      token = offered;
      consistent = false;
      continue;
    }
    const { resourceVersion = '', remainingItemCount: remaining, continue: next } = list.metadata ?? {};
    yield { resource, items: itemsOf(list, client.transport.server + path), resourceVersion, consistent, remaining };
    token = next;
  } while (token);
}

/** For a kind that got a 403. The server checks permission first, so it also answers so for one that is not installed. */
export async function mayBeServed(
  client: ApiClient,
  { group, version, earlierVersions = [], plural }: ApiResource,
): Promise<boolean> {
  if (group === '') return true;
  for (const each of [version, ...earlierVersions]) {
    try {
      const { resources } = await client.get<{ resources?: { name: string }[] }>(
        `/apis/${apiVersionOf({ group, version: each })}`,
      );
      if (resources?.some(({ name }) => name === plural)) return true;
    } catch (error) {
      if (!isApiError(error, 404)) return true;
    }
  }
  return false;
}

/** Adds apiVersion and kind, which the items in a list of a built-in kind lack. */
function itemsOf({ apiVersion, kind, items }: List, address: string): RawObject[] {
  if (typeof kind !== 'string' || !kind.endsWith('List')) {
    throw new InputError(`${address} did not answer with a list`, {
      hint: 'Check that this address is a Kubernetes API server.',
    });
  }
  const type = { apiVersion, kind: kind.slice(0, -'List'.length) };
  return (items ?? []).map((item) => Object.assign(item, type));
}
