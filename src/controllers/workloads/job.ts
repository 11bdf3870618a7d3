// Matches pkg/controller/job/job_controller.go in Kubernetes.
import { ownedBy, uidOf } from '../../apiserver/create.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { CronJob, Job, JobSpec } from '../../kube/objects/workloads.ts';
import type { ControllerContext, RefusedPods, WorkloadController, WorkloadStatus } from './controller.ts';
import { templateOf } from './owned.ts';
import { OwnedPods } from './owned-pods.ts';
import { podFrom, withWebhookChanges, type Predecessor } from './templates.ts';

const INDEX_LABEL = 'batch.kubernetes.io/job-completion-index';
const DEFAULT_BACKOFF_LIMIT = 6;

/** Keeps as many pods as may run side by side. No pod finishes in a simulation, but an evicted one has failed. */
export class JobController implements WorkloadController<Job> {
  readonly waitsForPods = false;
  refused: RefusedPods[] = [];
  private readonly context: ControllerContext;
  private readonly pods: OwnedPods;
  private readonly predecessor: Predecessor | undefined;
  private readonly evicted = new Set<Pod>();
  private job: Job;

  constructor(context: ControllerContext, job: Job, pods: readonly Pod[]) {
    this.context = context;
    this.job = job;
    this.pods = new OwnedPods(context.api, pods);
    this.predecessor = pods[0] && { pod: pods[0], template: templateOf(job) };
    context.watchPodsOf(job);
  }

  workloadChanged(job: Job): void {
    this.job = job;
  }

  podChanged(pod: Pod, change: 'evicted' | 'removed' | 'updated'): void {
    this.pods.changed(pod, change);
    if (change === 'evicted') this.evicted.add(pod);
  }

  reconcile(): void {
    const { job, pods } = this;
    const surplus = pods.active.size - (this.whyFailed() ? 0 : jobReplicas(job));
    const missing = -surplus - this.awaited.length;
    this.refused = [];
    if (surplus > 0) {
      const placedLast = [...pods.active].reverse().sort((a, b) => Number(!!a.node) - Number(!!b.node));
      for (const pod of placedLast.slice(0, surplus)) this.context.api.deleteOwnPod(pod);
    }
    if (missing <= 0) return;
    const template = withWebhookChanges(templateOf(job), this.predecessor);
    const labels = job.spec.manualSelector ? {} : selectorLabels(job);
    const create = (prefix: string, more: Labels, count: number): RefusedPods | [] =>
      pods.create(podFrom(job, template, prefix, { ...labels, ...more }), count) ?? [];
    const { name } = job.metadata;
    this.refused =
      job.spec.completionMode === 'Indexed'
        ? this.freeIndexes(missing).flatMap((index) => create(`${name}-${index}-`, { [INDEX_LABEL]: index }, 1))
        : [create(`${name}-`, {}, missing)].flat();
  }

  status(): WorkloadStatus {
    const { active, available, all } = this.pods;
    return {
      desired: jobReplicas({ ...this.job, spec: { ...this.job.spec, suspend: false } }),
      updated: active.size,
      available: available.size,
      pods: all,
      hasOldPods: false,
      heldBy: this.job.spec.suspend ? 'it is suspended' : undefined,
      waiting:
        this.whyFailed() ??
        (this.awaited.length > 0 ? 'its podReplacementPolicy is Failed, so it waits until a pod is gone' : undefined),
    };
  }

  /** The terminating pods that count as failed, and are replaced, only once they are gone. */
  private get awaited(): Pod[] {
    const { podReplacementPolicy, podFailurePolicy } = this.job.spec;
    return podFailurePolicy || podReplacementPolicy === 'Failed' ? [...this.pods.terminating] : [];
  }

  private whyFailed(): string | undefined {
    const { spec, status } = this.job;
    const failed = this.evicted.size - this.awaited.filter((pod) => this.evicted.has(pod)).length;
    const action = actionOnDisruption(spec);
    if (failed === 0 || action === 'Ignore') return undefined;
    if (action === 'FailJob') return 'the Job fails, as its podFailurePolicy says for an evicted pod';
    const limit = spec.backoffLimit ?? (spec.backoffLimitPerIndex === undefined ? DEFAULT_BACKOFF_LIMIT : Infinity);
    return failed + (status?.failed ?? 0) > limit
      ? `the Job fails, as evicted pods count against its backoffLimit of ${limit}`
      : undefined;
  }

  private freeIndexes(count: number): string[] {
    const taken = new Set([...this.pods.active, ...this.awaited].map(({ labels }) => labels[INDEX_LABEL]));
    const free: string[] = [];
    for (let index = 0; free.length < count; index++) if (!taken.has(String(index))) free.push(String(index));
    return free;
  }
}

/** How many pods it wants now. */
export function jobReplicas({ spec: { parallelism = 1, completions, suspend }, status }: Job): number {
  const hasEnded = status?.conditions?.some(
    (each) => ['Complete', 'Failed'].includes(each.type) && each.status === 'True',
  );
  return suspend || hasEnded
    ? 0
    : Math.max(0, Math.min(parallelism, (completions ?? Infinity) - (status?.succeeded ?? 0)));
}

/** The Job of one run, named as upstream names it, after the minute of `now`. */
export function runOfCronJob(cronJob: CronJob, now: number): Job {
  const { name, namespace } = cronJob.metadata;
  const { jobTemplate, suspend } = cronJob.spec;
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: {
      name: `${name}-${Math.floor(now / 60_000)}`,
      namespace,
      ownerReferences: ownedBy(cronJob, uidOf(cronJob)),
    },
    spec: { ...jobTemplate.spec, suspend: suspend || jobTemplate.spec.suspend },
  };
}

/** Rules on exit codes are passed over, since how a container answers a signal is not known. */
function actionOnDisruption({ podFailurePolicy }: JobSpec): string | undefined {
  return podFailurePolicy?.rules?.find(({ onPodConditions }) =>
    onPodConditions?.some(({ type, status = 'True' }) => type === 'DisruptionTarget' && status === 'True'),
  )?.action;
}

function selectorLabels(job: Job): Labels {
  const [name, uid] = [job.metadata.name, uidOf(job)];
  return {
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'job-name': name,
  };
}
