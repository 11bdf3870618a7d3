import type { BatchPlugin } from '../hooks.ts';
import { reservationOf, withoutGated } from '../reservations.ts';
import { addTo, CPU, EPSILON, findDimension, MEMORY, PODS } from '../vector.ts';

/** Enqueues groups until what is used and reserved reaches a multiple of the cluster's size. */
export const overcommit: BatchPlugin = ({ room, jobs, dimensions, behaviour }, conf) => {
  const factor = Number(conf.arguments['overcommit-factor']);
  const limit = room.total.map((amount) => amount * factor);
  const used = addTo([...room.total], room.sum(room.idle), -1);
  const reserved = dimensions.filled();
  for (const job of jobs) {
    const reservation = reservationOf(job, behaviour, true);
    if (reservation) addTo(reserved, reservation);
  }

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
      const [resource, scale] = [dimensions.names[d]!, dimensions.scale(d)];
      const shortage = {
        resource,
        wanted: minimum[d]! / scale,
        held: used[d]! / scale,
        reserved: reserved[d]! / scale,
        limit: limit[d]! / scale,
      };
      return {
        gate: 'overcommit',
        plugin: 'overcommit',
        reason: `over ${factor} times the cluster's size (${resource})`,
        shortage,
      };
    },
    jobEnqueued(job) {
      if (job.minResources) addTo(reserved, withoutGated(job, job.minResources, behaviour));
    },
  };
};
