// Which of the kinds that an older role leaves out a daemon can follow.
import type { Kind } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import type { ApiClient } from './client/client.ts';
import { isApiError } from './client/errors.ts';
import { listPages, mayBeServed } from './client/list.ts';
import type { ClusterCacheOptions } from './cluster-cache.ts';
import type { Logger } from './logger.ts';

/** What allocating reads. A claim from a template is waited for, so only a daemon that predicts pods needs templates. */
export const DEVICE_KINDS: readonly Kind[] = ['DeviceClass', 'ResourceSlice', 'DeviceTaintRule', 'ResourceClaim'];

const TOPOLOGY_KINDS: readonly Kind[] = ['HyperNode', 'Numatopology'];

interface Context {
  logger: Logger;
  signal: AbortSignal;
}

/**
 * Undefined, with a warning, if the daemon's role leaves out one that the cluster serves. Part of the picture would make
 * taken devices seem free, so the daemon then leaves pods with claims alone, and serves the others.
 */
export async function readableDeviceKinds(
  client: ApiClient,
  kinds: readonly Kind[],
  { logger, signal }: Context,
): Promise<ClusterCacheOptions['kinds'] | undefined> {
  const { readable, forbidden } = await probeKinds(client, kinds, signal);
  if (forbidden.length === 0) return readable;
  const hint = 'Grant list and watch on them in the group resource.k8s.io, and restart.';
  logger.warn({ forbidden, hint }, 'Pods with device claims are left alone');
  return undefined;
}

/** Without one of Volcano's, the pods that insist on that topology find no node, and the others are served. */
export async function readableTopologyKinds(
  client: ApiClient,
  { logger, signal }: Context,
): Promise<ClusterCacheOptions['kinds']> {
  const { readable, forbidden } = await probeKinds(client, TOPOLOGY_KINDS, signal);
  const hint = 'Grant list and watch on them, and restart.';
  if (forbidden.length > 0) logger.warn({ forbidden, hint }, 'Pods that need this topology are not placed');
  return readable;
}

/** `forbidden` has the plurals of those that the cluster serves and the role leaves out. */
async function probeKinds(
  client: ApiClient,
  kinds: readonly Kind[],
  signal: AbortSignal,
): Promise<{ readable: ClusterCacheOptions['kinds']; forbidden: string[] }> {
  const readable: ClusterCacheOptions['kinds'] = {};
  const forbidden: string[] = [];
  const probe = async (kind: Kind): Promise<void> => {
    try {
      await listPages(client, RESOURCES[kind], { pageSize: 1, signal }).next();
    } catch (error) {
      if (!isApiError(error, 403, 404)) throw error;
      if (isApiError(error, 403)) {
        if (await mayBeServed(client, RESOURCES[kind])) forbidden.push(RESOURCES[kind].plural);
        return;
      }
    }
    readable[kind] = { optional: true };
  };
  await Promise.all(kinds.map(probe));
  return { readable, forbidden: forbidden.sort() };
}
