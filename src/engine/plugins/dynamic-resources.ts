// Matches pkg/scheduler/framework/plugins/dynamicresources/dynamicresources.go in Kubernetes.
import type { Plugin } from '../framework/plugin.ts';

/** Only its part in the message of a pod that fits nowhere. Resource claims are reported as not modelled. */
export const dynamicResources: Plugin = {
  name: 'DynamicResources',
  // After an earlier plugin's preFilter has refused the pod, this one finds no state of its own, which is an error.
  postFilterMessage: ({ feasibility }) =>
    feasibility ? { text: 'no new claims to deallocate' } : { text: 'not found', isError: true },
};
