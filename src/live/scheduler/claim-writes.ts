// Matches bindClaim and Unreserve in pkg/scheduler/framework/plugins/dynamicresources/dynamicresources.go in Kubernetes.
import { OperationError } from '../../base/errors.ts';
import {
  allocatedDevicesOf,
  deviceId,
  type AllocatedDevice,
  type Allocation,
  type ClaimConsumer,
  type ResourceClaim,
} from '../../kube/objects/devices.ts';
import { objectKey, type Condition, type ObjectMeta } from '../../kube/objects/meta.ts';
import type { Toleration } from '../../kube/objects/pod.ts';
import { RESOURCES } from '../../kube/objects/resources.ts';
import { formatTime } from '../../kube/time.ts';
import { normalizeAs } from '../../snapshot/normalize.ts';
import { apiPath, type ApiClient } from '../client/client.ts';
import { isApiError } from '../client/errors.ts';

/** Keeps an allocated claim from being deleted, and tells Kubernetes to deallocate it when its last pod has gone. */
const FINALIZER = 'resource.kubernetes.io/delete-protection';

/** A driver's settings, which are passed on unread. */
interface Config {
  requests?: readonly string[];
}

/** An object as the API server has it, with the fields that the cache drops. */
interface Stored {
  apiVersion: string;
  metadata: ObjectMeta & { finalizers?: readonly string[] };
}

export interface StoredClaim extends Stored {
  spec: { devices?: { config?: readonly Config[]; requests?: readonly StoredRequest[] } };
  status?: ResourceClaim['status'] & {
    devices?: readonly (Omit<AllocatedDevice, 'request'> & { conditions?: readonly Condition[] })[];
  };
}

interface StoredRequest {
  name: string;
  tolerations?: readonly Toleration[];
  exactly?: StoredRequest;
  firstAvailable?: readonly StoredRequest[];
}

export function readClaim(client: ApiClient, metadata: ObjectMeta): Promise<StoredClaim> {
  return read(client, 'ResourceClaim', metadata);
}

/** Gives the claim the allocation of `planned`, unless it has it, and adds the consumers. A conflict is a 409. */
export async function reserveClaim(
  client: ApiClient,
  planned: ResourceClaim,
  consumers: readonly ClaimConsumer[],
): Promise<StoredClaim> {
  let stored = await readClaim(client, planned.metadata);
  const refuse = (problem: string): Error => new OperationError(`claim ${objectKey(planned.metadata)} ${problem}`);
  if (stored.metadata.uid !== planned.metadata.uid || stored.metadata.deletionTimestamp)
    throw refuse('has been deleted');
  const { allocation, reservedFor = [] } = stored.status ?? {};
  if (allocation && idsOf(allocation) !== idsOf(planned.status!.allocation!))
    throw refuse('has been given other devices meanwhile');
  const added = consumers.filter(({ uid }) => !reservedFor.some((each) => each.uid === uid));
  if (added.length === 0) return stored;

  const status = {
    reservedFor: [...reservedFor, ...added],
    ...(!allocation && { allocation: await wholeAllocation(client, planned, stored) }),
  };
  const { finalizers = [] } = stored.metadata;
  if (!allocation && !finalizers.includes(FINALIZER))
    stored = await patch(client, stored, { finalizers: [...finalizers, FINALIZER] });
  return patch(client, stored, {}, status);
}

/** Takes consumers off a claim. With its last, it loses the devices that a scheduler gave it. */
export async function unreserveClaim(
  client: ApiClient,
  metadata: ObjectMeta,
  uids: readonly (string | undefined)[],
): Promise<void> {
  const stored = await readClaim(client, metadata);
  const { finalizers = [] } = stored.metadata;
  const before = stored.status?.reservedFor ?? [];
  const reservedFor = before.filter(({ uid }) => !uids.includes(uid));
  if (reservedFor.length === before.length) return;
  const deallocates = reservedFor.length === 0 && finalizers.includes(FINALIZER);
  const after = await patch(
    client,
    stored,
    {},
    { reservedFor, ...(deallocates && { allocation: null, devices: null }) },
  );
  if (deallocates) await patch(client, after, { finalizers: finalizers.filter((each) => each !== FINALIZER) });
}

