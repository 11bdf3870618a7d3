import { InputError, OperationError } from '../../base/errors.ts';
import { RESOURCES, type ApiResource } from '../../kube/objects/resources.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import type { ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import { listPages, mayBeServed } from '../client/list.ts';
import { watch } from '../client/watch.ts';
import { Informer, whenSynced } from '../informer.ts';
import type { Logger } from '../logger.ts';
import { watchedPodOf, type Recorder } from './recorder.ts';

export interface WatchOptions {
  logger: Logger;
  signal: AbortSignal;
  /** Called once the first lists have come and the watches are open. */
  start: () => Recorder;
}

/** Tells a recorder of nodes, PodGroups and pods until `signal` aborts. It outlasts any outage of the API server. */
export async function watchCluster(client: ApiClient, { logger, signal, start }: WatchOptions): Promise<void> {
  for (const kind of ['Node', 'Pod'] as const) {
    if (await mayWatch(client, RESOURCES[kind], signal)) continue;
    const { plural } = RESOURCES[kind];
    throw new InputError(`these credentials may not list and watch ${plural} at ${client.transport.server}`, {
      hint: "Grant list and watch on nodes, pods and podgroups, as the chart's reader role does.",
    });
  }
  const hasGroups = await mayWatch(client, RESOURCES.PodGroup, signal);
  if (!hasGroups && (await mayBeServed(client, RESOURCES.PodGroup)))
    logger.warn({ hint: 'Grant list and watch on podgroups.' }, 'The pods of a gang are recorded one by one');

  let recorder: Recorder | undefined;
  const nodes = new Informer(client, {
    resource: RESOURCES.Node,
    reduce: (raw) => normalizeAs('Node', raw),
    onChange: (before, after) => (after ? recorder?.nodeSeen(after) : recorder?.nodeDeleted(before!.metadata.name)),
    logger,
  });
  const groups = new Informer(client, {
    resource: RESOURCES.PodGroup,
    reduce: (raw) => normalizeAs('PodGroup', raw),
    onChange: (before, after) => (after ? recorder?.groupSeen(after) : recorder?.groupDeleted(before!)),
    optional: true,
    logger,
  });
  const pods = new Informer(client, {
    resource: RESOURCES.Pod,
    reduce: watchedPodOf,
    onChange: (before, after) =>
      after ? recorder?.podSeen(after) : recorder?.podDeleted(before!.object.metadata.uid!),
    logger,
  });
  const informers = hasGroups ? [nodes, groups, pods] : [nodes, pods];
  const begin = async (): Promise<void> => {
    if (!(await whenSynced(informers, signal))) {
      throw new OperationError('nothing was recorded: the nodes and pods were not yet listed and watched', {
        hint: 'Record for longer.',
      });
    }
    recorder = start();
    recorder.catchUp([...nodes.values()], [...groups.values()], [...pods.values()]);
  };
  await Promise.all([begin(), ...informers.map((informer) => informer.run(signal))]);
}

/** An informer would try again for as long as the recording is to last. */
async function mayWatch(client: ApiClient, resource: ApiResource, signal: AbortSignal): Promise<boolean> {
  const opened = new AbortController();
  try {
    const { value: page } = await listPages(client, resource, { pageSize: 1, signal }).next();
    const options = { resourceVersion: page!.resourceVersion, seconds: 5, signal: opened.signal };
    await watch(client, page!.resource, { ...options, onOpen: () => opened.abort() }).next();
    return true;
  } catch (error) {
    // The informer deals with any other failure.
    return !isApiError(error, 403);
  }
}
