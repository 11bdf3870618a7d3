import { InputError } from '../base/errors.ts';
import { checkHeap } from '../base/memory.ts';
import { normalizeAs } from '../snapshot/normalize.ts';
import { SNAPSHOT_KINDS, type SnapshotHeader, type SnapshotInfo } from '../snapshot/snapshot-format.ts';
import type { Kind, KubeObject } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import { formatTime } from '../kube/time.ts';
import { connect, type ApiClient } from './client/client.ts';
import { ApiError, isApiError } from './client/errors.ts';
import { listPages, mayBeServed, PAGE_SIZE, type Page } from './client/list.ts';
import type { ClusterChoice } from './client/target.ts';
import { readPolicyMetrics } from './extenders/custom-metrics.ts';
import { costOfMissing } from './unlisted.ts';

export { NoClusterError } from './client/errors.ts';

const ESSENTIAL: readonly Kind[] = ['Node', 'Pod'];
/** Room for a page to be written out, and for the next to be read and parsed, each in one piece. */
const BYTES_PER_OBJECT = 32 * 1024;
const FIRST_REQUEST_TIMEOUT_MS = 20_000;

export interface LiveOptions extends Omit<ClusterChoice, 'master'> {
  /** After each page, with the objects of that kind so far. */
  onProgress?: ((progress: { kind: Kind; read: number; total: number | undefined }) => void) | undefined;
}

export interface ListedCluster {
  header: SnapshotHeader;
  /** Normalized objects, a page at a time and kind by kind. The next page is fetched when it is asked for. */
  pages: AsyncIterable<KubeObject[]>;
}

type Batch = Pick<Page, 'remaining'> & { items: readonly object[] };

/** A kind whose first page has come. */
interface Listing {
  kind: Kind;
  first: IteratorResult<Batch>;
  rest: AsyncIterator<Batch>;
}

/** Streams every object that scheduling reads to `onObject`, as `readObjects` does for files. */
export function readLiveCluster(options: LiveOptions, onObject: (object: KubeObject) => void): Promise<SnapshotInfo> {
  return withLiveCluster(options, async ({ header, pages }) => {
    for await (const page of pages) for (const object of page) onObject(object);
    return { ...header, skippedKinds: {} };
  });
}

/**
 * Sends only GET requests. The first pages of all kinds are requested together, so that the lists show nearly the same
 * moment, and the header can name the kinds that were refused before any object is read.
 */
export async function withLiveCluster<T>(
  options: LiveOptions,
  use: (cluster: ListedCluster) => Promise<T>,
): Promise<T> {
  const client = await connect({ kubeconfig: options.kubeconfig, context: options.context, qps: 0, concurrency: 6 });
  const done = new AbortController();
  try {
    const serverVersion = await readVersion(client);
    const takenAt = formatTime(Date.now());
    const kinds = SNAPSHOT_KINDS;
    checkHeap(PAGE_SIZE * BYTES_PER_OBJECT);
    const opened = await Promise.all(kinds.map((kind) => openListing(client, kind, done.signal)));
    const refused = kinds.filter((_, index) => opened[index] === 'refused');
    requireEssential(refused, client);
    const unlisted = refused.map((kind) => ({ kind, cost: costOfMissing(kind) }));
    const listings = opened.filter((listing) => typeof listing === 'object');
    return await use({ header: { serverVersion, takenAt, unlisted }, pages: readPages(listings, options) });
  } finally {
    done.abort();
    client.close();
  }
}

export async function readVersion(client: ApiClient): Promise<string | undefined> {
  try {
    return (await client.get<{ gitVersion?: string } | null>('/version', { timeoutMs: FIRST_REQUEST_TIMEOUT_MS }))
      ?.gitVersion;
  } catch (error) {
    // A gateway may forward only the paths of resources, and not /version.
    if (isApiError(error, 403, 404)) return undefined;
    throw error;
  }
}

async function openListing(
  client: ApiClient,
  kind: Kind,
  signal: AbortSignal,
): Promise<Listing | 'absent' | 'refused'> {
  const rest =
    kind === 'MetricValue' ? policyMetrics(client, signal) : listPages(client, RESOURCES[kind], { signal, gzip: true });
  try {
    return { kind, first: await rest.next(), rest };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (ESSENTIAL.includes(kind)) {
      if (error.code === 403) return 'refused';
      throw error;
    }
    if (kind === 'MetricValue') return 'refused';
    if (error.code === 403) return (await mayBeServed(client, RESOURCES[kind])) ? 'refused' : 'absent';
    if (error.code === 404) return 'absent';
    // The add-on behind the kind, such as a metrics server, is down.
    if (error.code === 503) return 'refused';
    throw error;
  }
}

async function* policyMetrics(client: ApiClient, signal: AbortSignal): AsyncGenerator<Batch> {
  const items = await readPolicyMetrics(client, signal);
  if (items.length > 0) yield { items, remaining: undefined };
}

function requireEssential(refused: readonly Kind[], client: ApiClient): void {
  const missing = ESSENTIAL.filter((kind) => refused.includes(kind)).map((kind) => RESOURCES[kind].plural);
  if (missing.length === 0) return;
  throw new InputError(
    `these credentials may not list ${missing.join(' or ')} across the cluster at ${client.transport.server}`,
    {
      hint: 'Scheduling depends on every node and pod. "kubectl auth whoami" shows who you are; docs/how-to/take-a-snapshot.md has a read-only ClusterRole to ask for.',
    },
  );
}

async function* readPages(listings: readonly Listing[], { onProgress }: LiveOptions): AsyncGenerator<KubeObject[]> {
  for (const { kind, first, rest } of listings) {
    let read = 0;
    for (let next = first; !next.done; next = await rest.next()) {
      const { items, remaining } = next.value;
      checkHeap(items.length * BYTES_PER_OBJECT);
      read += items.length;
      onProgress?.({ kind, read, total: remaining === undefined ? undefined : read + remaining });
      yield items.map((item) => normalizeAs(kind, item));
    }
  }
}
