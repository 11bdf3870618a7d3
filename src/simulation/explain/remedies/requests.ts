// Changes for a pod that a node has too little free for.
import { ownValue, sumOf } from '../../../base/collections.ts';
import { closest } from '../../../base/suggest.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { Pod } from '../../../cluster/pod.ts';
import type { ResourceList } from '../../../kube/objects/meta.ts';
import type { Container, PodSpec, ResourceRequirements } from '../../../kube/objects/pod.ts';
import { isSidecar } from '../../../kube/pod-requests.ts';
import { formatQuantity, isMeasuredInBytes, nanosIn, nanosOf } from '../../../kube/quantity.ts';
import { isExtendedResource, needsEqualLimit } from '../../../kube/validation.ts';
import type { Setup } from '../../setup.ts';
import type { Shortfall } from '../shortfalls.ts';
import { only, RANK, type ChangeSeries } from './change.ts';

/** The new amounts of each container, by name. The pod's own are under the empty name. */
type Amounts = Map<string, Record<string, string | null>>;

/** Lowers the requests to what is free, unless that leaves nothing of one. */
export function lowerRequests({ spec }: Pod, shortfalls: readonly Shortfall[]): ChangeSeries[] {
  const amounts: Amounts = new Map();
  const texts: string[] = [];
  for (const { resource, free } of shortfalls) {
    const { name } = resource;
    const lowered = [...lowerTo(spec, name, nanosOf(name === 'cpu' ? `${free}m` : String(BigInt(free))))];
    if (lowered.length === 0 || lowered.some(([, amount]) => amount <= 0n)) return [];
    for (const [container, amount] of lowered)
      amounts.set(container, { ...amounts.get(container), [name]: formatQuantity(name, amount) });
    const [container, amount] = lowered[0]!;
    const whose = container ? `container ${container}` : 'the pod';
    const others = lowered.length > 1 ? `, and those of ${lowered.length - 1} more in proportion` : '';
    texts.push(`the ${name} request of ${whose} to ${formatQuantity(name, amount)}${others}`);
  }
  const isDrastic = shortfalls.some(({ free, amount }) => free < amount / 2);
  return [withAmounts(isDrastic ? RANK.lastResort : RANK.amount, `lower ${texts.join(', and ')}`, spec, amounts)];
}

function lowerTo(spec: PodSpec, name: string, free: bigint): Map<string, bigint> {
  const step = nanosOf(name === 'cpu' ? '1m' : isMeasuredInBytes(name) ? '1Mi' : '1');
  const roundDown = (amount: bigint): bigint => amount - (amount % step);
  const requestOf = ({ resources }: Container): bigint => nanosIn(resources?.requests, name);
  const budget = free - nanosIn(spec.overhead, name);
  if (ownValue(spec.resources?.requests ?? {}, name)) return new Map([['', roundDown(budget)]]);

  const { containers, initContainers = [] } = spec;
  const lasting = [...containers, ...initContainers.filter(isSidecar)].filter((each) => requestOf(each) > 0n);
  const total = lasting.reduce((sum, each) => sum + requestOf(each), 0n);
  const lowered = new Map<string, bigint>();
  if (total > budget && total > 0n) {
    const largest = lasting.reduce((a, b) => (requestOf(b) > requestOf(a) ? b : a));
    if (requestOf(largest) > 2n * (total - budget))
      lowered.set(largest.name, roundDown(requestOf(largest) - total + budget));
    else for (const each of lasting) lowered.set(each.name, roundDown((requestOf(each) * budget) / total));
  }
  let beside = 0n;
  for (const each of initContainers) {
    if (isSidecar(each)) beside += lowered.get(each.name) ?? requestOf(each);
    else if (requestOf(each) + beside > budget) lowered.set(each.name, roundDown(budget - beside));
  }
  return lowered;
}

