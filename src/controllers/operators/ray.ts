// Matches ray-operator/controllers/ray in KubeRay 1.7.
import type { Labels } from '../../kube/objects/meta.ts';
import type { Container, PodTemplateSpec, ResourceRequirements } from '../../kube/objects/pod.ts';
import { JOB_QUEUE_KEY } from '../../kube/objects/volcano.ts';
import { defaulted, list, record, required } from '../../snapshot/decoders/decoder.ts';
import { podTemplate } from '../../snapshot/decoders/pod.ts';
import { count, flag, labels as labelMap, resourceList, text } from '../../snapshot/decoders/values.ts';
import { minResourcesOf } from '../workloads/min-resources.ts';
import {
  namesVolcano,
  podCount,
  VOLCANO,
  withVolcano,
  type Metadata,
  type Operator,
  type Role,
  type Unit,
} from './operator.ts';

const AUTOSCALER = { requests: { cpu: '500m', memory: '512Mi' }, limits: { cpu: '500m', memory: '512Mi' } };
const SUBMITTER: Container = {
  name: 'ray-job-submitter',
  resources: { requests: { cpu: '500m', memory: '200Mi' }, limits: { cpu: '1', memory: '1Gi' } },
};

interface WorkerGroup {
  groupName: string;
  replicas?: number;
  minReplicas?: number;
  maxReplicas?: number;
  numOfHosts?: number;
  suspend?: boolean;
  template: PodTemplateSpec;
}

interface ClusterSpec {
  suspend?: boolean;
  enableInTreeAutoscaling?: boolean;
  autoscalerOptions?: { resources?: ResourceRequirements };
  headGroupSpec: { template: PodTemplateSpec };
  workerGroupSpecs: readonly WorkerGroup[];
}

const workerGroup = record<WorkerGroup>({
  groupName: required(text),
  replicas: count,
  minReplicas: count,
  maxReplicas: count,
  numOfHosts: count,
  suspend: flag,
  template: required(podTemplate),
});

const clusterSpec = record<ClusterSpec>({
  suspend: flag,
  enableInTreeAutoscaling: flag,
  autoscalerOptions: record({ resources: record({ requests: resourceList, limits: resourceList }) }),
  headGroupSpec: required(record({ template: required(podTemplate) })),
  workerGroupSpecs: defaulted(list(workerGroup), []),
});

function withContainers(template: PodTemplateSpec, added: readonly Container[]): PodTemplateSpec {
  return { ...template, spec: { ...template.spec, containers: [...template.spec.containers, ...added] } };
}

function roleOf(name: string, type: string, role: string, replicas: number, template: PodTemplateSpec): Role {
  return {
    role,
    replicas,
    template,
    nameOf: (index) => (type === 'worker' ? `${name}-${role}-worker-${index}` : `${name}-${type}`),
    labelsOf: () => ({ 'ray.io/node-type': type, 'ray.io/group': role }),
  };
}

/** A submitter is made once the cluster runs. So it never counts towards the gang, though room is reserved for it. */
function unitOf({ name, labels, annotations }: Metadata, spec: ClusterSpec, submitter?: PodTemplateSpec): Unit {
  const { enableInTreeAutoscaling: autoscales, headGroupSpec: head } = spec;
  const workers = spec.workerGroupSpecs.filter(({ suspend }) => !suspend);
  const rolesWith = (headTemplate: PodTemplateSpec, isLeast?: boolean): Role[] => [
    roleOf(name, 'head', 'headgroup', 1, headTemplate),
    ...workers.map(
      ({ groupName, minReplicas = 0, maxReplicas = Infinity, replicas = minReplicas, numOfHosts = 1, template }) =>
        roleOf(
          name,
          'worker',
          groupName,
          numOfHosts * (isLeast ? minReplicas : Math.max(minReplicas, Math.min(replicas, maxReplicas))),
          template,
        ),
    ),
  ];
  const extra = submitter ? [roleOf(name, 'submitter', 'submittergroup', 1, submitter)] : [];
  const sidecars = autoscales
    ? [{ name: 'autoscaler', resources: spec.autoscalerOptions?.resources ?? AUTOSCALER }]
    : [];
  const roles = [...rolesWith(withContainers(head.template, sidecars)), ...extra];
  if (labels['ray.io/scheduler-name'] !== VOLCANO && !labels[JOB_QUEUE_KEY] && !namesVolcano(roles)) return { roles };

  const least = rolesWith(head.template, autoscales);
  const [mode, tier] = [
    labels['volcano.sh/network-topology-mode'],
    labels['volcano.sh/network-topology-highest-tier-allowed'],
  ];
  return {
    roles: roles.map(withVolcano),
    group: {
      name: `ray-${name}-pg`,
      annotations,
      minMember: podCount(least),
      minTaskMember: submitter && Object.fromEntries(least.map(({ role, replicas }) => [role, replicas])),
      minResources: minResourcesOf(Infinity, [...least, ...extra]),
      queue: labels[JOB_QUEUE_KEY],
      priorityClassName: labels['ray.io/priority-class-name'],
      networkTopology: mode ? { mode, highestTierAllowed: tier ? Number(tier) : undefined } : undefined,
    },
  };
}

export const rayCluster: Operator<ClusterSpec> = {
  group: 'ray.io',
  kind: 'RayCluster',
  nameLabel: 'ray.io/cluster',
  spec: clusterSpec,
  unitsOf: (metadata, spec) => (spec.suspend ? [] : [unitOf(metadata, spec)]),
};

export const rayJob: Operator<{
  suspend?: boolean;
  submissionMode?: string;
  submitterPodTemplate?: PodTemplateSpec;
  rayClusterSpec?: ClusterSpec;
  clusterSelector?: Labels;
}> = {
  group: 'ray.io',
  kind: 'RayJob',
  nameLabel: 'ray.io/originated-from-cr-name',
  spec: record({
    suspend: flag,
    submissionMode: text,
    submitterPodTemplate: podTemplate,
    rayClusterSpec: clusterSpec,
    clusterSelector: labelMap,
  }),
  unitsOf(
    metadata,
    { suspend, submissionMode = 'K8sJobMode', submitterPodTemplate, rayClusterSpec: spec, clusterSelector },
  ) {
    if (suspend) return [];
    const submitter =
      submissionMode === 'K8sJobMode'
        ? (submitterPodTemplate ?? podTemplate({ spec: { containers: [SUBMITTER] } }))
        : undefined;
    if (clusterSelector)
      return submitter ? [{ roles: [roleOf(metadata.name, 'submitter', 'submittergroup', 1, submitter)] }] : [];
    if (!spec) return 'it has neither rayClusterSpec nor clusterSelector';
    if (submitter) return [unitOf(metadata, spec, submitter)];
    const template = withContainers(spec.headGroupSpec.template, submissionMode === 'SidecarMode' ? [SUBMITTER] : []);
    return [unitOf(metadata, { ...spec, headGroupSpec: { template } })];
  },
};
