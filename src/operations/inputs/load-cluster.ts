import { completeObjects } from '../../apiserver/complete.ts';
import { checkHeap } from '../../base/memory.ts';
import { formatCount } from '../../base/text.ts';
import { Cluster } from '../../cluster/cluster.ts';
import { readObjects, type ReadOptions } from '../../snapshot/read.ts';
import type { SnapshotInfo } from '../../snapshot/snapshot-format.ts';
import type { ProgramOptions } from '../../config/program.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { parseRelease, type Release } from '../../kube/release.ts';
import type { Omissions } from '../../simulation/gaps/inputs.ts';
import { ObjectPlaces } from './object-places.ts';

export interface ClusterOptions {
  /** Files of kubectl's or `stowage snapshot`'s output. Without any, the kubeconfig's cluster is read. */
  snapshot?: readonly string[];
  kubeconfig?: string;
  context?: string;
  /** Called often during long work, with a line that says how far it has got. */
  onProgress?: (status: string) => void;
}

export interface LoadedCluster {
  cluster: Cluster;
  info: SnapshotInfo;
  /** The API server's release, else the newest kubelet's. */
  release: Release | undefined;
  unknownFields: Omissions['unknownFields'];
  showsBudgets: boolean;
  places?: ObjectPlaces;
}

/** Throws `NoClusterError` if there is neither a snapshot nor a kubeconfig. */
export async function loadCluster(options: ClusterOptions): Promise<LoadedCluster> {
  const cluster = new Cluster();
  const onObject = (object: KubeObject): void => cluster.set(object);
  const listed = new Set<string>();
  const places = new ObjectPlaces();
  const { snapshot = [], onProgress } = options;
  const { info, unknownFields } =
    snapshot.length > 0
      ? await readFiles(snapshot, onObject, { onProgress, onPlace: places.note, onListed: (kind) => listed.add(kind) })
      : { info: await readLive(options, onObject), unknownFields: [] };
  completeObjects(cluster);
  const showsBudgets =
    snapshot.length === 0 || listed.has('PodDisruptionBudget') || cluster.objects.count('PodDisruptionBudget') > 0;
  return {
    cluster,
    info,
    unknownFields,
    showsBudgets,
    places,
    release: parseRelease(info.serverVersion ?? '') ?? newestKubelet(cluster),
  };
}

/** For a scenario whose files hold all that there is. */
export function emptyCluster(): LoadedCluster {
  const info = { unlisted: [], skippedKinds: {} };
  return { cluster: new Cluster(), info, release: undefined, unknownFields: [], showsBudgets: true };
}

/** What a cluster says of the programs that run in it. A snapshot with no priority class at all has left them out. */
export function programOptionsOf({ cluster, release }: LoadedCluster): ProgramOptions {
  const classes = new Map(
    Array.from(cluster.objects.list('PriorityClass'), ({ metadata, value }) => [metadata.name, value]),
  );
  return { fallbackRelease: release, priorityClasses: classes.size > 0 ? classes : undefined };
}

/** `readObjects`, with its progress and the unknown fields in the files put into words. */
export async function readFiles(
  files: readonly string[],
  onObject: (object: KubeObject) => void,
  {
    onProgress,
    ...hooks
  }: Pick<ClusterOptions, 'onProgress'> & Pick<ReadOptions, 'onSkip' | 'onListed' | 'onPlace' | 'namespace'>,
): Promise<Pick<LoadedCluster, 'info' | 'unknownFields'>> {
  const megabytes = (bytes: number): string => formatCount(Math.round(bytes / 1e6));
  const unknownFields: { name: string; message: string }[] = [];
  const info = await readObjects(files, onObject, {
    ...hooks,
    onProgress: (bytes, total) =>
      onProgress?.(`Reading the snapshot: ${megabytes(bytes)}${total ? ` of ${megabytes(total)}` : ''} MB`),
    onUnknownField: (name, message) => unknownFields.push({ name, message }),
  });
  return { info, unknownFields };
}

async function readLive(
  { kubeconfig, context, onProgress }: ClusterOptions,
  onObject: (object: KubeObject) => void,
): Promise<SnapshotInfo> {
  const { NoClusterError, readLiveCluster } = await import('../../live/read-cluster.ts');
  return readLiveCluster(
    {
      kubeconfig,
      context,
      onProgress: ({ kind, read }) => onProgress?.(`Reading ${kind} objects: ${formatCount(read)}`),
    },
    (object) => {
      checkHeap();
      onObject(object);
    },
  ).catch((error: unknown) => {
    if (!(error instanceof NoClusterError)) throw error;
    throw new NoClusterError(error.message, { hint: `${error.hint} Or give a saved cluster with --snapshot.` });
  });
}

function newestKubelet({ nodes }: Cluster): Release | undefined {
  const releases = new Set(
    nodes.flatMap(({ object }) => parseRelease(object?.status?.nodeInfo?.kubeletVersion ?? '') ?? []),
  );
  return releases.size ? Math.max(...releases) : undefined;
}
