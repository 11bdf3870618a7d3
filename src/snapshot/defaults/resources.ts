import type { ResourceList } from '../../kube/objects/meta.ts';
import type { PodSpec, ResourceRequirements } from '../../kube/objects/pod.ts';
import { podLimits, podRequests } from '../../kube/pod-requests.ts';
import { exactQuantity } from '../../kube/quantity.ts';

/** A container that only sets a limit requests that much. */
export function defaultRequests(resources: ResourceRequirements): ResourceRequirements {
  const { requests = {}, limits } = resources;
  for (const name in limits) {
    if (!Object.hasOwn(requests, name)) return { limits, requests: { ...limits, ...requests } };
  }
  return resources;
}

/** A pod with limits of its own requests what its containers request, or failing that its limits. */
export function defaultPodResources(spec: PodSpec): PodSpec {
  const { requests, limits: givenLimits } = spec.resources ?? {};
  if (!requests && !givenLimits) return spec;
  const hugePages = containerTotals(spec, 'limits', (name) => name.startsWith('hugepages-') && !requests?.[name]);
  const limits = { ...hugePages, ...givenLimits };
  if (Object.keys(limits).length === 0) return spec;
  const fromContainers = containerTotals(spec, 'requests', (name) => name === 'cpu' || name === 'memory');
  return { ...spec, resources: { limits, requests: { ...limits, ...fromContainers, ...requests } } };
}

/** The most that the pod's containers use at one time, for each wanted resource that any of them names. */
function containerTotals(
  { containers, initContainers }: PodSpec,
  side: keyof ResourceRequirements,
  wanted: (name: string) => boolean,
): ResourceList {
  const totals = (side === 'limits' ? podLimits : podRequests)({ containers, initContainers });
  return Object.fromEntries(
    [...totals].filter(([name]) => wanted(name)).map(([name, nanos]) => [name, exactQuantity(nanos)]),
  );
}
