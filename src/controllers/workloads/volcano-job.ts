// Matches pkg/controllers/job in Volcano: the objects that it makes of a Job.
import { create, ownedBy, uidOf } from '../../apiserver/create.ts';
import { sumOf } from '../../base/collections.ts';
import type { ObjectStore } from '../../cluster/object-store.ts';
import type { KubeObject } from '../../kube/objects/kinds.ts';
import { objectKey, type Labels, type ResourceList } from '../../kube/objects/meta.ts';
import { DEFAULT_SCHEDULER_NAME, type PodObject } from '../../kube/objects/pod.ts';
import {
  GROUP_ANNOTATION,
  JOB_QUEUE_KEY,
  PARTITION_LABEL,
  ROLE_KEY,
  type SubGroupPolicy,
  type VolcanoJob,
} from '../../kube/objects/volcano.ts';
import { minResourcesOf } from './min-resources.ts';
import { mapReplicas } from './owned.ts';
import { servicesOf, withPlugins } from './volcano-plugins.ts';
import { rolesOf, validateVolcanoJob, type Role } from './volcano-roles.ts';

const INHERITED_LABELS = ['volcano.sh/preemptable', 'volcano.sh/cooldown-time'];
const INHERITED_ANNOTATIONS = [
  ...INHERITED_LABELS,
  'volcano.sh/revocable-zone',
  'volcano.sh/jdb-min-available',
  'volcano.sh/jdb-max-unavailable',
];

/** Its claims, its Services, its PodGroup and its first pods. The group of a Job that no API server has stored takes the Job's bare name. */
export function expandVolcanoJob(job: VolcanoJob, objects: ObjectStore): KubeObject[] {
  validateVolcanoJob(job);
  const { name, namespace, uid, annotations, labels } = job.metadata;
  const { queue = 'default', priorityClassName, networkTopology, volumes = [] } = job.spec;
  const roles = rolesOf(job);
  const minMember = job.spec.minAvailable || sumOf(roles, ({ minAvailable }) => minAvailable);
  const ownerReferences = ownedBy(job, uidOf(job));
  const claims = volumes.flatMap(({ volumeClaimName, volumeClaim }, index) =>
    volumeClaimName
      ? []
      : create('PersistentVolumeClaim', { name: claimNameOf(job, index), namespace, ownerReferences }, volumeClaim!),
  );
  const services = servicesOf(job).filter(({ metadata }) => !objects.get('Service', objectKey(metadata)));
  const group = create(
    'PodGroup',
    { name: uid ? `${name}-${uid}` : name, namespace, annotations, labels, ownerReferences },
    {
      minMember,
      minTaskMember: Object.fromEntries(roles.map((role) => [role.name, role.minAvailable])),
      minResources: resourcesOfFirst(minMember, roles, objects),
      queue,
      priorityClassName,
      networkTopology,
      subGroupPolicy: roles.flatMap(subGroupPolicyOf),
    },
  );
  return [...claims, ...services, group, ...volcanoJobPods(job, group.metadata.name)];
}

/** By default, those of the tasks that depend on no other. */
export function volcanoJobPods(
  job: VolcanoJob,
  group: string,
  roles: readonly Role[] = rolesOf(job).filter(({ dependsOn }) => !dependsOn?.name?.length),
): PodObject[] {
  const { name, namespace } = job.metadata;
  const { queue = 'default', schedulerName = 'volcano', priorityClassName } = job.spec;
  const ownerReferences = ownedBy(job, uidOf(job));
  const claimNames = new Set(job.spec.volumes?.map((_, index) => claimNameOf(job, index)));
  const shared = Array.from(claimNames, (claimName, index) => ({
    name: `${name}-volume-${index}`,
    persistentVolumeClaim: { claimName },
  }));
  const tasks = rolesOf(job).map((role) => role.name);
  return roles.flatMap(({ name: role, replicas, template, topologyPolicy, partitionPolicy }) => {
    const marks = { 'volcano.sh/job-name': name, [ROLE_KEY]: role, [JOB_QUEUE_KEY]: queue };
    const labelsOf = (index: number): Labels => ({
      ...template.metadata?.labels,
      ...only(INHERITED_LABELS, job.metadata.labels),
      ...marks,
      'volcano.sh/job-namespace': namespace ?? '',
      'volcano.sh/task-index': `${index}`,
      ...(partitionPolicy && { [PARTITION_LABEL]: `${Math.floor(index / partitionPolicy.partitionSize!)}` }),
    });
    const annotations = {
      ...template.metadata?.annotations,
      ...only(INHERITED_ANNOTATIONS, job.metadata.annotations),
      ...marks,
      ...(topologyPolicy && { 'volcano.sh/numa-topology-policy': topologyPolicy }),
      [GROUP_ANNOTATION]: group,
    };
    // A template that has been given defaults names the default scheduler, though its author named none.
    const own = template.spec.schedulerName === DEFAULT_SCHEDULER_NAME ? undefined : template.spec.schedulerName;
    const volumes = [...(template.spec.volumes ?? []), ...shared];
    const spec = {
      priorityClassName,
      ...withPlugins(job, role, tasks, template.spec),
      volumes,
      schedulerName: own ?? schedulerName,
    };
    return mapReplicas(job, replicas, (index) =>
      create(
        'Pod',
        { name: `${name}-${role}-${index}`, namespace, labels: labelsOf(index), annotations, ownerReferences },
        spec,
      ),
    );
  });
}

function only(keys: readonly string[], from: Labels = {}): Labels {
  return Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
}

function claimNameOf({ metadata, spec }: VolcanoJob, index: number): string {
  return spec.volumes![index]!.volumeClaimName ?? `${metadata.name}-pvc-${index}`;
}

function subGroupPolicyOf({ name, partitionPolicy }: Role): SubGroupPolicy[] {
  if (!partitionPolicy) return [];
  const { partitionSize: subGroupSize, minPartitions: minSubGroups = 0, networkTopology } = partitionPolicy;
  const labelSelector = { matchLabels: { [ROLE_KEY]: name } };
  return [{ name, subGroupSize, minSubGroups, labelSelector, matchLabelKeys: [PARTITION_LABEL], networkTopology }];
}

/** Tasks go by priority. If `count` covers the minimum of every task, those come first. */
function resourcesOfFirst(count: number, roles: readonly Role[], objects: ObjectStore): ResourceList {
  const priorityOf = ({ template }: Role): number =>
    objects.get('PriorityClass', template.spec.priorityClassName ?? '')?.value ?? 0;
  const sorted = roles.toSorted((a, b) => priorityOf(b) - priorityOf(a));
  const coversMinimums = count >= sumOf(roles, ({ minAvailable }) => minAvailable);
  const firstOf = (role: Role): number => (coversMinimums ? role.minAvailable : role.replicas);
  return minResourcesOf(count, [
    ...sorted.map((role) => ({ template: role.template, replicas: firstOf(role) })),
    ...sorted.map((role) => ({ template: role.template, replicas: role.replicas - firstOf(role) })),
  ]);
}
