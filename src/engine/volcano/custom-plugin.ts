// The public interface for users' own plugins. plugins/custom.ts adapts it to the engine's hooks.
import type { NodeObject } from '../../kube/objects/node.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import type { PodGroup } from '../../kube/objects/volcano.ts';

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
