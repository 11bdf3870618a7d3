import { getOrCreate } from '../../base/collections.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Pod } from '../../cluster/pod.ts';
import { minResourcesOf } from '../../controllers/workloads/min-resources.ts';
import { DEFAULT_SCHEDULER_NAME, type PodObject } from '../../kube/objects/pod.ts';
import { apiVersionOf, RESOURCES } from '../../kube/objects/resources.ts';
import { GROUP_ANNOTATION, type PodGroup } from '../../kube/objects/volcano.ts';
import { formatTime } from '../../kube/time.ts';
import type { JobShape, TraceJob } from '../../snapshot/trace/trace.ts';
import { schedulerNamesOf, type Setup } from '../setup.ts';

export const WITHDRAWN = 'it was deleted while it waited';

const groupSpecs = new WeakMap<JobShape, PodGroup['spec']>();

/** The scheduler of the jobs that name none. */
export function schedulerOfRows(setup: Setup): string {
  return setup.filter(({ kind }) => kind === 'volcano').flatMap(schedulerNamesOf)[0] ?? DEFAULT_SCHEDULER_NAME;
}

/**
 * What each job's pods and PodGroup are named after. That is the job's own name, unless they would then replace objects
 * of the cluster. A recorded job keeps its name, since it does stand for those objects.
 */
export function objectNamesOf(cluster: Cluster, jobs: readonly TraceJob[]): string[] {
  let keys: Set<string> | undefined;
  return jobs.map(({ name, podNames, shape: { namespace, replicas } }) => {
    const isInCluster = (key: string): boolean =>
      cluster.objects.get('PodGroup', key) !== undefined ||
      Array.from({ length: replicas }).some((_, index) => cluster.pod(`${key}-${index}`));
    if (podNames || !isInCluster(`${namespace}/${name}`)) return name;
    keys ??= new Set(jobs.map((each) => `${each.shape.namespace}/${each.name}`));
    for (let number = 2; ; number++) {
      const key = `${namespace}/${name}.${number}`;
      if (!keys.has(key) && !isInCluster(key)) return `${name}.${number}`;
    }
  });
}

/** One replica of a job, through all the pods that stand for it. */
export interface Replica {
  readonly job: Job;
  readonly index: number;
  pod: Pod | undefined;
  /** When its present pod was bound. */
  boundAt: number | undefined;
  isDone: boolean;
}

/** A job of the trace as a simulation runs it. Its times are epoch milliseconds. */
export class Job {
  readonly traced: TraceJob;
  /** `namespace/name`, as in the trace. */
  readonly key: string;
  readonly groupKey: string;
  readonly schedulerName: string;
  readonly isGang: boolean;
  readonly submit: number;
  start: number | undefined = undefined;
  end: number | undefined = undefined;
  /** Empty until its pods are due, and again once it is over. */
  replicas: Replica[] = [];
  /** How many of them are on nodes. */
  bound = 0;
  /** How many of them have run to their end. */
  done = 0;
  /** For a gang: since when it has had its minimum. */
  runsSince: number | undefined = undefined;
  /** How often an eviction has undone its work. */
  restarts = 0;
  isOver = false;
  /** Why it has not started, where its scheduler cannot say. */
  obstacle: string | undefined = undefined;
  private readonly objectName: string;

  constructor(traced: TraceJob, objectName: string, submit: number, schedulerName: string, isGang: boolean) {
    this.traced = traced;
    this.key = `${traced.shape.namespace}/${traced.name}`;
    this.objectName = objectName;
    this.groupKey = `${traced.shape.namespace}/${objectName}`;
    this.schedulerName = schedulerName;
    this.isGang = isGang;
    this.submit = submit;
  }

  get isRunning(): boolean {
    return this.isGang ? this.runsSince !== undefined : this.bound > 0;
  }

  podName(index: number): string {
    return this.traced.podNames?.[index] ?? `${this.objectName}-${index}`;
  }

  podObject(index: number, now: number): PodObject {
    const [name, { shape }] = [this.objectName, this.traced];
    const apiVersion = apiVersionOf(this.isGang ? RESOURCES.VolcanoJob : RESOURCES.Job);
    let before = 0;
    const { metadata, spec } = shape.tasks.find(({ replicas }) => index < (before += replicas))!.template;
    return {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: {
        name: this.podName(index),
        namespace: shape.namespace,
        labels: metadata?.labels,
        annotations: this.isGang ? { ...metadata?.annotations, [GROUP_ANNOTATION]: name } : metadata?.annotations,
        ownerReferences:
          this.isGang || !shape.owners ? [{ apiVersion, kind: 'Job', name, controller: true }] : shape.owners,
        creationTimestamp: formatTime(now),
      },
      spec: { ...spec, schedulerName: this.schedulerName },
      status: { phase: 'Pending' },
    };
  }

  /** Volcano first sees a group in the cycle after its arrival, so that is its age. */
  groupObject(): PodGroup {
    const { shape } = this.traced;
    return {
      apiVersion: apiVersionOf(RESOURCES.PodGroup),
      kind: 'PodGroup',
      metadata: {
        name: this.objectName,
        namespace: shape.namespace,
        labels: shape.group?.labels,
        annotations: shape.group?.annotations,
        creationTimestamp: formatTime(Math.ceil(this.submit / 1000) * 1000),
      },
      spec: shape.group?.spec ?? getOrCreate(groupSpecs, shape, () => groupSpecOf(shape)),
    };
  }
}

function groupSpecOf({ minAvailable, tasks, queue, priorityClassName }: JobShape): PodGroup['spec'] {
  return { minMember: minAvailable, minResources: minResourcesOf(minAvailable, tasks), queue, priorityClassName };
}
