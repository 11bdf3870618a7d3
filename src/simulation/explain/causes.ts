// What lies behind a scheduler's verdict, as far as it can be read from the cluster.
import { limitRangesIn } from '../../apiserver/limit-ranger.ts';
import { compareText, groupBy, ownValue, sumOf } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import { amountOf } from '../../cluster/resources.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import type { ResolvedProfile } from '../../config/kube-scheduler/resolved.ts';
import { PREEMPTION } from '../../engine/plugins/preemption/candidates.ts';
import type { Container } from '../../kube/objects/pod.ts';
import { isSidecar, podRequests } from '../../kube/pod-requests.ts';
import { formatAmount, formatQuantity, nanosIn, nanosOf } from '../../kube/quantity.ts';
import { shortfallsOn, type Shortfall } from './shortfalls.ts';

const HOLDERS = 3;

/** For a pod that fits nowhere, and the node that comes nearest. */
export function shortageCauses(cluster: Cluster, pod: Pod, node: Node): string[] {
  return shortfallsOn(node, pod)
    .filter(({ resource, allocatable }) => resource.name !== 'pods' && allocatable > 0)
    .flatMap((shortfall) => [
      ...originsOf(cluster, pod, shortfall.resource.name),
      ...holdersOn(cluster, node, shortfall),
    ]);
}

/** The parts of a request that the containers of its manifest do not show. */
function originsOf({ objects }: Cluster, { spec, namespace }: Pod, name: string): string[] {
  const { containers, initContainers = [], overhead, runtimeClassName } = spec;
  const requestOf = ({ resources }: Container): bigint => nanosIn(resources?.requests, name);
  const show = (amount: bigint): string => `${formatQuantity(name, amount)} ${name}`;
  const extra = nanosIn(overhead, name);
  const overheads =
    extra > 0n
      ? [`${runtimeClassName ? `RuntimeClass ${runtimeClassName}` : 'Its overhead'} adds ${show(extra)}.`]
      : [];
  const own = nanosIn(spec.resources?.requests, name);
  if (own > 0n) return [`Its pod-level request of ${show(own)} counts, not those of its containers.`, ...overheads];
  const origins: string[] = [];
  for (const range of limitRangesIn(objects, namespace)) {
    const [given] = (range.spec?.limits ?? []).flatMap(
      ({ defaultRequest }) => ownValue(defaultRequest ?? {}, name) ?? [],
    );
    const defaulted = [...containers, ...initContainers].filter((each) => given && requestOf(each) === nanosOf(given));
    if (defaulted.length > 0) {
      const whose =
        defaulted.length === 1 ? `container ${defaulted[0]!.name} has` : `${defaulted.length} of its containers have`;
      origins.push(
        `LimitRange ${range.metadata.name} gives ${show(nanosOf(given))} to each container that requests none, and ${whose} that.`,
      );
    }
  }
  const sidecars = initContainers.filter((each) => isSidecar(each) && requestOf(each) > 0n);
  const lasting = podRequests({ ...spec, initContainers: sidecars }).get(name) ?? 0n;
  if ((podRequests(spec).get(name) ?? 0n) > lasting) {
    const largest = initContainers
      .filter((each) => !isSidecar(each))
      .reduce((a, b) => (requestOf(b) > requestOf(a) ? b : a));
    origins.push(
      `Its init container ${largest.name} requests ${show(requestOf(largest))}, which stays reserved while the pod runs. Without it the pod would request ${show(lasting)}.`,
    );
  }
  return [
    ...origins,
    ...sidecars.map((each) => `Its sidecar ${each.name} adds ${show(requestOf(each))}.`),
    ...overheads,
  ];
}

function holdersOn({ objects }: Cluster, node: Node, { resource, amount, allocatable }: Shortfall): string[] {
  const holding = node.pods.filter(({ requests }) => amountOf(requests, resource) > 0);
  if (amount > allocatable || holding.length === 0) return [];
  const byWorkload = groupBy(holding, (pod) => (pod.controller ? workloadOf(objects, pod) : pod.key));
  const holders = Array.from(byWorkload, ([name, pods]) => ({
    name,
    held: sumOf(pods, ({ requests }) => amountOf(requests, resource)),
  })).sort((a, b) => b.held - a.held || compareText(a.name, b.name));
  const named = holders.slice(0, HOLDERS).map(({ name, held }) => `${formatAmount(resource.name, held)} by ${name}`);
  const more = holders.length > HOLDERS ? `, and the rest by ${holders.length - HOLDERS} more` : '';
  return [`Requests hold the ${resource.name} of ${node.name}, used or not: ${named.join(', ')}${more}.`];
}

/** Why kube-scheduler takes no victim on the node, where other pods hold what is short. */
export function preemptionCauses(pod: Pod, node: Node, { plugins }: ResolvedProfile): string[] {
  const shortfalls = shortfallsOn(node, pod);
  if (shortfalls.length === 0 || shortfalls.some(({ amount, allocatable }) => amount > allocatable)) return [];
  const because = (reason: string): string[] => [`It preempts nothing, because ${reason}.`];
  if (!plugins.postFilter.includes(PREEMPTION)) return because(`its profile has ${PREEMPTION} off`);
  if (pod.spec.preemptionPolicy === 'Never') return because('its priority class has preemptionPolicy: Never');
  const lower = node.pods.filter(({ priority }) => priority < pod.priority);
  if (lower.length === 0) return because(`no pod on ${node.name} has a priority below its own, ${pod.priority}`);
  for (const { resource, amount, free } of shortfalls) {
    const held = sumOf(lower, ({ requests }) => amountOf(requests, resource));
    const show = (quantity: number): string => formatAmount(resource.name, quantity);
    if (held < amount - free)
      return because(
        `it lacks ${show(amount - free)} ${resource.name} on ${node.name}, and ${show(held)} is held by the ${plural(lower.length, 'pod')} of lower priority there`,
      );
  }
  return [];
}
