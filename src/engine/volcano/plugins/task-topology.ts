// Matches pkg/scheduler/plugins/task-topology/topology.go in Volcano.
import { MAX_SCORE } from '../../framework/node-scorer.ts';
import type { TaskInfo } from '../model.ts';
import { scorerOf } from '../node-scorer.ts';
import { addTo, isLessEqual } from '../resource-vector.ts';
import type { VolcanoPlugin } from './plugin.ts';
import { bucketsOf, type Bucket, type JobBuckets } from './task-topology-buckets.ts';

/** Prefers to put a group's roles together or apart, as its PodGroup's annotations ask. It never rejects a node. */
export const taskTopology: VolcanoPlugin = ({ cluster, awakeJobs, nodeResources, dimensions }, conf) => {
  const byJob = new Map(awakeJobs.flatMap((job) => (job.counts.pending > 0 ? [[job, bucketsOf(job)] as const] : [])));

  /** How many pods of the task's bucket are on the node or would fit there, less those that it is to keep away from. */
  function countOn(index: number, task: TaskInfo, buckets: JobBuckets, { waiting, nodes }: Bucket): number {
    const node = cluster.nodeAt(index);
    const room = nodeResources.futureIdle.map((column) => column[index]!);
    if (!isLessEqual(task.request.amounts, room)) return 0;
    const wanted = dimensions.sum(waiting, ({ request }) => request.amounts);
    let count = (nodes.get(node) ?? 0) + waiting.size - buckets.clashesOn(node, task);
    for (const other of waiting) {
      if (isLessEqual(wanted, room)) break;
      if (other === task) continue;
      addTo(wanted, other.request.amounts, -1);
      count--;
    }
    return count;
  }

  return {
    taskOrder(a, b) {
      const [left, right] = [byJob.get(a.job), byJob.get(b.job)];
      if (!left || !right) return 0;
      const [first, second] = [left.byTask.get(a), right.byTask.get(b)];
      if (!first || !second || left !== right) return Number(!first) - Number(!second);
      return second.waiting.size - first.waiting.size || first.index - second.index || left.compareRoles(a, b);
    },
    nodeOrder(task) {
      const buckets = byJob.get(task.job);
      const bucket = buckets?.byTask.get(task);
      if (!buckets || !bucket) return [];
      const score = (node: number): number => (countOn(node, task, buckets, bucket) * MAX_SCORE) / buckets.largest;
      return [scorerOf('task-topology', score, Number(conf.arguments['task-topology.weight']))];
    },
    allocatedChanged(task, sign) {
      if (sign > 0) byJob.get(task.job)?.arrive(task, task.node!);
    },
  };
};
