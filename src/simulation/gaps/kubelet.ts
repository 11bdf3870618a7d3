// A kubelet checks a pod again before it starts it, which matters only if the scheduler has not.
import type { Pod } from '../../cluster/pod.ts';
import type { ResolvedScheduler } from '../../config/kube-scheduler/resolved.ts';
import { REQUIRED } from '../../kube/objects/pod.ts';
import { includesLabels, matchesNodeSelector } from '../../kube/selectors.ts';
import { untoleratedHardTaints } from '../../kube/taints.ts';
import { placedWith, type Gap } from './gap.ts';

/** For each filter that a kubelet repeats, whether a pod that is on a node may fail it there. */
const REPEATED_FILTERS: Readonly<Record<string, (pod: Pod) => boolean>> = {
  NodeResourcesFit: ({ node, requests }) =>
    requests.some(
      ({ resource, amount }) => amount > 0 && resource.requested[node!.index]! > resource.allocatable[node!.index]!,
    ),
  NodePorts: ({ node, signature }) => signature.specInfo.hostPorts.length > 0 && node!.portHolders.length > 1,
  NodeAffinity: ({ node, spec }) => {
    const required = spec.affinity?.nodeAffinity?.[REQUIRED];
    return (
      !includesLabels(node!.labels, spec.nodeSelector) ||
      (!!required && !matchesNodeSelector(required, node!.object!.metadata))
    );
  },
  TaintToleration: ({ node, spec }) =>
    untoleratedHardTaints(node!.taints, spec.tolerations).some(({ effect }) => effect === 'NoExecute'),
};

export function gapsInKubelets({ profiles }: ResolvedScheduler): Gap[] {
  return Object.entries(REPEATED_FILTERS).flatMap(([name, fails]): Gap | [] => {
    const without = profiles
      .filter(({ plugins }) => !plugins.filter.includes(name))
      .map(({ schedulerName }) => schedulerName);
    if (without.length === 0) return [];
    return {
      kind: 'plugin',
      name: `kubelet's ${name}`,
      message: `the filter ${name} is off, and pods count as running although a kubelet rejects those that fail it`,
      touches: placedWith((pod) => without.includes(pod.schedulerName) && pod.node?.object && fails(pod)),
    };
  });
}
