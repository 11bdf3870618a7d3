import { groupBy } from '../base/collections.ts';
import { plural } from '../base/text.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Pod } from '../cluster/pod.ts';
import type { ResolvedProfile, ResolvedScheduler } from '../config/kube-scheduler/resolved.ts';
import { PLUGINS } from '../engine/plugins/registry.ts';
import { claimsOf, namedClaims } from '../engine/plugins/volumes/claims.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { objectKey } from '../kube/objects/meta.ts';
import type { NotModelled } from './outcome.ts';

/** In-tree plugins that the scheduler models itself, or that act only on what is reported separately. */
const ACCOUNTED_FOR = new Set([
  'PrioritySort',
  'SchedulingGates',
  'DefaultPreemption',
  'DefaultBinder',
  'DynamicResources',
]);

/** A default of later releases that matters only amid a kubelet upgrade. The note on the release covers it. */
const NEWER_DEFAULT = 'NodeDeclaredFeatures';

/** The limits of in-tree disks, which CSI drivers have taken over, matter only to pods with volumes. */
const VOLUME_ONLY = new Set(['EBSLimits', 'GCEPDLimits', 'AzureDiskLimits', 'CinderLimits']);

export function gapsInScheduler(cluster: Cluster, { profiles }: ResolvedScheduler): NotModelled[] {
  const hasVolumes = (): boolean => [...cluster.pods.values()].some((pod) => pod.template.shape.storage.length > 0);
  const missing = [...new Set(profiles.flatMap(pluginsOf))].filter(
    (name) =>
      !PLUGINS.has(name) &&
      !ACCOUNTED_FOR.has(name) &&
      name !== NEWER_DEFAULT &&
      (!VOLUME_ONLY.has(name) || hasVolumes()),
  );
  return missing.map((name): NotModelled => ({
    kind: 'plugin',
    name,
    message: `pods are placed as if the plugin ${name} were off`,
  }));
}

/** What the cluster's pods need that the simulation does not have. `served` are the scheduler names that it does. */
export function gapsInCluster(
  cluster: Cluster,
  served: ReadonlySet<string>,
  of: Iterable<Pod> = cluster.pods.values(),
): NotModelled[] {
  const pods = [...of].filter((pod) => !pod.isFinished && !pod.isTerminating);
  const gaps: NotModelled[] = [];
  const report = (kind: NotModelled['kind'], name: string, affected: readonly Pod[], effect: string): void => {
    if (affected.length > 0)
      gaps.push({ kind, name, message: `${effect} (${plural(affected.length, 'pod')}, such as ${affected[0]!.key})` });
  };

  const unserved = pods.filter((pod) => !served.has(pod.schedulerName));
  for (const [name, affected] of groupBy(unserved, (pod) => pod.schedulerName)) {
    report('scheduler', name, affected, `no config was given for the scheduler ${name}, so its pods are not placed`);
  }
  report(
    'resource-claims',
    'DynamicResources',
    pods.filter((pod) => pod.spec.resourceClaims?.length),
    'dynamic resource claims are taken to fit on any node',
  );
  // A pending pod may truly wait for its claim; but where the whole kind is absent, it was not dumped.
  const isKindAbsent = (['PersistentVolumeClaim', 'PersistentVolume'] as const).some(
    (kind) => !cluster.objects.count(kind),
  );
  report(
    'objects',
    'PersistentVolumeClaim',
    pods.filter((pod) => (pod.node || isKindAbsent) && lacksClaims(cluster, pod)),
    'the snapshot lacks the claims or volumes of some pods, so they cannot be placed',
  );
  report(
    'objects',
    'Node',
    pods.filter(({ node }) => node && !node.object),
    'the snapshot lacks the nodes of some pods, so they hold no room',
  );
  for (const kind of ['ReplicaSet', 'StatefulSet'] as const) {
    const orphans = cluster.objects.count(kind) > 0 ? [] : pods.filter(({ controller }) => controller?.kind === kind);
    report('objects', kind, orphans, `the snapshot has no ${kind}s, so their pods get no default spreading`);
  }
  return [...gaps, ...handWrittenSlips(cluster)];
}

/** What a kubelet or a controller would have supplied, and whoever writes a cluster by hand may not think of. */
function handWrittenSlips(cluster: Cluster): NotModelled[] {
  const gaps: NotModelled[] = [];
  const closed = cluster.nodes.filter(({ object }) => object && object.status?.allocatable?.['pods'] === undefined);
  if (closed[0]) {
    const message = `a node without status.allocatable.pods takes no pod: add "pods: 110" (${plural(closed.length, 'node')}, such as ${closed[0].name})`;
    gaps.push({ kind: 'objects', name: 'allocatable', message });
  }
  const [idle] = (['Deployment', 'StatefulSet', 'DaemonSet', 'Job'] as const)
    .flatMap((kind): KubeObject[] => [...cluster.objects.list(kind)])
    .filter(({ metadata }) => metadata.uid === undefined);
  if (idle && ![...cluster.pods.values()].some(({ controller }) => controller)) {
    const message = `workloads in a snapshot make no pods: give ${idle.kind} ${objectKey(idle.metadata)} with --add for that`;
    gaps.push({ kind: 'objects', name: 'workloads', message });
  }
  return gaps;
}

/** Whether the pod names a claim, or its claim a volume, that the cluster does not have. */
export function lacksClaims({ objects }: Cluster, pod: Pod): boolean {
  if (pod.template.shape.storage.length === 0) return false;
  const claims = claimsOf(objects, pod);
  return (
    namedClaims(pod).some((name) => !claims.some(({ metadata }) => metadata.name === name)) ||
    claims.some(({ spec }) => spec.volumeName && !objects.get('PersistentVolume', spec.volumeName))
  );
}

function pluginsOf({ plugins }: ResolvedProfile): string[] {
  const { score, ...others } = plugins;
  return [...Object.values(others).flat(), ...score.map(({ name }) => name)];
}
