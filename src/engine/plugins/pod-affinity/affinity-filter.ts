// Matches pkg/scheduler/framework/plugins/interpodaffinity/filtering.go in Kubernetes.
import { plural } from '../../../base/text.ts';
import type { Node } from '../../../cluster/node.ts';
import { selects } from '../../../cluster/node-cache.ts';
import type { Pod } from '../../../cluster/pod.ts';
import { NodeFilter, resolvable, unresolvable, type Obstacle, type Rejection } from '../../framework/node-filter.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { countSelected, POD_AFFINITY, selectionOf, termsSelecting, type CountedTerm } from './terms.ts';

const NO_PARTNER = unresolvable(POD_AFFINITY, "node(s) didn't match pod affinity rules");
const AVOIDS_A_POD = resolvable(POD_AFFINITY, "node(s) didn't match pod anti-affinity rules");
const AVOIDED_BY_A_POD = resolvable(POD_AFFINITY, "node(s) didn't satisfy existing pods anti-affinity rules");

export function affinityFilter(context: PluginContext): NodeFilter | undefined {
  const { cluster, pod } = context;
  const repelling = termsSelecting(cluster, pod, ({ kind }) => kind === 'requiredAntiAffinity');
  const required = pod.signature.terms.filter(({ kind }) => kind === 'requiredAffinity');
  const avoided = pod.signature.terms.filter(({ kind }) => kind === 'requiredAntiAffinity');
  if (repelling.length + required.length + avoided.length === 0) return undefined;

  // One and the same pod must meet all the affinity terms.
  const partners = selectionOf(context, required);
  return new AffinityFilter({
    sought: required.map((term) => countSelected(context, term, partners)),
    isOwnPartner: selects(partners, pod.signature.labelSet),
    avoided: avoided.map((term) => countSelected(context, term)),
    repelling,
  });
}

interface Rules {
  sought: readonly CountedTerm[];
  isOwnPartner: boolean;
  avoided: readonly CountedTerm[];
  /** Other pods' anti-affinity to this one. */
  repelling: readonly CountedTerm[];
}

class AffinityFilter extends NodeFilter {
  override readonly mayPassOnArrival: boolean;
  private readonly rules: Rules;
  private readonly terms: readonly CountedTerm[];

  constructor(rules: Rules) {
    super();
    this.rules = rules;
    this.terms = [...rules.sought, ...rules.avoided, ...rules.repelling];
    this.mayPassOnArrival = rules.sought.length > 0;
  }

  override applies(): boolean {
    const { sought, avoided, repelling } = this.rules;
    return sought.length + avoided.length > 0 || repelling.some(({ pods }) => pods.total > 0);
  }

  check(node: number): Rejection | undefined {
    const { sought, avoided, repelling } = this.rules;
    for (const term of sought) if (this.lacksPartner(term, node)) return NO_PARTNER;
    for (const { pods } of avoided) if (pods.at(node) > 0) return AVOIDS_A_POD;
    for (const { pods } of repelling) if (pods.at(node) > 0) return AVOIDED_BY_A_POD;
    return undefined;
  }

  override isAffectedBy(other: Pod): boolean {
    for (const { pods } of this.terms) if (pods.follows(other)) return true;
    return false;
  }

  override narrow(nodes: Int32Array, count: number): number {
    const { sought, avoided, repelling } = this.rules;
    if (sought.length > 0) return super.narrow(nodes, count);
    for (const term of avoided) count = keepEmptyDomains(term, nodes, count);
    for (const term of repelling) count = keepEmptyDomains(term, nodes, count);
    return count;
  }

  obstacles(node: Node): Obstacle[] {
    const { sought, avoided, repelling } = this.rules;
    const place = ({ term }: CountedTerm): string => {
      const domain = node.label(term.topologyKey);
      return domain === undefined ? `${node.name}, which has no ${term.topologyKey},` : `${term.topologyKey}=${domain}`;
    };
    const isCrowded = ({ pods }: CountedTerm): boolean => pods.at(node.index) > 0;
    const crowd = (term: CountedTerm): string => `${place(term)} has ${plural(term.pods.at(node.index), 'pod')}`;
    const own = avoided.filter(isCrowded);
    // Replicas hold the pod's own term, and one change mends both directions.
    const others = repelling.filter((other) => isCrowded(other) && !own.some(({ term }) => term === other.term));
    return [
      ...sought
        .filter((term) => this.lacksPartner(term, node.index))
        .map((term) => ({
          problem: `${place(term)} has no pod that its affinity selects`,
          change: 'make its pod affinity preferred, not required',
          size: 0.9,
        })),
      ...own.map((term) => ({
        problem: `${crowd(term)} that its anti-affinity selects`,
        change: 'make its pod anti-affinity preferred, not required',
        size: 0.7,
      })),
      ...others.map((term) => ({
        problem: `${crowd(term)} with anti-affinity to it`,
        change: `move those pods out of ${place(term)}, or relax their anti-affinity`,
        size: 0.9,
      })),
    ];
  }

  /** The first pod of a group that seeks its own kind may go to any node that has the label. */
  private lacksPartner({ pods }: CountedTerm, node: number): boolean {
    if (pods.domainOf[node]! < 0) return true;
    const { sought, isOwnPartner } = this.rules;
    return pods.at(node) === 0 && !(isOwnPartner && sought.every((term) => term.pods.total === 0));
  }
}

function keepEmptyDomains({ pods }: CountedTerm, nodes: Int32Array, count: number): number {
  if (pods.total === 0) return count;
  const { domainOf, counts } = pods;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const node = nodes[i]!;
    const domain = domainOf[node]!;
    if (domain < 0 || counts[domain] === 0) nodes[kept++] = node;
  }
  return kept;
}
