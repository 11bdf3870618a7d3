// Matches pkg/controller.v1/common in Kubeflow's Training Operator 1.9, and pkg/controller in MPI Operator 0.8.
import type { Labels, ResourceList } from '../../kube/objects/meta.ts';
import type { PodTemplateSpec } from '../../kube/objects/pod.ts';
import { QUEUE_ANNOTATION } from '../../kube/objects/volcano.ts';
import { defaulted, dictionary, record, required } from '../../snapshot/decoders/decoder.ts';
import { podTemplate } from '../../snapshot/decoders/pod.ts';
import { count, flag, resourceList, text } from '../../snapshot/decoders/values.ts';
import { namesVolcano, podCount, withVolcano, type Operator, type Role, type Unit } from './operator.ts';

interface ReplicaSpec {
  replicas?: number;
  template: PodTemplateSpec;
}

interface RunPolicy {
  suspend?: boolean;
  schedulingPolicy?: { minAvailable?: number; queue?: string; priorityClass?: string; minResources?: ResourceList };
}

type ReplicaSpecs = Readonly<Record<string, ReplicaSpec>>;

const PREFIX = 'training.kubeflow.org/';
const nameLabel = `${PREFIX}job-name`;
const replicaSpecs = required(dictionary(record<ReplicaSpec>({ replicas: count, template: required(podTemplate) })));
const runPolicy = defaulted(
  record<RunPolicy>({
    suspend: flag,
    schedulingPolicy: record({ minAvailable: count, queue: text, priorityClass: text, minResources: resourceList }),
  }),
  {},
);

function rolesOf(name: string, specs: ReplicaSpecs, labelsOf: (role: string, index: number) => Labels): Role[] {
  return Object.entries(specs).map(([type, { replicas = 1, template }]) => {
    const role = type.toLowerCase();
    return {
      role,
      replicas,
      template,
      nameOf: (index) => `${name}-${role}-${index}`,
      labelsOf: (index) => ({ ...labelsOf(role, index), [`${PREFIX}replica-index`]: `${index}` }),
    };
  });
}

function unitOf(
  name: string,
  roles: readonly Role[],
  { schedulingPolicy: policy = {} }: RunPolicy,
  usual: { queue?: string; priorityClassName?: string } = {},
): Unit {
  const {
    minAvailable: minMember = podCount(roles),
    queue = usual.queue,
    priorityClass = usual.priorityClassName,
    minResources,
  } = policy;
  if (!queue && !namesVolcano(roles)) return { roles };
  return {
    roles: roles.map(withVolcano),
    group: { name, minMember, queue, priorityClassName: priorityClass, minResources },
  };
}

export const pyTorchJob: Operator<{ pytorchReplicaSpecs: ReplicaSpecs; runPolicy: RunPolicy }> = {
  group: 'kubeflow.org',
  kind: 'PyTorchJob',
  nameLabel,
  spec: record({ pytorchReplicaSpecs: replicaSpecs, runPolicy }),
  unitsOf({ name }, spec) {
    const roles = rolesOf(name, spec.pytorchReplicaSpecs, (role) => ({
      [`${PREFIX}replica-type`]: role,
      ...(role === 'master' && { [`${PREFIX}job-role`]: role }),
    }));
    return spec.runPolicy.suspend ? [] : [unitOf(name, roles, spec.runPolicy)];
  },
};

export const tfJob: Operator<{ tfReplicaSpecs: ReplicaSpecs; runPolicy: RunPolicy }> = {
  group: 'kubeflow.org',
  kind: 'TFJob',
  nameLabel,
  spec: record({ tfReplicaSpecs: replicaSpecs, runPolicy }),
  unitsOf({ name }, spec) {
    const chief = Object.keys(spec.tfReplicaSpecs)
      .find((type) => /^(chief|master)$/i.test(type))
      ?.toLowerCase();
    const roles = rolesOf(name, spec.tfReplicaSpecs, (role, index) => ({
      [`${PREFIX}replica-type`]: role,
      ...(role === (chief ?? 'worker') && index === 0 && { [`${PREFIX}job-role`]: 'master' }),
    }));
    return spec.runPolicy.suspend ? [] : [unitOf(name, roles, spec.runPolicy)];
  },
};

export const mpiJob: Operator<{
  mpiReplicaSpecs: ReplicaSpecs;
  runPolicy: RunPolicy;
  launcherCreationPolicy?: string;
}> = {
  group: 'kubeflow.org',
  kind: 'MPIJob',
  nameLabel,
  spec: record({ mpiReplicaSpecs: replicaSpecs, runPolicy, launcherCreationPolicy: text }),
  unitsOf({ name, annotations }, spec) {
    if (spec.runPolicy.suspend) return [];
    const all = rolesOf(name, spec.mpiReplicaSpecs, (role) => ({ [`${PREFIX}job-role`]: role }));
    const priorityClassName = all.map(({ template }) => template.spec.priorityClassName).find(Boolean);
    const { roles, group } = unitOf(name, all, spec.runPolicy, {
      queue: annotations[QUEUE_ANNOTATION],
      priorityClassName,
    });
    const workers = roles.filter(({ role }) => role !== 'launcher');
    // The launcher waits for the workers, and their gang for the launcher.
    const neverStarts =
      spec.launcherCreationPolicy === 'WaitForWorkersReady' && group && group.minMember > podCount(workers);
    return [{ roles: neverStarts ? workers : roles, group }];
  },
};
