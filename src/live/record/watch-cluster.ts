import { OperationError } from '../../base/errors.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import type { ApiClient } from '../client/client.ts';
import { Informer, whenSynced } from '../informer.ts';
import type { Logger } from '../logger.ts';
import { requireEssential } from '../read-cluster.ts';
import { probeKinds } from '../readable-kinds.ts';
import { watchedPodOf, type Recorder } from './recorder.ts';

export interface WatchOptions {
  logger: Logger;
  signal: AbortSignal;
  /** Called once the first lists have come and the watches are open. */
  start: () => Recorder;
}

/** Tells a recorder of nodes, PodGroups and pods until `signal` aborts. It outlasts any outage of the API server. */
export async function watchCluster(client: ApiClient, { logger, signal, start }: WatchOptions): Promise<void> {
  const { readable } = await probeKinds(client, ['Node', 'Pod'], signal);
  requireEssential(
    (['Node', 'Pod'] as const).filter((kind) => !readable[kind]),
    client,
  );
  const { forbidden } = await probeKinds(client, ['PodGroup'], signal);
  if (forbidden.length > 0)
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
  const informers = forbidden.length > 0 ? [nodes, pods] : [nodes, groups, pods];
  const begin = async (): Promise<void> => {
    if (!(await whenSynced(informers, signal))) {
      throw new OperationError('nothing was recorded: the nodes and pods were not yet listed and watched', {
        hint: 'Record for longer, and check that these credentials may watch them.',
      });
    }
    recorder = start();
    recorder.catchUp([...nodes.values()], [...groups.values()], [...pods.values()]);
  };
  await Promise.all([begin(), ...informers.map((informer) => informer.run(signal))]);
}
