// vc-scheduler's cache dumper. The dump has its field names, and its units: scalar resources are in thousandths.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { groupBy } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { GROUP_ANNOTATION } from '../../kube/objects/volcano.ts';
import type { Daemon } from '../daemon.ts';

type Amounts = [resource: string, amount: number][];

/** SIGUSR1 dumps the cache to a file in `folder`, and SIGUSR2 to the log. Without a `folder`, both are only logged. */
export function dumpOnSignals(daemon: Daemon, folder: string | undefined, current: () => Cluster | undefined): void {
  const { logger } = daemon;
  const listen = (signal: NodeJS.Signals, dump: (cluster: Cluster) => unknown): void => {
    const handle = (): void => {
      const cluster = current();
      if (folder === undefined) logger.info({ signal }, 'The cache dumper is off');
      else if (cluster) dump(cluster);
      else logger.info({ signal }, 'Only the leader has a cache to dump');
    };
    process.on(signal, handle);
    daemon.defer(() => process.off(signal, handle));
  };
  listen('SIGUSR1', (cluster) => {
    const file = path.join(folder!, `snapshot-${Math.floor(Date.now() / 1000)}.json`);
    const nodes = Object.fromEntries(cluster.nodes.map((node) => [node.name, dumpNode(cluster, node)]));
    // The folder is often shared, so nothing that is already there is followed or replaced.
    return writeFile(file, `${JSON.stringify(nodes)}\n`, { flag: 'wx', mode: 0o600 }).then(
      () => logger.info({ file }, 'Dumped the cache'),
      (error: Error) => logger.warn({ file, reason: error.message }, 'Cannot dump the cache'),
    );
  });
  listen('SIGUSR2', (cluster) => {
    for (const node of cluster.nodes) {
      const { Idle, Used, Releasing, Allocatable, Tasks } = dumpNode(cluster, node);
      logger.info({ node: node.name, Idle, Used, Releasing, Allocatable, Tasks: Object.keys(Tasks) }, 'Cached node');
    }
    for (const [job, pods] of groupBy(cluster.pods.values(), jobOf)) {
      const { spec, status } = cluster.objects.get('PodGroup', job) ?? {};
      if (job) logger.info({ job, spec, phase: status?.phase, Tasks: pods.map(dumpTask) }, 'Cached job');
    }
  });
}

function dumpNode(cluster: Cluster, node: Node): Record<string, unknown> & { Tasks: object } {
  const offered = [...cluster.resources].filter(({ allocatable }) => allocatable[node.index]! > 0);
  const allocatable: Amounts = offered.map(({ name, allocatable }) => [name, allocatable[node.index]!]);
  const used = requestsOf(node.pods);
  return {
    Name: node.name,
    Node: node.object,
    Allocatable: resourceOf(allocatable),
    Used: resourceOf(used),
    Idle: resourceOf([...allocatable, ...used.map(([name, amount]): Amounts[0] => [name, -amount])]),
    Releasing: resourceOf(requestsOf(node.pods.filter((pod) => pod.isTerminating))),
    Pipelined: resourceOf(requestsOf(node.nominated)),
    Tasks: Object.fromEntries(node.pods.map((pod) => [pod.key, dumpTask(pod)])),
  };
}

function dumpTask(pod: Pod): object {
  return {
    UID: pod.uid,
    Job: jobOf(pod),
    Name: pod.name,
    Namespace: pod.namespace,
    NodeName: pod.node?.name ?? '',
    Priority: pod.priority,
    Resreq: resourceOf(requestsOf([pod])),
  };
}

function jobOf({ namespace, annotations }: Pod): string {
  return annotations?.[GROUP_ANNOTATION] ? `${namespace}/${annotations[GROUP_ANNOTATION]}` : '';
}

function requestsOf(pods: readonly Pod[]): Amounts {
  return pods.flatMap(({ requests }) => requests.map(({ resource, amount }): Amounts[0] => [resource.name, amount]));
}

function resourceOf(amounts: Amounts): object {
  const sums = new Map<string, number>();
  for (const [name, amount] of amounts) sums.set(name, (sums.get(name) ?? 0) + amount);
  const scalars = [...sums].filter(([name]) => name !== 'cpu' && name !== 'memory');
  return {
    MilliCPU: sums.get('cpu') ?? 0,
    Memory: sums.get('memory') ?? 0,
    ScalarResources: Object.fromEntries(scalars.map(([name, sum]) => [name, name === 'pods' ? sum : sum * 1000])),
    MaxTaskNum: sums.get('pods') ?? 0,
  };
}
