import { getOrCreate } from '../../../base/collections.ts';
import type { BatchPlugin, Hooks } from '../hooks.ts';
import type { Job } from '../model.ts';
import { addTo, dominantShare, plus, type Vector } from '../vector.ts';
import { ShareTree } from './drf-tree.ts';

const SHARE_TOLERANCE = 1e-6;

/** Dominant resource fairness: the job that holds the least of its scarcest resource goes first. */
export const drf: BatchPlugin = (session, conf) => {
  const { total } = session.room;
  const hooks: Hooks = {
    jobOrder: (a, b) => dominantShare(a.held, total) - dominantShare(b.held, total),
    preemptable(preemptor, candidates) {
      const gained = dominantShare(plus(preemptor.job.held, preemptor.demand.amounts), total);
      const left = new Map<Job, Vector>();
      return candidates.filter(({ job, demand }) => {
        const rest = addTo(
          getOrCreate(left, job, () => [...job.held]),
          demand.amounts,
          -1,
        );
        return gained - dominantShare(rest, total) <= SHARE_TOLERANCE;
      });
    },
    judgesPeersAlike: true,
  };
  if (!conf.enabled.has('hierarchy')) return hooks;

  const tree = new ShareTree(session);
  return {
    ...hooks,
    queueOrder: (a, b) => tree.compare(a, b),
    heldChanged: () => tree.invalidate(),
    reclaimable: (reclaimer, candidates) =>
      tree.supposing(reclaimer, 1, () =>
        candidates.filter((other) =>
          tree.supposing(other, -1, () => tree.compare(reclaimer.job.queue, other.job.queue) < 0),
        ),
      ),
  };
};
