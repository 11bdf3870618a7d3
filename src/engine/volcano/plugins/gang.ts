import { plural } from '../../../base/text.ts';
import type { Cause } from '../causes.ts';
import type { BatchPlugin } from '../hooks.ts';
import { gangMessage } from '../messages.ts';
import type { Job, Tally, Task } from '../model.ts';
import type { GroupCondition } from '../result.ts';

const SCHEDULED: GroupCondition = { type: 'Scheduled', reason: 'tasks in gang are ready to be scheduled', message: '' };

type Count = (tally: Tally) => number;

const existing: Count = ({ ready, pipelined, pending }) => ready + pipelined + pending;
const ready: Count = (tally) => tally.ready + tally.bestEffort;
const promised: Count = (tally) => ready(tally) + tally.pipelined;

/** A group starts with its minimum or not at all, and is never evicted below it. */
export const gang: BatchPlugin = (session) => ({
  jobValid,
  jobOrder: (a, b) => Number(a.isReady) - Number(b.isReady),
  jobReady: (job) => job.reaches(ready),
  jobPipelined: (job) => job.reaches(promised),
  jobStarving: ({ tally, minMember }) => tally.ready + tally.pipelined < minMember,
  preemptable: aboveMinimum,
  reclaimable: aboveMinimum,
  judgesPeersAlike: true,
  condition(job) {
    if (job.tasks.length === 0 && session.behaviour.skipsEmptyGroups) return undefined;
    return job.isReady
      ? SCHEDULED
      : { type: 'Unschedulable', reason: 'NotEnoughResources', message: gangMessage(job, session.behaviour) };
  },
});

function jobValid(job: Job): Cause | undefined {
  if (job.reaches(existing)) return undefined;
  const [role, least] = job.roleMinimums.find(([name, count]) => existing(job.role(name)) < count) ?? [];
  const detail =
    role === undefined
      ? `it has ${plural(existing(job.tally), 'pod')}, and minMember is ${job.minMember}`
      : `it has ${plural(existing(job.role(role)), 'pod')} of the role ${role}, and minTaskMember asks for ${least}`;
  return { gate: 'gang-size', plugin: 'gang', reason: 'the group has fewer pods than its minimum', detail };
}

function aboveMinimum(_: Task, candidates: readonly Task[]): Task[] {
  const taken = new Map<Job, number>();
  return candidates.filter(({ job }) => {
    const count = (taken.get(job) ?? 0) + 1;
    if (job.tally.ready - count < job.minMember) return false;
    taken.set(job, count);
    return true;
  });
}
