// Matches parts of pkg/apis/apps/validation and pkg/apis/core/validation in Kubernetes: mistakes that decoding lets by.
import type { KubeObject } from '../kube/objects/kinds.ts';
import type { PodSpec } from '../kube/objects/pod.ts';
import { nanosOf } from '../kube/quantity.ts';
import { isDnsSubdomain } from '../kube/validation.ts';
import { Refusal } from './refusal.ts';

export function refuseName({ metadata: { name } }: KubeObject): Refusal | undefined {
  if (isDnsSubdomain(name)) return undefined;
  return new Refusal('Invalid', 'its name must be of lower-case letters, digits, "-" and "."');
}

/** For a pod or a template as it is written, before admission has added to it. */
export function refuseRequestOverLimit({ containers, initContainers = [] }: PodSpec): Refusal | undefined {
  for (const { name, resources } of [...containers, ...initContainers]) {
    for (const [resource, limit] of Object.entries(resources?.limits ?? {})) {
      const request = resources!.requests?.[resource];
      if (nanosOf(request) > nanosOf(limit))
        return new Refusal(
          'Invalid',
          `container ${name} requests ${request} ${resource}, more than its limit of ${limit}`,
        );
    }
  }
  return undefined;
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
