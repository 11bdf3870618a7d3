// Matches pkg/scheduler/framework/plugins/podtopologyspread/filtering.go in Kubernetes.
import type { DomainCounts, MinimumCount } from '../../../cluster/domain-counts.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { matchesRequirements } from '../../../kube/selectors.ts';
import { NodeFilter, resolvable, unresolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { countPeers, eligibleNodes, SPREAD, type Constraint } from './constraints.ts';

const TOO_SKEWED = resolvable(SPREAD, "node(s) didn't match pod topology spread constraints");
const MISSING_LABEL = unresolvable(
  SPREAD,
  "node(s) didn't match pod topology spread constraints (missing required label)",
);

interface Limit {
  constraint: Constraint;
  peers: DomainCounts;
  minimum: MinimumCount;
  /** 1 if the pod is among the pods that its constraint counts. */
  self: number;
}

export class SpreadFilter extends NodeFilter {
  override readonly mayPassOnArrival = true;
  private readonly limits: readonly Limit[];

  constructor(context: PluginContext, constraints: readonly Constraint[]) {
    super();
    const keys = constraints.map(({ topologyKey }) => topologyKey);
    this.limits = constraints.map((constraint) => {
      const topology = context.cluster.cache.topology(constraint.topologyKey);
      const peers = countPeers(context, constraint, topology, eligibleNodes(context, constraint, keys));
      const isPeer = constraint.requirements && matchesRequirements(constraint.requirements, context.pod.labels);
      return { constraint, peers, minimum: peers.lowest, self: isPeer ? 1 : 0 };
    });
  }

  check(node: number): Rejection | undefined {
    for (const limit of this.limits) {
      if (limit.peers.domainOf[node]! < 0) return MISSING_LABEL;
      if (limit.peers.at(node) > mostPeers(limit)) return TOO_SKEWED;
    }
    return undefined;
  }

  override isAffectedBy(other: Pod): boolean {
    return this.limits.some(({ peers }) => peers.follows(other));
  }

  override narrow(nodes: Int32Array, count: number): number {
    for (const limit of this.limits) {
      const { domainOf, counts } = limit.peers;
      const most = mostPeers(limit);
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const node = nodes[i]!;
        const domain = domainOf[node]!;
        if (domain >= 0 && counts[domain]! <= most) nodes[kept++] = node;
      }
      count = kept;
    }
    return count;
  }

  obstacles(node: Node): Obstacle[] {
    return this.limits.flatMap((limit): Obstacle[] => {
      const { topologyKey, maxSkew } = limit.constraint;
      const domain = node.label(topologyKey);
      if (domain === undefined) {
        return [
          {
            problem: `must spread over ${topologyKey}, a label that ${node.name} lacks`,
            change: `give ${node.name} the label ${topologyKey}`,
            size: 0.6,
          },
        ];
      }
      const peers = limit.peers.at(node.index);
      const skew = maxSkew + peers - mostPeers(limit);
      if (skew <= maxSkew) return [];
      const problem = `${topologyKey}=${domain} has ${peers} of its peers, so the skew would be ${skew}; maxSkew is ${maxSkew}`;
      return [{ problem, change: `raise maxSkew on ${topologyKey} to ${skew}`, size: 1 - maxSkew / skew }];
    });
  }
}

/** The most peers that a domain may hold and still take the pod. */
function mostPeers({ constraint, minimum, self }: Limit): number {
  const emptiest = minimum.domains < (constraint.minDomains ?? 1) ? 0 : minimum.count;
  return emptiest + constraint.maxSkew - self;
}
