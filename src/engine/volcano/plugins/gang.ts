// Matches pkg/scheduler/plugins/gang/gang.go in Volcano.
import { plural } from '../../../base/text.ts';
import type { Cause } from '../causes.ts';
import { gangMessage } from '../messages.ts';
import type { JobInfo, SubJobInfo, TaskCounts, TaskInfo } from '../model.ts';
import type { GroupCondition } from '../result.ts';
import type { VolcanoPlugin } from './plugin.ts';

const SCHEDULED: GroupCondition = { type: 'Scheduled', reason: 'tasks in gang are ready to be scheduled', message: '' };

type Count = (counts: TaskCounts) => number;

const existing: Count = ({ ready, pipelined, pending }) => ready + pipelined + pending;
const ready: Count = (counts) => counts.ready + counts.bestEffort;
const readyOrPipelined: Count = (counts) => ready(counts) + counts.pipelined;

const isSubJobReady = ({ counts, minMember }: SubJobInfo): boolean => ready(counts) >= minMember;
const isSubJobPipelined = ({ counts, minMember }: SubJobInfo): boolean => readyOrPipelined(counts) >= minMember;

/** A group starts with its minimum or not at all, and is never evicted below it. */
export const gang: VolcanoPlugin = (session) => ({
  jobValid,
  jobOrder: (a, b) => Number(a.isReady) - Number(b.isReady),
  jobReady: (job) => job.reaches(ready) && !job.policyShortOf(isSubJobReady),
  jobPipelined: (job) => job.reaches(readyOrPipelined) && !job.policyShortOf(isSubJobPipelined),
  subJobOrder: (a, b) => Number(isSubJobReady(a)) - Number(isSubJobReady(b)),
  subJobReady: isSubJobReady,
  subJobPipelined: isSubJobPipelined,
  jobStarving: ({ counts, minMember }) => counts.ready + counts.pipelined < minMember,
  preemptable: aboveMinimum,
  reclaimable: aboveMinimum,
  // The gang actions keep gangs whole themselves.
  gangEvictable: (_action, _job, candidates) => candidates,
  victimsByEquivalenceClass: true,
  condition(job) {
    if (job.tasks.length === 0 && session.behaviour.skipsEmptyGroups) return undefined;
    if (session.behaviour.phaseCountsTerminating && isOnlyLeaving(job)) return undefined;
    return job.isReady
      ? SCHEDULED
      : { type: 'Unschedulable', reason: 'NotEnoughResources', message: gangMessage(job, session.behaviour) };
  },
});

/** Whether the job is below its minimum only because pods are terminating, and none waits. */
function isOnlyLeaving({ isReady, counts, tasks, minMember }: JobInfo): boolean {
  if (isReady || counts.pending + counts.pipelined > 0) return false;
  const leaving = tasks.filter(({ status, node }) => status === 'Releasing' && node).length;
  return leaving > 0 && counts.ready + leaving >= minMember;
}

function jobValid(job: JobInfo): Cause | undefined {
  if (job.reaches(existing)) return whyTooFewSubGroups(job);
  const [role, minimum] = job.minTaskMember.find(([name, count]) => existing(job.role(name)) < count) ?? [];
  const detail =
    role === undefined
      ? `it has ${plural(existing(job.counts), 'pod')}, and minMember is ${job.minMember}`
      : `it has ${plural(existing(job.role(role)), 'pod')} of the role ${role}, and minTaskMember asks for ${minimum}`;
  return { gate: 'gang-size', plugin: 'gang', reason: 'the group has fewer pods than its minimum', detail };
}

function whyTooFewSubGroups(job: JobInfo): Cause | undefined {
  const policy = job.policyShortOf(() => true);
  if (!policy) return undefined;
  const { length } = job.subJobs.filter((each) => each.policy === policy);
  const detail = `the policy ${policy.name} finds ${plural(length, 'subgroup')}, and minSubGroups is ${policy.minSubGroups}`;
  return { gate: 'gang-size', plugin: 'gang', reason: 'the group has fewer subgroups than its minimum', detail };
}

function aboveMinimum(_: TaskInfo, candidates: readonly TaskInfo[]): TaskInfo[] {
  const taken = new Map<JobInfo, number>();
  return candidates.filter(({ job }) => {
    const count = (taken.get(job) ?? 0) + 1;
    if (job.counts.ready - count < job.minMember) return false;
    taken.set(job, count);
    return true;
  });
}