/** Whether the drivers have set the devices' binding conditions. Throws if one has set a failure condition. */
export function isReadyForBinding({ metadata, status }: StoredClaim): boolean {
  const readiness = (status?.allocation?.devices?.results ?? []).map((result) => {
    const reported = status?.devices?.find(
      (each) => deviceId(each) === deviceId(result) && each.shareID === result.shareID,
    );
    const holds = (type: string): boolean =>
      !!reported?.conditions?.some((each) => each.type === type && each.status === 'True');
    const failure = result.bindingFailureConditions?.find(holds);
    if (failure)
      throw new OperationError(`device ${deviceId(result)} of claim ${objectKey(metadata)} reports ${failure}`);
    return result.bindingConditions?.every(holds) ?? true;
  });
  return status?.allocation !== undefined && readiness.every(Boolean);
}

/** Adds what the drivers and the taint eviction controller read: the classes' and the claim's config, and tolerations. */
async function wholeAllocation(client: ApiClient, planned: ResourceClaim, stored: StoredClaim): Promise<object> {
  const results = allocatedDevicesOf(planned);
  const chosen = [...new Set(results.map(({ request }) => request))];
  const requests = normalizeAs('ResourceClaim', stored).spec.devices?.requests ?? [];
  const ofClasses = await Promise.all(
    chosen.map(async (path) => {
      const name = requestAt(requests, path).deviceClassName;
      const { spec } = await read<{ spec: { config?: readonly Config[] } }>(client, 'DeviceClass', { name });
      return (spec.config ?? []).map((config) => ({ ...config, source: 'FromClass', requests: [path] }));
    }),
  );
  const isChosen = (name: string): boolean => chosen.some((path) => path === name || path.startsWith(`${name}/`));
  const ofClaim = (stored.spec.devices?.config ?? [])
    .filter((config) => !config.requests?.length || config.requests.some(isChosen))
    .map((config) => ({ ...config, source: 'FromClaim' }));
  return {
    ...planned.status!.allocation,
    devices: {
      results: results.map((result) => ({
        ...result,
        tolerations: requestAt(stored.spec.devices?.requests ?? [], result.request).tolerations,
      })),
      config: [...ofClasses.flat(), ...ofClaim],
    },
    allocationTimestamp: results.some(({ bindingConditions }) => bindingConditions)
      ? formatTime(Date.now())
      : undefined,
  };
}

/** By `request` or `request/alternative`. Up to v1beta1 a request has no `exactly`, and holds its fields itself. */
function requestAt<T>(
  requests: readonly { name: string; exactly?: T; firstAvailable?: readonly (T & { name: string })[] }[],
  path: string,
): T {
  const [name, alternative] = path.split('/');
  const request = requests.find((each) => each.name === name)!;
  return request.firstAvailable?.find((each) => each.name === alternative) ?? request.exactly ?? (request as T);
}

function idsOf({ devices }: Allocation): string {
  return (devices?.results ?? []).map(deviceId).join();
}

/** In the newest version that the cluster serves. */
async function read<T>(client: ApiClient, kind: 'ResourceClaim' | 'DeviceClass', metadata: ObjectMeta): Promise<T> {
  const resource = RESOURCES[kind];
  let missing: unknown;
  for (const version of [resource.version, ...resource.earlierVersions!]) {
    try {
      return await client.get<T>(apiPath({ ...resource, version }, metadata));
    } catch (error) {
      if (!isApiError(error, 404)) throw error;
      missing ??= error;
    }
  }
  throw missing;
}

/** Fails with a 409 if the claim has changed since it was read. */
function patch(client: ApiClient, stored: Stored, metadata: object, status?: object): Promise<StoredClaim> {
  const resource = { ...RESOURCES.ResourceClaim, version: stored.apiVersion.split('/')[1]! };
  const body = { metadata: { ...metadata, resourceVersion: stored.metadata.resourceVersion }, status };
  return client.patch<StoredClaim>(apiPath(resource, stored.metadata, status && 'status'), body);
}
