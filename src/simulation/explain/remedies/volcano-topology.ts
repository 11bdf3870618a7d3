// Changes to a group's network topology and subgroups, and to the actions that evict for a whole gang.
import { plural } from '../../../base/text.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { ResolvedVolcano } from '../../../config/volcano/resolved.ts';
import { objectKey } from '../../../kube/objects/meta.ts';
import {
  isHardTopology,
  topologiesOf,
  volcanoJobOf,
  type NetworkTopology,
  type PodGroup,
} from '../../../kube/objects/volcano.ts';
import type { Setup } from '../../setup.ts';
import type { GroupExplanation } from '../volcano.ts';
import { only, RANK, type Change, type ChangeSeries } from './change.ts';

export function topologyChanges(cluster: Cluster, setup: Setup, { name, gate }: GroupExplanation): ChangeSeries[] {
  const group = cluster.objects.get('PodGroup', name);
  if (!group) return [];
  const lacksRoom = gate === 'nodes' || gate === 'network-topology' || gate === 'queue-share';
  return [
    ...(gate === 'network-topology' ? [higherTiers(cluster, group)] : []),
    ...(lacksRoom ? gangEvictions(setup, group) : []),
    ...fewerSubGroups(group),
  ];
}

/** A Job's controller would undo a change to its group, and the webhook refuses these on the Job. */
function withSpec(group: PodGroup, text: string, spec: PodGroup['spec']): Change {
  const patches = volcanoJobOf(group.metadata)
    ? []
    : [{ target: `PodGroup ${objectKey(group.metadata)}`, patch: { spec } }];
  return { text, objects: [{ ...group, spec: { ...group.spec, ...spec } }], patches };
}

/** The last size is the tier above all HyperNodes, which is the whole cluster. */
function higherTiers({ objects }: Cluster, group: PodGroup): ChangeSeries {
  const hyperNodes = [...objects.list('HyperNode')].map(({ spec }) => spec);
  const tierOf = ({ highestTierAllowed, highestTierName }: NetworkTopology): number =>
    highestTierAllowed ?? hyperNodes.find(({ tierName }) => tierName && tierName === highestTierName)?.tier ?? Infinity;
  const lowest = Math.min(...topologiesOf(group).filter(isHardTopology).map(tierOf));
  const tiers = [...new Set(hyperNodes.map(({ tier }) => tier))].filter((tier) => tier > lowest).sort((a, b) => a - b);
  const at = (size: number): Change => {
    const tier = tiers[size - 1];
    const raised = (topology: NetworkTopology | undefined): NetworkTopology | undefined => {
      if (!topology || !isHardTopology(topology) || tierOf(topology) >= (tier ?? Infinity)) return topology;
      if (tier === undefined) return { ...topology, mode: 'soft' };
      const tierName = topology.highestTierName && hyperNodes.find((each) => each.tier === tier)?.tierName;
      return tierName ? { ...topology, highestTierName: tierName } : { mode: 'hard', highestTierAllowed: tier };
    };
    const { networkTopology, subGroupPolicy } = group.spec;
    const text = tier === undefined ? 'make its networkTopology soft' : `allow tier ${tier} in its networkTopology`;
    return withSpec(group, text, {
      networkTopology: raised(networkTopology),
      subGroupPolicy: subGroupPolicy?.map((each) => ({ ...each, networkTopology: raised(each.networkTopology) })),
    });
  };
  return { rank: RANK.constraint, sizes: lowest === Infinity ? 0 : tiers.length + 1, at };
}

function gangEvictions(setup: Setup, group: PodGroup): ChangeSeries[] {
  const config = setup.find((each) => each.kind === 'volcano')!;
  const { actions } = config.resolved;
  const running = (changed: ResolvedVolcano['actions']): Setup =>
    setup.map((each) => (each === config ? { ...config, resolved: { ...config.resolved, actions: changed } } : each));
  return ['gangpreempt', 'gangreclaim'].flatMap((name) => {
    const action = actions.find((each) => each.name === name);
    if (action?.arguments['allowWholeBundle'] === false) {
      const allowing = { name, arguments: { ...action.arguments, allowWholeBundle: true } };
      return only(RANK.others, {
        text: `set allowWholeBundle: true on ${name} in ${config.file}`,
        setup: running(actions.map((each) => (each === action ? allowing : each))),
        cause: `${name} finds no victim, because allowWholeBundle: false spares the pods that a gang needs.`,
      });
    }
    if (action || topologiesOf(group).length === 0) return [];
    return only(RANK.others, {
      text: `add ${name} to the actions in ${config.file}`,
      setup: running([...actions, { name, arguments: { maxDomains: 8, allowWholeBundle: true } }]),
    });
  });
}

function fewerSubGroups(group: PodGroup): ChangeSeries[] {
  const { subGroupPolicy: policies = [] } = group.spec;
  return policies.map((policy) => {
    const { name, minSubGroups = 0, subGroupSize = 1 } = policy;
    const at = (fewer: number): Change => {
      const left = minSubGroups - fewer;
      const subGroupPolicy = policies.map((each) => (each === policy ? { ...each, minSubGroups: left } : each));
      return {
        ...withSpec(group, `lower minSubGroups of ${name} to ${left}, if the job can start so`, { subGroupPolicy }),
        cause: `It needs ${plural(minSubGroups, 'subgroup')} of ${plural(subGroupSize, 'pod')} placed at once, and only ${left} can be.`,
      };
    };
    return { rank: RANK.lastResort, sizes: minSubGroups - 1, at };
  });
}
