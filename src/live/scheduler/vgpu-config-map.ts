import type { StowageError } from '../../base/errors.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { vgpuConfigMapOf } from '../../engine/volcano/vgpu-config.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import type { VgpuConfigMap } from '../../kube/objects/volcano.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';
import type { Logger } from '../logger.ts';
import { retryWhile } from './failures.ts';

/** The vGPU device plugin's ConfigMap, if the conf needs it. As in Volcano, it is read once and not followed. */
export async function readVgpuConfigMap(
  client: ApiClient,
  conf: ResolvedVolcano,
  { logger, signal }: { logger: Logger; signal: AbortSignal },
): Promise<VgpuConfigMap | undefined> {
  const args = findPlugin(conf, 'deviceshare')?.arguments;
  if (args?.['deviceshare.VGPUEnable'] !== true) return undefined;
  const place = vgpuConfigMapOf(args);
  let map: VgpuConfigMap | undefined;
  const retries = (failure: StowageError): boolean => !isApiError(failure, 403, 404);
  const err = await retryWhile(retries, signal, async () => {
    map = normalizeAs('VgpuConfigMap', await client.get<object>(apiPath(RESOURCES.VgpuConfigMap, place), { signal }));
  });
  if (err) logger.warn({ err, configMap: objectKey(place) }, 'No pod is placed on cards in MIG mode');
  return map;
}
