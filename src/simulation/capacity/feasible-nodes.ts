import { Random } from '../../base/random.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { Feasibility } from '../../engine/framework/feasibility.ts';
import { Scheduler } from '../../engine/kube-scheduler/scheduler.ts';
import { FitFilter } from '../../engine/plugins/resources/fit-filter.ts';
import { SpreadFilter } from '../../engine/plugins/spread/spread-filter.ts';
import { findClaim, isFullyBound } from '../../engine/plugins/volumes/claims.ts';
import { HOSTNAME_LABEL } from '../../kube/objects/node.ts';
import { REQUIRED, type Volume } from '../../kube/objects/pod.ts';
import type { Setup } from '../setup.ts';

const NODES_AT_A_TIME = 256;

/**
 * Asks kube-scheduler's filters where a replica of a pod could go, which is much less work than a simulation. It counts
 * only for pods whose verdict on a node does not change with what happens on other nodes, but for one spread constraint.
 */
export class FeasibleNodes {
  private readonly cluster: Cluster;
  private readonly schedulers = new Map<string, Scheduler>();
  private readonly batch = new Int32Array(NODES_AT_A_TIME);

  constructor(cluster: Cluster, setup: Setup) {
    this.cluster = cluster;
    for (const { resolved } of setup.filter((config) => config.kind === 'kube-scheduler')) {
      if (resolved.extenders.length > 0) continue;
      const scheduler = new Scheduler(cluster, resolved, new Random(1));
      for (const { schedulerName } of resolved.profiles) this.schedulers.set(schedulerName, scheduler);
    }
  }

  /**
   * How many nodes it can be sure to choose from, counting no further than `enough`. With a spread constraint that is the
   * least of any domain, since the emptiest one is always allowed. Undefined for a pod that it cannot answer for.
   */
  count(pod: Pod, enough: number): number | undefined {
    const asked = this.ask(pod);
    if (!asked) return undefined;
    if (!asked.isSpread) return this.countBy(asked.feasibility, enough, 1, () => 0);
    const [constraint, another] =
      pod.spec.topologySpreadConstraints?.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule') ??
      [];
    if (!constraint || another || (constraint.minDomains ?? 1) > 1) return undefined;
    const { domainOf, size } = this.cluster.cache.topology(constraint.topologyKey);
    return size === 0 ? 0 : this.countBy(asked.feasibility, enough, size, (node) => domainOf[node]!);
  }

  /** Whether no node takes it now, and none will for a change on other nodes. */
  hasNone(pod: Pod): boolean {
    const asked = this.ask(pod);
    return asked !== undefined && !asked.isSpread && this.countBy(asked.feasibility, 1, 1, () => 0) === 0;
  }

  /** Whether one of these schedulers tries it alone, and reads nothing of it that its replicas lack. */
  isLikeItsReplicas(pod: Pod): boolean {
    const { spec, requests, signature } = pod;
    const framework = this.schedulers.get(pod.schedulerName)?.frameworkFor(pod);
    const isInGroup = spec.schedulingGroup ?? spec.workloadRef;
    return framework?.dependsOnPod(pod) === false && !isInGroup && requests === signature.specInfo.requests;
  }

  /** For such a pod: whether every node rejects it for what the node is, or for want of resources. Its spec alone decides. */
  needsRoomOrOtherNodes(pod: Pod): boolean {
    const prepared = this.schedulers.get(pod.schedulerName)!.frameworkFor(pod).prepare(pod);
    if (prepared.refusal || prepared.preFilterNodes) return false;
    const nodes = this.cluster.nodeOrder.indexes.slice();
    const filters = prepared.activeFilters().filter((filter) => !filter.dependsOnPods || filter instanceof FitFilter);
    return filters.reduce((count, filter) => filter.narrow(nodes, count), nodes.length) === 0;
  }

  private ask(pod: Pod): { feasibility: Feasibility; isSpread: boolean } | undefined {
    const { cluster } = this;
    const { spec, signature } = pod;
    const framework = this.schedulers.get(pod.schedulerName)?.frameworkFor(pod);
    const hasHostnames = (): boolean => cluster.cache.topology(HOSTNAME_LABEL).domains.size === cluster.nodeCount;
    const shunsMore = spec.affinity?.podAntiAffinity?.[REQUIRED]?.some(
      ({ topologyKey }) => topologyKey !== HOSTNAME_LABEL || !hasHostnames(),
    );
    const needsOthers = spec.affinity?.podAffinity?.[REQUIRED]?.length || spec.schedulingGroup || spec.workloadRef;
    const { storage } = signature.specInfo;
    const isOwn =
      (storage.length > 0 ? !storage.every((volume) => this.isBound(pod, volume)) : framework?.dependsOnPod(pod)) ||
      spec.resourceClaims ||
      spec.schedulingGates?.length ||
      pod.requests !== signature.specInfo.requests;
    if (cluster.nodeCount === 0) return undefined;
    if (!framework || shunsMore || needsOthers || isOwn || cluster.nominations > 0) return undefined;

    const prepared = framework.prepare(pod);
    if (prepared.refusal || prepared.preFilterNodes || prepared.plugins.brokenFilter || prepared.plugins.brokenScore)
      return undefined;
    const all = prepared.activeFilters();
    const filters = all.filter((filter) => !(filter instanceof SpreadFilter));
    const feasibility = new Feasibility(cluster, pod, { activeFilters: () => filters, preFilterNodes: undefined });
    return { feasibility, isSpread: filters.length < all.length };
  }

  /** Such a volume is shared with the replica, and takes only an attachment of its node. */
  private isBound(pod: Pod, { persistentVolumeClaim: source }: Volume): boolean {
    const claim = source && findClaim(this.cluster.objects, pod, source.claimName);
    return claim !== undefined && isFullyBound(claim) && !claim.spec.accessModes?.includes('ReadWriteOncePod');
  }

  private countBy(
    feasibility: Feasibility,
    enough: number,
    domains: number,
    domainOf: (node: number) => number,
  ): number {
    const { batch } = this;
    const { indexes } = this.cluster.nodeOrder;
    const counts = new Int32Array(domains);
    let unfilled = domains;
    for (let from = 0; from < indexes.length && unfilled > 0; from += batch.length) {
      const some = indexes.subarray(from, from + batch.length);
      batch.set(some);
      for (const node of batch.subarray(0, feasibility.narrow(batch, some.length))) {
        const domain = domainOf(node);
        if (domain >= 0 && ++counts[domain]! === enough) unfilled--;
      }
    }
    return counts.reduce((least, count) => Math.min(least, count), enough);
  }
}
