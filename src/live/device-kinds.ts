// Which kinds of dynamic resource allocation a daemon can follow.
import type { Kind } from '../kube/objects/kinds.ts';
import { RESOURCES } from '../kube/objects/resources.ts';
import type { ApiClient } from './client/client.ts';
import { isApiError } from './client/errors.ts';
import { listPages, mayBeServed } from './client/list.ts';
import type { ClusterCacheOptions } from './cluster-cache.ts';
import type { Logger } from './logger.ts';

/** What allocating reads. A claim from a template is waited for, so only a daemon that predicts pods needs templates. */
export const DEVICE_KINDS: readonly Kind[] = ['DeviceClass', 'ResourceSlice', 'DeviceTaintRule', 'ResourceClaim'];

/**
 * Undefined, with a warning, if the daemon's role leaves out one that the cluster serves. Part of the picture would make
 * taken devices seem free, so the daemon then leaves pods with claims alone, and serves the others.
 */
export async function readableDeviceKinds(
  client: ApiClient,
  kinds: readonly Kind[],
  { logger, signal }: { logger: Logger; signal: AbortSignal },
): Promise<ClusterCacheOptions['kinds'] | undefined> {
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
  if (forbidden.length === 0) return readable;
  const hint = 'Grant list and watch on them in the group resource.k8s.io, and restart.';
  logger.warn({ forbidden: forbidden.sort(), hint }, 'Pods with device claims are left alone');
  return undefined;
}
