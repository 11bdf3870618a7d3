// Matches pkg/scheduler/actions/utils/bundle.go in Volcano.
import { sumOf } from '../../../base/collections.ts';
import type { JobInfo, SubJobInfo, TaskInfo } from '../model.ts';
import { EPSILON, type Dimensions, type ReadonlyResourceVector } from '../resource-vector.ts';
import { compareUids } from '../tiers.ts';

/** Pods of one job that are evicted together. */
export interface Bundle {
  job: JobInfo;
  tasks: readonly TaskInfo[];
  /** Whether their loss breaks the job's gang. Otherwise the job can spare them. */
  isWhole: boolean;
}

/** Splits the job's candidates into those that it can spare, lowest priority first, and the rest. */
export function bundlesOf(job: JobInfo, candidates: readonly TaskInfo[]): Bundle[] {
  const tasks = candidates.toSorted((a, b) => a.priority - b.priority || compareUids(a, b));
  let surplus = job.counts.ready - job.minMember;
  if (surplus < 0) return [{ job, tasks, isWhole: false }];

  const ofRole = new Map(
    job.minTaskMember.map(([role, minimum]) => [role, job.role(role).ready + job.role(role).bestEffort - minimum]),
  );
  const intact = new Set(
    job.hasSubGroups
      ? job.subJobs.filter(({ counts, minMember }) => counts.ready + counts.bestEffort >= minMember)
      : [],
  );
  const canBreak = ({ policy }: SubJobInfo): boolean =>
    sumOf(intact, (each) => Number(each.policy === policy)) > (policy?.minSubGroups ?? 0);
  const [spare, whole]: [TaskInfo[], TaskInfo[]] = [[], []];
  for (const task of tasks) {
    const { role, subJob } = task;
    if (surplus === 0 || (ofRole.get(role) ?? 1) <= 0 || (subJob && intact.has(subJob) && !canBreak(subJob))) {
      whole.push(task);
      continue;
    }
    spare.push(task);
    surplus--;
    if (ofRole.has(role)) ofRole.set(role, ofRole.get(role)! - 1);
    if (subJob) intact.delete(subJob);
  }
  return [
    { job, tasks: spare, isWhole: false },
    { job, tasks: whole, isWhole: true },
  ].filter((bundle) => bundle.tasks.length > 0);
}

/** A spare bundle shrinks to its allowed tasks. A whole one stays only if all of its tasks are allowed. */
export function keepAllowed(bundles: readonly Bundle[], allowed: ReadonlySet<TaskInfo>): Bundle[] {
  return bundles.flatMap((bundle) => {
    const tasks = bundle.tasks.filter((task) => allowed.has(task));
    return tasks.length >= (bundle.isWhole ? bundle.tasks.length : 1) ? { ...bundle, tasks } : [];
  });
}

/** How much of the need the bundle frees, over how much of its job it disturbs. Infinity for a spare one. */
export function returnOf(
  { job, tasks, isWhole }: Bundle,
  need: ReadonlyResourceVector,
  dimensions: Dimensions,
): number {
  if (!isWhole) return Infinity;
  const inNeeds = (some: readonly TaskInfo[], most: number): number => {
    const amounts = dimensions.sum(some, ({ request }) => request.amounts);
    return sumOf(need.keys(), (d) => (need[d]! >= EPSILON ? Math.min(most, amounts[d]! / need[d]!) : 0));
  };
  return inNeeds(tasks, 1) / inNeeds(job.tasks, Infinity);
}
