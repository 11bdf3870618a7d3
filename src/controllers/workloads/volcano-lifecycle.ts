// Matches pkg/controllers/job/state in Volcano.
import type { ClusterApi } from '../../apiserver/cluster-api.ts';
import type { PodEvent } from '../../apiserver/events.ts';
import { getOrCreate } from '../../base/collections.ts';
import type { Pod } from '../../cluster/pod.ts';
import { parseDurationMs } from '../../kube/duration.ts';
import { objectKey } from '../../kube/objects/meta.ts';
import type { PodObject } from '../../kube/objects/pod.ts';
import {
  GROUP_ANNOTATION,
  isVolcanoJob,
  PARTITION_LABEL,
  ROLE_KEY,
  type VolcanoJob,
} from '../../kube/objects/volcano.ts';
import { formatTime } from '../../kube/time.ts';
import type { EventQueue } from '../event-queue.ts';
import { WorkQueue } from '../work-queue.ts';
import { volcanoJobPods } from './volcano-job.ts';
import { eventsOf, rolesOf } from './volcano-roles.ts';

const DEFAULT_MAX_RETRY = 3;
const ENDINGS = ['AbortJob', 'TerminateJob', 'CompleteJob'];

const roleOf = ({ annotations }: Pod): string | undefined => annotations?.[ROLE_KEY];

/** For each action that restarts: whether the loss of `lost` takes `other` with it. */
const RESTARTS = new Map<string, (lost: Pod, other: Pod) => boolean>([
  ['RestartJob', () => true],
  ['RestartTask', (lost, other) => roleOf(other) === roleOf(lost)],
  [
    'RestartPartition',
    (lost, other) =>
      roleOf(other) === roleOf(lost) &&
      PARTITION_LABEL in lost.labels &&
      other.labels[PARTITION_LABEL] === lost.labels[PARTITION_LABEL],
  ],
  ['RestartPod', () => false],
]);

interface JobState {
  retries: number;
  /** Why it runs no more. */
  ending?: string;
  /** Since the last reconcile. Together they cost one retry. */
  losses: { pod: Pod; action: string }[];
}

/** What Volcano's controller does once a Job has pods: it makes the tasks that depend on others, and follows its policies. */
export class VolcanoLifecycle {
  private readonly api: ClusterApi;
  private readonly events: EventQueue;
  private readonly submit: (pods: readonly PodObject[], job: VolcanoJob) => void;
  private readonly states = new Map<VolcanoJob, JobState>();
  private readonly policyQueue: WorkQueue<VolcanoJob>;
  private readonly dependentQueue: WorkQueue<VolcanoJob>;
  /** The controller learns of an eviction when the pod goes, which on an unreachable node may be never. */
  private readonly stranded = new Set<Pod>();
  /** By `namespace/job/task`. A task is submitted once, even if its pods are refused. */
  private readonly submitted = new Set<string>();

  constructor(api: ClusterApi, events: EventQueue, submit: VolcanoLifecycle['submit']) {
    this.api = api;
    this.events = events;
    this.submit = submit;
    this.policyQueue = new WorkQueue(events, 'reconcile', (job) => this.followPolicies(job));
    this.dependentQueue = new WorkQueue(events, 'reconcile', (job) => this.makeDependents(job));
    api.watch((event) => event.type !== 'object' && this.podChanged(event));
  }

  /** Why the pod's Job runs no more, if a policy has ended it. */
  endingOf(pod: Pod): string | undefined {
    const job = this.states.size > 0 ? this.jobOf(pod) : undefined;
    return job && this.states.get(job)?.ending;
  }

  private jobOf({ controller, namespace }: Pod): VolcanoJob | undefined {
    return controller && isVolcanoJob(controller)
      ? this.api.cluster.objects.get('VolcanoJob', `${namespace}/${controller.name}`)
      : undefined;
  }

  private podsOf({ metadata: { namespace, name } }: VolcanoJob): Pod[] {
    return this.api.cluster
      .podsControlledBy('Job', namespace, name)
      .filter(({ controller }) => isVolcanoJob(controller!));
  }

