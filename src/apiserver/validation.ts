// Matches parts of pkg/apis/apps/validation and pkg/apis/core/validation in Kubernetes: mistakes that decoding lets by.
import { ownValue } from '../base/collections.ts';
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { PodSpec, PodTemplateSpec, ResourceRequirements } from '../kube/objects/pod.ts';
import { nanosOf, parseQuantityCached } from '../kube/quantity.ts';
import { isContainerResource, isDnsLabel, isDnsSubdomain, needsEqualLimit } from '../kube/validation.ts';
import { describeValue } from '../snapshot/decoders/decoder.ts';
import { problemsOfLabels } from './metadata.ts';
import { Refusal } from './refusal.ts';
import type { Problem } from './written-fields.ts';

export function refuseName({ metadata: { name } }: KubeObject): Refusal | undefined {
  if (isDnsSubdomain(name)) return undefined;
  return new Refusal('Invalid', 'its name must be of lower-case letters, digits, "-" and "."');
}

/** For a template as it is written, or a pod that has its LimitRanges' defaults. */
export function refusePod({ metadata, spec }: Pick<PodTemplateSpec, 'metadata' | 'spec'>): Refusal | undefined {
  for (const problems of [problemsOfLabels(metadata?.labels ?? {}, 'the labels'), problemsOfPodSpec(spec)])
    for (const [problem, hint] of problems) return new Refusal('Invalid', problem, { hint });
  return undefined;
}

export function* problemsOfPodSpec({ containers, initContainers = [], nodeSelector }: PodSpec): Generator<Problem> {
  if (nodeSelector) yield* problemsOfLabels(nodeSelector, 'nodeSelector');
  const names = new Set<string>();
  for (const { name, resources } of [...containers, ...initContainers]) {
    if (!isDnsLabel(name))
      yield [`${describeValue(name)} is no name of a container`, 'Use up to 63 lower-case letters, digits and "-".'];
    if (names.has(name)) yield [`two containers are named ${name}`, 'Rename one.'];
    names.add(name);
    for (const [problem, hint] of problemsOfResources(resources ?? {})) yield [`container ${name} ${problem}`, hint];
  }
}

/** Decoding has given each limit a request. */
function* problemsOfResources({ requests = {}, limits = {} }: ResourceRequirements): Generator<Problem> {
  for (const [resource, request] of Object.entries(requests)) {
    const limit = ownValue(limits, resource);
    const asks = `requests ${request} ${resource}`;
    if (!isContainerResource(resource))
      yield [
        `${asks}, which is no resource of a container`,
        'Correct its name. A device has a prefix: nvidia.com/gpu.',
      ];
    if (limit !== undefined && nanosOf(request) > nanosOf(limit))
      yield [`${asks}, more than its limit of ${limit}`, 'Lower the request, or raise the limit.'];
    if (!needsEqualLimit(resource)) continue;
    if (limit === undefined || nanosOf(limit) !== nanosOf(request))
      yield [`${asks}, which needs an equal limit`, 'Give the same amount under limits.'];
    const isPages = resource.startsWith('hugepages-') && !resource.includes('/');
    const unit = isPages ? parseQuantityCached(resource.slice('hugepages-'.length)) : nanosOf('1');
    if (!unit || nanosOf(request) % unit !== 0n)
      yield [`${asks}, which is no whole number${isPages ? ' of pages' : ''}`, 'Round it.'];
    if (isPages && !('cpu' in requests) && !('memory' in requests))
      yield [`${asks}, but neither cpu nor memory`, 'Request one of them too.'];
  }
}

/** For a workload as it would be stored. */
export function refuseStrategy(object: KubeObject): Refusal | undefined {
  if (object.kind === 'Deployment' || object.kind === 'StatefulSet') {
    const { type = 'RollingUpdate', rollingUpdate } =
      (object.kind === 'Deployment' ? object.spec.strategy : object.spec.updateStrategy) ?? {};
    if (type !== 'RollingUpdate' && rollingUpdate)
      return new Refusal('Invalid', `a strategy of the type ${type} may not have rollingUpdate`);
  } else if (object.kind === 'DaemonSet' && object.spec.updateStrategy?.type !== 'OnDelete') {
    const { maxSurge = 0, maxUnavailable = 1 } = object.spec.updateStrategy?.rollingUpdate ?? {};
    if ([maxSurge, maxUnavailable].every((limit) => parseInt(String(limit), 10) > 0))
      return new Refusal('Invalid', 'a DaemonSet with maxSurge needs maxUnavailable: 0');
  }
  return undefined;
}
