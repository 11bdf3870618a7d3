// Why a strategy nominates no pod.
import { formatCount, plural } from '../../base/text.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Scope } from '../../config/descheduler/args/scope.ts';
import type { StrategyArgs, StrategyName } from '../../config/descheduler/args/table.ts';
import type { Step } from '../../config/descheduler/resolved.ts';
import { formatSeconds } from './strategies/pod-state.ts';
import { hasOwnerIn, isInScope, type StrategyContext } from './strategies/strategy.ts';

/** A strategy that nominated no pod. */
export interface IdleStrategy {
  plugin: string;
  profile: string;
  /** Completes the sentence "It nominates no pod because ...". */
  reason: string;
}

export const TOO_FEW_NODES = 'the descheduler does nothing with fewer than two ready nodes';

const NOTHING_FOUND: { [Name in StrategyName]: (args: StrategyArgs[Name]) => string } = {
  HighNodeUtilization: () => 'the underutilized nodes have no pod that it may move',
  LowNodeUtilization: () => 'the overutilized nodes have no pod that it may move',
  PodLifeTime: ({ maxPodLifeTimeSeconds: max, states, conditions, exitCodes }) =>
    `no pod ${allOf(
      max !== undefined && `is over ${formatSeconds(max)} old`,
      states?.length && `is in the state ${states.join(' or ')}`,
      conditions?.length && 'has one of its conditions',
      exitCodes?.length && `has exited with ${exitCodes.join(' or ')}`,
    )}`,
  RemoveDuplicates: () => "no node has more than an even share of one owner's pods",
  RemoveFailedPods: ({ minPodLifetimeSeconds: min, reasons, exitCodes }) =>
    `no pod ${allOf(
      'has the phase Failed',
      min > 0 && `is at least ${formatSeconds(min)} old`,
      reasons?.length && `has the reason ${reasons.join(' or ')}`,
      exitCodes?.length && `has exited with ${exitCodes.join(' or ')}`,
    )}`,
  RemovePodsHavingTooManyRestarts: ({ podRestartThreshold, states }) =>
    `no pod ${allOf(
      `has restarted ${plural(podRestartThreshold, 'time')}`,
      states?.length && `is in the state ${states.join(' or ')}`,
    )}`,
  RemovePodsViolatingInterPodAntiAffinity: () =>
    'no pod breaks a required anti-affinity, and it does not look at preferred ones',
  RemovePodsViolatingNodeAffinity: ({ nodeAffinityType }) =>
    `no pod breaks a node affinity of the type ${nodeAffinityType.join(' or ')}`,
  RemovePodsViolatingNodeTaints: ({ includePreferNoSchedule }) =>
    `every pod tolerates the NoSchedule ${includePreferNoSchedule ? 'and PreferNoSchedule ' : ''}taints that count on its node`,
  RemovePodsViolatingTopologySpreadConstraint: ({ constraints }) =>
    `no pod's own ${constraints.join(' or ')} constraint is over its maxSkew`,
};

const COUNTS_EVICTABLE_ONLY: readonly StrategyName[] = [
  'RemoveDuplicates',
  'RemovePodsViolatingTopologySpreadConstraint',
];

/** For a strategy that held nothing back. */
export function whyNothingFound<Name extends StrategyName>(step: Step<Name>, context: StrategyContext): string {
  const { view } = context;
  const pods = view.nodes.flatMap((node) => view.allPodsOn(node));
  const inScope = pods.filter((pod) => isInScope(pod, step.args as Scope));
  if (inScope.length === 0 && pods.length > 0)
    return `its namespaces and labelSelector leave out all ${plural(pods.length, 'pod')}`;
  const uncounted = COUNTS_EVICTABLE_ONLY.includes(step.name) ? protectedReplicas(step.name, inScope, context) : '';
  return NOTHING_FOUND[step.name](step.args) + leftOut(step.args as Scope & OwnerScope, pods) + uncounted;
}

interface OwnerScope {
  ownerKinds?: Scope['namespaces'];
  excludeOwnerKinds?: readonly string[];
}

/** What is said of "no pod" need not hold for the pods that the strategy never looks at. */
function leftOut(args: Scope & OwnerScope, pods: readonly Pod[]): string {
  const { ownerKinds, excludeOwnerKinds = [] } = args;
  const settingThatSkips = (pod: Pod): string | undefined => {
    if (!isInScope(pod, { namespaces: args.namespaces })) return 'namespaces';
    if (!isInScope(pod, args)) return 'labelSelector';
    if (!hasOwnerIn(pod, ownerKinds)) return 'ownerKinds';
    return pod.signature.owners?.some(({ kind }) => excludeOwnerKinds.includes(kind)) ? 'excludeOwnerKinds' : undefined;
  };
  const settings = pods.flatMap((pod) => settingThatSkips(pod) ?? []);
  if (settings.length === 0) return '';
  return `, not counting ${plural(settings.length, 'pod')} left out by its ${[...new Set(settings)].join(' and ')}`;
}

function protectedReplicas(name: StrategyName, pods: readonly Pod[], { defaultEvictor }: StrategyContext): string {
  const wouldCount = ({ controller, spec }: Pod): boolean =>
    name === 'RemoveDuplicates'
      ? controller !== undefined && !['DaemonSet', 'Node'].includes(controller.kind)
      : spec.topologySpreadConstraints !== undefined;
  const uncounted = pods.filter((pod) => wouldCount(pod) && !pod.isTerminating && !defaultEvictor.passesFilter(pod));
  if (!uncounted[0]) return '';
  const { rule, message } = defaultEvictor.firstRefusal(uncounted[0])!;
  return `; it does not count protected pods, of which there are ${formatCount(uncounted.length)}, such as ${uncounted[0].key} (${rule}: ${message})`;
}

function allOf(...criteria: (string | false | number | undefined)[]): string {
  return criteria.filter(Boolean).join(' and ');
}
