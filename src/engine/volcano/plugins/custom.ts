import { getOrCreate } from '../../../base/collections.ts';
import { messageOf, OperationError } from '../../../base/errors.ts';
import type { NodeObject } from '../../../kube/objects/node.ts';
import type { PodObject } from '../../../kube/objects/pod.ts';
import { unresolvable } from '../../framework/node-filter.ts';
import { StaticFilter } from '../../framework/static-filter.ts';
import type { CustomPlugin } from '../custom-plugin.ts';
import type { TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import type { VolcanoPlugin } from './plugin.ts';

/** Wraps a user's plugin, which sees Kubernetes objects, as one that sees tasks and jobs. */
export function adaptCustomPlugin(plugin: CustomPlugin): VolcanoPlugin {
  const { name } = plugin;
  /** If the plugin throws, the cycle ends without a decision, and the error names the plugin. */
  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw new OperationError(`the plugin ${name} failed: ${messageOf(error)}`, {
        hint: 'Fix it, or take it out of the conf.',
        cause: error,
      });
    }
  }

  return ({ cluster, now }, conf) => {
    const { jobOrder, taskOrder, jobEnqueueable, predicate, nodeOrder, evictable } = guarded(() => ({
      ...plugin.open({ arguments: conf.arguments, now }),
    }));
    const objects = new Map<TaskInfo, PodObject>();
    const podOf = (task: TaskInfo): PodObject => getOrCreate(objects, task, () => task.pod.toObject());
    const victims =
      evictable &&
      ((task: TaskInfo, candidates: readonly TaskInfo[]): TaskInfo[] =>
        candidates.filter((other) => guarded(() => evictable(podOf(task), podOf(other)))));
    return {
      jobOrder: jobOrder && ((a, b) => guarded(() => jobOrder(a.group, b.group))),
      taskOrder: taskOrder && ((a, b) => guarded(() => taskOrder(podOf(a), podOf(b)))),
      jobEnqueueable:
        jobEnqueueable &&
        (({ group }) => {
          const reason = guarded(() => jobEnqueueable(group));
          return reason ? { gate: 'plugin', plugin: name, reason } : undefined;
        }),
      predicate:
        predicate &&
        ((task) => {
          const reasonFor = ({ object }: { object?: NodeObject }): string =>
            guarded(() => predicate(podOf(task), object!)) || '';
          return [
            new StaticFilter(cluster, {
              passes: (node) => !reasonFor(node),
              rejection: (node) => unresolvable(name, reasonFor(node)),
              obstacles: (node) => [{ problem: reasonFor(node), change: `satisfy the plugin ${name}`, size: 0.8 }],
            }),
          ];
        }),
      nodeOrder:
        nodeOrder &&
        ((task) => [
          scorerOf(name, (node) => guarded(() => finite(nodeOrder(podOf(task), cluster.nodeAt(node).object!)))),
        ]),
      preemptable: victims,
      reclaimable: victims,
    };
  };
}

function finite(score: number): number {
  if (Number.isFinite(score)) return score;
  throw new TypeError('nodeOrder must give a finite number');
}
