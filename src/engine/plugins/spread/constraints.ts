import type { CountingRules, DomainCounts } from '../../../cluster/domain-counts.ts';
import type { Node } from '../../../cluster/node.ts';
import type { Topology } from '../../../cluster/topology.ts';
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../../kube/objects/node.ts';
import type { TopologySpreadConstraint } from '../../../kube/objects/pod.ts';
import { requirementsOf, type Requirements } from '../../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../../kube/taints.ts';
import { fullMask, keepMatching, matchesRequiredAffinity, requiredAffinityMask } from '../../framework/node-masks.ts';
import type { PluginContext } from '../../framework/plugin.ts';
import { defaultSelector } from './default-selector.ts';

export const SPREAD = 'PodTopologySpread';

const SYSTEM_DEFAULTS: readonly TopologySpreadConstraint[] = [
  { maxSkew: 3, topologyKey: HOSTNAME_LABEL, whenUnsatisfiable: 'ScheduleAnyway' },
  { maxSkew: 5, topologyKey: ZONE_LABEL, whenUnsatisfiable: 'ScheduleAnyway' },
];

export interface Constraint extends TopologySpreadConstraint {
  /** Undefined for a constraint without a selector. */
  requirements: Requirements | undefined;
}

export function usesSystemDefaults({ pod, args }: PluginContext): boolean {
  return !pod.spec.topologySpreadConstraints?.length && args.PodTopologySpread.defaultingType === 'System';
}

/** The pod's own constraints of one kind or, if it has none of either kind, the profile's. */
export function constraintsOf(context: PluginContext, action: 'DoNotSchedule' | 'ScheduleAnyway'): Constraint[] {
  const { cluster, pod, args } = context;
  const isOfKind = ({ whenUnsatisfiable }: TopologySpreadConstraint): boolean => whenUnsatisfiable === action;
  const own = pod.spec.topologySpreadConstraints;
  if (own?.length) {
    return own.filter(isOfKind).map((constraint) => ({
      ...constraint,
      requirements: constraint.labelSelector && requirementsOf(constraint.labelSelector),
    }));
  }
  const defaults = usesSystemDefaults(context) ? SYSTEM_DEFAULTS : args.PodTopologySpread.defaultConstraints;
  const requirements = defaults.some(isOfKind) ? defaultSelector(cluster.objects, pod) : [];
  return requirements.length ? defaults.filter(isOfKind).map((constraint) => ({ ...constraint, requirements })) : [];
}

/** Live counts of the constraint's pods. Terminating pods do not count, and an empty selector counts none. */
export function countPeers(
  { cluster, pod }: PluginContext,
  { requirements }: Constraint,
  topology: Topology,
  eligible?: CountingRules['eligible'],
): DomainCounts {
  const namespace = requirements?.length ? pod.namespace : undefined;
  const selection = {
    key: `${namespace} ${JSON.stringify(requirements)}`,
    requirements: requirements ?? [],
    includesNamespace: (other: string): boolean => other === namespace,
  };
  return cluster.cache.countSelected(selection, { topology, eligible, skipTerminating: true });
}

/** The nodes whose pods count for a constraint: those with all of `keys`, and that its policies let in. */
export function eligibleNodes(
  { cluster, pod, features }: PluginContext,
  constraint: Constraint,
  keys: readonly string[],
): CountingRules['eligible'] {
  const { spec, nodeAffinityKey, tolerationsKey } = pod.signature.specInfo;
  const otherKeys = keys.filter((key) => key !== constraint.topologyKey);
  const honorsAffinity = constraint.nodeAffinityPolicy !== 'Ignore' && nodeAffinityKey !== '';
  const honorsTaints = constraint.nodeTaintsPolicy === 'Honor';
  if (otherKeys.length === 0 && !honorsAffinity && !honorsTaints) return undefined;

  const { cache } = cluster;
  const compares = features.TaintTolerationComparisonOperators;
  const key = `eligible ${JSON.stringify(otherKeys)} ${honorsAffinity && nodeAffinityKey} ${honorsTaints && `${compares} ${tolerationsKey}`}`;
  const tolerates = ({ taints }: Node): boolean =>
    untoleratedHardTaints(taints, spec.tolerations, compares).length === 0;
  const isEligible = (node: Node): boolean =>
    (!honorsAffinity || matchesRequiredAffinity(spec, node)) &&
    (!honorsTaints || tolerates(node)) &&
    otherKeys.every((label) => node.label(label) !== undefined);
  return cache.mask(key, isEligible, () => {
    const eligible = honorsAffinity
      ? requiredAffinityMask(cache, pod.signature.specInfo).passing.slice()
      : fullMask(cache);
    for (const node of honorsTaints ? cluster.nodes : []) if (!tolerates(node)) eligible[node.index] = 0;
    return keepMatching(
      cache,
      eligible,
      otherKeys.map((label) => ({ key: label, operator: 'Exists' })),
    );
  });
}
