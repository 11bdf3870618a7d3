import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import type { Attempt } from '../../engine/kube-scheduler/attempt.ts';
import { groupKeyOf } from '../../engine/volcano/pod-groups.ts';
import { schedulersIn } from '../descheduler/descheduler.ts';
import type { Simulation } from '../simulation.ts';
import { preemptionCauses, shortageCauses } from './causes.ts';
import { boundClaimCauses } from './claims.ts';
import { neighbourCauses } from './neighbours.ts';
import { addCapacity } from './remedies/new-nodes.ts';
import { podChanges } from './remedies/pod-changes.ts';
import { findRemedies, type Remedies } from './remedies/search.ts';
import { isReplicaOf } from './remedies/trial.ts';
import { volcanoChanges } from './remedies/volcano-changes.ts';
import type { GroupExplanation } from './volcano.ts';
import { victimCauses } from './volcano-victims.ts';

const NODES_TRIED = 3;
const MOST_REPLICAS = 100;

export const NO_REMEDIES: Remedies = { remedies: [], causes: [] };

/** An attempt for a pending pod or a group. */
export interface Failure extends Attempt {
  group?: GroupExplanation | null;
  /** The key of the member that the nodes' verdicts are on. */
  misfit?: string | undefined;
}

/** The causes and remedies of an attempt that neither places nor evicts. `share` is that of `findRemedies`. */
export function diagnoseFailure(
  simulation: Simulation,
  pod: Pod | undefined,
  failure: Failure,
  share: number,
): Remedies {
  const { cluster, inputs } = simulation;
  const { group, misfit, nearMisses } = failure;
  const isDecided = pod
    ? failure.node !== null || failure.victims.length > 0
    : !group?.gate || group.victims.length + Object.keys(group.bindings).length > 0;
  if (isDecided) return NO_REMEDIES;

  const pending = cluster.pendingPods();
  const members = group ? pending.filter((each) => groupKeyOf(each) === group.name) : [];
  const worst = cluster.pod(misfit ?? '') ?? pod ?? members[0];
  const others = worst ? pending.filter((each) => each !== worst && isReplicaOf(each, worst)) : [];
  const replicas = worst ? [worst, ...(group ? others : others.slice(0, MOST_REPLICAS - 1))] : [];
  const nodes = nearMisses.slice(0, NODES_TRIED).flatMap(({ node }) => cluster.node(node ?? '') ?? []);
  const changes = [
    ...(worst ? podChanges(cluster, inputs.setup, worst, nodes, Math.max(replicas.length, members.length)) : []),
    ...(group ? volcanoChanges(cluster, inputs.setup, group) : []),
    ...(group?.resource && (group.gate === 'overcommit' || group.gate === 'queue-share')
      ? addCapacity(cluster, worst, group.resource, Math.max(group.minMember, members.length))
      : []),
  ];
  const isVolcanos = !pod || simulation.schedulerFor(pod) === simulation.volcano;
  const subject = { pod, group: isVolcanos ? group?.name : undefined, replicas };
  const { remedies, causes } = findRemedies(simulation, subject, changes, share);

  const profile = worst && profileOf(simulation, worst);
  const [nearest] = nodes;
  const conf = inputs.setup.find((config) => config.kind === 'volcano');
  const read =
    worst && nearest
      ? [
          ...boundClaimCauses(cluster, worst),
          ...(nodes.map((node) => neighbourCauses(cluster, worst, node)).find((each) => each.length > 0) ?? []),
          ...shortageCauses(cluster, worst, nearest),
        ]
      : [];
  return {
    remedies,
    causes: [
      ...causes,
      ...(group ? reservationCauses(group) : []),
      ...(group && conf ? victimCauses(cluster, conf.resolved, group) : []),
      ...read,
      ...(profile && nearest ? preemptionCauses(worst, nearest, profile) : []),
    ],
  };
}

function reservationCauses({ holders, resource }: GroupExplanation): string[] {
  const [largest] = holders.filter(({ reserved }) => reserved > 0).sort((a, b) => b.reserved - a.reserved);
  return largest
    ? [
        `${largest.name} is enqueued and has not started, and ${resource} stays reserved for it until it starts or is deleted.`,
      ]
    : [];
}

function profileOf({ inputs }: Simulation, { schedulerName }: Pod): ResolvedProfile | undefined {
  return schedulersIn(inputs.setup)
    .flatMap(({ profiles }) => profiles)
    .find((profile) => profile.schedulerName === schedulerName);
}
