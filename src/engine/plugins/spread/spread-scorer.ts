// Matches pkg/scheduler/framework/plugins/podtopologyspread/scoring.go in Kubernetes.
import type { DomainCounts } from '../../../cluster/domain-counts.ts';
import { NO_UPDATE, type NodeCache } from '../../../cluster/node-cache.ts';
import type { Topology } from '../../../cluster/topology.ts';
import { HOSTNAME_LABEL } from '../../../kube/objects/node.ts';
import { MAX_SCORE, type NodeScorer, type NodeScores } from '../../framework/node-scorer.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { countPeers, eligibleNodes, usesSystemDefaults, type Constraint } from './constraints.ts';

interface Preference {
  /** By the label itself, which says whether a node has it. */
  labelled: Topology;
  peers: DomainCounts;
  isPerNode: boolean;
  maxSkew: number;
}

/** The lowest and the highest raw score of one decision. */
interface RawRange {
  least: number;
  most: number;
}

/** The raw score of a node that lacks a required label. It stays through any addition, and loses every comparison. */
const IGNORED = NaN;

/** Prefers the nodes whose domains hold the fewest of the pod's peers. */
export class SpreadScorer implements NodeScorer {
  private readonly preferences: readonly Preference[];
  /** Under the system defaults a node may lack a label; otherwise that scores 0. */
  private readonly requiresAllLabels: boolean;
  private readonly seen: Uint8Array;

  constructor(context: PluginContext, constraints: readonly Constraint[]) {
    const { cache } = context.cluster;
    this.requiresAllLabels = !usesSystemDefaults(context);
    this.seen = cache.get('seen domains', (slots) => new Uint8Array(slots.length), NO_UPDATE);
    const requiredKeys = this.requiresAllLabels ? constraints.map(({ topologyKey }) => topologyKey) : [];

    this.preferences = constraints.map((constraint) => {
      const { topologyKey, maxSkew } = constraint;
      const labelled = cache.topology(topologyKey);
      const isPerNode = topologyKey === HOSTNAME_LABEL;
      const domains = isPerNode
        ? cache.topologyBy('each node', (node) => node.name)
        : this.domainsOf(cache, topologyKey);
      const eligible = isPerNode ? undefined : eligibleNodes(context, constraint, requiredKeys);
      return { labelled, isPerNode, maxSkew, peers: countPeers(context, constraint, domains, eligible) };
    });
  }

  addScores(nodeScores: NodeScores, weight: number): boolean {
    addNormalized(nodeScores, this.setRawScores(nodeScores), weight);
    return true;
  }

  private setRawScores(nodeScores: NodeScores): RawRange {
    const { preferences } = this;
    const [first, second] = [preferences[0]!, preferences[1]];
    const considered = this.markIgnored(nodeScores);
    if (preferences.length === 2 && first.labelled.isTotal && second!.labelled.isTotal) {
      const perFirst = this.weightOfPeer(nodeScores, first, considered);
      return setCrowding(nodeScores, first, perFirst, second!, this.weightOfPeer(nodeScores, second!, considered));
    }
    for (const each of preferences) addCrowding(nodeScores, each, this.weightOfPeer(nodeScores, each, considered));
    return rangeOf(nodeScores);
  }

  private weightOfPeer(nodeScores: NodeScores, { isPerNode, peers }: Preference, considered: number): number {
    if (isPerNode) return nodeScores.hidesPods ? 0 : Math.log(considered + 2);
    return Math.log(this.countDomains(nodeScores, peers) + 2);
  }

  /** Where a node may lack the label, upstream takes "no label" for one more domain. */
  private domainsOf(cache: NodeCache, label: string): Topology {
    return this.requiresAllLabels
      ? cache.topology(label)
      : cache.topologyBy(`label or none ${label}`, (node) => node.label(label) ?? '');
  }

  /** Starts each raw score at 0 or IGNORED, and counts the nodes that are not ignored. */
  private markIgnored({ nodes, count, scratch }: NodeScores): number {
    scratch.fill(0, 0, count);
    if (!this.requiresAllLabels) return count;
    let considered = count;
    for (const { labelled } of this.preferences) {
      if (labelled.isTotal) continue;
      const { domainOf } = labelled;
      for (let i = 0; i < count; i++) {
        if (domainOf[nodes[i]!]! >= 0 || Number.isNaN(scratch[i])) continue;
        scratch[i] = IGNORED;
        considered--;
      }
    }
    return considered;
  }

  /** How many domains the feasible nodes span. */
  private countDomains({ nodes, count, scratch }: NodeScores, { domainOf, topology: { size } }: DomainCounts): number {
    const seen = this.seen.fill(0, 0, size);
    let domains = 0;
    for (let i = 0; i < count && domains < size; i++) {
      const domain = domainOf[nodes[i]!]!;
      if (Number.isNaN(scratch[i]) || seen[domain]) continue;
      seen[domain] = 1;
      domains++;
    }
    return domains;
  }
}

function addCrowding(
  { nodes, count, scratch }: NodeScores,
  { labelled, peers, maxSkew }: Preference,
  perPeer: number,
): void {
  const hasLabel = labelled.domainOf;
  const { domainOf, counts } = peers;
  const { isTotal } = labelled;
  const base = maxSkew - 1;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    if (isTotal || hasLabel[node]! >= 0) scratch[i]! += counts[domainOf[node]!]! * perPeer + base;
  }
}

function rangeOf({ count, scratch }: NodeScores): RawRange {
  let least = Infinity;
  let most = 0;
  for (let i = 0; i < count; i++) {
    const raw = scratch[i]!;
    if (raw < least) least = raw;
    if (raw > most) most = raw;
  }
  return { least, most };
}

/** `addCrowding` twice and `rangeOf` in one pass. It is for the usual case: two labels, which every node has. */
function setCrowding(
  { nodes, count, scratch }: NodeScores,
  a: Preference,
  perPeerA: number,
  b: Preference,
  perPeerB: number,
): RawRange {
  const { domainOf: domainOfA, counts: countsA } = a.peers;
  const { domainOf: domainOfB, counts: countsB } = b.peers;
  const baseA = a.maxSkew - 1;
  const baseB = b.maxSkew - 1;
  let least = Infinity;
  let most = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const raw = countsA[domainOfA[node]!]! * perPeerA + baseA + (countsB[domainOfB[node]!]! * perPeerB + baseB);
    scratch[i] = raw;
    if (raw < least) least = raw;
    if (raw > most) most = raw;
  }
  return { least, most };
}

/** Rounds the raw scores, and adds 100 for the lowest of them and less for the others. An ignored node gets 0. */
function addNormalized({ count, scratch, totals }: NodeScores, { least, most }: RawRange, weight: number): void {
  const highest = Math.floor(most + 0.5) || 1;
  const ceiling = highest + Math.floor(least + 0.5);
  for (let i = 0; i < count; i++)
    totals[i]! += weight * (((MAX_SCORE * (ceiling - Math.floor(scratch[i]! + 0.5))) / highest) | 0);
}
