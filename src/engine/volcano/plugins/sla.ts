import { parseDurationMs } from '../../../kube/duration.ts';
import { compareTimes } from '../../../kube/time.ts';
import type { BatchPlugin } from '../hooks.ts';
import type { Job } from '../model.ts';

const KEY = 'sla-waiting-time';

function waitingTime(text: unknown): number | undefined {
  const ms = typeof text === 'string' ? parseDurationMs(text) : undefined;
  return ms !== undefined && ms > 0 ? ms : undefined;
}

/** The earliest deadline goes first. A job past its deadline is enqueued, and keeps the room that it finds. */
export const sla: BatchPlugin = ({ jobs, now }, conf) => {
  const fallback = waitingTime(conf.arguments[KEY]) ?? Infinity;
  const deadlines = new Map(
    jobs.map((job) => {
      const { annotations } = job.group.metadata;
      const wait = waitingTime(annotations?.[`volcano.sh/${KEY}`]) ?? waitingTime(annotations?.[KEY]) ?? fallback;
      return [job, (Number.isFinite(job.created) ? job.created : now) + wait];
    }),
  );
  const permitOverdue = (job: Job): true | undefined => deadlines.get(job)! <= now || undefined;
  return {
    jobOrder: (a, b) => compareTimes(deadlines.get(a)!, deadlines.get(b)!),
    jobEnqueueable: permitOverdue,
    jobPipelined: permitOverdue,
  };
};
