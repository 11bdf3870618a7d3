// Matches pkg/runtime in Kubeflow Trainer 2.3.
import { ownValue } from '../../base/collections.ts';
import { isMapping } from '../../documents/document.ts';
import type { Labels } from '../../kube/objects/meta.ts';
import type { ResourceRequirements } from '../../kube/objects/pod.ts';
import { QUEUE_ANNOTATION, type NetworkTopology } from '../../kube/objects/volcano.ts';
import { defaulted, list, record, required, type Mapping } from '../../snapshot/decoders/decoder.ts';
import { count, flag, labels, marker, resourceList, text } from '../../snapshot/decoders/values.ts';
import { networkTopology } from '../../snapshot/decoders/volcano.ts';
import { decodeWith } from '../../snapshot/normalize.ts';
import { jobSet, jobSetRoles, jobSetSpec, type JobSetSpec, type ReplicatedJob } from './job-set.ts';
import { podCount, type Operator } from './operator.ts';

export const TRAINER_GROUP = 'trainer.kubeflow.org';
const STEP_LABEL = `${TRAINER_GROUP}/trainjob-ancestor-step`;
/** The name of the training container, and of the job that has it. */
const NODE = 'node';

interface TrainJobSpec {
  suspend?: boolean;
  runtimeRef: { name: string; kind: string };
  trainer: { numNodes?: number; resourcesPerNode?: ResourceRequirements };
  annotations?: Labels;
  runtimePatches?: readonly { trainingRuntimeSpec?: Mapping }[];
  podTemplateOverrides?: readonly object[];
  podSpecOverrides?: readonly object[];
}

interface RuntimeSpec {
  mlPolicy: { numNodes?: number; mpi?: { runLauncherAsNode?: boolean } };
  podGroupPolicy: { coscheduling?: object; volcano?: { networkTopology?: NetworkTopology } };
  template: { metadata?: { annotations?: Labels }; spec: JobSetSpec };
}

const runtime = record<{ spec: RuntimeSpec }>({
  spec: required(
    record({
      mlPolicy: defaulted(record({ numNodes: count, mpi: record({ runLauncherAsNode: flag }) }), {}),
      podGroupPolicy: defaulted(
        record({
          coscheduling: marker,
          volcano: record({ networkTopology }),
        }),
        {},
      ),
      template: required(record({ metadata: record({ annotations: labels }), spec: required(jobSetSpec) })),
    }),
  ),
});

export const trainJob: Operator<TrainJobSpec> = {
  group: TRAINER_GROUP,
  kind: 'TrainJob',
  nameLabel: jobSet.nameLabel,
  spec: record({
    suspend: flag,
    runtimeRef: required(record({ name: required(text), kind: defaulted(text, 'ClusterTrainingRuntime') })),
    trainer: defaulted(
      record({ numNodes: count, resourcesPerNode: record({ requests: resourceList, limits: resourceList }) }),
      {},
    ),
    annotations: labels,
    runtimePatches: list(record({ trainingRuntimeSpec: (value) => value as Mapping })),
    podTemplateOverrides: list(marker),
    podSpecOverrides: list(marker),
  }),
  unitsOf(metadata, { suspend, runtimeRef: { kind, name }, trainer, ...spec }, lookup) {
    if (suspend) return [];
    const written = lookup(kind, name);
    if (!written) return `its ${kind} ${name} is not among the added files`;
    if (spec.podTemplateOverrides ?? spec.podSpecOverrides) return 'it has overrides of its pods';
    const patched = (spec.runtimePatches ?? []).reduce<unknown>(
      (base, { trainingRuntimeSpec }) => merged(base, { spec: trainingRuntimeSpec }),
      written,
    );
    const {
      mlPolicy,
      podGroupPolicy: { volcano, coscheduling },
      template,
    } = decodeWith(runtime, kind, patched as Mapping).spec;
    const replicatedJobs = template.spec.replicatedJobs.map((job) => trained(job, mlPolicy, trainer));
    const annotations = { ...template.metadata?.annotations, ...spec.annotations };
    const roles = jobSetRoles({ ...metadata, annotations }, { ...template.spec, replicatedJobs });
    if (typeof roles === 'string') return roles;
    if (coscheduling) return 'its runtime uses coscheduling';
    if (volcano && replicatedJobs.some(({ dependsOn }) => dependsOn)) return 'its gang has jobs that depend on others';
    const priorityClassName = roles.map((role) => role.template.spec.priorityClassName).findLast(Boolean);
    const queue = annotations[QUEUE_ANNOTATION];
    return [
      {
        roles,
        group: volcano && { ...volcano, name: metadata.name, minMember: podCount(roles), queue, priorityClassName },
      },
    ];
  },
};

/** A strategic merge patch. Of the lists that it may have, those whose items have names are merged by name. */
function merged(base: unknown, patch: unknown): unknown {
  if (isMapping(base) && isMapping(patch))
    return {
      ...base,
      ...Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, merged(ownValue(base, key), value)])),
    };
  const nameOf = (item: unknown): unknown => (isMapping(item) ? item['name'] : undefined);
  if (!Array.isArray(base) || !Array.isArray(patch) || !patch.every(nameOf)) return patch ?? base;
  const byName = new Map<unknown, unknown>(base.map((item) => [nameOf(item), item]));
  for (const item of patch) byName.set(nameOf(item), merged(byName.get(nameOf(item)), item));
  return [...byName.values()];
}

/** A job of the runtime, with the TrainJob's count of nodes and its resources. */
function trained(
  job: ReplicatedJob,
  { mpi, ...policy }: RuntimeSpec['mlPolicy'],
  { numNodes, resourcesPerNode }: TrainJobSpec['trainer'],
): ReplicatedJob {
  const { metadata, spec } = job.template;
  const isTrainer = metadata?.labels?.[STEP_LABEL] === 'trainer';
  let parallelism = isTrainer ? (policy.numNodes ?? 1) : (spec.parallelism ?? 1);
  if (numNodes !== undefined && (mpi ? job.name === NODE : isTrainer))
    parallelism = mpi?.runLauncherAsNode ? Math.max(1, numNodes - 1) : numNodes;
  const getsResources = resourcesPerNode && (isTrainer || (mpi?.runLauncherAsNode && job.name === NODE));
  const template = getsResources ? withResources(spec.template, resourcesPerNode) : spec.template;
  return { ...job, replicas: isTrainer ? 1 : job.replicas, template: { metadata, spec: { parallelism, template } } };
}

function withResources(template: Mapping, { requests, limits }: ResourceRequirements): Mapping {
  const spec = template['spec'] as { containers: ({ name: string; resources?: ResourceRequirements } | null)[] };
  const containers = spec.containers.map((each) =>
    each?.name === NODE
      ? {
          ...each,
          resources: {
            requests: { ...each.resources?.requests, ...requests },
            limits: { ...each.resources?.limits, ...limits },
          },
        }
      : each,
  );
  return { ...template, spec: { ...spec, containers } };
}
