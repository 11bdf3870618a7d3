import { NEWEST_FEATURES, type Features } from '../kube/features.ts';
import type { PodStatus } from '../kube/objects/pod.ts';
import { isResizing } from '../kube/pod-requests.ts';
import type { Pod } from './pod.ts';
import type { Requests, ResourceTable } from './resources.ts';
import type { SpecInfo } from './spec-info.ts';

/** What pods hold of their nodes under one release's features. For most pods that is what their spec asks for. */
export class RequestAccounting {
  readonly features: Features;
  private readonly resources: ResourceTable;
  private readonly bySpec = new WeakMap<SpecInfo, Requests>();

  constructor(resources: ResourceTable, features = NEWEST_FEATURES) {
    this.resources = resources;
    this.features = features;
  }

  requestsOf(specInfo: SpecInfo, status: PodStatus | undefined): Requests {
    const { resources, features } = this;
    const { spec } = specInfo;
    if (status && isResizing(spec, status)) return resources.requestsOf(spec, status, features);
    if (!this.departsFrom(specInfo)) return specInfo.requests;
    if (!this.bySpec.has(specInfo)) this.bySpec.set(specInfo, resources.requestsOf(spec, undefined, features));
    return this.bySpec.get(specInfo)!;
  }

  /** For a pod that was counted by `other`. */
  mayDiffer({ requests, signature: { specInfo } }: Pod, other: RequestAccounting): boolean {
    return requests !== specInfo.requests || this.departsFrom(specInfo) !== other.departsFrom(specInfo);
  }

  private departsFrom({ spec, hasSidecars }: SpecInfo): boolean {
    const { scoresBoundSidecars, PodLevelResources } = this.features;
    return (hasSidecars && !scoresBoundSidecars) || (spec.resources !== undefined && !PodLevelResources);
  }
}
