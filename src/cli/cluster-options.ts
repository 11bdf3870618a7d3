import type { Command } from 'commander';
import { kubeconfigOptions, snapshotOption } from './options.ts';

export interface ClusterFlags {
  snapshot?: string[];
  kubeconfig?: string;
  context?: string;
}

/** The options that name a cluster, saved or live. `fallback` says what is read without them, if not kubectl's cluster. */
export function addClusterOptions(command: Command, fallback?: string): Command {
  command.addOption(snapshotOption().conflicts(['kubeconfig', 'context']));
  for (const option of kubeconfigOptions()) {
    if (fallback && option.long === '--kubeconfig')
      option.description = `kubeconfig of the cluster to read (default: ${fallback})`;
    command.addOption(option);
  }
  return command;
}
