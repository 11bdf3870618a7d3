// Matches pkg/scheduler/plugins/overcommit/overcommit.go in Volcano.
import { inqueueResourcesOf, withoutGated } from '../inqueue.ts';
import type { JobFigure } from '../queue-jobs.ts';
import { addTo, CPU, EPSILON, findDimension, MEMORY, minus, PODS } from '../resource-vector.ts';
import type { VolcanoPlugin } from './plugin.ts';

const reservedFor: JobFigure = (job, behaviour) => inqueueResourcesOf(job, behaviour, true);

/** Enqueues groups until what is used and reserved reaches a multiple of the cluster's size. */
export const overcommit: VolcanoPlugin = ({ nodeResources, clusterInfo, dimensions, behaviour }, conf) => {
  const factor = Number(conf.arguments['overcommit-factor']);
  const limit = nodeResources.total.map((amount) => amount * factor);
  const used = minus(nodeResources.total, nodeResources.sum(nodeResources.idle));
  const reserved = dimensions.sum(clusterInfo.queues.values(), ({ jobs }) => jobs.sum(reservedFor));

  return {
    jobEnqueueable(_, minimum) {
      const over = (at: number): number => reserved[at]! + minimum[at]! - (limit[at]! - used[at]!);
      const d = findDimension(
        minimum,
        behaviour.checksRequestedOnly
          ? (at) => at !== PODS && minimum[at]! > 0 && over(at) > 0
          : (at) => over(at) >= EPSILON && (at === CPU || at === MEMORY || reserved[at]! + minimum[at]! > 0),
      );
      if (d < 0) return true;
      const figures = { wanted: minimum[d]!, held: used[d]!, reserved: reserved[d]!, limit: limit[d]! };
      return {
        gate: 'overcommit',
        plugin: 'overcommit',
        reason: `over ${factor} times the cluster's size (${dimensions.names[d]})`,
        shortage: dimensions.shortage(d, figures),
      };
    },
    jobEnqueued(job) {
      if (job.minResources) addTo(reserved, withoutGated(job, job.minResources, behaviour));
    },
  };
};