  private podChanged(event: PodEvent): void {
    const { type, pod } = event;
    const job = this.jobOf(pod);
    if (!job) return;
    if (type === 'pod-updated' && job.spec.tasks?.some(({ dependsOn }) => dependsOn)) this.dependentQueue.add(job);
    else if (type === 'pod-removed' && this.stranded.delete(pod)) this.podLost(job, pod);
    else if (type === 'pod-evicted' && !event.wasTerminating && event.cause.by !== 'controller') {
      if (pod.node?.isUnreachable) this.stranded.add(pod);
      else this.podLost(job, pod);
    }
  }

  private podLost(job: VolcanoJob, pod: Pod): void {
    const task = job.spec.tasks?.find(({ name }, index) => (name ?? `default${index}`) === roleOf(pod));
    const { action = '', timeout = '' } =
      [...(task?.policies ?? []), ...(job.spec.policies ?? [])].find((policy) =>
        eventsOf(policy).some((event) => event === 'PodEvicted' || event === '*'),
      ) ?? {};
    if (!RESTARTS.has(action) && !ENDINGS.includes(action)) return;
    const delayMs = parseDurationMs(timeout) ?? 0;
    if (delayMs <= 0) return this.decide(job, pod, action);
    const isBack = (): boolean => this.api.cluster.pod(pod.key)?.status.phase === 'Running';
    this.events.add('reconcile', () => isBack() || this.decide(job, pod, action), delayMs);
  }

  /** This cannot wait for the queue: the pod must not be replaced if its Job ends. */
  private decide(job: VolcanoJob, pod: Pod, action: string): void {
    const state = getOrCreate(this.states, job, (): JobState => ({ retries: job.status?.retryCount ?? 0, losses: [] }));
    if (state.ending) return;
    const maxRetry = job.spec.maxRetry || DEFAULT_MAX_RETRY;
    if (ENDINGS.includes(action)) state.ending = `its Job's policy for an evicted pod is ${action}`;
    else if (state.losses.length === 0 && ++state.retries >= maxRetry)
      state.ending = `its Job fails, having reached its maxRetry of ${maxRetry}`;
    state.losses.push({ pod, action });
    this.policyQueue.add(job);
  }

  private followPolicies(job: VolcanoJob): void {
    const { api } = this;
    const state = this.states.get(job)!;
    const losses = state.losses.splice(0);
    const pods = this.podsOf(job);
    for (const other of pods.filter(({ isFinished, isTerminating }) => !isFinished && !isTerminating)) {
      const loss = losses.find(({ pod, action }) => state.ending ?? RESTARTS.get(action)!(pod, other));
      const reason = state.ending ?? `its Job restarts it after losing ${loss?.pod.name}`;
      if (loss && other.node) api.deletePod(other, { by: 'controller', plugin: loss.action, reason });
      else if (state.ending) api.removePod(other);
    }

    const { namespace, annotations } = losses[0]!.pod;
    const group = api.cluster.objects.get('PodGroup', `${namespace}/${annotations?.[GROUP_ANNOTATION]}`);
    if (group && state.ending) api.delete(group);
    // The group is made anew, so it goes to the back of its queue and must be enqueued again.
    else if (group && losses.some(({ action }) => action === 'RestartJob'))
      api.apply({
        ...group,
        metadata: { ...group.metadata, creationTimestamp: formatTime(api.clock.now) },
        status: undefined,
      });
  }

  private makeDependents(job: VolcanoJob): void {
    const [roles, pods] = [rolesOf(job), this.podsOf(job)];
    const group = pods[0]?.annotations?.[GROUP_ANNOTATION];
    if (!group || this.states.get(job)?.ending) return;
    const runs = (name: string): boolean =>
      pods.filter((pod) => roleOf(pod) === name && ['Running', 'Succeeded'].includes(pod.status.phase ?? '')).length >=
      (roles.find((role) => role.name === name)?.minAvailable ?? Infinity);
    for (const role of roles) {
      const { name: others = [], iteration } = role.dependsOn ?? {};
      const key = `${objectKey(job.metadata)}/${role.name}`;
      const isDue = others.length > 0 && (iteration === 'any' ? others.some(runs) : others.every(runs));
      if (!isDue || this.submitted.has(key) || pods.some((pod) => roleOf(pod) === role.name)) continue;
      this.submitted.add(key);
      this.submit(volcanoJobPods(job, group, [role]), job);
    }
  }
}
