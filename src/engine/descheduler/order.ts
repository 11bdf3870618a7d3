import type { Pod } from '../../cluster/pod.ts';
import type { Behaviours } from '../../config/descheduler/releases.ts';
import type { PodSpec } from '../../kube/objects/pod.ts';
import { nanosOf } from '../../kube/quantity.ts';
import { compareTimes } from '../../kube/time.ts';

const PREFER_NO_EVICTION = 'descheduler.alpha.kubernetes.io/prefer-no-eviction';
const QOS_ORDER = ['BestEffort', 'Burstable', 'Guaranteed'];

/** The annotation's value is not read. */
export function prefersNoEviction(pod: Pod): boolean {
  return pod.annotations?.[PREFER_NO_EVICTION] !== undefined;
}

/** Lowest first; a pod with no priority comes before any that has one. */
export function byPriority(a: Pod, b: Pod): number {
  return compareTimes(a.spec.priority ?? -Infinity, b.spec.priority ?? -Infinity);
}

/** Sorts by priority, then by QoS class, lowest first. Among equals, pods that prefer no eviction come last. */
export function inEvictionOrder(pods: readonly Pod[], { readsPreferNoEviction }: Behaviours): Pod[] {
  const rank = (pod: Pod): number =>
    2 * QOS_ORDER.indexOf(pod.status.qosClass ?? qosClassOf(pod.spec)) +
    Number(readsPreferNoEviction && prefersNoEviction(pod));
  return pods
    .map((pod) => ({ pod, rank: rank(pod) }))
    .sort((a, b) => byPriority(a.pod, b.pod) || a.rank - b.rank)
    .map(({ pod }) => pod);
}

/** Caches the QoS class of pods that have no `status.qosClass`. Replicas share one spec object, and so one entry. */
const qosClasses = new WeakMap<PodSpec, string>();

function qosClassOf(spec: PodSpec): string {
  if (!qosClasses.has(spec)) qosClasses.set(spec, classify(spec));
  return qosClasses.get(spec)!;
}

function classify({ containers, initContainers = [] }: PodSpec): string {
  const amounts = [...containers, ...initContainers].flatMap(({ resources }) =>
    ['cpu', 'memory'].map(
      (name) => [nanosOf(resources?.requests?.[name]), nanosOf(resources?.limits?.[name])] as const,
    ),
  );
  if (amounts.every(([request, limit]) => request === 0n && limit === 0n)) return 'BestEffort';
  return amounts.every(([request, limit]) => limit > 0n && request === limit) ? 'Guaranteed' : 'Burstable';
}
