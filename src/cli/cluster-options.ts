import { Option, type Command } from 'commander';
import { collect } from './options.ts';

export interface ClusterFlags {
  snapshot?: string[];
  kubeconfig?: string;
  context?: string;
}

/** The options that name a cluster, saved or live. `fallback` says what is read without them, if not kubectl's cluster. */
export function addClusterOptions(command: Command, fallback?: string): Command {
  const snapshot = new Option(
    '--snapshot <file>',
    "the cluster as `kubectl get -o json|yaml` or `stowage snapshot` wrote it; repeatable; gzip and '-' too",
  );
  command.addOption(snapshot.argParser(collect).conflicts(['kubeconfig', 'context']));
  return addKubeconfigOptions(command, fallback);
}

export function addKubeconfigOptions(command: Command, fallback = '$KUBECONFIG, else ~/.kube/config'): Command {
  return command
    .option('--kubeconfig <file>', `kubeconfig of the cluster to read (default: ${fallback})`)
    .option('--context <name>', 'context in that kubeconfig (default: its current one)');
}
