import {
  unresolvable,
  type NodeFilter,
  type NodeScorer,
  type Plugin,
  type PluginContext,
  type Rejection,
} from '../plugins/plugin.ts';

export interface Pipeline {
  preFilters: readonly Plugin[];
  filters: readonly Plugin[];
  scores: readonly { plugin: Plugin; weight: number }[];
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
  readonly pipeline: Pipeline;
  /** Set if a preFilter rules out every node. */
  readonly refusal: (Rejection & { change: string }) | undefined = undefined;
  /** Set if a preFilter rules out all but some nodes. `others` is the verdict on the rest. */
  readonly shortlist: { nodes: Int32Array; others: Rejection } | undefined = undefined;
  private stuck: { revision: number; departures: number | undefined } | undefined = undefined;
  private readonly context: PluginContext;
  private allFilters: NodeFilter[] | undefined = undefined;
  private allScorers: WeightedScorer[] | undefined = undefined;

  constructor(context: PluginContext, pipeline: Pipeline) {
    this.context = context;
    this.pipeline = pipeline;
    for (const plugin of pipeline.preFilters) {
      const result = this.concerns(plugin) && plugin.preFilter?.(context);
      if (!result) continue;
      if ('refusal' in result) {
        this.refusal = { ...unresolvable(plugin.name, result.refusal), change: result.change };
        break;
      }
      const { cluster } = context;
      const nodes = Int32Array.from([...result.nodeNames].flatMap((name) => cluster.node(name)?.index ?? []));
      nodes.sort((a, b) => cluster.nodeOrder.positionOf(a) - cluster.nodeOrder.positionOf(b));
      this.shortlist = {
        nodes,
        others: unresolvable(plugin.name, `node(s) didn't satisfy plugin(s) [${plugin.name}]`),
      };
    }
  }

  /** The filters with something to say in the cluster's present state, in running order. */
  activeFilters(): NodeFilter[] {
    if (!this.allFilters) {
      this.allFilters = [];
      for (const plugin of this.pipeline.filters) {
        if (plugin === this.pipeline.brokenFilter) break;
        const filter = this.concerns(plugin) && plugin.filter?.(this.context);
        if (filter) this.allFilters.push(filter);
      }
    }
    return this.allFilters.filter((filter) => filter.applies());
  }

  /** Notes that the pod found no node and no victims in the cluster's present state. */
  markStuck(): void {
    const { revision, occupancy, nominations } = this.context.cluster;
    const needsDeparture = nominations === 0 && this.activeFilters().every((filter) => !filter.mayPassOnArrival);
    this.stuck = { revision, departures: needsDeparture ? occupancy.departures : undefined };
  }

  /** Whether nothing has happened since `markStuck` that could give the pod a node or victims. */
  isStuck(): boolean {
    if (!this.stuck) return false;
    const { cluster, pod } = this.context;
    if (this.stuck.revision === cluster.revision) return true;
    return this.stuck.departures === cluster.occupancy.departures && !cluster.occupancy.hasPodBelow(pod.priority);
  }

  /** Made on first use: a pod with one feasible node, or none, is never scored. */
  scorers(): readonly WeightedScorer[] {
    if (!this.allScorers) {
      this.allScorers = [];
      for (const { plugin, weight } of this.pipeline.scores) {
        const scorer = plugin.score?.(this.context);
        if (scorer) this.allScorers.push({ plugin: plugin.name, weight, scorer });
      }
    }
    return this.allScorers;
  }

  private concerns({ isForStorage }: Plugin): boolean {
    return !isForStorage || this.context.pod.template.shape.storage.length > 0;
  }
}
