// Matches pkg/scheduler/framework/plugins/nodeports/node_ports.go in Kubernetes.
import type { Node, NodeSlots } from '../../cluster/node.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { HostPort } from '../../cluster/spec-info.ts';
import { NodeFilter, resolvable, type Obstacle, type Rejection } from '../framework/node-filter.ts';
import type { Plugin } from '../framework/plugin.ts';

const NAME = 'NodePorts';
const TAKEN = resolvable(NAME, "node(s) didn't have free ports for the requested pod ports");
const ANY_ADDRESS = '0.0.0.0';

export const nodePorts: Plugin = {
  name: NAME,
  needsPreFilter: true,
  filter({ cluster, pod, features: { sidecarsHoldHostPorts } }) {
    const wanted = pod.signature.specInfo.hostPorts.filter((port) => sidecarsHoldHostPorts || !port.isOfSidecar);
    return wanted.length > 0 ? new PortsFilter(cluster.slots, wanted, sidecarsHoldHostPorts) : undefined;
  },
};

class PortsFilter extends NodeFilter {
  private readonly nodes: NodeSlots;
  private readonly wanted: readonly HostPort[];
  private readonly countsSidecars: boolean;

  constructor(nodes: NodeSlots, wanted: readonly HostPort[], countsSidecars: boolean) {
    super();
    this.nodes = nodes;
    this.wanted = wanted;
    this.countsSidecars = countsSidecars;
  }

  check(node: number): Rejection | undefined {
    for (const port of this.wanted) if (holderOf(port, this.nodes[node]!, this.countsSidecars)) return TAKEN;
    return undefined;
  }

  obstacles(node: Node): Obstacle[] {
    return this.wanted.flatMap((port) => {
      const holder = holderOf(port, node, this.countsSidecars);
      if (!holder) return [];
      const problem = `wants host port ${port.port}/${port.protocol}; ${holder.key} holds it on ${node.name}`;
      return [{ problem, change: `use a host port other than ${port.port}`, size: 0.7 }];
    });
  }
}

function holderOf(wanted: HostPort, node: Node, countsSidecars: boolean): Pod | undefined {
  for (const pod of node.portHolders) {
    for (const { ip, protocol, port, isOfSidecar } of pod.signature.specInfo.hostPorts) {
      if (port !== wanted.port || protocol !== wanted.protocol || (isOfSidecar && !countsSidecars)) continue;
      if (ip === wanted.ip || ip === ANY_ADDRESS || wanted.ip === ANY_ADDRESS) return pod;
    }
  }
  return undefined;
}
