// Matches pkg/controller/devicetainteviction/device_taint_eviction.go in Kubernetes.
import type { ClusterApi } from '../apiserver/cluster-api.ts';
import { groupBy } from '../base/collections.ts';
import { CLAIMS, type DeviceHolder } from '../cluster/claim-index.ts';
import type { EventQueue } from '../controllers/event-queue.ts';
import { WorkQueue } from '../controllers/work-queue.ts';
import { appliedTaintRules, taintsOf } from '../engine/devices/taint-rules.ts';
import { latestGeneration, poolIdOf } from '../engine/devices/pools.ts';
import { deviceId } from '../kube/objects/devices.ts';
import type { Taint } from '../kube/objects/node.ts';
import { formatTaint, tolerates } from '../kube/taints.ts';

/**
 * Deletes the pods on a device that gets a NoExecute taint, once their claim's toleration has run out. No budget can
 * refuse that. It acts when a scenario adds a rule or a slice: the taints of a snapshot have had their effect.
 */
export function startDeviceTaintEviction(api: ClusterApi, events: EventQueue): void {
  if (!api.cluster.features.DRADeviceTaints) return;
  const queue = new WorkQueue<'devices'>(events, 'evict', () => {
    for (const [holder, taint] of taintedHolders(api)) evictLater(api, events, holder, taint);
  });
  api.watch((event) => {
    const kind = event.type === 'object' ? event.after?.kind : undefined;
    if (kind === 'DeviceTaintRule' || kind === 'ResourceSlice') queue.add('devices');
  });
}

function taintedHolders({ cluster: { objects, features } }: ClusterApi): [DeviceHolder, Taint][] {
  const rules = appliedTaintRules(objects, features);
  const slices = [...groupBy(objects.list('ResourceSlice'), poolIdOf).values()].flatMap(latestGeneration);
  return slices.flatMap((slice) => {
    const holders = objects.indexed(CLAIMS).holdersIn(poolIdOf(slice));
    return (slice.spec.devices ?? []).flatMap((device) =>
      (holders?.get(device.name) ?? []).flatMap((holder) =>
        taintsOf(device, slice, rules, objects)
          .filter(({ effect }) => effect === 'NoExecute')
          .map((taint): [DeviceHolder, Taint] => [holder, taint]),
      ),
    );
  });
}

function evictLater(api: ClusterApi, events: EventQueue, { claim, result }: DeviceHolder, taint: Taint): void {
  const [name, alternative] = result.request.split('/');
  const request = claim.spec.devices?.requests?.find((each) => each.name === name);
  const { tolerations = [] } =
    request?.exactly ?? request?.firstAvailable?.find((each) => each.name === alternative) ?? {};
  const periods = tolerations
    .filter((each) => each.effect === 'NoExecute' && tolerates([each], taint))
    .map(({ tolerationSeconds = Infinity }) => Math.max(0, tolerationSeconds));
  const seconds = periods.includes(Infinity) ? Infinity : (periods.sort((a, b) => a - b)[0] ?? 0);
  if (seconds === Infinity) return;
  const reason = `its device ${deviceId(result)} has the taint ${formatTaint(taint)}`;
  for (const consumer of claim.status?.reservedFor ?? []) {
    const pod = api.cluster.pod(`${claim.metadata.namespace}/${consumer.name}`);
    const evict = (): void => {
      if (pod && api.cluster.pod(pod.key) === pod && pod.node && !pod.isTerminating)
        api.deletePod(pod, { by: 'taint', plugin: 'device-taint-eviction', reason });
    };
    if (seconds === 0) evict();
    else events.add('evict', evict, seconds * 1000);
  }
}
