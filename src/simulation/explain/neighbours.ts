// The pods that keep another off a node by a host port or an anti-affinity.
import type { Cluster } from '../../cluster/cluster.ts';
import type { Node } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { HostPort } from '../../cluster/spec-info.ts';
import { workloadOf } from '../../cluster/workloads.ts';
import { termsSelecting } from '../../engine/plugins/pod-affinity/terms.ts';
import { labelValue } from '../../kube/selectors.ts';

const ANY_ADDRESS = '0.0.0.0';

/** The host ports of `pod` that are taken on the node. */
export function takenPorts(pod: Pod, node: Node): { port: HostPort; holder: Pod }[] {
  return pod.signature.specInfo.hostPorts.flatMap((port) => {
    const clashes = ({ ip, protocol, port: number }: HostPort): boolean =>
      number === port.port && protocol === port.protocol && (ip === port.ip || [ip, port.ip].includes(ANY_ADDRESS));
    const holder = node.pods.find(({ signature }) => signature.specInfo.hostPorts.some(clashes));
    return holder ? { port, holder } : [];
  });
}

export function neighbourCauses(cluster: Cluster, pod: Pod, node: Node): string[] {
  const { objects } = cluster;
  const causes: string[] = [];
  const [taken] = takenPorts(pod, node);
  if (taken && pod.spec.hostNetwork)
    causes.push(
      `With hostNetwork: true, its containerPort ${taken.port.port} is a host port, even without a hostPort.`,
    );

  const [repelled] = repellers(cluster, pod, node);
  if (repelled) {
    const { holder, labels, topologyKey } = repelled;
    const selected = labels.length > 0 ? `pods with ${labels.join(', ')}` : 'pods like it';
    causes.push(`The required anti-affinity of ${holder.key} keeps ${selected} out of its ${topologyKey}.`);
  }

  const holder = taken?.holder ?? repelled?.holder;
  const workload = workloadOf(objects, pod);
  if (!holder?.controller || workloadOf(objects, holder) !== workload) return causes;
  const isOtherRevision = workload.startsWith('Deployment ') && holder.controller.name !== pod.controller?.name;
  return [
    ...causes,
    isOtherRevision
      ? `${holder.key} is of another revision of ${workload}. A rollout with no node to spare must stop an old pod first, which takes maxUnavailable of 1 or more, or the Recreate strategy.`
      : `${holder.key} is a replica of the same ${workload}, so each replica needs a ${taken ? 'node' : repelled!.topologyKey} of its own.`,
  ];
}

/** `labels` are those of `pod` that the holder's term selects it by. */
function repellers(cluster: Cluster, pod: Pod, node: Node): { holder: Pod; labels: string[]; topologyKey: string }[] {
  return termsSelecting(cluster, pod, ({ kind }) => kind === 'requiredAntiAffinity').flatMap(({ term }) => {
    const { topologyKey, requirements = [], key } = term;
    const domain = node.label(topologyKey);
    if (domain === undefined) return [];
    const holder = cluster.nodes
      .filter((each) => each.label(topologyKey) === domain)
      .flatMap(({ pods }) => pods)
      .find(({ signature }) => signature.terms.some((each) => each.key === key));
    const labels = requirements.flatMap(({ key: label }) => {
      const value = labelValue(pod.labels, label);
      return value === undefined ? [] : `${label}=${value}`;
    });
    return holder ? { holder, labels, topologyKey } : [];
  });
}
