import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import type { Node } from '../../cluster/node.ts';
import { belongsToNode } from '../../cluster/workloads.ts';
import type { SimulationContext } from '../programs.ts';
import type { Drain } from './drain.ts';
import { selectNodes } from './select-nodes.ts';

/**
 * Cordons all the nodes now. Gives the steps that drain them batch by batch and then delete them, one for each time that the
 * cluster has settled. Nothing follows a batch that cannot finish.
 */
export function removeNodes(
  { api, cluster }: SimulationContext,
  drain: Drain,
  names: readonly (readonly string[])[],
): (() => void)[] {
  const batches = names.map((batch) => selectNodes(cluster, batch, 'drain'));
  const nodes = new Set(batches.flat());
  if (nodes.size === 0) return [];
  for (const { object } of nodes) api.apply({ ...object!, spec: { ...object!.spec, unschedulable: true } });
  const deleteAll = (): void => nodes.forEach((node) => deleteNode(api, node));
  return [...batches.map((batch) => () => drain.start(batch)), deleteAll].map((step) => () => {
    if (!drain.blocked.some(({ node }) => nodes.has(cluster.node(node)!))) step();
  });
}

/** For a drained node. A pod that tolerates the cordon may have come back to it, and then needs another once more. */
export function deleteNode(api: ClusterApi, node: Node): void {
  for (const pod of node.pods.filter((each) => !belongsToNode(each)))
    api.deletePod(pod, { by: 'drain', plugin: 'drain', reason: `${node.name} is deleted` });
  api.delete(node.object!);
  for (const pod of [...node.pods, ...node.finished]) api.removePod(pod);
}
