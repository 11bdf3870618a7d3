import type { ProgramOptions } from '../config/program.ts';
import type { ClusterOptions } from './load-cluster.ts';

/** For commands that need no cluster: adds what one says of the programs, but only if the options name one. */
export async function withNamedCluster<Options extends ProgramOptions & ClusterOptions>(
  options: Options,
): Promise<Options> {
  if (!options.snapshot?.length && !options.kubeconfig && !options.context) return options;
  const { loadCluster, programOptionsOf } = await import('./load-cluster.ts');
  return { ...options, ...programOptionsOf(await loadCluster(options)) };
}
