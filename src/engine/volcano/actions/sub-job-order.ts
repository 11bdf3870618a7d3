// Matches pkg/scheduler/actions/allocate/allocate.go in Volcano.
import { tally } from '../../../base/collections.ts';
import type { JobInfo, SubJobInfo } from '../model.ts';
import type { Session } from '../session.ts';

/** The order in which a job's subgroups are placed. Those that it needs for each policy's `minSubGroups` go first. */
export function subJobOrderOf({ tiers }: Session, job: JobInfo): (a: SubJobInfo, b: SubJobInfo) => number {
  const counts = new Map<SubJobInfo['policy'], number>();
  const unready: SubJobInfo[] = [];
  for (const subJob of job.subJobs) {
    if (tiers.isSubJobReady(job, subJob)) tally(counts, subJob.policy, 1);
    else unready.push(subJob);
  }
  const required = new Set<SubJobInfo>();
  for (const subJob of unready.sort(tiers.compareSubJobs)) {
    if ((counts.get(subJob.policy) ?? 0) >= (subJob.policy?.minSubGroups ?? 0)) continue;
    required.add(subJob);
    tally(counts, subJob.policy, 1);
  }
  return (a, b) => Number(required.has(b)) - Number(required.has(a)) || tiers.compareSubJobs(a, b);
}
