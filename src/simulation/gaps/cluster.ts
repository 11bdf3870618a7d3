import { groupBy } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { isDiskLimit, mayAffect, unmodelledPlugins } from '../../engine/kube-scheduler/unmodelled-plugins.ts';
import { claimsOf, namedClaims } from '../../engine/plugins/volumes/claims.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { gapsInDevices } from './devices.ts';
import { gapAbout, placedWith, type Gap, type JudgedPods, type Touches } from './gap.ts';
import { schedulerNamesOf, type Setup } from '../setup.ts';

export function gapsInScheduler(cluster: Cluster, { profiles }: ResolvedScheduler): Gap[] {
  const hasVolumes = (): boolean => [...cluster.pods.values()].some((pod) => pod.signature.specInfo.storage.length > 0);
  const missing = [...new Set(profiles.flatMap(unmodelledPlugins))].filter(
    (name) => !isDiskLimit(name) || hasVolumes(),
  );
  return missing.map((name): Gap => {
    const names = profiles.filter((each) => unmodelledPlugins(each).includes(name)).map((each) => each.schedulerName);
    return {
      kind: 'plugin',
      name,
      message: `pods are placed as if the plugin ${name} were off`,
      touches: placedWith((pod) => names.includes(pod.schedulerName) && mayAffect(name, pod, cluster)),
    };
  });
}

/** What the cluster's pods need that the simulation does not have. */
export function gapsInCluster(cluster: Cluster, setup: Setup, of: Iterable<Pod> = cluster.pods.values()): Gap[] {
  const pods = [...of].filter((pod) => !pod.isFinished && !pod.isTerminating);
  const gaps: Gap[] = [];
  const report = (
    kind: Gap['kind'],
    name: string,
    affected: readonly Pod[],
    message: string,
    touches?: Touches,
  ): void => {
    gaps.push(...gapAbout(affected, { kind, name, message }, touches));
  };

  const served = new Set(setup.flatMap(schedulerNamesOf));
  const unserved = pods.filter((pod) => !served.has(pod.schedulerName));
  for (const [name, affected] of groupBy(unserved, (pod) => pod.schedulerName)) {
    report('scheduler', name, affected, `no config was given for the scheduler ${name}, so its pods are not placed`);
  }
  gaps.push(...gapsInDevices(cluster, setup, pods));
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
    const isOwned = ({ controller }: Pod): boolean => controller?.kind === kind;
    const orphans = cluster.objects.count(kind) > 0 ? [] : pods.filter(isOwned);
    const message = `the snapshot has no ${kind}s, so their pods get no default spreading`;
    report('objects', kind, orphans, message, (judged) => touchedByDefaultSpreading(setup)(judged).filter(isOwned));
  }
  return [...gaps, ...gapsInHandWritten(cluster)];
}

/** Default spreading only ranks the nodes that fit, unless a profile makes it a rule or the descheduler acts on the result. */
export function touchedByDefaultSpreading(setup: Setup): (judged: JudgedPods) => Pod[] {
  const strict = setup
    .flatMap((config) => (config.kind === 'kube-scheduler' ? config.resolved.profiles : []))
    .filter(({ args }) =>
      args.PodTopologySpread.defaultConstraints.some(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule'),
    )
    .map(({ schedulerName }) => schedulerName);
  return ({ placed, descheduled }) =>
    [...placed.filter(({ schedulerName }) => strict.includes(schedulerName)), ...descheduled].filter(
      ({ spec }) => !spec.topologySpreadConstraints?.length,
    );
}

/** What a kubelet or a controller would have supplied, and whoever writes a cluster by hand may not think of. */
function gapsInHandWritten(cluster: Cluster): Gap[] {
  const closed = cluster.nodes.filter(({ object }) => object && object.status?.allocatable?.['pods'] === undefined);
  if (!closed[0]) return [];
  const message = `a node without status.allocatable.pods takes no pod: add "pods: 110" (${plural(closed.length, 'node')}, such as ${closed[0].name})`;
  return [{ kind: 'objects', name: 'allocatable', message, touches: ({ placed }) => placed }];
}

/** For a hand-written snapshot that has workloads in place of their pods. */
export function gapsInWorkloads(cluster: Cluster, add: readonly KubeObject[]): Gap[] {
  const nameOf = ({ kind, metadata }: KubeObject): string => `${kind} ${objectKey(metadata)}`;
  const added = new Set(add.map(nameOf));
  const idle = (['Deployment', 'StatefulSet', 'DaemonSet', 'Job'] as const)
    .flatMap((kind): KubeObject[] => [...cluster.objects.list(kind)])
    .filter(({ metadata }) => metadata.uid === undefined)
    .map(nameOf)
    .filter((name) => !added.has(name));
  if (!idle[0] || [...cluster.pods.values()].some(({ controller }) => controller)) return [];
  const message = `workloads in a snapshot make no pods: give ${idle[0]} with --add for that`;
  return [{ kind: 'objects', name: 'workloads', message, touches: () => idle }];
}

/** Whether the pod names a claim, or its claim a volume, that the cluster does not have. */
export function lacksClaims({ objects }: Cluster, pod: Pod): boolean {
  if (pod.signature.specInfo.storage.length === 0) return false;
  const claims = claimsOf(objects, pod);
  return (
    namedClaims(pod).some((name) => !claims.some(({ metadata }) => metadata.name === name)) ||
    claims.some(({ spec }) => spec.volumeName && !objects.get('PersistentVolume', spec.volumeName))
  );
}
