// What the files, or the live cluster, did not give the simulation.
import { groupBy, ownValue } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { SnapshotHeader } from '../../snapshot/snapshot-format.ts';
import type { Pod } from '../../cluster/pod.ts';
import { protects } from '../../config/descheduler/args/default-evictor.ts';
import { metricsSourceOf } from '../../config/descheduler/resolved.ts';
import { DEFAULT_OPTIONS } from '../../engine/volcano/options.ts';
import type { Kind, KubeObject } from '../../kube/objects/kinds.ts';
import { TAS_POLICY_LABEL } from '../../kube/objects/telemetry.ts';
import { policiesIn } from '../descheduler/descheduler.ts';
import { touchedByDefaultSpreading } from './cluster.ts';
import { touchedByDevices } from './devices.ts';
import type { Setup } from '../setup.ts';
import { touchedByPlugin } from '../volcano/gaps.ts';
import { everyPod, noPod, placedWith, type Gap, type Touches } from './gap.ts';

/** Plain data, so that it can go to another thread. */
export interface Omissions {
  unlisted: SnapshotHeader['unlisted'];
  /** The kinds that the Stowage which wrote the snapshot did not read yet. */
  laterKinds: readonly Kind[];
  /** The snapshot has format 1, whose workloads and quotas lack fields. */
  isFormat1: boolean;
  /** False if the snapshot has no disruption budget, and does not say that the cluster has none. */
  showsBudgets: boolean;
  /** The misspelt and misplaced keys of hand-written files. One of an added object counts even if no pod is judged. */
  unknownFields: readonly { name: string; message: string; isAdded?: boolean }[];
  leftOut: readonly LeftOutObject[];
}

/** An object of `--add` whose kind is not read, and may make pods or bear on them. */
export interface LeftOutObject {
  kind: string;
  key: string;
  /** For a kind that is modelled otherwise. */
  reason?: string;
}

interface Context {
  cluster: Cluster;
  setup: Setup;
  add: readonly KubeObject[];
  hpaMax?: boolean;
  /** Whether a drain was asked for, or a pod was preempted. */
  evicts: boolean;
}

export function gapsInInputs(omissions: Omissions, context: Context): Gap[] {
  const { unlisted, showsBudgets, unknownFields, leftOut } = omissions;
  const withoutKind = touchedWithoutKind(context);
  const gaps = [
    ...unlisted.map(({ kind, cost }): Gap => ({
      kind: 'objects',
      name: kind,
      message: `${kind} objects could not be listed: ${cost}`,
      touches: ownValue(withoutKind, kind) ?? everyPod,
    })),
    ...unknownFields.map(({ name, message, isAdded }): Gap => ({
      kind: 'objects',
      name,
      message,
      touches(judged) {
        const touched = everyPod(judged);
        return isAdded && touched.length === 0 ? ['the added objects'] : touched;
      },
    })),
    ...Array.from(
      groupBy(leftOut, ({ kind }) => kind),
      ([name, objects]): Gap => ({
        kind: 'objects',
        name,
        message: `the added ${name} objects are left out, with any pods that they would make${objects[0]!.reason ? ` (${objects[0]!.key}: ${objects[0]!.reason})` : ''}`,
        touches: () => objects.map(({ key }) => `${name} ${key}`),
      }),
    ),
  ];
  if (omissions.laterKinds.length > 0) {
    const { laterKinds } = omissions;
    gaps.push({
      kind: 'objects',
      name: 'snapshot',
      message: `an earlier Stowage took the snapshot, so it lacks ${laterKinds.join(', ')} objects; take it again`,
      touches: (judged) => laterKinds.flatMap((kind) => withoutKind[kind](judged)),
    });
  }
  if (!showsBudgets && (context.evicts || policiesIn(context.setup).length > 0)) {
    gaps.push({
      kind: 'objects',
      name: 'PodDisruptionBudget',
      message:
        'the snapshot does not show whether the cluster has disruption budgets (PodDisruptionBudgets), so none holds back an eviction; "stowage snapshot" lists them',
      touches: withoutKind.PodDisruptionBudget,
    });
  }
  return gaps;
}

/** For each kind, the pods whose fate may differ when its objects are missing. */
function touchedWithoutKind({ cluster, setup, add, hpaMax }: Context): Record<Kind, Touches> {
  const policies = policiesIn(setup);
  const sparesUnbudgeted = policies.some(({ profiles }) =>
    profiles.some(({ evictor }) => protects(evictor, 'PodsWithoutPDB')),
  );
  const readsMetrics = policies.some(({ steps }) => steps.some((step) => metricsSourceOf(step) !== undefined));
  const admitted: Touches = ({ added }) => added;
  const measured: Touches = ({ evictable }) => (readsMetrics ? evictable : []);
  const spread = touchedByDefaultSpreading(setup);
  const stored = placedWith(({ signature }) => signature.specInfo.storage.length > 0);
  const claiming = touchedByDevices(cluster, setup);
  const batch = placedWith(({ schedulerName }) => DEFAULT_OPTIONS.schedulerNames.includes(schedulerName));
  const volcano = setup.find((config) => config.kind === 'volcano')?.resolved;
  const telemetry = placedWith(({ labels }) => labels[TAS_POLICY_LABEL]);
  const selectsNamespaces = ({ spec: { affinity } }: Pod): boolean =>
    [affinity?.podAffinity, affinity?.podAntiAffinity].some((terms) =>
      terms?.requiredDuringSchedulingIgnoredDuringExecution?.some(({ namespaceSelector }) => namespaceSelector),
    );
  return {
    Node: everyPod,
    Pod: everyPod,
    Namespace: placedWith(selectsNamespaces),
    PriorityClass: admitted,
    KubePodGroup: placedWith(({ spec }) => spec.schedulingGroup),
    KubeWorkload: placedWith(({ spec }) => spec.workloadRef),
    // A pod that names a missing one is refused.
    RuntimeClass: noPod,
    LimitRange: admitted,
    ResourceQuota: (judged) => [...admitted(judged), ...batch(judged)],
    PodDisruptionBudget: ({ evicted, evictable }) => (sparesUnbudgeted ? [...evicted, ...evictable] : evicted),
    Service: spread,
    ReplicationController: spread,
    ReplicaSet: spread,
    StatefulSet: spread,
    Deployment: noPod,
    ControllerRevision: noPod,
    Job: noPod,
    CronJob: noPod,
    HorizontalPodAutoscaler: () => (hpaMax ? ['the autoscaled workloads'] : []),
    DaemonSet: ({ placed }) => (add.some(({ kind }) => kind === 'Node') ? placed : []),
    PersistentVolume: stored,
    PersistentVolumeClaim: stored,
    StorageClass: stored,
    CSINode: stored,
    CSIDriver: stored,
    CSIStorageCapacity: stored,
    VolumeAttachment: stored,
    DeviceClass: claiming,
    ResourceSlice: claiming,
    DeviceTaintRule: claiming,
    ResourceClaim: claiming,
    ResourceClaimTemplate: claiming,
    NodeMetrics: measured,
    PodMetrics: measured,
    PodGroup: batch,
    Queue: batch,
    HyperNode: touchedByPlugin(volcano, 'network-topology-aware'),
    Numatopology: touchedByPlugin(volcano, 'numa-aware'),
    // Nodes that need it are listed on their own.
    VgpuConfigMap: noPod,
    VolcanoJob: batch,
    TASPolicy: telemetry,
    MetricValue: telemetry,
  };
}
