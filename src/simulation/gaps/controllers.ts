// What the API server and the controllers do to a scenario's pods, and the simulation does not.
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { belongsToNode, workloadOf } from '../../cluster/workloads.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { SimulationContext } from '../programs.ts';
import type { Added } from '../scenarios/add.ts';
import { gapAbout, type Gap } from './gap.ts';

/** What a quota may count without keeping a pod from being created. */
const NOT_FOR_PODS = /^(count\/)?(services|secrets|configmaps|ingresses|resourcequotas)\b/;

export function gapsInAdding(cluster: Cluster, added: Added): Gap[] {
  const { objects } = cluster;
  const created = [...added.pods].flatMap((key) => cluster.pod(key) ?? []);
  const under = (limits: readonly KubeObject[]): Pod[] => {
    const namespaces = new Set(limits.map(({ metadata }) => metadata.namespace));
    return created.filter(({ namespace }) => namespaces.has(namespace));
  };
  const quotas = [...objects.list('ResourceQuota')].filter(({ spec, status }) =>
    Object.keys({ ...spec?.hard, ...status?.hard }).some((name) => !NOT_FOR_PODS.test(name)),
  );
  const ranges = [...objects.list('LimitRange')].filter(({ spec }) => spec?.limits?.some(({ min, max }) => min ?? max));
  const gaps = [
    ...gapAbout(under(quotas), {
      kind: 'objects',
      name: 'ResourceQuota',
      message: 'ResourceQuotas are not applied, so pods are added that one may refuse',
    }),
    ...gapAbout(under(ranges), {
      kind: 'objects',
      name: 'LimitRange',
      message: "a LimitRange's bounds are not applied, so pods are added that one may refuse",
    }),
  ];
  if (added.replaced.size === 0) return gaps;
  const rolledOut = created.filter((pod) => added.replaced.has(workloadOf(objects, pod)));
  return [
    ...gaps,
    ...gapAbout(rolledOut, {
      kind: 'objects',
      name: 'rollouts',
      message:
        "an added workload's pods take the place of its old ones all at once, so a rollout that sticks is missed",
    }),
  ];
}

/** No kubelet confirms that such a pod has ended, so a drain waits for it for ever. */
export function gapsInLostNodes({ cluster, log: { evicted } }: SimulationContext): Gap[] {
  const lost = cluster.nodes.filter(({ taints }) => taints.some(({ key }) => key === 'node.kubernetes.io/unreachable'));
  const names = new Set(lost.map(({ name }) => name));
  const gone = [...evicted].flatMap(([pod, { node }]) => (names.has(node) ? pod : []));
  return gapAbout(
    [...gone, ...lost.flatMap(({ pods }) => pods).filter((pod) => !belongsToNode(pod) && !pod.isTerminating)],
    {
      kind: 'objects',
      name: 'unreachable',
      message: 'pods on unreachable nodes are taken to keep running, and to end when they are evicted',
    },
    () => gone,
  );
}
