import { formatCount } from '../base/text.ts';
import { Cluster } from '../cluster/cluster.ts';
import { completeObjects } from '../cluster/complete.ts';
import { readObjects } from '../cluster/input/read.ts';
import type { SnapshotInfo } from '../cluster/input/snapshot-format.ts';
import type { ProgramOptions } from '../config/program.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import { parseRelease, type Release } from '../kube/release.ts';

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
}

/** Throws `NoClusterError` if there is neither a snapshot nor a kubeconfig. */
export async function loadCluster(options: ClusterOptions): Promise<LoadedCluster> {
  const cluster = new Cluster();
  const info = await read(options, (object) => cluster.set(object));
  completeObjects(cluster);
  return { cluster, info, release: parseRelease(info.serverVersion ?? '') ?? newestKubelet(cluster) };
}

/** What a cluster says of the programs that run in it. A snapshot with no priority class at all has left them out. */
export function programOptionsOf({ cluster, release }: LoadedCluster): ProgramOptions {
  const classes = new Map(
    Array.from(cluster.objects.list('PriorityClass'), ({ metadata, value }) => [metadata.name, value]),
  );
  return { fallbackRelease: release, priorityClasses: classes.size > 0 ? classes : undefined };
}

async function read(
  { snapshot, kubeconfig, context, onProgress }: ClusterOptions,
  onObject: (object: KubeObject) => void,
): Promise<SnapshotInfo> {
  if (snapshot?.length) {
    const megabytes = (bytes: number): string => formatCount(Math.round(bytes / 1e6));
    return readObjects(snapshot, onObject, {
      onProgress: (bytes, total) =>
        onProgress?.(`Reading the snapshot: ${megabytes(bytes)}${total ? ` of ${megabytes(total)}` : ''} MB`),
    });
  }
  const { NoClusterError, readLiveCluster } = await import('../live/read-cluster.ts');
  return readLiveCluster(
    {
      kubeconfig,
      context,
      onProgress: ({ kind, read }) => onProgress?.(`Reading ${kind} objects: ${formatCount(read)}`),
    },
    onObject,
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
