// What is wrong with a Volcano conf for one cluster.
import { ClusterApi } from '../../apiserver/cluster-api.ts';
import { groupBy } from '../../base/collections.ts';
import { Random } from '../../base/random.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { VolcanoConfig } from '../../config/volcano/load.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { RULES, type RuleName } from '../../config/volcano/rules.ts';
import type { Finding } from '../../documents/finding.ts';
import { Findings } from '../../documents/findings.ts';
import { behaviourOf } from '../../engine/volcano/behaviour.ts';
import { describeCause } from '../../engine/volcano/causes.ts';
import type { CycleResult, GroupState, QueueShare } from '../../engine/volcano/result.ts';
import { VolcanoScheduler } from '../../engine/volcano/scheduler.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import { isHardTopology, topologiesOf, type NetworkTopology } from '../../kube/objects/volcano.ts';
import { formatAmount } from '../../kube/quantity.ts';
import { addObjects } from '../scenarios/add.ts';
import { simulatedOptions } from './volcano.ts';

/** Judges the cluster with the `added` objects in it, and leaves it as it was. `now` is in epoch milliseconds. */
export function volcanoWarnings(
  { document, resolved }: VolcanoConfig,
  cluster: Cluster,
  now: number,
  added: readonly KubeObject[] = [],
): Finding[] {
  const findings = new Findings(document, RULES);
  // Shares are set as a cycle opens, so no pod need be placed.
  const admitting = { ...resolved, actions: resolved.actions.filter(({ name }) => name === 'enqueue') };
  const options = { ...simulatedOptions(resolved), awaitsEnqueue: undefined };
  cluster.journal.whatIf(() => {
    addObjects(new ClusterApi(cluster), added);
    const result = new VolcanoScheduler(cluster, admitting, options, new Random(1)).cycle({ now });
    ignoredTopologies(findings, resolved, cluster);
    oversizedGangs(findings, resolved, result);
    unusableQueues(findings, resolved, result);
  });
  return findings.list;
}

function ignoredTopologies(findings: Findings<RuleName>, conf: ResolvedVolcano, { objects }: Cluster): void {
  const isEnforced = findPlugin(conf, 'network-topology-aware')?.enabled.has('hyperNodeGradient');
  if (!behaviourOf(conf.release).hasSubJobsAndVgpus) return;
  const warn = (isIgnored: (topology: NetworkTopology) => boolean, problem: string, hint: string): void => {
    const groups = [...objects.list('PodGroup')].filter((group) =>
      topologiesOf(group).filter(isHardTopology).some(isIgnored),
    );
    if (!groups[0]) return;
    const message = `${problem} (${plural(groups.length, 'group')}, such as ${objectKey(groups[0].metadata)})`;
    findings.add('ignored-topology', ['tiers'], message, hint);
  };
  const hyperNodes = [...objects.list('HyperNode')];
  const names = new Set(hyperNodes.flatMap(({ spec }) => spec.tierName ?? []));
  if (!isEnforced) {
    warn(
      () => true,
      'no plugin keeps a group inside its hard networkTopology',
      'Add the plugin network-topology-aware, and leave its enabledHyperNodeGradient on.',
    );
  } else if (hyperNodes.length === 0) {
    warn(() => true, 'a hard networkTopology has no effect, as the cluster has no HyperNode', 'Create HyperNodes.');
  } else {
    warn(
      ({ highestTierName: name }) => Boolean(name) && !names.has(name!),
      'a hard networkTopology has no effect, as no HyperNode has its highestTierName',
      names.size > 0
        ? `Give one of: ${[...names].join(', ')}.`
        : 'Set tierName on the HyperNodes, or use highestTierAllowed.',
    );
  }
}

function oversizedGangs(findings: Findings<RuleName>, conf: ResolvedVolcano, { groups, queues }: CycleResult): void {
  const plugin = conf.tiers
    .flat()
    .find(({ name, enabled }) => (name === 'proportion' || name === 'capacity') && enabled.has('allocatable'));
  if (!plugin) return;
  const byName = new Map(queues.map((queue) => [queue.name, queue]));
  const oversized = groups.flatMap((group) => {
    const queue = byName.get(group.queue);
    const resource = queue && shortResource(group, queue);
    return resource ? { group, queue, resource } : [];
  });
  for (const [first, ...others] of groupBy(oversized, ({ queue, resource }) => `${queue.name} ${resource}`).values()) {
    const { group, queue, resource } = first!;
    const [needed, limit] = [group.minimum[resource]!, queue.limit![resource]!].map((amount) =>
      formatAmount(resource, amount),
    );
    const message =
      `the gang ${group.key} needs ${needed} ${resource}, but queue ${queue.name} may hold only ${limit}, so it cannot start` +
      (others.length > 0 ? ` (nor can ${plural(others.length, 'other gang')} there)` : '');
    const hint =
      plugin.name === 'proportion'
        ? "Raise the queue's weight, guarantee or capability, lower minMember, or use the capacity plugin, which lets a queue borrow."
        : "Raise the queue's capability, lower the other queues' guarantees, or lower minMember.";
    findings.add('gang-over-share', [...plugin.path, 'name'], message, hint);
  }
}

/** Without its pods a group adds nothing to its queue's share, so only enqueue's verdict on it counts. */
function shortResource(
  { placed, succeeded, pods, minMember, minimum, cause }: GroupState,
  { limit = {} }: QueueShare,
): string | undefined {
  if (placed + succeeded >= minMember) return undefined;
  const isShort = (resource: string): boolean =>
    resource !== 'pods' && minimum[resource]! > (limit[resource] ?? Infinity);
  if (pods >= minMember) return Object.keys(minimum).find(isShort);
  const shortage = cause?.gate === 'queue-capability' ? cause.shortage : undefined;
  return shortage && shortage.wanted > shortage.limit && isShort(shortage.resource) ? shortage.resource : undefined;
}

function unusableQueues(findings: Findings<RuleName>, conf: ResolvedVolcano, { groups }: CycleResult): void {
  const stuck = groups.flatMap(({ key, cause }) =>
    cause && ['no-queue', 'queue-state', 'queue-tree'].includes(cause.gate) ? { key, cause } : [],
  );
  for (const all of groupBy(stuck, ({ cause }) => cause.reason).values()) {
    const { key, cause } = all[0]!;
    const message = `${describeCause(cause)} (${plural(all.length, 'group')} waiting, such as ${key})`;
    findings.add(
      'unusable-queue',
      findPlugin(conf, cause.plugin ?? '')?.path ?? [],
      message,
      `See "kubectl get queue ${cause.queue} -o yaml", or move the groups to another queue.`,
    );
  }
}
