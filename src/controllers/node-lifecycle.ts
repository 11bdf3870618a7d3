// Matches pkg/controller/nodelifecycle/node_lifecycle_controller.go in Kubernetes.
import type { ClusterApi } from '../apiserver/cluster-api.ts';
import { groupBy } from '../base/collections.ts';
import { isHealthy } from '../cluster/budget-health.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import type { Condition } from '../kube/objects/meta.ts';
import * as nodes from '../kube/objects/node.ts';
import { formatTime } from '../kube/time.ts';

const EXCLUDE_LABEL = 'node.kubernetes.io/exclude-disruption';
/** kube-controller-manager's --unhealthy-zone-threshold and --large-cluster-size-threshold. */
const UNHEALTHY_SHARE = 0.55;
const LARGE_ZONE = 50;

/** What `markUnreachable` did. */
export interface Outage {
  /** The pods that were ready until now. */
  unready: Pod[];
  /** The unreachable nodes from which Kubernetes evicts nothing, as too many are down with them. */
  withoutEviction: Set<Node>;
}

/**
 * Does what Kubernetes does for `failing`, which have just stopped reporting, and for any node that the snapshot shows to
 * have stopped. All are tainted at once, where the real controller takes one in each zone every ten seconds.
 */
export function markUnreachable(api: ClusterApi, failing: readonly Node[]): Outage {
  const { cluster } = api;
  const outage: Outage = { unready: [], withoutEviction: new Set() };
  const down = new Set([...failing, ...nodesWith(cluster, 'unreachable', (node) => node.isUnreachable)]);
  if (down.size === 0) return outage;
  const halted = zonesWithoutEviction(cluster, down);

  for (const node of down) {
    const has = (effect: string): boolean =>
      node.taints.some((each) => each.key === nodes.UNREACHABLE_TAINT && each.effect === effect);
    const evicts = has('NoExecute') || !halted.has(zoneOf(node));
    if (!evicts) outage.withoutEviction.add(node);
    const timeAdded = formatTime(api.clock.now);
    const added = (evicts ? ['NoSchedule', 'NoExecute'] : ['NoSchedule'])
      .filter((effect) => !has(effect))
      .map((effect) => ({ key: nodes.UNREACHABLE_TAINT, effect, timeAdded }));
    const { spec, status } = node.object!;
    const taints = [...node.taints.filter(({ key }) => key !== nodes.NOT_READY_TAINT), ...added];
    if (added.length > 0)
      api.apply({
        ...node.object!,
        spec: { ...spec, taints },
        status: { ...status, conditions: withReady(status?.conditions, 'Unknown') },
      });

    for (const pod of node.pods.filter(isHealthy)) {
      api.setStatus(pod, { ...pod.status, conditions: withReady(pod.status.conditions, 'False') });
      outage.unready.push(pod);
    }
  }
  return outage;
}

/** A small zone that is mostly down looks like a network fault, and so does a cluster that is wholly down. */
export function zonesWithoutEviction(cluster: Cluster, lost: Iterable<Node>): Set<string> {
  const isCounted = (node: Node): boolean => node.label(EXCLUDE_LABEL) === undefined;
  const zones = cluster.cache.topologyBy('lifecycle zones', (node) => (isCounted(node) ? zoneOf(node) : undefined));
  const down = [...new Set([...lost, ...nodesWith(cluster, 'not ready', (node) => !node.isReady)])].filter(isCounted);
  if (down.length === cluster.cache.mask('in a lifecycle zone', isCounted).count) return new Set(zones.domains.keys());
  const isHalted = (all: number, failed: number): boolean =>
    failed < all && failed > 2 && failed / all >= UNHEALTHY_SHARE && all <= LARGE_ZONE;
  return new Set(
    [...groupBy(down, zoneOf)].flatMap(([zone, { length }]) => (isHalted(zones.nodesIn(zone), length) ? zone : [])),
  );
}

/** For a test that most clusters have no node for. */
function nodesWith(cluster: Cluster, key: string, passes: (node: Node) => boolean): Node[] {
  const { count, passing } = cluster.cache.mask(key, passes);
  return count === 0 ? [] : cluster.nodes.filter(({ index }) => passing[index]);
}

function zoneOf(node: Node): string {
  const region = node.label(nodes.LEGACY_REGION_LABEL) ?? node.label(nodes.REGION_LABEL);
  return `${region}\n${node.label(nodes.LEGACY_ZONE_LABEL) ?? node.label(nodes.ZONE_LABEL)}`;
}

function withReady(conditions: readonly Condition[] = [], status: string): Condition[] {
  return [...conditions.filter(({ type }) => type !== 'Ready'), { type: 'Ready', status }];
}
