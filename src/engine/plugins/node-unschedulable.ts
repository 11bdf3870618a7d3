// Matches pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go in Kubernetes.
import { UNSCHEDULABLE_TAINT } from '../../kube/objects/node.ts';
import { tolerates } from '../../kube/taints.ts';
import { unresolvable } from '../framework/node-filter.ts';
import type { Plugin } from '../framework/plugin.ts';
import { StaticFilter } from '../framework/static-filter.ts';

const NAME = 'NodeUnschedulable';
const CORDONED = unresolvable(NAME, 'node(s) were unschedulable');
const CORDON_TAINT = { key: UNSCHEDULABLE_TAINT, effect: 'NoSchedule' };

export const nodeUnschedulable: Plugin = {
  name: NAME,
  filter({ cluster, pod }) {
    const hasCordon = cluster.cache.mask('cordoned', (node) => node.unschedulable).count > 0;
    if (!hasCordon || tolerates(pod.spec.tolerations, CORDON_TAINT)) return undefined;
    return new StaticFilter(cluster, {
      key: NAME,
      passes: (node) => !node.unschedulable,
      rejection: () => CORDONED,
      obstacles: ({ name }) => [{ problem: `${name} is cordoned`, change: `uncordon ${name}`, size: 0.5 }],
    });
  },
};
