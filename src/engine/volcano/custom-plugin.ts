// The interface for plugins that are not built in, and what fits them to the engine's own.
import { getOrCreate } from '../../base/collections.ts';
import { messageOf, OperationError } from '../../base/errors.ts';
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';
import { unresolvable } from '../framework/node-filter.ts';
import { StaticFilter } from '../framework/static-filter.ts';
import type { BatchPlugin } from './hooks.ts';
import type { Task } from './model.ts';
import { scorerOf } from './node-scorer.ts';

/** Each is synchronous and must not change what it is given. Objects hold only the fields that scheduling reads. */
export interface CustomHooks {
  /** Negative when `a` goes first; 0 leaves it to the next plugin. */
  jobOrder?: (a: PodGroup, b: PodGroup) => number;
  taskOrder?: (a: PodObject, b: PodObject) => number;
  /** A reason keeps the group Pending. Asked only of groups that have minResources. */
  jobEnqueueable?: (group: PodGroup) => string | undefined;
  /** A reason keeps the pod off the node. */
  predicate?: (pod: PodObject, node: NodeObject) => string | undefined;
  /** Added to the other plugins' scores, most of which run from 0 to 100. */
  nodeOrder?: (pod: PodObject, node: NodeObject) => number;
  /** Whether preempt or reclaim may evict `victim` for `pod`. */
  evictable?: (pod: PodObject, victim: PodObject) => boolean;
}

export interface CustomPlugin {
  /** Its name in the conf. */
  name: string;
  /** Called as each cycle starts. `now` is in epoch milliseconds. */
  open(context: { arguments: Readonly<Record<string, unknown>>; now: number }): CustomHooks;
}

export function adapt(plugin: CustomPlugin): BatchPlugin {
  const { name } = plugin;
  /** A fault ends the cycle with nothing decided, and names the plugin. */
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
    const objects = new Map<Task, PodObject>();
    const podOf = (task: Task): PodObject => getOrCreate(objects, task, () => task.pod.toObject());
    const victims =
      evictable &&
      ((task: Task, candidates: readonly Task[]): Task[] =>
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
