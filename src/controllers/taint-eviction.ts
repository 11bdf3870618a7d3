// Matches pkg/controller/tainteviction/taint_eviction.go in Kubernetes.
import { tolerationsOf } from '../apiserver/admission.ts';
import type { ClusterApi } from '../apiserver/cluster-api.ts';
import type { Node } from '../cluster/node.ts';
import type { Pod } from '../cluster/pod.ts';
import { belongsToNode } from '../cluster/workloads.ts';
import { NOT_READY_TAINT, UNREACHABLE_TAINT, type NodeObject, type Taint } from '../kube/objects/node.ts';
import { formatTaint, tolerates } from '../kube/taints.ts';
import { timeOf } from '../kube/time.ts';
import type { EventQueue } from './event-queue.ts';
import { daemonTolerations } from './workloads/daemon-pods.ts';

/**
 * Deletes the pods that do not tolerate a NoExecute taint, or whose toleration has run out. No budget can refuse that.
 * It acts on the taints of nodes that are down, and on those that a scenario adds. Other taints have had their effect.
 */
export function startTaintEviction(api: ClusterApi, events: EventQueue): void {
  const { cluster } = api;
  const schedule = (pod: Pod, node: Node, isNew: boolean): void => {
    const [first] = node.taints
      .filter(isNoExecute)
      .map((taint) => ({
        taint,
        delayMs: timeLeft(pod, taint, isNew ? events.now : Math.min(events.now, timeOf(taint.timeAdded)), events.now),
      }))
      .sort((a, b) => a.delayMs - b.delayMs || 0);
    if (!first || first.delayMs === Infinity || pod.isMirror) return;
    const evict = (): void => {
      if (pod.node !== node || pod.isTerminating || !node.taints.some((each) => isSame(each, first.taint))) return;
      api.deletePod(pod, {
        by: 'taint',
        plugin: 'taint-eviction',
        reason: `${node.name} has the taint ${formatTaint(first.taint)}`,
      });
    };
    events.add('evict', evict, first.delayMs);
  };

  if (cluster.cache.mask('down and evicting', isDownAndEvicting).count > 0)
    for (const node of cluster.nodes.filter(isDownAndEvicting)) for (const pod of node.pods) schedule(pod, node, false);
  api.watch((event) => {
    if (event.type === 'pod-bound' && isDownAndEvicting(event.node)) schedule(event.pod, event.node, true);
    if (event.type !== 'object' || event.after?.kind !== 'Node') return;
    const known = (event.before as NodeObject | undefined)?.spec?.taints ?? [];
    const node = cluster.node(event.after.metadata.name)!;
    if (node.taints.some((taint) => isNoExecute(taint) && !known.some((each) => isSame(each, taint))))
      for (const pod of node.pods) schedule(pod, node, false);
  });
}

/** In milliseconds. Only the first toleration that matches counts. */
function timeLeft(pod: Pod, taint: Taint, since: number, now: number): number {
  const isHandWrittenDaemon = belongsToNode(pod) && pod.spec.priority === undefined;
  const tolerations = isHandWrittenDaemon ? daemonTolerations(pod.spec) : tolerationsOf(pod.spec);
  const toleration = tolerations.find((each) => tolerates([each], taint));
  return toleration ? Math.max(0, since + (toleration.tolerationSeconds ?? Infinity) * 1000 - now) : 0;
}

function isDownAndEvicting({ taints }: Node): boolean {
  return taints.some((taint) => isNoExecute(taint) && [UNREACHABLE_TAINT, NOT_READY_TAINT].includes(taint.key));
}

function isNoExecute({ effect }: Taint): boolean {
  return effect === 'NoExecute';
}

function isSame(a: Taint, b: Taint): boolean {
  return formatTaint(a) === formatTaint(b);
}
