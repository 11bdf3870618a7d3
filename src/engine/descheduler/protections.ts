import { InputError } from '../../base/errors.ts';
import { formatCount, plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { protects, type EvictorArgs, type Protection } from '../../config/descheduler/args/default-evictor.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { SYSTEM_CRITICAL_PRIORITY } from '../../kube/objects/policy.ts';
import { matchesSelector } from '../../kube/selectors.ts';
import { NodeFit } from './node-fit.ts';
import { prefersNoEviction } from './order.ts';
import type { Refusal } from './refusal.ts';
import type { View } from './view.ts';

const EVICT_ANNOTATION = 'descheduler.alpha.kubernetes.io/evict';
const SOURCE_ANNOTATION = 'kubernetes.io/config.source';

/** Gives the reason when it spares the pod. */
type Test = (pod: Pod) => string | false;
/** A test that is switched off is falsy. */
type Tests = Record<string, Test | false | undefined>;

interface NamedTest {
  rule: string;
  test: Test;
}

/** One profile's DefaultEvictor. */
export class Protections {
  private readonly filters: NamedTest[];
  private readonly preEvictionFilters: NamedTest[];

  constructor(args: EvictorArgs, view: View, now: number) {
    const active = (tests: Tests): NamedTest[] =>
      Object.entries(tests).flatMap(([rule, test]) => (test ? { rule, test } : []));
    this.filters = active({
      ...fixedTests(args),
      ...protectionTests(args, view.cluster),
      ...argumentTests(args, view, now),
    });
    this.preEvictionFilters = active(preEvictionTests(args, view));
  }

  /** Upstream's Filter alone, which is all that some strategies go by when they count pods. */
  passesFilter(pod: Pod): boolean {
    return !firstOf(this.filtersFor(pod), pod);
  }

  /** Every protection that spares the pod. */
  refusals(pod: Pod): Refusal[] {
    return [...this.filtersFor(pod), ...this.preEvictionFilters].flatMap((test) => firstOf([test], pod) ?? []);
  }

  firstRefusal(pod: Pod): Refusal | undefined {
    return firstOf(this.filtersFor(pod), pod) ?? firstOf(this.preEvictionFilters, pod);
  }

  /** The annotation, whatever its value, lifts every filter but none of the pre-eviction ones. */
  private filtersFor(pod: Pod): readonly NamedTest[] {
    return pod.annotations?.[EVICT_ANNOTATION] === undefined ? this.filters : [];
  }
}

function firstOf(tests: readonly NamedTest[], pod: Pod): Refusal | undefined {
  for (const { rule, test } of tests) {
    const message = test(pod);
    if (message) return { by: 'protection', rule, message };
  }
  return undefined;
}

function fixedTests({ noEvictionPolicy }: EvictorArgs): Tests {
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

function protectionTests(args: EvictorArgs, cluster: Cluster): Tests {
  const tests: Record<Protection, Test> = {
    FailedBarePods: (pod) =>
      !pod.signature.owners?.length && pod.status.phase === 'Failed' && 'it has failed and has no owner',
    SystemCriticalPods: (pod) => pod.priority >= SYSTEM_CRITICAL_PRIORITY && 'it has a system-critical priority',
    PodsWithLocalStorage: ({ spec }) => {
      const volume = spec.volumes?.find(({ emptyDir, hostPath }) => emptyDir ?? hostPath);
      return volume !== undefined && `its volume ${volume.name} is local storage`;
    },
    DaemonSetPods: ({ signature }) =>
      signature.owners?.some(({ kind }) => kind === 'DaemonSet') === true && 'it belongs to a DaemonSet',
    PodsWithPVC: claimTest(args, cluster),
    PodsWithoutPDB: (pod) => cluster.budgets.covering(pod).length === 0 && 'no disruption budget covers it',
    PodsWithResourceClaims: ({ spec }) => Boolean(spec.resourceClaims?.length) && 'it has resource claims',
  };
  return Object.fromEntries(Object.entries(tests).filter(([name]) => protects(args, name as Protection)));
}

/** Once classes are listed, a claim whose class cannot be told protects its pod too. */
function claimTest({ podProtections }: EvictorArgs, cluster: Cluster): Test {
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

function argumentTests(args: EvictorArgs, view: View, now: number): Tests {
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

function preEvictionTests({ nodeFit, nodeSelector, namespaceLabelSelector }: EvictorArgs, view: View): Tests {
  const fit = nodeFit ? new NodeFit(view, view.readyNodes(nodeSelector)) : undefined;
  return {
    nodeFit: fit && ((pod) => !fit.fitsAnother(pod) && 'it fits on no other node'),
    namespaceLabelSelector:
      namespaceLabelSelector &&
      (({ namespace }) =>
        !matchesSelector(namespaceLabelSelector, view.cluster.objects.namespaceLabels(namespace)) &&
        'the labels of its namespace are not selected'),
  };
}

/** A policy that was loaded without the cluster still names its class. */
function priorityThreshold({ priorityThreshold: { value, name = '' } = {} }: EvictorArgs, cluster: Cluster): number {
  const found = value ?? cluster.objects.get('PriorityClass', name)?.value;
  if (found !== undefined) return found;
  throw new InputError(`the policy's priorityThreshold names the PriorityClass "${name}", which the cluster lacks`, {
    hint: 'Create the class or put it in the snapshot, or give the threshold as a value.',
  });
}
