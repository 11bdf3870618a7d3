// What Volcano's admission webhook and job controller make of a Job.
import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import { sumOf } from '../../base/collections.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import type { Labels, ResourceList } from '../../kube/objects/meta.ts';
import { DEFAULT_SCHEDULER_NAME, type PodObject, type PodTemplateSpec } from '../../kube/objects/pod.ts';
import { GROUP_ANNOTATION, JOB_QUEUE_KEY, ROLE_KEY, type VolcanoJob } from '../../kube/objects/volcano.ts';
import { podRequests } from '../../kube/pod-requests.ts';
import { exactQuantity, nanosOf } from '../../kube/quantity.ts';
import { checkedReplicas, invalidWorkload, mapReplicas } from './owned.ts';

const INHERITED = ['volcano.sh/preemptable', 'volcano.sh/cooldown-time'];

interface Role {
  name: string;
  replicas: number;
  minAvailable: number;
  template: PodTemplateSpec;
}

/** Its PodGroup, then its pods. The group of a Job that no API server has stored takes the Job's bare name. */
export function expandVolcanoJob(job: VolcanoJob): KubeObject[] {
  const { name, namespace, uid, annotations, labels } = job.metadata;
  const { queue = 'default', priorityClassName } = job.spec;
  const roles = rolesOf(job);
  const { minAvailable: minMember = sumOf(roles, ({ minAvailable }) => minAvailable) } = job.spec;
  if (minMember > sumOf(roles, ({ replicas }) => replicas)) {
    throw invalidWorkload(
      job,
      'spec.minAvailable is more than the replicas of its tasks',
      'Lower it, or add replicas.',
    );
  }
  const metadata = {
    name: uid ? `${name}-${uid}` : name,
    namespace,
    annotations,
    labels,
    ownerReferences: ownedBy(job, uidOf(job)),
  };
  const minTaskMember = Object.fromEntries(roles.map((role) => [role.name, role.minAvailable]));
  const group = create('PodGroup', metadata, {
    minMember,
    minTaskMember,
    minResources: minResourcesOf(roles, minMember),
    queue,
    priorityClassName,
  });
  return [group, ...volcanoJobPods(job, metadata.name)];
}

export function volcanoJobPods(job: VolcanoJob, group: string): PodObject[] {
  const { name, namespace } = job.metadata;
  const { queue = 'default', schedulerName = 'volcano', priorityClassName } = job.spec;
  const ownerReferences = ownedBy(job, uidOf(job));
  const inherited = (from: Labels = {}): Labels =>
    Object.fromEntries(Object.entries(from).filter(([key]) => INHERITED.includes(key)));
  return rolesOf(job).flatMap(({ name: role, replicas, template }) => {
    const marks = { 'volcano.sh/job-name': name, [ROLE_KEY]: role, [JOB_QUEUE_KEY]: queue };
    const labels = {
      ...template.metadata?.labels,
      ...inherited(job.metadata.labels),
      ...marks,
      'volcano.sh/job-namespace': namespace ?? '',
    };
    const annotations = {
      ...template.metadata?.annotations,
      ...inherited(job.metadata.annotations),
      ...marks,
      [GROUP_ANNOTATION]: group,
    };
    // A template that has been given defaults names the default scheduler, though its author named none.
    const own = template.spec.schedulerName === DEFAULT_SCHEDULER_NAME ? undefined : template.spec.schedulerName;
    const spec = { priorityClassName, ...template.spec, schedulerName: own ?? schedulerName };
    return mapReplicas(job, replicas, (index) =>
      create('Pod', { name: `${name}-${role}-${index}`, namespace, labels, annotations, ownerReferences }, spec),
    );
  });
}

export function volcanoJobReplicas(job: VolcanoJob): number {
  return sumOf(job.spec.tasks ?? [], ({ replicas = 0 }) => replicas);
}

function rolesOf(job: VolcanoJob): Role[] {
  if (!job.spec.tasks)
    throw invalidWorkload(job, 'spec.tasks is missing', 'Add a task, with its replicas and its template.');
  checkedReplicas(job, volcanoJobReplicas(job));
  return job.spec.tasks.map(({ name, replicas = 0, minAvailable = replicas, template }, index) => {
    if (!template)
      throw invalidWorkload(job, `spec.tasks[${index}].template is missing`, 'Add the template of its pods.');
    return { name: name ?? `default${index}`, replicas, minAvailable, template };
  });
}

/** The requests of the first `minMember` pods, each role's minimum first. They go under a quota's names too. */
function minResourcesOf(roles: readonly Role[], minMember: number): ResourceList {
  const total = new Map<string, bigint>();
  const add = (name: string, amount: bigint): unknown => total.set(name, (total.get(name) ?? 0n) + amount);
  let left = minMember;
  for (const countOf of [
    (role: Role): number => role.minAvailable,
    (role: Role): number => role.replicas - role.minAvailable,
  ]) {
    for (const role of roles) {
      const count = Math.max(0, Math.min(left, countOf(role)));
      left -= count;
      for (const name of ['pods', 'count/pods']) add(name, nanosOf('1') * BigInt(count));
      for (const [resource, amount] of podRequests(role.template.spec)) {
        for (const name of [resource, `requests.${resource}`]) add(name, amount * BigInt(count));
      }
    }
  }
  return Object.fromEntries(
    [...total].flatMap(([name, amount]) => (amount > 0n ? [[name, exactQuantity(amount)]] : [])),
  );
}
