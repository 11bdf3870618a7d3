// Matches pkg/controller/job/job_controller.go in Kubernetes.
import { ownedBy, uidOf } from '../../apiserver/create.ts';
import type { Pod } from '../../cluster/pod.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { CronJob, Job } from '../../kube/objects/workloads.ts';
import type { ControllerContext, RefusedPods, WorkloadController, WorkloadStatus } from './controller.ts';
import { templateOf } from './owned.ts';
import { OwnedPods } from './owned-pods.ts';
import { podFrom, withWebhookChanges, type Predecessor } from './templates.ts';

const INDEX_LABEL = 'batch.kubernetes.io/job-completion-index';

/** Keeps as many pods as may run side by side. No pod finishes in a simulation. */
export class JobController implements WorkloadController<Job> {
  readonly waitsForPods = false;
  refused: RefusedPods[] = [];
  private readonly context: ControllerContext;
  private readonly pods: OwnedPods;
  private readonly predecessor: Predecessor | undefined;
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
  }

  reconcile(): void {
    const { job, pods } = this;
    const missing = jobReplicas(job) - pods.active.size;
    this.refused = [];
    if (missing <= 0) {
      const placedLast = [...pods.active].reverse().sort((a, b) => Number(!!a.node) - Number(!!b.node));
      for (const pod of placedLast.slice(0, -missing)) this.context.api.deleteOwnPod(pod);
      return;
    }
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
    };
  }

  private freeIndexes(count: number): string[] {
    const taken = new Set(Array.from(this.pods.active, ({ labels }) => labels[INDEX_LABEL]));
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

function selectorLabels(job: Job): Labels {
  const [name, uid] = [job.metadata.name, uidOf(job)];
  return {
    'batch.kubernetes.io/controller-uid': uid,
    'batch.kubernetes.io/job-name': name,
    'controller-uid': uid,
    'job-name': name,
  };
}
