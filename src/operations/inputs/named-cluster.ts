import type { ProgramOptions } from '../../config/program.ts';
import type { ClusterOptions, LoadedCluster } from './load-cluster.ts';

/** For commands that need no cluster: adds one, and what it says of the programs, but only if the options name one. */
export async function withNamedCluster<Options extends ProgramOptions & ClusterOptions>(
  options: Options,
): Promise<Options & Partial<Pick<LoadedCluster, 'cluster' | 'places'>>> {
  if (!options.snapshot?.length && !options.kubeconfig && !options.context) return options;
  const { loadCluster, programOptionsOf } = await import('./load-cluster.ts');
  const loaded = await loadCluster(options);
  return { ...options, ...programOptionsOf(loaded), cluster: loaded.cluster, places: loaded.places };
}
