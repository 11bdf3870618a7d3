// Matches pkg/scheduler/framework/plugins/noderesources/fit.go in Kubernetes.
import { isExtendedResource } from '../../../kube/validation.ts';
import type { Plugin } from '../../framework/plugin.ts';
import { allocationScorer } from './allocation-score.ts';
import { fitFilterFor } from './device-resources.ts';
import { FIT } from './fit-filter.ts';

export const nodeResourcesFit: Plugin = {
  name: FIT,
  needsPreFilter: true,

  filter(context) {
    const { pod, args, features } = context;
    const { ignoredResources, ignoredResourceGroups } = args.NodeResourcesFit;
    const isIgnored = (name: string): boolean =>
      (ignoredResources.includes(name) || ignoredResourceGroups.some((group) => name.startsWith(`${group}/`))) &&
      isExtendedResource(name);
    // A resource that the pod does not ask for is not checked, even on a node that has overcommitted it.
    const requests = (features.PodLevelResources ? pod.signature.specInfo : pod).requests.filter(
      ({ resource, amount }) => amount > 0 && !isIgnored(resource.name),
    );
    return fitFilterFor(context, requests);
  },

  score: (context) => allocationScorer(context, context.args.NodeResourcesFit.scoringStrategy),
};

/** v1beta1 had a plugin for each of what are now NodeResourcesFit's scoring strategies. */
export const legacyAllocationPlugins: Plugin[] = [
  'NodeResourcesLeastAllocated',
  'NodeResourcesMostAllocated',
  'RequestedToCapacityRatio',
].map((name) => ({
  name,
  score(context) {
    const strategy = context.args.legacyScoring[name];
    return strategy && allocationScorer(context, strategy);
  },
}));
