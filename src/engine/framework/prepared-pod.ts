import type { PreFilterNodes } from './feasibility.ts';
import { unresolvable, type NodeFilter, type Rejection } from './node-filter.ts';
import type { NodeScorer } from './node-scorer.ts';
import type { Plugin, PluginContext, PreFilterRefusal } from './plugin.ts';

/** A profile's plugins at each extension point, in running order. */
export interface EnabledPlugins {
  preFilters: readonly Plugin[];
  filters: readonly Plugin[];
  postFilters: readonly Plugin[];
  scores: readonly { plugin: Plugin; weight: number }[];
  reserves: readonly Plugin[];
  /** The first filter that lacks the preFilter it needs. Upstream fails a pod as soon as a node reaches it. */
  brokenFilter: Plugin | undefined;
  /** The first score that lacks the preScore it needs. Upstream fails every pod that has a choice of nodes. */
  brokenScore: Plugin | undefined;
}

export interface WeightedScorer {
  plugin: string;
  weight: number;
  scorer: NodeScorer;
}

/** What a profile's plugins make of one pod, and of its replicas. */
export class PreparedPod {
  readonly plugins: EnabledPlugins;
  /** Set if a preFilter rules out every node. */
  readonly refusal: (Rejection & PreFilterRefusal) | undefined = undefined;
  /** Set if a preFilter rules out all but some nodes. */
  readonly preFilterNodes: PreFilterNodes | undefined = undefined;
  private failedAt: { revision: number; unbindCount: number | undefined } | undefined = undefined;
  private readonly context: PluginContext;
  private allFilters: NodeFilter[] | undefined = undefined;
  private allScorers: WeightedScorer[] | undefined = undefined;

  constructor(context: PluginContext, plugins: EnabledPlugins) {
    this.context = context;
    this.plugins = plugins;
    for (const plugin of plugins.preFilters) {
      const result = plugin.preFilter?.(context);
      if (!result) continue;
      if ('refusal' in result) {
        this.refusal = { ...unresolvable(plugin.name, result.refusal), ...result };
        break;
      }
      const { cluster } = context;
      const nodes = Int32Array.from([...result.nodeNames].flatMap((name) => cluster.node(name)?.index ?? []));
      nodes.sort((a, b) => cluster.nodeOrder.positionOf(a) - cluster.nodeOrder.positionOf(b));
      this.preFilterNodes = {
        nodes,
        others: unresolvable(plugin.name, `node(s) didn't satisfy plugin(s) [${plugin.name}]`),
      };
    }
  }

  /** The filters with something to say in the cluster's present state, in running order. */
  activeFilters(): NodeFilter[] {
    if (!this.allFilters) {
      this.allFilters = [];
      for (const plugin of this.plugins.filters) {
        if (plugin === this.plugins.brokenFilter) break;
        const filter = plugin.filter?.(this.context);
        if (filter) this.allFilters.push(filter);
      }
    }
    return this.allFilters.filter((filter) => filter.applies());
  }

  /** Notes that the pod found no node and no victims in the cluster's present state. */
  markUnschedulable(): void {
    const { revision, occupancy, nominations } = this.context.cluster;
    const needsUnbind = nominations === 0 && this.activeFilters().every((filter) => !filter.mayPassOnArrival);
    this.failedAt = { revision, unbindCount: needsUnbind ? occupancy.unbindCount : undefined };
  }

  /**
   * Whether another attempt is sure to fail as the marked one did, which saves a search for each replica.
   *
   * That is so if the cluster has not changed. For most pods it is also so if other pods have only been bound since,
   * because that frees nothing. But a newly bound pod of lower priority is a possible victim, so there must be none.
   */
  isStillUnschedulable(): boolean {
    if (!this.failedAt) return false;
    const { cluster, pod } = this.context;
    if (this.failedAt.revision === cluster.revision) return true;
    return this.failedAt.unbindCount === cluster.occupancy.unbindCount && !cluster.occupancy.hasPodBelow(pod.priority);
  }

  /** Made on first use: a pod with one feasible node, or none, is never scored. */
  scorers(): readonly WeightedScorer[] {
    if (!this.allScorers) {
      this.allScorers = [];
      for (const { plugin, weight } of this.plugins.scores) {
        const scorer = plugin.score?.(this.context);
        if (scorer) this.allScorers.push({ plugin: plugin.name, weight, scorer });
      }
    }
    return this.allScorers;
  }
}