/** For a resource that no node offers: its near spelling, or an extender that might account for it. */
export function unofferedResource(
  cluster: Cluster,
  setup: Setup,
  { spec }: Pod,
  { resource }: Shortfall,
): ChangeSeries[] {
  const { name } = resource;
  if (!isExtendedResource(name) || sumOf(cluster.nodes, ({ index }) => resource.allocatable[index]!) > 0) return [];
  const offered = new Set(cluster.nodes.flatMap(({ object }) => Object.keys(object?.status?.allocatable ?? {})));
  offered.delete(name);
  const meant = closest(name, offered);
  const series = leaveToExtender(setup, name);
  const requesting = [...spec.containers, ...(spec.initContainers ?? [])].flatMap(({ name: container, resources }) => {
    const amount = ownValue(resources?.requests ?? {}, name);
    return amount ? { container, amount, hasMeant: ownValue(resources?.requests ?? {}, meant ?? '') } : [];
  });
  if (!meant || requesting.some(({ hasMeant }) => hasMeant)) return series;
  const amounts: Amounts = new Map(
    requesting.map(({ container, amount }) => [container, { [name]: null, [meant]: amount }]),
  );
  return [withAmounts(RANK.correction, `request ${meant}, not ${name}`, spec, amounts), ...series];
}

function leaveToExtender(setup: Setup, name: string): ChangeSeries[] {
  return setup.flatMap((config) => {
    if (config.kind !== 'kube-scheduler') return [];
    const { profiles, extenders } = config.resolved;
    const vendor = name.slice(0, name.indexOf('/') + 1);
    const extender =
      extenders.find(({ managedResources }) => managedResources.some((each) => each.name.startsWith(vendor))) ??
      extenders.find(({ managedResources, filterVerb }) => filterVerb && managedResources.length === 0);
    if (!extender) return [];
    const ignoring = profiles.map((profile) => {
      const fit = profile.args.NodeResourcesFit;
      const NodeResourcesFit = { ...fit, ignoredResources: [...fit.ignoredResources, name] };
      return { ...profile, args: { ...profile.args, NodeResourcesFit } };
    });
    const changed = { ...config, resolved: { ...config.resolved, profiles: ignoring } };
    return only(RANK.setting, {
      text: `in ${config.file}, give extenders[${extenders.indexOf(extender)}] the managedResources entry {name: ${name}, ignoredByScheduler: true}`,
      setup: setup.map((each) => (each === config ? changed : each)),
      cause: `No node offers ${name}. The scheduler checks it before it asks an extender, unless managedResources marks it ignoredByScheduler.`,
    });
  });
}

function withAmounts(rank: number, text: string, spec: PodSpec, amounts: Amounts): ChangeSeries {
  const patchOf = (name: string): Record<'requests' | 'limits', Record<string, string | null> | undefined> => {
    const equal = Object.entries(amounts.get(name) ?? {}).filter(([resource]) => needsEqualLimit(resource));
    return { requests: amounts.get(name), limits: equal.length > 0 ? Object.fromEntries(equal) : undefined };
  };
  const patched = (name: string, resources: ResourceRequirements | undefined): ResourceRequirements | undefined => {
    if (!amounts.has(name)) return resources;
    const { requests, limits } = patchOf(name);
    return {
      requests: withoutNulls({ ...resources?.requests, ...requests }),
      limits: withoutNulls({ ...resources?.limits, ...limits }),
    };
  };
  const edit = (container: Container): Container => ({
    ...container,
    resources: patched(container.name, container.resources),
  });
  const listed = (containers: readonly Container[] = []): object[] | undefined => {
    const changed = containers.filter(({ name }) => amounts.has(name));
    return changed.length > 0 ? changed.map(({ name }) => ({ name, resources: patchOf(name) })) : undefined;
  };
  return only(rank, {
    text,
    podSpec: (old) => ({
      ...old,
      resources: patched('', old.resources),
      containers: old.containers.map(edit),
      initContainers: old.initContainers?.map(edit),
    }),
    podPatch: {
      resources: amounts.has('') ? patchOf('') : undefined,
      containers: listed(spec.containers),
      initContainers: listed(spec.initContainers),
    },
  });
}

function withoutNulls(amounts: Record<string, string | null>): ResourceList {
  return Object.fromEntries(Object.entries(amounts).filter((entry): entry is [string, string] => entry[1] !== null));
}
