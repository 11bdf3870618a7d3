// What a pod or a group may need that the engine does not implement. A binding cannot be undone, so the daemon leaves
// these pods waiting. It does not evict them either, since it could not place their replacements.
import type { Pod } from '../../cluster/pod.ts';
import { findPlugin, type ResolvedVolcano } from '../../config/volcano/resolved.ts';
import { isHardTopology, QUEUE_GATE_FEATURE } from '../../kube/objects/volcano.ts';
import type { Behaviour } from './behaviour.ts';
import type { Cause } from './causes.ts';
import { allocatesDevices } from './devices.ts';
import type { JobInfo, TaskCounts, TaskInfo } from './model.ts';
import { sharedResourceOf } from './plugins/deviceshare.ts';
import { NUMA_AWARE, NUMA_POLICY } from './plugins/numa-aware.ts';
import { hasQueueGate, liftsQueueGates, optsInToQueueGate, QUEUE_GATE } from './queue-gate.ts';

const HARD_NUMA_POLICIES = ['restricted', 'single-numa-node'];
/** The device plugins of these resources rely on the deviceshare plugin to choose the card. */
const SHARED_DEVICE = /^(volcano\.sh\/v?gpu-|huawei\.com\/(npu-core$|Ascend.*-memory$))/;

/** vc-scheduler would bind the pod, which could then never start. */
const WITHOUT_DEVICES: Cause = {
  gate: 'unsupported',
  reason:
    'spec.resourceClaims needs devices, but the conf has their allocation off, or the scheduler may not read them',
};

function needOfPod(pod: Pod, conf: ResolvedVolcano, sharedOut: string | undefined): string | undefined {
  if (hasQueueGate(pod) && !(optsInToQueueGate(pod) && liftsQueueGates(conf)))
    return `the scheduling gate ${QUEUE_GATE} without that annotation and --feature-gates=${QUEUE_GATE_FEATURE}=true`;
  if (HARD_NUMA_POLICIES.includes(pod.annotations?.[NUMA_POLICY] ?? '') && !findPlugin(conf, NUMA_AWARE))
    return `NUMA policies (${NUMA_POLICY}) without the plugin ${NUMA_AWARE} in the conf`;
  const shared = pod.requests.find(
    ({ resource: { name }, amount }) =>
      amount > 0 && SHARED_DEVICE.test(name) && !(sharedOut && name.startsWith(sharedOut)),
  )?.resource.name;
  if (shared === undefined) return undefined;
  return `shared devices (${shared})${shared.startsWith('volcano.sh/') ? ' without their mode of deviceshare in the conf' : ''}`;
}

function needOfGroup({ group: { spec } }: JobInfo, { hasSubJobsAndVgpus }: Behaviour): string | undefined {
  if (hasSubJobsAndVgpus) return undefined;
  if (spec.subGroupPolicy?.length) return "subgroups (the PodGroup's subGroupPolicy) before Volcano 1.15";
  return isHardTopology(spec.networkTopology)
    ? "hard network topology (the PodGroup's networkTopology) before Volcano 1.15"
    : undefined;
}

function causeOf(need: string | undefined): Cause | undefined {
  return need === undefined ? undefined : { gate: 'unsupported', reason: `Stowage does not implement ${need}` };
}

/**
 * Moves the pending tasks that must not be placed from `job.tasks` to `job.unsupportedTasks`, so that no action or plugin
 * sees them. If the others cannot reach the gang's minimum, they are moved too, and the job gets no turn.
 */
export function setAsideUnsupported(job: JobInfo, conf: ResolvedVolcano, behaviour: Behaviour): void {
  const ofGroup = causeOf(needOfGroup(job, behaviour));
  const sharedOut = behaviour.hasSubJobsAndVgpus
    ? sharedResourceOf(findPlugin(conf, 'deviceshare')?.arguments)
    : undefined;
  for (const task of job.tasks) task.unsupported = ofGroup ?? causeOf(needOfPod(task.pod, conf, sharedOut));
  if (!allocatesDevices(conf))
    for (const task of job.tasks) if (task.pod.spec.resourceClaims) task.unsupported ??= WITHOUT_DEVICES;
  setAsidePending(job, ({ unsupported }) => unsupported);

  const [first] = job.unsupportedTasks;
  const existing = ({ ready, pending }: TaskCounts): number => ready + pending;
  const canStart = existing(job.counts) > 0 && job.reaches(existing);
  job.unsupported =
    ofGroup ?? (first && !canStart ? { ...first.cause!, detail: `the group needs ${first.pod.key}` } : undefined);
  if (!job.unsupported) return;
  job.cause = job.unsupported;
  setAsidePending(job, () => job.unsupported);
}

function setAsidePending(job: JobInfo, causeFor: (task: TaskInfo) => Cause | undefined): void {
  let kept = 0;
  for (const task of job.tasks) {
    task.cause = task.status === 'Pending' ? causeFor(task) : undefined;
    if (task.cause) {
      job.count(task, -1);
      job.unsupportedTasks.push(task);
    } else job.tasks[kept++] = task;
  }
  job.tasks.length = kept;
}
