// Splits a job by its PodGroup's subGroupPolicy. Matches pkg/scheduler/api/sub_job_info.go in Volcano.
import { getOrCreate } from '../../base/collections.ts';
import type { Pod } from '../../cluster/pod.ts';
import { isHardTopology, type NetworkTopology, type SubGroupPolicy } from '../../kube/objects/volcano.ts';
import { labelValue, matchesSelector } from '../../kube/selectors.ts';
import type { HyperNodeInfo, HyperNodeTree } from './hyper-nodes.ts';
import { isPlaced, TaskCounts, type JobInfo, type SubJobInfo, type TaskInfo, type TopologyLimit } from './model.ts';

/** Sets the job's `topology` and `subJobs`, and each task's `subJob`. */
export function splitIntoSubJobs(job: JobInfo, tree: HyperNodeTree): void {
  const { networkTopology, subGroupPolicy: policies = [] } = job.group.spec;
  job.topology = limitOf(networkTopology, tree, tree.top.tier);
  const softTier = job.topology?.highestTier ?? tree.top.tier;
  const byId = new Map<string, SubJobInfo>();
  for (const task of job.tasks) {
    const policy = policies.find((each) => matchValuesOf(each, task.pod));
    const values = policy ? matchValuesOf(policy, task.pod)! : [];
    const id = policy ? `${policy.name ?? ''}-${values.join('-')}` : '';
    const subJob = getOrCreate(byId, id, () => ({
      id,
      policy,
      minMember: policy?.subGroupSize ?? (policies.length > 0 ? 1 : job.minMember),
      index: /^[-+]?\d+$/.test(values[0] ?? '') ? Number(values[0]) : 0,
      priority: 0,
      topology: policy ? limitOf(policy.networkTopology, tree, softTier) : job.topology && { ...job.topology },
      tasks: [],
      counts: new TaskCounts(),
    }));
    subJob.tasks.push(task);
    subJob.counts.count(task, 1);
    subJob.priority = Math.max(subJob.priority, task.priority);
    task.subJob = subJob;
  }
  job.subJobs = [...byId.values()];
  for (const { topology, tasks } of [job, ...job.subJobs]) if (topology) topology.allocated = hyperNodeOf(tasks, tree);
}

/** A soft topology becomes a hard one that may go up to `softTier`. */
function limitOf(spec: NetworkTopology | undefined, tree: HyperNodeTree, softTier: number): TopologyLimit | undefined {
  if (!spec) return undefined;
  const highestTier = isHardTopology(spec)
    ? (spec.highestTierAllowed ?? tree.tierNamed(spec.highestTierName))
    : softTier;
  return { highestTier, allocated: undefined };
}

/** The pod's values for the policy's keys. Undefined if the policy does not select it, or has no keys. */
function matchValuesOf(
  { labelSelector = {}, matchLabelKeys = [] }: SubGroupPolicy,
  { labels }: Pod,
): string[] | undefined {
  const values = matchLabelKeys.map((key) => labelValue(labels, key) ?? '');
  return values.length > 0 && !values.includes('') && matchesSelector(labelSelector, labels) ? values : undefined;
}

function hyperNodeOf(tasks: readonly TaskInfo[], tree: HyperNodeTree): HyperNodeInfo | undefined {
  return tree.lowestWith(tasks.flatMap(({ status, node }) => (isPlaced(status) && node?.object ? node.index : [])));
}
