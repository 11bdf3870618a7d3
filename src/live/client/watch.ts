import type { ApiResource } from '../../kube/objects/resources.ts';
import { apiPath, type ApiClient } from './client.ts';
import { ApiError, ConnectionError, type Status } from './errors.ts';
import type { RawObject, Selection } from './list.ts';

const LONGEST_GRACE_SECONDS = 10;

export interface WatchEvent {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK';
  object: RawObject;
}

export interface WatchOptions extends Selection {
  resourceVersion: string;
  /** The server ends the watch after this long. A connection that stays silent for longer is taken to be dead. */
  seconds: number;
  signal: AbortSignal;
  onOpen: () => void;
}

/** One watch, in batches as they arrive. An error event, such as a 410, is thrown as an `ApiError`. */
export async function* watch(
  client: ApiClient,
  resource: ApiResource,
  options: WatchOptions,
): AsyncGenerator<WatchEvent[], void> {
  const { namespace, labelSelector, fieldSelector, resourceVersion, seconds, signal, onOpen } = options;
  const query = {
    watch: true,
    allowWatchBookmarks: true,
    timeoutSeconds: seconds,
    resourceVersion,
    labelSelector,
    fieldSelector,
  };
  const timeoutMs = (seconds + Math.min(2 * seconds, LONGEST_GRACE_SECONDS)) * 1000;
  const request = { method: 'GET', path: apiPath(resource, { namespace }), query, signal, timeoutMs, retries: 0 };
  const { server } = client.transport;
  for await (const lines of client.transport.lines(request, onOpen)) {
    const events: WatchEvent[] = [];
    for (const line of lines.filter(Boolean)) {
      const event = parseEvent(line, server);
      if (event.type !== 'ERROR') events.push(event);
      else {
        yield events;
        throw new ApiError(event.object.code ?? 500, event.object, server);
      }
    }
    yield events;
  }
}

function parseEvent(line: string, server: string): WatchEvent | { type: 'ERROR'; object: Status } {
  try {
    return JSON.parse(line) as WatchEvent;
  } catch {
    throw new ConnectionError(server, new Error('a watch event was not JSON'));
  }
}
