// Matches pkg/scheduler/plugins/drf/drf.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import type { Hooks } from '../hooks.ts';
import type { JobInfo } from '../model.ts';
import { addTo, dominantShare, plus, type ResourceVector } from '../resource-vector.ts';
import { HierarchicalDrf } from './drf-hierarchy.ts';
import type { VolcanoPlugin } from './plugin.ts';

const SHARE_TOLERANCE = 1e-6;

/** Dominant resource fairness. A job's share is its largest fraction of any resource, and the lowest goes first. */
export const drf: VolcanoPlugin = (session, conf) => {
  const { total } = session.nodeResources;
  const hooks: Hooks = {
    jobOrder: (a, b) => dominantShare(a.allocated, total) - dominantShare(b.allocated, total),
    preemptable(preemptor, candidates) {
      const preemptorShare = dominantShare(plus(preemptor.job.allocated, preemptor.request.amounts), total);
      const left = new Map<JobInfo, ResourceVector>();
      return candidates.filter(({ job, request }) => {
        const rest = addTo(
          getOrCreate(left, job, () => [...job.allocated]),
          request.amounts,
          -1,
        );
        return preemptorShare - dominantShare(rest, total) <= SHARE_TOLERANCE;
      });
    },
    victimsByEquivalenceClass: true,
  };
  if (!conf.enabled.has('hierarchy')) return hooks;

  const tree = new HierarchicalDrf(session);
  return {
    ...hooks,
    queueOrder: (a, b) => tree.compare(a, b),
    allocatedChanged: () => tree.invalidate(),
    reclaimable: (reclaimer, candidates) =>
      tree.withTask(reclaimer, 1, () =>
        candidates.filter((other) =>
          tree.withTask(other, -1, () => tree.compare(reclaimer.job.queue, other.job.queue) < 0),
        ),
      ),
  };
};
