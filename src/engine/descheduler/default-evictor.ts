// Matches pkg/framework/plugins/defaultevictor/defaultevictor.go in the descheduler.
import { InputError } from '../../base/errors.ts';
import { formatCount, plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import {
  namespaceSelectorOf,
  protects,
  type EvictorArgs,
  type Protection,
} from '../../config/descheduler/args/default-evictor.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { SYSTEM_CRITICAL_PRIORITY } from '../../kube/objects/policy.ts';
import { matchesSelector } from '../../kube/selectors.ts';
import type { ClusterView } from './cluster-view.ts';
import { NodeFit } from './node-fit.ts';
import { prefersNoEviction } from './order.ts';
import type { Refusal } from './refusal.ts';

const EVICT_ANNOTATION = 'descheduler.alpha.kubernetes.io/evict';
const SOURCE_ANNOTATION = 'kubernetes.io/config.source';

/** Returns the reason if the pod must not be evicted, else false. */
type Constraint = (pod: Pod) => string | false;
/** By rule name. A constraint that the policy turns off is false or undefined. */
type Constraints = Record<string, Constraint | false | undefined>;

interface NamedConstraint {
  rule: string;
  constraint: Constraint;
}

/** Decides which pods one profile must not evict. */
export class DefaultEvictor {
  private readonly filters: NamedConstraint[];
  private readonly preEvictionFilters: NamedConstraint[];

  constructor(args: EvictorArgs, view: ClusterView, now: number) {
    const active = (constraints: Constraints): NamedConstraint[] =>
      Object.entries(constraints).flatMap(([rule, constraint]) => (constraint ? { rule, constraint } : []));
    this.filters = active({
      ...fixedConstraints(args),
      ...protectionConstraints(args, view.cluster),
      ...argumentConstraints(args, view, now),
    });
    this.preEvictionFilters = active(preEvictionConstraints(args, view));
  }

  /** Runs `Filter` but not `PreEvictionFilter`. Some strategies count only the pods that pass it. */
  passesFilter(pod: Pod): boolean {
    return !firstOf(this.filtersFor(pod), pod);
  }

  /** Every protection that spares the pod. */
  refusals(pod: Pod): Refusal[] {
    return [...this.filtersFor(pod), ...this.preEvictionFilters].flatMap(
      (constraint) => firstOf([constraint], pod) ?? [],
    );
  }

  firstRefusal(pod: Pod): Refusal | undefined {
    return firstOf(this.filtersFor(pod), pod) ?? firstOf(this.preEvictionFilters, pod);
  }

  /** The evict annotation, with any value, turns off `Filter` for its pod. `PreEvictionFilter` still applies. */
  private filtersFor(pod: Pod): readonly NamedConstraint[] {
    return pod.annotations?.[EVICT_ANNOTATION] === undefined ? this.filters : [];
  }
}

function firstOf(constraints: readonly NamedConstraint[], pod: Pod): Refusal | undefined {
  for (const { rule, constraint } of constraints) {
    const message = constraint(pod);
    if (message) return { by: 'protection', rule, message };
  }
  return undefined;
}

function fixedConstraints({ noEvictionPolicy }: EvictorArgs): Constraints {
  return {
    noEvictionPolicy:
      noEvictionPolicy === 'Mandatory' && ((pod) => prefersNoEviction(pod) && 'it is annotated prefer-no-eviction'),
    StaticPods: (pod) =>
      (pod.isMirror || (pod.annotations?.[SOURCE_ANNOTATION] ?? 'api') !== 'api') && 'it is a static pod',
    TerminatingPods: (pod) => pod.isTerminating && 'it is already terminating',
    BarePods: (pod) =>
      !pod.signature.owners?.length && pod.status.phase !== 'Failed' && 'it has no owner that would replace it',
  };
}

function protectionConstraints(args: EvictorArgs, cluster: Cluster): Constraints {
  const constraints: Record<Protection, Constraint> = {
    FailedBarePods: (pod) =>
      !pod.signature.owners?.length && pod.status.phase === 'Failed' && 'it has failed and has no owner',
    SystemCriticalPods: (pod) => pod.priority >= SYSTEM_CRITICAL_PRIORITY && 'it has a system-critical priority',
    PodsWithLocalStorage: ({ spec }) => {
      const volume = spec.volumes?.find(({ emptyDir, hostPath }) => emptyDir ?? hostPath);
      return volume !== undefined && `its volume ${volume.name} is local storage`;
    },
    DaemonSetPods: ({ signature }) =>
      signature.owners?.some(({ kind }) => kind === 'DaemonSet') === true && 'it belongs to a DaemonSet',
    PodsWithPVC: pvcConstraint(args, cluster),
    PodsWithoutPDB: (pod) => cluster.budgets.covering(pod).length === 0 && 'no disruption budget covers it',
    PodsWithResourceClaims: ({ spec }) => Boolean(spec.resourceClaims?.length) && 'it has resource claims',
  };
  return Object.fromEntries(Object.entries(constraints).filter(([name]) => protects(args, name as Protection)));
}

/** If the policy lists storage classes, a claim also protects its pod when it is missing or has no class. */
function pvcConstraint({ podProtections }: EvictorArgs, cluster: Cluster): Constraint {
  const classes = podProtections?.config?.PodsWithPVC?.protectedStorageClasses ?? [];
  return ({ spec, namespace }) => {
    for (const { persistentVolumeClaim } of spec.volumes ?? []) {
      if (!persistentVolumeClaim) continue;
      const { claimName } = persistentVolumeClaim;
      if (classes.length === 0) return `it uses the claim ${claimName}`;
      const className = cluster.objects.get('PersistentVolumeClaim', `${namespace}/${claimName}`)?.spec
        ?.storageClassName;
      if (!className) return `its claim ${claimName} is missing or has no storage class`;
      if (classes.some(({ name }) => name === className))
        return `its claim ${claimName} is of the protected class ${className}`;
    }
    return false;
  };
}

function argumentConstraints(args: EvictorArgs, view: ClusterView, now: number): Constraints {
  const { labelSelector, minReplicas = 0, minPodAge } = args;
  const threshold = priorityThreshold(args, view.cluster);
  const minAgeMs = minPodAge === undefined ? undefined : parseDurationMs(minPodAge);
  return {
    priorityThreshold:
      protects(args, 'SystemCriticalPods') &&
      threshold < SYSTEM_CRITICAL_PRIORITY &&
      (({ spec: { priority = -Infinity } }) =>
        priority >= threshold && `its priority, ${formatCount(priority)}, is not below ${formatCount(threshold)}`),
    labelSelector:
      labelSelector && ((pod) => !matchesSelector(labelSelector, pod.labels) && 'its labels are not selected'),
    minReplicas:
      minReplicas > 1 &&
      (({ signature: { owners } }) => {
        const count = owners?.length === 1 ? view.countOwnedBy(owners[0]!.uid) : Infinity;
        return count < minReplicas && `its owner has ${plural(count, 'pod')}, fewer than ${minReplicas}`;
      }),
    minPodAge:
      minAgeMs !== undefined && ((pod) => now - pod.started < minAgeMs && `it has not yet run for ${minPodAge}`),
  };
}

function preEvictionConstraints(args: EvictorArgs, view: ClusterView): Constraints {
  const { nodeFit, nodeSelector } = args;
  const namespaceLabelSelector = namespaceSelectorOf(args, view.behaviours);
  const fit = nodeFit ? new NodeFit(view, view.readyNodes(nodeSelector)) : undefined;
  return {
    nodeFit: fit && ((pod) => !fit.fitsAnyOtherNode(pod) && 'it fits on no other node'),
    namespaceLabelSelector:
      namespaceLabelSelector &&
      (({ namespace }) =>
        !matchesSelector(namespaceLabelSelector, view.cluster.objects.namespaceLabels(namespace)) &&
        'the labels of its namespace are not selected'),
  };
}

/** If the policy was loaded without a cluster, its threshold may still be the name of a PriorityClass. */
function priorityThreshold({ priorityThreshold: { value, name = '' } = {} }: EvictorArgs, cluster: Cluster): number {
  const found = value ?? cluster.objects.get('PriorityClass', name)?.value;
  if (found !== undefined) return found;
  throw new InputError(`the policy's priorityThreshold names the PriorityClass "${name}", which the cluster lacks`, {
    hint: 'Create the class or put it in the snapshot, or give the threshold as a value.',
  });
}
