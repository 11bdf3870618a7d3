// Matches pkg/scheduler/plugins/sla/sla.go in Volcano.
import { getOrCreate } from '../../../base/collections.ts';
import { parseDurationMs } from '../../../kube/duration.ts';
import { compareTimes } from '../../../kube/time.ts';
import type { JobInfo } from '../model.ts';
import type { VolcanoPlugin } from './plugin.ts';

const KEY = 'sla-waiting-time';

function waitingTime(text: unknown): number | undefined {
  const ms = typeof text === 'string' ? parseDurationMs(text) : undefined;
  return ms !== undefined && ms > 0 ? ms : undefined;
}

/**
 * The earliest deadline goes first. An overdue job is enqueued, and holds the nodes that it finds even if it is not
 * ready.
 */
export const sla: VolcanoPlugin = ({ now, hasCome }, conf) => {
  const fallback = waitingTime(conf.arguments[KEY]) ?? Infinity;
  const deadlines = new Map<JobInfo, number>();
  const deadlineOf = (job: JobInfo): number =>
    getOrCreate(deadlines, job, () => {
      const { annotations } = job.group.metadata;
      const wait = waitingTime(annotations?.[`volcano.sh/${KEY}`]) ?? waitingTime(annotations?.[KEY]) ?? fallback;
      return (Number.isFinite(job.created) ? job.created : now) + wait;
    });
  const permitOverdue = (job: JobInfo): true | undefined => hasCome(deadlineOf(job)) || undefined;
  return {
    jobOrder: (a, b) => compareTimes(deadlineOf(a), deadlineOf(b)),
    jobEnqueueable: permitOverdue,
    jobPipelined: permitOverdue,
  };
};
